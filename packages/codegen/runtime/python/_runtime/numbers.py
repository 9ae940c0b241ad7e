"""Integers, floats and decimals, with no coercion."""

from decimal import Decimal
from fractions import Fraction
from typing import Annotated, Any, TypeAlias

from pydantic import Field, GetCoreSchemaHandler, StrictInt, Tag, ValidatorFunctionWrapHandler
from pydantic_core import CoreSchema, PydanticKnownError, core_schema

from .formats import FORMATS
from .keywords import Keywords, json_schema_of


def _whole_float(value: object) -> int:
    """Past 2^53 a float may have lost digits, but from 1e21 on JavaScript writes no other form."""
    if isinstance(value, float) and value.is_integer() and not 2**53 <= abs(value) < 1e21:
        return int(Decimal(repr(value)))
    raise PydanticKnownError("int_type")


class _WholeFloats:
    def __get_pydantic_core_schema__(
        self, source: Any, handler: GetCoreSchemaHandler
    ) -> CoreSchema:
        whole = core_schema.no_info_plain_validator_function(_whole_float)
        number = core_schema.union_schema(
            [core_schema.int_schema(strict=True), whole],
            mode="left_to_right",
            custom_error_type="int_type",
        )
        integer = handler(source)
        publish = {"pydantic_js_functions": [lambda _, handler: json_schema_of(integer, handler)]}
        return core_schema.chain_schema([number, integer], metadata=publish)


WholeFloats = _WholeFloats()
"""Reads 5.0 as 5, but neither "5" nor True. It must follow the bounds."""

Integer: TypeAlias = Annotated[int, WholeFloats, Tag("int")]
Count: TypeAlias = Annotated[int, Field(ge=0), WholeFloats, Tag("int")]
Int32: TypeAlias = Annotated[
    int, Field(ge=-(2**31), le=2**31 - 1), WholeFloats, Keywords({"format": "int32"}), Tag("int")
]
Int64: TypeAlias = Annotated[int, WholeFloats, Keywords({"format": "int64"}), Tag("int")]
Number: TypeAlias = Annotated[float, Field(strict=True, allow_inf_nan=False)]
IntOrFloat: TypeAlias = StrictInt | Number


class MultipleOf:
    """`multipleOf` in decimal arithmetic, by which 19.99 is a multiple of 0.01."""

    def __init__(self, factor: float) -> None:
        self.factor = factor

    def __get_pydantic_core_schema__(
        self, source: Any, handler: GetCoreSchemaHandler
    ) -> CoreSchema:
        publish = {"pydantic_js_updates": {"multipleOf": self.factor}}
        return core_schema.no_info_after_validator_function(
            self._check, handler(source), metadata=publish
        )

    def _check(self, value: float) -> float:
        if Fraction(repr(value)) % Fraction(repr(self.factor)):
            raise PydanticKnownError("multiple_of", {"multiple_of": self.factor})
        return value


_MAX_SPELLED_OUT_EXPONENT = 100


class AsDecimal:
    """Reads as a `Decimal` what `wire` accepts: a string, or also a number. Writes a string."""

    def __init__(self, wire: Any = str) -> None:
        self.wire = wire

    def __get_pydantic_core_schema__(self, _: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        write = core_schema.plain_serializer_function_ser_schema(_write_decimal, info_arg=True)
        return core_schema.no_info_wrap_validator_function(
            _read_decimal,
            handler.generate_schema(self.wire),
            serialization=write,
            metadata={"pydantic_js_updates": {"format": "decimal"}},
        )


def _read_decimal(given: object, check: ValidatorFunctionWrapHandler) -> Decimal:
    check(_decimal_text(given) if isinstance(given, Decimal) else given)
    if not FORMATS["decimal"](str(given)):
        raise PydanticKnownError("decimal_parsing")
    return Decimal(str(given))


def _write_decimal(value: object, info: core_schema.SerializationInfo) -> object:
    return _decimal_text(value) if isinstance(value, Decimal) and info.mode_is_json() else value


def _decimal_text(value: Decimal) -> str:
    """Without an exponent, which the usual patterns refuse, unless that takes too many zeros."""
    return f"{value:f}" if abs(value.adjusted()) <= _MAX_SPELLED_OUT_EXPONENT else str(value)
