"""The base class of the generated models."""

from typing import Any, ClassVar

from pydantic import (
    BaseModel,
    ConfigDict,
    GetJsonSchemaHandler,
    SerializationInfo,
    SerializerFunctionWrapHandler,
    model_serializer,
    model_validator,
)
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, PydanticCustomError

from .equality import same_json
from .fields import FieldRules, rules_of
from .keywords import Keywords, is_by_alias


class WireModel(BaseModel):
    """Reads either spelling and keeps unknown keys. Dumps snake_case, or camelCase `by_alias`."""

    model_config = ConfigDict(
        extra="allow",
        validate_by_name=True,
        protected_namespaces=(),
        polymorphic_serialization=True,
    )

    __keywords__: ClassVar[Keywords]
    """For this class's JSON Schema. A subclass does not inherit them."""

    __key_order__: ClassVar[tuple[str, ...]] = ()
    """The attributes to write first, where the schema does not start with the inherited ones."""

    __has_key_patterns__: ClassVar[bool] = False

    @model_validator(mode="before")
    @classmethod
    def _read_keys(cls, data: Any) -> Any:
        """Leaves one spelling of each key, and none where null stands for absent."""
        if not isinstance(data, dict):
            return data
        data = dict(data)
        for field in rules_of(cls):
            found: str | None = None
            for name in field.spellings:
                if name not in data:
                    continue
                if data[name] is None and field.null_is_absent:
                    del data[name]
                elif found is None:
                    found = name
                elif not same_json(data[found], data.pop(name)):
                    raise PydanticCustomError(
                        "conflicting_keys",
                        "'{first}' and '{second}' are one key, but have different values",
                        {"first": found, "second": name},
                    )
            if found is not None and found != field.camel and found != field.attribute:
                data[field.camel] = data.pop(found)
        if cls.__has_key_patterns__:
            declared = {name for field in rules_of(cls) for name in field.spellings}
            return {key: item if key in declared else (key, item) for key, item in data.items()}
        return data

    # With a return type, pydantic would publish that in place of the model's JSON Schema.
    @model_serializer(mode="wrap")
    def _write_keys(  # type: ignore[no-untyped-def]
        self, dump: SerializerFunctionWrapHandler, info: SerializationInfo
    ):
        """Leaves out absent keys, and puts back tags that `exclude_unset` and the like left out."""
        data = dump(self)
        written = {}
        for field in rules_of(type(self), self.__key_order__):
            name = field.camel if info.by_alias else field.attribute
            if name in data:
                value = data.pop(name)
                is_unset = field.null_is_absent or field.attribute not in self.model_fields_set
                if value is None and field.is_optional and is_unset:
                    continue
            else:
                value = getattr(self, field.attribute, None) if field.is_tag else None
                if value is None or _is_excluded_by_name(field.attribute, info):
                    continue
            written[field.camel if info.by_alias else field.snake] = value
        return written | data

    @classmethod
    def __get_pydantic_json_schema__(
        cls, core: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        """Describes the keys as they are written: an optional key is absent, not null."""
        reference = handler(core)
        schema = handler.resolve_ref_schema(reference)
        fields = {f.camel if is_by_alias(handler) else f.attribute: f for f in rules_of(cls)}
        keys = {} if is_by_alias(handler) else {name: f.snake for name, f in fields.items()}
        schema["properties"] = {
            keys.get(name, name): _property_schema(value, fields.get(name))
            for name, value in schema.get("properties", {}).items()
        }
        if "required" in schema:
            schema["required"] = [keys.get(name, name) for name in schema["required"]]
        if cls.__has_key_patterns__ and "patternProperties" not in schema:
            schema.update(schema["additionalProperties"])
        if "__keywords__" in vars(cls):
            schema.update(cls.__keywords__.spelled_for(handler))
        return reference


class DeferredModel(WireModel):
    """A model of a large family. It is built at its first use, so that the import stays quick."""

    model_config = ConfigDict(defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _build(cls, data: Any) -> Any:
        """pydantic 2.13 cannot dump an instance of an unbuilt class from an untyped value."""
        if not cls.__pydantic_complete__:
            cls.model_rebuild()
        return data


def _is_excluded_by_name(attribute: str, info: SerializationInfo) -> bool:
    include, exclude = info.include, info.exclude
    return attribute in (exclude or ()) or (include is not None and attribute not in include)


def _property_schema(schema: JsonSchemaValue, field: FieldRules | None) -> JsonSchemaValue:
    """Removes what pydantic adds: a title made from the key, and null for an absent key."""
    if field is None:
        return schema
    schema = dict(schema)
    if not field.has_title:
        schema.pop("title", None)
    if field.is_optional and schema.get("default") is None:
        schema.pop("default", None)
    if not (field.is_optional and field.null_is_absent and "anyOf" in schema):
        return schema
    options = [option for option in schema.pop("anyOf") if option != {"type": "null"}]
    return (options[0] if len(options) == 1 else {"anyOf": options}) | schema
