"""Unions whose members are tried in order."""

from collections.abc import Iterator, Sequence
from contextvars import ContextVar
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from pydantic import BaseModel, GetCoreSchemaHandler, GetJsonSchemaHandler, ValidationError
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, PydanticCustomError, core_schema, to_jsonable_python

from .choice import ReadAs, choice_schema

_Outcome = tuple[object, object, ValueError | None]
"""An input, and what it read as or why it did not. Holding the input keeps its id from reuse."""

_outcomes = ContextVar[dict[tuple[int, int], _Outcome]]("outcomes")
"""By the ids of a union and an input, while the outermost union reads. Each member of a recursive
union would otherwise read the same children again, which takes exponential time."""


class FirstMatch:
    """A union whose options overlap. The first that accepts a value reads it.

    A later option takes over if it accepts the value too, and knows more of its keys.
    With `exclusive`, a value that fits two options is refused.
    """

    def __init__(self, *options: Any, exclusive: bool = False) -> None:
        """`options` is for where Python's `|` would merge some of them."""
        self.options = options
        self.exclusive = exclusive

    def __get_pydantic_core_schema__(self, union: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        options = self.options or (get_args(union) if _is_union(union) else [union])
        return _Union(options, self.exclusive).schema(handler)


class _Union:
    def __init__(self, options: Sequence[Any], exclusive: bool) -> None:
        self.options: dict[str, Any] = {}
        for option in options:
            label = _label(option)
            self.options[f"{label}[{len(self.options)}]" if label in self.options else label] = (
                option
            )
        self.exclusive = exclusive
        self.models = tuple(model for option in options for model in _models_in(option))

    def schema(self, handler: GetCoreSchemaHandler) -> CoreSchema:
        choices = {label: handler.generate_schema(each) for label, each in self.options.items()}
        union = core_schema.union_schema([*choices.values()])

        def describe(_: object, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
            schema = handler(union)
            is_one_of = self.exclusive and "anyOf" in schema
            return {"oneOf": schema["anyOf"]} if is_one_of else schema

        return choice_schema(choices, self._read, describe, union)

    def _read(self, value: object, read_as: ReadAs) -> object:
        # FastAPI validates a reply `from_attributes`, which would turn it into an earlier model.
        if isinstance(value, self.models):
            return value
        outcomes = _outcomes.get(None)
        if outcomes is None:
            token = _outcomes.set({})
            try:
                return self._choose(value, read_as)
            finally:
                _outcomes.reset(token)
        key = (id(self), id(value))
        if key not in outcomes:
            try:
                outcomes[key] = (value, self._choose(value, read_as), None)
            except ValueError as error:
                outcomes[key] = (value, None, error)
        _, result, failure = outcomes[key]
        if failure is not None:
            raise failure
        return result

    def _choose(self, value: object, read_as: ReadAs) -> object:
        errors: list[ValidationError] = []
        matches = self._matches(value, read_as, errors)
        first = next(matches, None)
        if first is None:
            raise _closest(errors)
        if self.exclusive:
            return _only([first, *matches], value)
        _, match = first
        if isinstance(match, BaseModel) and match.model_extra:
            for _, later in matches:
                if _knows_more(later, match, value):
                    match = later
        return match

    def _matches(
        self, value: object, read_as: ReadAs, errors: list[ValidationError]
    ) -> Iterator[tuple[str, Any]]:
        for label in self.options:
            try:
                yield label, read_as(label, value)
            except ValidationError as error:
                errors.append(error)


def _only(matches: list[tuple[str, Any]], value: object) -> object:
    """An option that fits only because a null reads as absent gives way to others."""
    if len(matches) > 1:
        nulls = _count_nulls(value)
        exact = [each for each in matches if _count_nulls(to_jsonable_python(each[1])) >= nulls]
        matches = exact or matches
    if len(matches) > 1:
        raise PydanticCustomError(
            "several_options_fit",
            "Input should fit exactly one option, but fits {labels}",
            {"labels": " and ".join(label for label, _ in matches)},
        )
    return matches[0][1]


def _count_nulls(value: object) -> int:
    if isinstance(value, dict | list):
        return sum(map(_count_nulls, value.values() if isinstance(value, dict) else value))
    return value is None


def _closest(errors: list[ValidationError]) -> ValueError:
    """The errors of the option that came closest. Those of all would multiply at each level."""
    distances = [_distance(error) for error in errors]
    (is_refused_whole, *_), closest = min(zip(distances, errors, strict=True), key=lambda d: d[0])
    if not is_refused_whole:
        return closest
    reasons = dict.fromkeys(error.errors(include_url=False)[0]["msg"] for error in errors)
    return PydanticCustomError(
        "no_option_fits", "Input fits no option: {reasons}", {"reasons": "; ".join(reasons)}
    )


def _distance(error: ValidationError) -> tuple[bool, bool, int]:
    """Whether the value was refused whole, whether a fixed key differs, and how many faults."""
    faults = error.errors(include_url=False, include_context=False, include_input=False)
    depths = [(len(fault["loc"]), fault["type"]) for fault in faults]
    return all(depth == 1 for depth, _ in depths), (2, "literal_error") in depths, len(faults)


def _knows_more(later: object, earlier: object, value: object) -> bool:
    """Whether `later` declares all of the value's keys that `earlier` does, and more.

    A dict knows more only than a model that declares none of them.
    """
    if not isinstance(earlier, BaseModel) or not isinstance(value, dict):
        return False
    known = value.keys() - (earlier.model_extra or ())
    if isinstance(later, BaseModel):
        return value.keys() - (later.model_extra or ()) > known
    return not known


def _is_union(annotation: Any) -> bool:
    return get_origin(annotation) in (Union, UnionType)


def _models_in(option: Any) -> list[type[BaseModel]]:
    if get_origin(option) is Annotated:
        return _models_in(get_args(option)[0])
    if _is_union(option):
        return [model for each in get_args(option) for model in _models_in(each)]
    is_class = get_origin(option) is None and isinstance(option, type)
    return [option] if is_class and issubclass(option, BaseModel) else []


def _label(option: Any) -> str:
    """The option's name in an error's location."""
    plain = get_args(option)[0] if get_origin(option) is Annotated else option
    return getattr(plain, "__name__", "union")
