"""JSON Schema keywords that a Python type does not imply."""

from copy import deepcopy
from typing import Any

from pydantic import GetJsonSchemaHandler
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import CoreSchema


def _generator(handler: Any) -> GenerateJsonSchema:
    generator: GenerateJsonSchema = handler.generate_json_schema
    return generator


def is_by_alias(handler: GetJsonSchemaHandler) -> bool:
    """Whether the JSON Schema that is being made describes a dump by alias."""
    return _generator(handler).by_alias


def json_schema_of(schema: CoreSchema, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
    """`handler(schema)` would skip the schema's own marks, and write a model out in place."""
    return _generator(handler).generate_inner(schema)


class Keywords:
    """Adds keywords to a type's JSON Schema, and checks nothing.

    `plain` replaces those that name keys, in a schema made with `by_alias=False`.
    """

    def __init__(self, aliased: JsonSchemaValue, plain: JsonSchemaValue | None = None) -> None:
        self.aliased = aliased
        self.plain = aliased | (plain or {})

    def published(self, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
        return deepcopy(self.aliased if is_by_alias(handler) else self.plain)

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        return handler(schema) | self.published(handler)
