"""JSON Schema keywords that a Python type does not imply."""

from copy import deepcopy

from pydantic import GetJsonSchemaHandler
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema


def is_by_alias(handler: GetJsonSchemaHandler) -> bool:
    """Whether the JSON Schema that is being made has camelCase keys."""
    return bool(handler.generate_json_schema.by_alias)  # type: ignore[attr-defined]


class Keywords:
    """Adds keywords to a type's JSON Schema, and checks nothing.

    `snake` replaces those that name keys, in a schema made with `by_alias=False`.
    """

    def __init__(self, camel: JsonSchemaValue, snake: JsonSchemaValue | None = None) -> None:
        self.camel = camel
        self.snake = camel | (snake or {})

    def spelled_for(self, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
        return deepcopy(self.camel if is_by_alias(handler) else self.snake)

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        return handler(schema) | self.spelled_for(handler)
