"""Reads an object: any spelling of each key, null as absent, and no key that was removed.

pydantic's own code finds the keys. Python runs once afterwards, and has little to do unless a
key came twice or a default has to replace a null.
"""

from collections.abc import Mapping
from functools import cache, partial
from types import GenericAlias
from typing import Any, Never

from pydantic import BaseModel, TypeAdapter
from pydantic_core import PydanticCustomError, SchemaValidator, core_schema

from .equality import same_json
from .fields import FieldRules, Schema

Parts = tuple[dict[str, Any], dict[str, Any] | None, set[str]]
"""What pydantic makes a model from: the fields' values, the extra keys, and the given fields."""


class ObjectReader:
    def __init__(
        self, model: type[BaseModel], rules: list[FieldRules], removed: Mapping[str, str]
    ) -> None:
        self.model = model
        self.rules = rules
        self.by_spelling = {name: rule for rule in rules for name in rule.spellings}
        defaulted = [rule for rule in rules if rule.null_is_absent and not rule.is_optional]
        self.defaulted = [rule.attribute for rule in defaulted if not rule.is_tag]
        self.tag_guards = [(f"{r.attribute}?", r.attribute) for r in defaulted if r.is_tag]
        self.removed_guards: dict[str, tuple[str, list[list[str]]]] = {}
        for key, advice in removed.items():
            if key not in self.by_spelling:
                _, keys = self.removed_guards.setdefault(f"removed: {advice}", (advice, []))
                keys.append([key])

    def schema(self, fields: Schema, *, checks_extras: bool, pairs_extras: bool) -> Any:
        """Wraps a `model-fields` schema. With `pairs_extras`, an extra value comes with its key."""
        read = {
            rule.attribute: _field(fields["fields"][rule.attribute], rule) for rule in self.rules
        }
        schema: Any = fields | {"fields": read | self._guard_fields(read)}
        for _, tag in self.tag_guards:
            read[tag]["schema"] = read[tag]["schema"] | {"on_error": "default"}
        has_spellings = len(self.by_spelling) > len(self.rules)
        if pairs_extras:
            schema = core_schema.no_info_before_validator_function(self._pair_extras, schema)
        if has_spellings and checks_extras:
            schema = core_schema.no_info_before_validator_function(self._drop_repeats, schema)
        elif has_spellings and _json_reader_drops_repeats():
            # Any function makes pydantic read a dict instead.
            schema = core_schema.no_info_before_validator_function(lambda data: data, schema)
        return core_schema.no_info_after_validator_function(self._finish, schema)

    def _guard_fields(self, read: dict[str, Schema]) -> dict[str, Any]:
        """Fields that only check a key, and that `_finish` takes out again.

        A tag needs one, since `discriminator` allows nothing but a `Literal`, and so no null.
        """
        tags = {
            guard: _guard(
                core_schema.nullable_schema(read[tag]["schema"]["schema"]),
                [[name] for name in self.by_spelling[tag].spellings],
            )
            for guard, tag in self.tag_guards
        }
        removed = {
            guard: _guard(
                core_schema.no_info_plain_validator_function(partial(_refuse, advice)), keys
            )
            for guard, (advice, keys) in self.removed_guards.items()
        }
        return tags | removed

    def _finish(self, parts: Parts) -> Parts:
        values, extras, given = parts
        for guard, tag in self.tag_guards:
            values.pop(guard, None)
            given.discard(guard)
            # So that a dump with `exclude_unset` can be read again.
            given.add(tag)
        for guard in self.removed_guards:
            values.pop(guard, None)
        if extras:
            for key in [key for key in extras if key in self.by_spelling]:
                self._merge_repeat(key, extras.pop(key), values, given)
        for attribute in self.defaulted:
            if values[attribute] is None:
                values[attribute] = self._default(attribute, values)
                given.discard(attribute)
        return parts

    def _merge_repeat(self, key: str, raw: object, values: dict[str, Any], given: set[str]) -> None:
        """pydantic reads a field's first spelling, and takes any other for an extra key."""
        rule = self.by_spelling[key]
        given.discard(key)
        given.add(rule.attribute)
        if raw is None and rule.null_is_absent:
            return
        value = _read_field(self.model, rule.attribute, key, raw)
        if values[rule.attribute] is None and rule.null_is_absent:
            values[rule.attribute] = value
        elif not same_json(values[rule.attribute], value):
            raise _conflict(rule, key)

    def _default(self, attribute: str, values: dict[str, Any]) -> object:
        field = built(self.model).model_fields[attribute]
        value = field.get_default(call_default_factory=True, validated_data=values)
        if not field.validate_default:
            return value
        return _read_field(self.model, attribute, attribute, value)

    def _drop_repeats(self, data: object) -> object:
        """Leaves one spelling of each key, so that no rule on extra keys is applied to another."""
        if not isinstance(data, dict):
            return data
        kept, first_keys = {}, dict[str, str]()
        for key, value in data.items():
            rule = self.by_spelling.get(key)
            if rule is not None:
                if value is None and rule.null_is_absent:
                    continue
                first = first_keys.setdefault(rule.attribute, key)
                if first != key:
                    read = partial(_read_field, self.model, rule.attribute)
                    if not same_json(read(first, data[first]), read(key, value)):
                        raise _conflict(rule, key)
                    continue
            kept[key] = value
        return kept

    def _pair_extras(self, data: object) -> object:
        if not isinstance(data, dict):
            return data
        return {key: item if key in self.by_spelling else (key, item) for key, item in data.items()}


