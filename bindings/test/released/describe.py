"""Prints each public name of the installed package, and each field with its type, one to a line."""

from importlib import import_module
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel


def describe(annotation: Any) -> str:
    """A type as a type checker sees it."""
    origin, args = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return describe(args[0])
    if origin in (Union, UnionType):
        return "|".join(map(describe, args))
    if origin is Literal:
        return "|".join(map(repr, args))
    if origin:
        return f"{origin.__name__}[{','.join(map(describe, args))}]"
    return "None" if annotation is NoneType else getattr(annotation, "__name__", "adapter")


for family in ("chat", "log", "output"):
    module = import_module(f"turnwire.{family}")
    for name in module.__all__:
        value = getattr(module, name)
        if not (isinstance(value, type) and issubclass(value, BaseModel)):
            print(f"{family}.{name} = {describe(value)}")
            continue
        for attribute, field in value.model_fields.items():
            mark = "" if field.is_required() else "?"
            print(f"{family}.{name}.{attribute}{mark} {describe(field.annotation)}")
