"""Tagged unions that pydantic's own `discriminator` cannot read."""

from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import BaseModel, GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, core_schema

from .equality import json_identity
from .keywords import is_by_alias, json_schema_of
from .untagged import FirstMatch


class Tagged:
    """A union whose tag is optional, is no string, or has a key that is no attribute's name.

    `keys` starts with the key in a dump by alias, and that in any other. Where an optional tag is absent, the
    members are tried in order.
    """

    def __init__(
        self,
        keys: Sequence[str],
        *members: tuple[object, type[BaseModel]],
        optional: bool = False,
        exclusive: bool = True,
    ) -> None:
        self.keys = keys
        self.tags = [tag for tag, _ in members]
        self.optional = optional
        self.exclusive = exclusive
        self.has_string_tags = all(isinstance(tag, str) for tag in self.tags)
        label = str if self.has_string_tags else repr
        self.models = {label(tag): model for tag, model in members}
        self.label_by_tag = {json_identity(tag): label(tag) for tag in self.tags}
        self.label_by_model = {model: name for name, model in self.models.items()}
        self.untagged = f"no {keys[0]}"

    def __get_pydantic_core_schema__(self, _: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        choices = {label: handler.generate_schema(model) for label, model in self.models.items()}
        if self.optional:
            in_order = FirstMatch(*self.label_by_model, exclusive=self.exclusive)
            choices[self.untagged] = handler.generate_schema(Annotated[Any, in_order])
        tags = " or ".join(map(repr, self.tags))
        return core_schema.tagged_union_schema(
            choices,
            self._choose,
            custom_error_type="invalid_tag",
            custom_error_message=f"Input should be an object whose {self.keys[0]!r} is {tags}",
            metadata={"pydantic_js_functions": [self._json_schema]},
        )

    def _choose(self, value: object) -> str | None:
        if not isinstance(value, dict):
            models = [each for each in type(value).__mro__ if each in self.label_by_model]
            return self.label_by_model[models[0]] if models else None
        tags = [value[key] for key in self.keys if value.get(key) is not None]
        if tags:
            return self.label_by_tag.get(json_identity(tags[0]))
        return self.untagged if self.optional else None

    def _json_schema(self, union: Any, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
        key = self.keys[0 if is_by_alias(handler) else 1]
        refs = {
            label: json_schema_of(union["choices"][label], handler)["$ref"] for label in self.models
        }
        members = [{"$ref": ref} for ref in dict.fromkeys(refs.values())]
        schema: JsonSchemaValue = {"oneOf" if self.exclusive else "anyOf": members}
        if self.has_string_tags:
            schema["discriminator"] = {"propertyName": key, "mapping": refs}
        return schema if self.optional else schema | {"required": [key]}
