"""How each field of a model is read and written."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import GetCoreSchemaHandler

Schema = dict[str, Any]
"""One of pydantic's core schemas."""

_MARK = "turnwire_key"


@dataclass(frozen=True, eq=False)
class Key:
    """What a field's name, alias and default do not say about its key."""

    plain: str | None = None
    """The key in a dump without aliases, where the attribute cannot have that name: `from`."""

    also: Sequence[str] = ()
    """Further keys that are read, and never written."""

    null: Literal["absent", "value", "default", "refused"] = "absent"
    """What null means. With "default" it is a value, and is also written for a missing key."""

    is_tag: bool = False
    """A union reads this key. A field with one fixed value needs no such mark."""

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> Any:
        schema: Any = handler(source)
        return schema | {"metadata": schema.get("metadata", {}) | {_MARK: self}}


Nullable = Key(null="value")
"""The schema lists null, so null does not read as absent."""

NotNull = Key(null="refused")
"""Null is refused instead of being read as the default, because Python writes NaN as null."""


@dataclass(frozen=True)
class FieldRules:
    attribute: str
    alias: str
    """The key in a dump by alias."""
    plain: str
    """The key in a dump without aliases."""
    spellings: tuple[str, ...]
    null_is_absent: bool
    is_optional: bool
    """None stands for an absent key."""
    is_tag: bool


def rules_of(fields: dict[str, Schema]) -> list[FieldRules]:
    """The rules of a model's fields, from their core schemas."""
    taken = {*fields, *(field.get("serialization_alias") for field in fields.values())}
    return [_rules_of_field(attribute, field, taken) for attribute, field in fields.items()]


def _rules_of_field(attribute: str, field: Schema, taken: set[str | None]) -> FieldRules:
    layers = list(layers_of(field["schema"]))
    marks = (layer.get("metadata", {}).get(_MARK) for layer in layers)
    key: Key = next(filter(None, marks), Key())
    outer, inner = layers[0], layers[-1]
    alias = field.get("serialization_alias", attribute)
    plain = attribute if key.plain is None else key.plain
    camel = re.sub(r"_([a-z])", lambda match: match[1].upper(), attribute)
    implied = [] if "validation_alias" in field or camel in taken else [camel]
    is_fixed = inner["type"] == "literal" and len(inner["expected"]) == 1
    return FieldRules(
        attribute,
        alias,
        plain,
        spellings=tuple(dict.fromkeys([alias, plain, attribute, *implied, *key.also])),
        null_is_absent=outer["type"] == "default" and key.null == "absent",
        is_optional=outer.get("default", ...) is None and key.null != "default",
        is_tag=(key.is_tag or is_fixed) and not field.get("serialization_exclude"),
    )


def layers_of(schema: Schema) -> Iterator[Schema]:
    """A schema, then what it wraps, down to a schema that wraps nothing or to another model."""
    yield schema
    if "schema" in schema and schema["type"] != "model":
        yield from layers_of(schema["schema"])
