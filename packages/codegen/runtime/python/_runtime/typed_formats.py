"""The string formats that Python has a type for."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime
from typing import Annotated, Any, SupportsIndex, TypeAlias
from uuid import UUID

from pydantic import GetCoreSchemaHandler, SerializerFunctionWrapHandler, TypeAdapter
from pydantic_core import CoreSchema, PydanticCustomError, core_schema, to_jsonable_python

from .formats import FORMATS


class _VerbatimDateTime(datetime):
    """A time that is written back as the text that it was read from."""

    text: str | None = None

    def __reduce_ex__(self, protocol: SupportsIndex) -> tuple[Any, ...]:
        return (*super().__reduce_ex__(protocol), vars(self))


def _write_date_time(value: object, write: SerializerFunctionWrapHandler) -> Any:
    return value.text if isinstance(value, _VerbatimDateTime) and value.text else write(value)


def _date_time_schema(**settings: Any) -> CoreSchema:
    write = core_schema.wrap_serializer_function_ser_schema(_write_date_time, when_used="json")
    return core_schema.datetime_schema(strict=True, serialization=write, **settings)


@dataclass(frozen=True)
class _Format:
    expected: str
    parse: Callable[[str], object]
    schema: Callable[[], CoreSchema]


_FORMATS = {
    "uuid": _Format(
        "a UUID",
        lambda text: UUID(text.lower()),
        lambda: core_schema.uuid_schema(strict=True),
    ),
    "date": _Format(
        "a date, such as 2026-01-31",
        date.fromisoformat,
        lambda: core_schema.date_schema(strict=True),
    ),
    "date-time": _Format(
        "a date and time with an offset, such as 2026-01-31T09:30:00Z",
        lambda text: datetime.fromisoformat(text.upper()),
        lambda: _date_time_schema(tz_constraint="aware"),
    ),
    "iso-date-time": _Format(
        "a date and time, such as 2026-01-31T09:30:00",
        lambda text: datetime.fromisoformat(text.upper()),
        _date_time_schema,
    ),
}

_NANOSECONDS = re.compile(r"\.\d{6}0*[1-9]")


class TypedFormat:
    """Reads a string in a format as a Python value. `text` is a type that the string must fit."""

    def __init__(self, name: str, text: Any = str) -> None:
        self.format = _FORMATS[name]
        self.accepts = FORMATS[name]
        self.text: TypeAdapter[str] = TypeAdapter(text)

    def __get_pydantic_core_schema__(self, _: Any, __: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_before_validator_function(self._read, self.format.schema())

    def _read(self, given: object) -> object:
        if isinstance(given, UUID | date):
            return given
        text = given if isinstance(given, str) else ""
        value = self._parse(text)
        self.text.validate_python(text)
        if isinstance(value, datetime) and not self._can_rewrite(text, value):
            value = _VerbatimDateTime.combine(value.date(), value.timetz())
            value.text = text
        return value

    def _parse(self, text: str) -> object:
        with suppress(ValueError):
            if self.accepts(text):
                return self.format.parse(text)
        raise PydanticCustomError(
            "invalid_format", "Input should be {expected}", {"expected": self.format.expected}
        )

    def _can_rewrite(self, text: str, value: datetime) -> bool:
        """Whether pydantic's text for the time keeps every digit, and still fits the schema."""
        with suppress(ValueError):
            self.text.validate_python(to_jsonable_python(value))
            return not _NANOSECONDS.search(text)
        return False


# Capitalized, so that a field named `date` cannot hide its own type.
Uuid: TypeAlias = Annotated[UUID, TypedFormat("uuid")]
Date: TypeAlias = Annotated[date, TypedFormat("date")]
DateTime: TypeAlias = Annotated[datetime, TypedFormat("date-time")]
AnyDateTime: TypeAlias = Annotated[datetime, TypedFormat("iso-date-time")]
"""With or without an offset."""
