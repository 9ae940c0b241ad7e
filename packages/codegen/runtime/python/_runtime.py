"""What the generated models share: the parse rules that pydantic has no setting for."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, TypeAlias

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    SerializationInfo,
    SerializerFunctionWrapHandler,
    model_serializer,
    model_validator,
)
from pydantic.fields import FieldInfo
from pydantic_core import CoreSchema, PydanticCustomError, PydanticKnownError, core_schema


def _whole(value: object) -> object:
    """JSON has one kind of number, so 5.0 is an integer."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


Integer: TypeAlias = Annotated[int, Field(strict=True), BeforeValidator(_whole)]
Number: TypeAlias = Annotated[float, Field(strict=True, allow_inf_nan=False)]


def _same_json(a: object, b: object) -> bool:
    """As `==`, except that True is not 1."""
    if isinstance(a, dict) and isinstance(b, dict):
        return a.keys() == b.keys() and all(_same_json(a[key], b[key]) for key in a)
    if isinstance(a, list) and isinstance(b, list):
        return len(a) == len(b) and all(map(_same_json, a, b))
    return a == b and isinstance(a, bool) == isinstance(b, bool)


class OneOf:
    """Fixed values that are not all strings. `Literal` alone would take True for 1."""

    def __init__(self, *values: object) -> None:
        self.values = values

    def __get_pydantic_core_schema__(self, _: Any, __: GetCoreSchemaHandler) -> CoreSchema:
        literal = core_schema.literal_schema(list(self.values))
        return core_schema.no_info_before_validator_function(self._find, literal)

    def _find(self, given: object) -> object:
        for value in self.values:
            if _same_json(value, given):
                return value
        raise PydanticKnownError("literal_error", {"expected": " or ".join(map(repr, self.values))})


class Tagged:
    """A union whose tag `Field(discriminator=...)` cannot read: no attribute name, or no string."""

    def __init__(self, keys: Sequence[str], *members: tuple[object, type[BaseModel]]) -> None:
        self.keys = keys
        self.members = members

    def __get_pydantic_core_schema__(self, _: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        choices = {str(at): handler.generate_schema(m) for at, (_, m) in enumerate(self.members)}
        tags = " or ".join(repr(tag) for tag, _ in self.members)
        return core_schema.tagged_union_schema(
            choices,
            self._choose,
            custom_error_type="invalid_tag",
            custom_error_message=f"Input should be an object whose {self.keys[0]!r} is {tags}",
        )

    def _choose(self, value: object) -> str | None:
        given = [value[key] for key in self.keys if key in value] if isinstance(value, dict) else []
        for at, (tag, member) in enumerate(self.members):
            if isinstance(value, member) or any(_same_json(tag, each) for each in given):
                return str(at)
        return None


@dataclass(frozen=True)
class Snake:
    """The snake_case key of a field whose attribute cannot have that name, such as `from`."""

    key: str


class KeepsNull:
    """Marks a field whose schema lists null, so that null does not read as absent."""


class DefaultsToNull:
    """Marks a field whose default of None is a value to write, not an absent key."""


@dataclass(frozen=True)
class _Key:
    attribute: str
    camel: str
    snake: str
    spellings: tuple[str, ...]
    null_is_absent: bool
    optional: bool


def _key_of(attribute: str, field: FieldInfo) -> _Key:
    camel = attribute if field.alias is None else field.alias
    snake = next((mark.key for mark in field.metadata if isinstance(mark, Snake)), attribute)
    return _Key(
        attribute,
        camel,
        snake,
        spellings=tuple(dict.fromkeys([camel, snake, attribute])),
        null_is_absent=not field.is_required() and KeepsNull not in field.metadata,
        optional=field.default is None and DefaultsToNull not in field.metadata,
    )


@cache
def _keys_of(model: type[BaseModel]) -> list[_Key]:
    return [_key_of(attribute, field) for attribute, field in model.model_fields.items()]


class WireModel(BaseModel):
    """Reads either spelling and keeps unknown keys. Dumps snake_case, or camelCase `by_alias`."""

    model_config = ConfigDict(extra="allow", validate_by_name=True, protected_namespaces=())

    @model_validator(mode="before")
    @classmethod
    def _read_keys(cls, data: Any) -> Any:
        """Leaves one spelling of each key, and none where null stands for absent."""
        if not isinstance(data, dict):
            return data
        data = dict(data)
        for key in _keys_of(cls):
            found: str | None = None
            for name in key.spellings:
                if name not in data:
                    continue
                if data[name] is None and key.null_is_absent:
                    del data[name]
                elif found is None:
                    found = name
                elif not _same_json(data[found], data.pop(name)):
                    raise PydanticCustomError(
                        "conflicting_keys",
                        "'{first}' and '{second}' are one key, but have different values",
                        {"first": found, "second": name},
                    )
            if found == key.snake != key.attribute:
                data[key.camel] = data.pop(key.snake)
        return data

    # With a return type, pydantic would publish that in place of the model's JSON Schema.
    @model_serializer(mode="wrap")
    def _write_keys(  # type: ignore[no-untyped-def]
        self, dump: SerializerFunctionWrapHandler, info: SerializationInfo
    ):
        """Leaves absent keys out, where pydantic would write null."""
        data = dump(self)
        for key in _keys_of(type(self)):
            name = key.camel if info.by_alias else key.attribute
            if name not in data:
                continue
            unset = key.null_is_absent or key.attribute not in self.model_fields_set
            if key.optional and unset and data[name] is None:
                del data[name]
            elif not info.by_alias and name != key.snake:
                data[key.snake] = data.pop(name)
        return data
