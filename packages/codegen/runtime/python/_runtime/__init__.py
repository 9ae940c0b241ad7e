"""What the generated models share: the parse rules that pydantic has no setting for."""

from .arrays import PrefixItems, UniqueItems
from .fields import Key
from .formats import Date, DateTime, StringFormat, Uuid
from .key_patterns import KeyPatterns
from .keywords import Keywords
from .model import DeferredModel, WireModel
from .scalars import Integer, NoValue, Number, OneOf, WholeFloats
from .tagged import Tagged
from .untagged import FirstMatch

__all__ = [
    "Date",
    "DateTime",
    "DeferredModel",
    "FirstMatch",
    "Integer",
    "Key",
    "KeyPatterns",
    "Keywords",
    "NoValue",
    "Number",
    "OneOf",
    "PrefixItems",
    "StringFormat",
    "Tagged",
    "UniqueItems",
    "Uuid",
    "WholeFloats",
    "WireModel",
]
