"""An object's JSON Schema, with its keys as they are written."""

from typing import Any

from pydantic import GetJsonSchemaHandler
from pydantic.json_schema import JsonSchemaValue

from .docstrings import field_descriptions
from .fields import FieldRules, Schema
from .keywords import is_by_alias


def object_json_schema(
    model: type, fields: Any, rules: list[FieldRules], _: object, handler: GetJsonSchemaHandler
) -> JsonSchemaValue:
    """`fields` is the `model-fields` schema as pydantic made it."""
    schema = handler(fields)
    by_name = {rule.alias if is_by_alias(handler) else rule.attribute: rule for rule in rules}
    keys = {} if is_by_alias(handler) else {name: rule.plain for name, rule in by_name.items()}
    descriptions = field_descriptions(model)
    for name, rule in by_name.items():
        if name in schema["properties"]:
            field = fields["fields"][rule.attribute]
            described = _property(schema["properties"][name], field, rule)
            if rule.attribute in descriptions:
                described.setdefault("description", descriptions[rule.attribute])
            schema["properties"][name] = described
    schema["properties"] = {keys.get(name, name): s for name, s in schema["properties"].items()}
    if "required" in schema:
        schema["required"] = [keys.get(name, name) for name in schema["required"]]
    return schema


def _property(schema: JsonSchemaValue, field: Schema, rule: FieldRules) -> JsonSchemaValue:
    """Removes what pydantic adds: a title made from the key, and null for an absent key."""
    schema = dict(schema)
    if "title" not in field.get("metadata", {}).get("pydantic_js_updates", {}):
        schema.pop("title", None)
    if rule.is_optional and schema.get("default") is None:
        schema.pop("default", None)
    if not (rule.is_optional and rule.null_is_absent and "anyOf" in schema):
        return schema
    options = [option for option in schema.pop("anyOf") if option != {"type": "null"}]
    return (options[0] if len(options) == 1 else {"anyOf": options}) | schema
