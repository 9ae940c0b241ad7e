"""The string formats that Python has a type for. They accept the text that ajv-formats accepts."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime
from typing import Annotated, Any, SupportsIndex, TypeAlias
from uuid import UUID

from pydantic import GetCoreSchemaHandler, SerializerFunctionWrapHandler
from pydantic_core import CoreSchema, PydanticCustomError, core_schema, to_jsonable_python


class _VerbatimDateTime(datetime):
    """A time that is written back as the text that it was read from."""

    text: str | None = None

    def __reduce_ex__(self, protocol: SupportsIndex) -> tuple[Any, ...]:
        return (*super().__reduce_ex__(protocol), vars(self))


def _write_date_time(value: object, write: SerializerFunctionWrapHandler) -> Any:
    return value.text if isinstance(value, _VerbatimDateTime) and value.text else write(value)


@dataclass(frozen=True)
class _Format:
    expected: str
    syntax: str
    parse: Callable[[str], object]
    schema: Callable[[], CoreSchema]


_FORMATS = {
    "uuid": _Format(
        "a UUID",
        r"(urn:uuid:)?[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}",
        lambda text: UUID(text.lower()),
        lambda: core_schema.uuid_schema(strict=True),
    ),
    "date": _Format(
        "a date, such as 2026-01-31",
        r"\d{4}-\d\d-\d\d",
        date.fromisoformat,
        lambda: core_schema.date_schema(strict=True),
    ),
    "date-time": _Format(
        "a date and time with an offset, such as 2026-01-31T09:30:00Z",
        r"\d{4}-\d\d-\d\d[t\s]([01]\d|2[0-3]):\d\d:\d\d(\.\d+)?(z|[+-]\d\d(:?[0-5]\d)?)",
        lambda text: datetime.fromisoformat(text.upper()),
        lambda: core_schema.datetime_schema(
            strict=True,
            tz_constraint="aware",
            serialization=core_schema.wrap_serializer_function_ser_schema(
                _write_date_time, when_used="json"
            ),
        ),
    ),
}

_NANOSECONDS = re.compile(r"\.\d{6}0*[1-9]")


class StringFormat:
    """Reads a string in a format as a Python value. `pattern` is a further check on the string."""

    def __init__(self, name: str, pattern: str = "") -> None:
        self.format = _FORMATS[name]
        self.syntax = re.compile(self.format.syntax, re.ASCII | re.IGNORECASE)
        self.pattern = re.compile(pattern)

    def __get_pydantic_core_schema__(self, _: Any, __: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_before_validator_function(self._read, self.format.schema())

    def _read(self, given: object) -> object:
        if isinstance(given, UUID | date):
            return given
        text = given if isinstance(given, str) else ""
        value = self._parse(text)
        if not self.pattern.search(text):
            raise PydanticCustomError(
                "string_pattern_mismatch",
                "String should match pattern '{pattern}'",
                {"pattern": self.pattern.pattern},
            )
        if isinstance(value, datetime) and not self._can_rewrite(text, value):
            value = _VerbatimDateTime.combine(value.date(), value.timetz())
            value.text = text
        return value

    def _parse(self, text: str) -> object:
        try:
            if self.syntax.fullmatch(text):
                return self.format.parse(text)
        except ValueError:
            pass
        raise PydanticCustomError(
            "invalid_format", "Input should be {expected}", {"expected": self.format.expected}
        )

    def _can_rewrite(self, text: str, value: datetime) -> bool:
        """Whether pydantic's text for the time keeps every digit, and still fits the pattern."""
        rewritten = to_jsonable_python(value)
        return not _NANOSECONDS.search(text) and self.pattern.search(rewritten) is not None


# Capitalized, so that a field named `date` cannot hide its own type.
Uuid: TypeAlias = Annotated[UUID, StringFormat("uuid")]
Date: TypeAlias = Annotated[date, StringFormat("date")]
DateTime: TypeAlias = Annotated[datetime, StringFormat("date-time")]
