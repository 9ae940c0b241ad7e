"""The base classes of the generated models."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    model_validator,
)
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, core_schema

from .fields import Schema, layers_of, rules_of
from .keywords import Keywords
from .publishing import object_json_schema
from .reading import ObjectReader, built
from .writing import model_serializer, written_fields

if TYPE_CHECKING:
    from .checks import Check

_ADAPTED = "turnwire_adapted"


def _adapt(cls: type["WireModel"], model: Schema) -> None:
    """Replaces the fields in a model's core schema by those that follow the parse rules."""
    *_, holder, fields = model, *layers_of(model["schema"])
    order = [*cls.__key_order__, *fields["fields"]]
    rules = sorted(rules_of(fields["fields"]), key=lambda rule: order.index(rule.attribute))
    read = ObjectReader(cls, rules, cls.__removed_keys__).schema(
        fields,
        checks_extras=cls.model_config.get("extra") != "allow" or "extras_schema" in fields,
        pairs_extras=cls.__has_key_patterns__,
    )
    holder["schema"] = read | {
        "serialization": written_fields(fields, rules),
        "metadata": {"pydantic_js_functions": [partial(object_json_schema, cls, fields, rules)]},
    }
    if serializer := model_serializer(rules):
        model.setdefault("serialization", serializer)


def _add_check(definition: Schema, check: "Check") -> None:
    """Changes the definition in place, so that every reference to the model has the check."""
    unchecked: Any = definition.copy()
    ref = unchecked.pop("ref")
    definition.clear()
    definition.update(core_schema.no_info_after_validator_function(check.run, unchecked, ref=ref))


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

    __check__: ClassVar["Check | None"] = None

    __key_order__: ClassVar[tuple[str, ...]] = ()
    """The attributes to write first, where the schema does not start with the inherited ones."""

    __removed_keys__: ClassVar[Mapping[str, str]] = {}
    """Keys that are refused, each with what to do instead."""

    __has_key_patterns__: ClassVar[bool] = False

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        reference = handler(source)
        try:
            schema: Any = handler.resolve_ref_schema(reference)
        except LookupError:
            # The model contains itself, and the call for the outer one will adapt it.
            return reference
        *_, model = layers_of(schema)
        if not model.setdefault("metadata", {}).get(_ADAPTED):
            model["metadata"][_ADAPTED] = True
            _adapt(cls, model)
            if cls.__check__:
                _add_check(schema, cls.__check__)
        return reference

    @classmethod
    def __get_pydantic_json_schema__(
        cls, core: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        reference = handler(core)
        schema = handler.resolve_ref_schema(reference)
        if cls.__has_key_patterns__ and "patternProperties" not in schema:
            schema.update(schema["additionalProperties"])
        for keywords in (vars(cls).get("__keywords__"), cls.__check__):
            schema.update(keywords.published(handler) if keywords else {})
        return reference


class SourceKeysModel(WireModel):
    """A model of an OpenAPI document or a snake_case source. Dumps the keys that the source has."""

    model_config = ConfigDict(serialize_by_alias=True)


class DeferredModel(WireModel):
    """A model of a large family. It is built at its first use, so that the import stays quick."""

    model_config = ConfigDict(defer_build=True)

    @model_validator(mode="after")
    def _build(self) -> Self:
        """pydantic 2.13 cannot dump an instance of an unbuilt class from an untyped value."""
        built(type(self))
        return self
