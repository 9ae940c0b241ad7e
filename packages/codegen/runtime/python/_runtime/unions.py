"""Unions that choose their member as the TypeScript validators do."""

from collections.abc import Iterable, Sequence
from typing import Any, get_args

from pydantic import (
    BaseModel,
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    ValidatorFunctionWrapHandler,
)
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, core_schema

from .equality import json_identity
from .keywords import is_by_alias


class FirstMatch:
    """A union whose options overlap. The first that accepts a value reads it."""

    def __get_pydantic_core_schema__(self, union: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        options = get_args(union) or (union,)
        models = tuple(o for o in options if isinstance(o, type) and issubclass(o, BaseModel))

        def keep_instance(value: object, validate: ValidatorFunctionWrapHandler) -> Any:
            # FastAPI validates a reply `from_attributes`, which would turn it into an earlier model.
            return value if isinstance(value, models) else validate(value)

        schema = _in_order(options, handler)
        return core_schema.no_info_wrap_validator_function(keep_instance, schema)


def _in_order(options: Iterable[Any], handler: GetCoreSchemaHandler) -> CoreSchema:
    choices: list[Any] = [(handler.generate_schema(each), _label(each)) for each in options]
    return core_schema.union_schema(choices, mode="left_to_right")


def _label(option: Any) -> str:
    """The option's name in an error's location."""
    plain = get_args(option)[0] if hasattr(option, "__metadata__") else option
    return getattr(plain, "__name__", "union")


class Tagged:
    """A tagged union that `Field(discriminator=...)` cannot read.

    Its tag is optional, is no string, or has a key that is no attribute's name. `keys` starts with
    the camelCase and the snake_case key. Without an optional tag, members are tried in order.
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
            choices[self.untagged] = _in_order(self.label_by_model, handler)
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
        # Only inside another schema does a model become a `$ref`.
        alone = {label: core_schema.union_schema([union["choices"][label]]) for label in self.models}
        refs = {label: handler(member)["$ref"] for label, member in alone.items()}
        members = [{"$ref": ref} for ref in dict.fromkeys(refs.values())]
        schema: JsonSchemaValue = {"oneOf" if self.exclusive else "anyOf": members}
        if self.has_string_tags:
            schema["discriminator"] = {"propertyName": key, "mapping": refs}
        return schema if self.optional else schema | {"required": [key]}
