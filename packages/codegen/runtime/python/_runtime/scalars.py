"""Numbers and fixed values, with no coercion."""

from typing import Annotated, Any, Never, TypeAlias

from pydantic import BeforeValidator, Field, GetCoreSchemaHandler, StrictInt, WithJsonSchema
from pydantic_core import CoreSchema, PydanticCustomError, PydanticKnownError, core_schema

from .equality import json_identity


def _to_int_if_whole(value: object) -> object:
    return int(value) if isinstance(value, float) and value.is_integer() else value


WholeFloats = BeforeValidator(_to_int_if_whole)
"""Reads 5.0 as 5. It must follow the bounds, or pydantic publishes them as `ge` and `le`."""

Integer: TypeAlias = Annotated[StrictInt, WholeFloats]
Number: TypeAlias = Annotated[float, Field(strict=True, allow_inf_nan=False)]


class OneOf:
    """Fixed values that are not all strings. `Literal` takes True for 1, and holds no float."""

    def __init__(self, *values: object) -> None:
        self.values = {json_identity(value): value for value in values}

    def __get_pydantic_core_schema__(self, _: Any, __: GetCoreSchemaHandler) -> CoreSchema:
        literal = core_schema.literal_schema(list(self.values.values()))
        return core_schema.no_info_before_validator_function(self._find, literal)

    def _find(self, given: object) -> object:
        identity = json_identity(given)
        if identity in self.values:
            return self.values[identity]
        expected = " or ".join(map(repr, self.values.values()))
        raise PydanticKnownError("literal_error", {"expected": expected})


class _RefuseAll:
    def __get_pydantic_core_schema__(self, _: Any, __: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(self._refuse)

    def _refuse(self, _: object) -> Never:
        raise PydanticCustomError("not_allowed", "No value is allowed here")


NoValue: TypeAlias = Annotated[Never, _RefuseAll(), WithJsonSchema({"not": {}})]
"""The schema `false`."""
