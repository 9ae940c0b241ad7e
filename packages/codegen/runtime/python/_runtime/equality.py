"""Compares values as JSON Schema does."""

from collections.abc import Hashable
from datetime import datetime
from decimal import Decimal
from enum import Enum

from pydantic import BaseModel


def json_identity(value: object) -> Hashable:
    """A hashable form that is equal for equal JSON: 1 equals 1.0, but not True."""
    if isinstance(value, BaseModel):
        return json_identity(value.model_dump())
    if isinstance(value, Enum):
        return json_identity(value.value)
    if isinstance(value, Decimal | datetime):
        # Equal ones may be written differently, as 1.0 and 1.00 are.
        return json_identity(str(value))
    if isinstance(value, dict):
        return frozenset((key, json_identity(item)) for key, item in value.items())
    if isinstance(value, list | tuple):
        return ("array", *map(json_identity, value))
    return (isinstance(value, bool), value if isinstance(value, Hashable) else id(value))


def same_json(a: object, b: object) -> bool:
    return json_identity(a) == json_identity(b)
