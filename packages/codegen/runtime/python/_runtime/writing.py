"""Writes an object: no absent key, every tag, and each key under its real name."""

from functools import partial
from operator import is_
from typing import Any

from pydantic import BaseModel, SerializationInfo, SerializerFunctionWrapHandler
from pydantic_core import core_schema

from .fields import FieldRules, Schema

_is_none = partial(is_, None)


def written_fields(fields: Schema, rules: list[FieldRules]) -> Schema:
    """The `model-fields` schema by which pydantic's own code writes the object."""
    written = {rule.attribute: _field(fields["fields"][rule.attribute], rule) for rule in rules}
    return fields | {"fields": written}


def _field(field: Schema, rule: FieldRules) -> Schema:
    if rule.is_optional:
        return {"serialization_exclude_if": _is_none} | field if rule.null_is_absent else field
    if rule.is_tag and field["schema"]["type"] == "default":
        # Without its default, so that `exclude_defaults` keeps it.
        return field | {"schema": field["schema"]["schema"]}
    return field


def model_serializer(rules: list[FieldRules]) -> Any:
    """What pydantic's own code cannot do, for the few models that need it."""
    nullable = [rule for rule in rules if rule.is_optional and not rule.null_is_absent]
    renamed = {rule.attribute: rule.plain for rule in rules if rule.attribute != rule.plain}

    def write(model: Any, dump: SerializerFunctionWrapHandler, info: SerializationInfo) -> Any:
        data = dump(model)
        if not isinstance(model, BaseModel):
            return data
        by_alias = info.by_alias
        if by_alias is None:
            by_alias = model.model_config.get("serialize_by_alias")
        for rule in nullable:
            key = rule.alias if by_alias else rule.attribute
            if rule.attribute not in model.model_fields_set and data.get(key) is None:
                data.pop(key, None)
        if by_alias or not renamed:
            return data
        return {renamed.get(key, key): value for key, value in data.items()}

    if not nullable and not renamed:
        return None
    return core_schema.wrap_serializer_function_ser_schema(write, info_arg=True)
