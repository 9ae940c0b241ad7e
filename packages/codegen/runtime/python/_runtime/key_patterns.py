"""`patternProperties`: undeclared keys whose type depends on their name."""

import re
from operator import itemgetter
from typing import Any

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, core_schema

_REST = "additionalProperties"


class KeyPatterns:
    """The type of a model's extra values. The first pattern that matches a key gives its type.

    Each row holds the schema's pattern, the same pattern for `re`, and a type. pydantic does not
    tell a value's validator its key, so the model passes `(key, value)`.
    """

    def __init__(self, *rows: tuple[str, str, Any], rest: Any = Any) -> None:
        self.matchers = {source: re.compile(translated) for source, translated, _ in rows}
        self.types = {source: each for source, _, each in rows} | {_REST: rest}

    def __get_pydantic_core_schema__(self, _: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        choices: dict[str, Any] = {
            label: core_schema.no_info_before_validator_function(
                itemgetter(1), handler.generate_schema(each)
            )
            for label, each in self.types.items()
        }
        return core_schema.tagged_union_schema(
            choices,
            self._choose,
            metadata={"pydantic_js_functions": [self._json_schema]},
            serialization=core_schema.simple_ser_schema("any"),
        )

    def _choose(self, entry: tuple[str, object]) -> str:
        matches = (source for source, each in self.matchers.items() if each.search(entry[0]))
        return next(matches, _REST)

    def _json_schema(self, union: Any, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
        """Keywords for the whole object, to which the model moves them."""
        schemas = {label: handler(choice) for label, choice in union["choices"].items()}
        rest = schemas.pop(_REST) or True
        return {"patternProperties": schemas, _REST: False if rest == {"not": {}} else rest}
