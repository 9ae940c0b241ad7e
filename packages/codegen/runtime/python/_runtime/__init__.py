"""What the generated models share: the parse rules that pydantic has no setting for."""

from .arrays import PrefixItems, UniqueItems
from .enums import NamedValues, OneOf
from .fields import Key, NotNull, Nullable
from .formats import Format
from .key_patterns import KeyPatterns
from .keywords import Keywords
from .model import DeferredModel, SourceKeysModel, WireModel
from .no_value import NoValue
from .numbers import (
    AsDecimal,
    Count,
    Int32,
    Int64,
    Integer,
    IntOrFloat,
    MultipleOf,
    Number,
    WholeFloats,
)
from .tagged import Tagged
from .typed_formats import AnyDateTime, Date, DateTime, TypedFormat, Uuid
from .untagged import FirstMatch

__all__ = [
    "AnyDateTime",
    "AsDecimal",
    "Count",
    "Date",
    "DateTime",
    "DeferredModel",
    "FirstMatch",
    "Format",
    "Int32",
    "Int64",
    "IntOrFloat",
    "Integer",
    "Key",
    "KeyPatterns",
    "Keywords",
    "MultipleOf",
    "NamedValues",
    "NoValue",
    "NotNull",
    "Nullable",
    "Number",
    "OneOf",
    "PrefixItems",
    "SourceKeysModel",
    "Tagged",
    "TypedFormat",
    "UniqueItems",
    "Uuid",
    "WholeFloats",
    "WireModel",
]
