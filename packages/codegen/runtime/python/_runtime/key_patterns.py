"""`patternProperties`: undeclared keys whose type depends on their name."""

import re
from typing import Any

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, core_schema

from .choice import ReadAs, choice_schema
from .keywords import json_schema_of

_REST = "additionalProperties"


class KeyPatterns:
    """The type of a model's extra values. Every pattern that matches checks one; the first reads it.

    Each row holds the schema's pattern, the same pattern for `re`, and a type. pydantic does not
    tell a value's validator its key, so the model passes `(key, value)`.
    """

    def __init__(self, *rows: tuple[str, str, Any], rest: Any = Any) -> None:
        self.matchers = {source: re.compile(translated) for source, translated, _ in rows}
        self.types = {source: each for source, _, each in rows} | {_REST: rest}

    def __get_pydantic_core_schema__(self, _: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        choices = {label: handler.generate_schema(each) for label, each in self.types.items()}

        def describe(_: object, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
            """Keywords for the whole object, to which the model moves them."""
            schemas = {label: json_schema_of(choice, handler) for label, choice in choices.items()}
            rest = schemas.pop(_REST) or True
            return {"patternProperties": schemas, _REST: False if rest == {"not": {}} else rest}

        return choice_schema(choices, self._read, describe, core_schema.simple_ser_schema("any"))

    def _read(self, entry: tuple[str, object], read_as: ReadAs) -> object:
        key, value = entry
        labels = [source for source, each in self.matchers.items() if each.search(key)]
        first, *_ = [read_as(label, value) for label in labels or [_REST]]
        return first
