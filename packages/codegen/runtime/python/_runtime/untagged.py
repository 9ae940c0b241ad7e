"""Unions whose members are tried in order."""

from collections.abc import Sequence
from contextlib import suppress
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from pydantic import (
    BaseModel,
    GetCoreSchemaHandler,
    ValidationError,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
)
from pydantic_core import CoreSchema, core_schema

from .fields import rules_of


class FirstMatch:
    """A union whose options overlap. The first that accepts a value reads it.

    A later model takes over if it declares all the keys that the first does, and more of them.
    """

    def __get_pydantic_core_schema__(self, union: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        is_union = get_origin(union) in (Union, UnionType)
        return first_match_schema(get_args(union) if is_union else [union], handler)


def first_match_schema(options: Sequence[Any], handler: GetCoreSchemaHandler) -> CoreSchema:
    models = tuple(model for option in options for model in _models_in(option))

    def read(value: object, validate: ValidatorFunctionWrapHandler, info: ValidationInfo) -> Any:
        # FastAPI validates a reply `from_attributes`, which would turn it into an earlier model.
        if isinstance(value, models):
            return value
        match = validate(value)
        if type(match) not in models:
            return match
        for model in models[models.index(type(match)) + 1 :]:
            if match.model_extra and _declares_any(model, match.model_extra):
                with suppress(ValidationError):
                    later = model.model_validate(value, context=info.context)
                    match = later if _given_keys(later) > _given_keys(match) else match
        return match

    choices: list[Any] = [(handler.generate_schema(each), _label(each)) for each in options]
    in_order = core_schema.union_schema(choices, mode="left_to_right")
    return core_schema.with_info_wrap_validator_function(read, in_order)


def _models_in(option: Any) -> list[type[BaseModel]]:
    origin, args = get_origin(option), get_args(option)
    if origin is Annotated:
        return _models_in(args[0])
    if origin in (Union, UnionType):
        return [model for each in args for model in _models_in(each)]
    is_model = origin is None and isinstance(option, type) and issubclass(option, BaseModel)
    return [option] if is_model else []


def _declares_any(model: type[BaseModel], keys: dict[str, Any]) -> bool:
    return any(name in keys for field in rules_of(model) for name in field.spellings)


def _given_keys(value: BaseModel) -> set[str]:
    given = value.model_fields_set
    return {field.camel for field in rules_of(type(value)) if field.attribute in given}


def _label(option: Any) -> str:
    """The option's name in an error's location."""
    plain = get_args(option)[0] if get_origin(option) is Annotated else option
    return getattr(plain, "__name__", "union")
