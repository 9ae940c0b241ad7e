"""Reads an output from a model, a dict, or one of Docent's objects."""

from typing import Any

from pydantic import BaseModel

from .._values import to_input, without_none


def plain_output(output: object) -> Any:
    """Docent's outputs hold exceptions and a class of their own, which `to_dict` makes plain."""
    to_dict = None if isinstance(output, BaseModel) else getattr(output, "to_dict", None)
    return to_input(without_none(to_dict()) if to_dict else output)
