"""How each field of a model is read and written."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import ClassVar, Literal, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo


@dataclass(frozen=True, eq=False)
class Key:
    """What a field's name, alias and default do not say about its key."""

    snake: str | None = None
    """The snake_case key, where the attribute cannot have that name, such as `from`."""

    former_names: Sequence[str] = ()
    """Keys that are still read, and never written."""

    keeps_null: bool = False
    """The schema lists null, so null does not read as absent."""

    defaults_to_null: bool = False
    """The default of None is a value to write, not an absent key."""

    is_tag: bool = False
    """A union reads this key. A field with one fixed value needs no such mark."""

    # Each generated package has its own copy of this class, and may subclass another's models.
    is_turnwire_key: ClassVar[bool] = True


@dataclass(frozen=True)
class FieldRules:
    attribute: str
    camel: str
    snake: str
    spellings: tuple[str, ...]
    null_is_absent: bool
    is_optional: bool
    is_tag: bool
    has_title: bool


def _rules_of_field(attribute: str, field: FieldInfo) -> FieldRules:
    key = next((mark for mark in field.metadata if hasattr(mark, "is_turnwire_key")), Key())
    camel = attribute if field.alias is None else field.alias
    snake = attribute if key.snake is None else key.snake
    is_fixed = get_origin(field.annotation) is Literal and len(get_args(field.annotation)) == 1
    return FieldRules(
        attribute,
        camel,
        snake,
        spellings=tuple(dict.fromkeys([camel, snake, attribute, *key.former_names])),
        null_is_absent=not field.is_required() and not key.keeps_null,
        is_optional=field.default is None and not key.defaults_to_null,
        is_tag=(key.is_tag or is_fixed) and not field.exclude,
        has_title=field.title is not None,
    )


@cache
def rules_of(model: type[BaseModel], first: tuple[str, ...] = ()) -> list[FieldRules]:
    """The rules of a model's fields, starting with the attributes in `first`."""
    # A field that refers to a later class has no alias or marks until its model is built.
    if not model.__pydantic_fields_complete__:
        model.model_rebuild(raise_errors=False)
    fields = model.model_fields
    return [_rules_of_field(name, fields[name]) for name in dict.fromkeys([*first, *fields])]