def _field(field: Schema, rule: FieldRules) -> Schema:
    schema = field["schema"]
    if rule.null_is_absent and (rule.is_optional or not rule.is_tag):
        schema = _with_null(schema)
    own_alias = field.get("validation_alias", rule.alias)
    alias = _validation_alias(rule) if own_alias == rule.alias else own_alias
    return field | {"schema": schema, "validation_alias": alias}


def _with_null(defaulted: Schema) -> Schema:
    inner = defaulted["schema"]
    is_nullable = inner["type"] == "nullable"
    return defaulted if is_nullable else defaulted | {"schema": core_schema.nullable_schema(inner)}


def _validation_alias(rule: FieldRules) -> str | list[list[str]]:
    """A string where it can be one, since `discriminator` takes no other. The attribute is read too."""
    others = [name for name in rule.spellings if name != rule.attribute]
    if len(others) > 1 or (others and others[0] != rule.alias and not rule.is_tag):
        return [[name] for name in rule.spellings]
    return others[0] if others else rule.attribute


def _guard(schema: Any, alias: Any) -> core_schema.ModelField:
    optional = core_schema.with_default_schema(schema, default=None, validate_default=False)
    return core_schema.model_field(optional, validation_alias=alias)


def _refuse(advice: str, _: object) -> Never:
    raise PydanticCustomError("removed_key", "This key was removed; {advice}", {"advice": advice})


def _conflict(rule: FieldRules, key: str) -> PydanticCustomError:
    other = next(name for name in rule.spellings if name != key)
    return PydanticCustomError(
        "conflicting_keys",
        "'{first}' and '{second}' are one key, but have different values",
        {"first": other, "second": key},
    )


def built(model: type[BaseModel]) -> type[BaseModel]:
    if not model.__pydantic_complete__:
        model.model_rebuild()
    return model


def _read_field(model: type[BaseModel], attribute: str, key: str, raw: object) -> object:
    """Reads a value as the field would, with any error located at `key`."""
    return _field_adapter(model, attribute).validate_python({key: raw})[key]


@cache
def _field_adapter(model: type[BaseModel], attribute: str) -> TypeAdapter[dict[str, Any]]:
    annotation = built(model).model_fields[attribute].rebuild_annotation()
    by_key: Any = GenericAlias(dict, (str, annotation))
    return TypeAdapter(by_key)


@cache
def _json_reader_drops_repeats() -> bool:
    """Whether a key's second spelling is lost in JSON text, as in pydantic 2.13 and 2.14.0."""
    field = _guard(core_schema.any_schema(), [["a"], ["b"]])
    probe = SchemaValidator(core_schema.model_fields_schema({"a": field}, extra_behavior="allow"))
    _, extras, _ = probe.validate_json('{"a": 1, "b": 2}')
    return not extras
