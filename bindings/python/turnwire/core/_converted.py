from dataclasses import dataclass
from typing import Generic, TypeVar

from ..report import Loss

T = TypeVar("T")


@dataclass(frozen=True)
class Converted(Generic[T]):
    """The result of a conversion, with all that it left behind."""

    value: T
    losses: list[Loss]
