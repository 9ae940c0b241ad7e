"""The rules on arrays that `list` and `tuple` cannot state."""

from typing import Any

from pydantic import AfterValidator, GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, PydanticCustomError, core_schema

from .equality import json_identity


def _check_unique(items: Any) -> Any:
    if len(set(map(json_identity, items))) < len(items):
        raise PydanticCustomError("unique_items", "Items should be unique")
    return items


UniqueItems = AfterValidator(_check_unique)


class PrefixItems:
    """A tuple of varying length: the types of its first items, and of any that follow."""

    def __init__(
        self, *types: Any, rest: Any = Any, min_length: int = 0, max_length: int | None = None
    ) -> None:
        self.types = types
        self.rest = rest
        self.min_length = min_length
        self.max_length = max_length

    def __get_pydantic_core_schema__(self, _: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        items = [handler.generate_schema(each) for each in (*self.types, self.rest)]
        # pydantic has no optional items, so each shorter length gets a tuple of its own.
        choices: dict[str, Any] = {
            f"{length}-tuple": core_schema.tuple_schema(items[:length])
            for length in range(self.min_length, len(self.types))
        }
        choices["tuple"] = core_schema.tuple_schema(
            items,
            variadic_item_index=len(self.types),
            min_length=self.min_length,
            max_length=self.max_length,
        )

        def choose(value: object) -> str:
            length = len(value) if isinstance(value, list | tuple) else 0
            label = f"{max(length, self.min_length)}-tuple"
            return label if label in choices else "tuple"

        metadata = {"pydantic_js_functions": [self._json_schema]}
        return core_schema.tagged_union_schema(choices, choose, metadata=metadata)

    def _json_schema(self, union: Any, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
        return handler(union["choices"]["tuple"]) | {"minItems": self.min_length}
