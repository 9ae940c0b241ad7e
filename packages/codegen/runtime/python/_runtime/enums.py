"""Fixed values, with no coercion."""

from enum import Enum
from typing import Any

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, PydanticKnownError, core_schema

from .equality import json_identity


class OneOf:
    """Fixed values that are not all strings. `Literal` takes True for 1, and holds no float."""

    def __init__(self, *values: object) -> None:
        self.values = {json_identity(value): value for value in values}

    def __get_pydantic_core_schema__(self, _: Any, __: GetCoreSchemaHandler) -> CoreSchema:
        literal = core_schema.literal_schema(list(self.values.values()))
        return core_schema.no_info_before_validator_function(self.find, literal)

    def find(self, given: object) -> object:
        identity = json_identity(given)
        if identity in self.values:
            return self.values[identity]
        expected = " or ".join(map(repr, self.values.values()))
        raise PydanticKnownError("literal_error", {"expected": expected})


class NamedValues(Enum):
    """An enum whose values have names. pydantic alone would read "1" and True as 1."""

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        values = OneOf(*(member.value for member in cls))
        return core_schema.no_info_before_validator_function(values.find, handler(source))

    @classmethod
    def __get_pydantic_json_schema__(
        cls, core: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        reference = handler(core)
        handler.resolve_ref_schema(reference)["x-enum-varnames"] = [member.name for member in cls]
        return reference
