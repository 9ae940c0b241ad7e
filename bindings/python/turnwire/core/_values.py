"""Converts any library's models to plain JSON values, and compares those."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields, is_dataclass
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import InitErrorDetails, PydanticCustomError

from ._tables import MAX_DEPTH

Model = TypeVar("Model", bound=BaseModel)


class TooDeepError(ValueError):
    def __init__(self) -> None:
        super().__init__(f"nested deeper than the limit of {MAX_DEPTH} levels")


def to_plain(value: object, depth: int = 0) -> Any:
    """A copy made of dicts and lists, with each model's keys in camelCase."""
    if value is None or isinstance(value, str | int | float):
        return value
    if depth >= MAX_DEPTH:
        raise TooDeepError
    # Loops, since a comprehension would use a second stack frame for each level.
    if isinstance(value, list | tuple):
        items = []
        for item in value:
            items.append(to_plain(item, depth + 1))
        return items
    keys = value.model_dump(by_alias=True) if isinstance(value, BaseModel) else keys_of(value)
    if keys is None:
        return value
    copy = {}
    for key, item in keys.items():
        copy[key] = to_plain(item, depth + 1)
    return copy


def to_input(value: object) -> Any:
    """As `to_plain`, for a function's argument: what is too deep raises `ValidationError`."""
    try:
        return to_plain(value)
    except TooDeepError as error:
        raise validation_error("input", [("limit_exceeded", (), str(error))]) from None


def keys_of(value: object) -> Mapping[str, Any] | None:
    """The keys of a dict, a model or a dataclass, with their values as they are."""
    if isinstance(value, Mapping):
        return value
    if isinstance(value, BaseModel):
        return vars(value) | (value.model_extra or {})
    if is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in fields(value)}
    return None


def same_json(a: object, b: object) -> bool:
    """As `==`, but `True` is not `1`."""
    pairs = [(a, b)]
    while pairs:
        a, b = pairs.pop()
        if isinstance(a, dict) and isinstance(b, dict) and a.keys() == b.keys():
            pairs.extend((item, b[key]) for key, item in a.items())
        elif isinstance(a, list) and isinstance(b, list) and len(a) == len(b):
            pairs.extend(zip(a, b, strict=True))
        elif a != b or isinstance(a, bool) != isinstance(b, bool):
            return False
    return True


def without_none(keys: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in keys.items() if value is not None}


def validation_error(
    title: str, issues: Iterable[tuple[Any, Sequence[str | int], str]]
) -> ValidationError:
    """pydantic's error for issues that are each a code, a path and a detail."""
    errors = [
        InitErrorDetails(
            type=PydanticCustomError(code, "{detail}", {"detail": detail}),
            loc=tuple(path),
            input=None,
        )
        for code, path, detail in issues
    ]
    return ValidationError.from_exception_data(title, errors, hide_input=True)


def as_model(model: type[Model], value: object) -> Model:
    """The value itself if it is such a model, and else one that is read from it."""
    return value if isinstance(value, model) else model.model_validate(to_input(value))
