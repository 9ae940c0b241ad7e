"""The string formats. Each accepts the text that TypeScript accepts."""

import re
from calendar import monthrange
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pydantic import GetCoreSchemaHandler
from pydantic_core import CoreSchema, PydanticCustomError, Url, core_schema

from .format_patterns import FORMAT_PATTERNS

_FLAGS = re.ASCII | re.IGNORECASE
_TIME = r"([01]\d|2[0-3]):([0-5]\d):(\d\d)(?:\.\d+)?(?:z|([+-])([01]\d|2[0-3])(?::?([0-5]\d))?)?"
_URI = (
    r"[a-z][a-z\d+.-]*:(?![?#]|\Z)"
    r"(?://?(?:[\w.~!$&'()*+,;=:%-]*@)?\[([^\]]*)\](?::\d*)?(?=[/?#]|\Z))?"
    r"[\w.~!$&'()*+,;=:@%/?-]*(?:#[\w.~!$&'()*+,;=:@%/?-]*)?"
)
_DURATION = r"-?P(?!\Z)(?:(?:0Y)?(?:0M)?(?:0D)?(?:T(?!\Z)(?:0H)?(?:0M)?(?:0S)?)?|0W)"
_MINUTES_IN_DAY = 1440


def _matches(pattern: str) -> Callable[[str], bool]:
    return lambda text: re.search(pattern, text) is not None


def _is_date(text: str) -> bool:
    match = re.fullmatch(r"(\d{4})-(0[1-9]|1[0-2])-(\d\d)", text, _FLAGS)
    if match is None:
        return False
    year, month, day = map(int, match.groups())
    return 1 <= day <= monthrange(year, month)[1]


def _is_iso_time(text: str) -> bool:
    """A time whose offset from UTC may be left out."""
    match = re.fullmatch(_TIME, text, _FLAGS)
    if match is None:
        return False
    hour, minute, second, sign, offset_hours, offset_minutes = match.groups("0")
    offset = (int(offset_hours) * 60 + int(offset_minutes)) * (-1 if sign == "-" else 1)
    minute_in_utc = (int(hour) * 60 + int(minute) - offset) % _MINUTES_IN_DAY
    # A leap second ends the last minute of a day in UTC.
    return second < "60" or (second == "60" and minute_in_utc == _MINUTES_IN_DAY - 1)


def _is_time(text: str) -> bool:
    return _is_iso_time(text) and re.search("[zZ+-]", text) is not None


def _is_iso_date_time(text: str) -> bool:
    separator = re.fullmatch(r"[tT\s]", text[10:11])
    return _is_date(text[:10]) and separator is not None and _is_iso_time(text[11:])


def _is_duration(text: str) -> bool:
    """ISO 8601's, which may be negative or have fractions."""
    return re.fullmatch(_DURATION, re.sub(r"[0-9]+(?:\.[0-9]+)?", "0", text)) is not None


def _is_byte(text: str) -> bool:
    """Base64, with its padding. It may be wrapped in lines."""
    joined = re.sub(r"\r?\n", "", text)
    return len(joined) % 4 == 0 and re.fullmatch("[A-Za-z0-9+/]*={0,2}", joined) is not None


def _is_decimal(text: str) -> bool:
    return re.fullmatch(r"[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d{1,17})?", text, _FLAGS) is not None


def _is_uri(text: str) -> bool:
    match = re.fullmatch(_URI, text, _FLAGS)
    if match is None or re.search(r"%(?![\da-f]{2})", text, _FLAGS):
        return False
    host = match[1]
    if host is None or re.fullmatch(r"v[\da-f]+\.[\w.~!$&'()*+,;=:-]+", host, _FLAGS):
        return True
    return FORMATS["ipv6"](host)


def _is_pydantic_email(text: str) -> bool:
    _, _, domain = text.partition("@")
    return re.fullmatch(r"[^\s@]+@[^\s@]+", text) is not None and "." in domain[1:-1]


def _is_pydantic_url(text: str) -> bool:
    with suppress(ValueError):
        return bool(Url(text))
    return _is_uri(text)


FORMATS: dict[str, Callable[[str], bool]] = {
    **{name: _matches(pattern) for name, pattern in FORMAT_PATTERNS.items()},
    "byte": _is_byte,
    "date": _is_date,
    "date-time": lambda text: _is_iso_date_time(text) and _is_time(text[11:]),
    "decimal": _is_decimal,
    "duration": _is_duration,
    "iso-date-time": _is_iso_date_time,
    "iso-time": _is_iso_time,
    "time": _is_time,
    "uri": _is_uri,
}

PYDANTIC_FORMATS = FORMATS | {
    "date-time": _is_iso_date_time,
    "email": _is_pydantic_email,
    "ipv6": lambda text: FORMATS["ipv6"](re.sub(r"%[^%]+\Z", "", text)),
    "regex": lambda _: True,
    "time": _is_iso_time,
    "uri": _is_pydantic_url,
}
"""With all that pydantic writes for each."""


class Format:
    """Checks that a string is in a format. With `pydantic`, whatever pydantic writes is valid too."""

    def __init__(self, name: str, *, pydantic: bool = False) -> None:
        self.name = name
        self.accepts = (PYDANTIC_FORMATS if pydantic else FORMATS)[name]

    def __get_pydantic_core_schema__(
        self, source: Any, handler: GetCoreSchemaHandler
    ) -> CoreSchema:
        publish = {"pydantic_js_updates": {"format": self.name}}
        return core_schema.no_info_after_validator_function(
            self._check, handler(source), metadata=publish
        )

    def _check(self, text: str) -> str:
        if not self.accepts(text):
            raise PydanticCustomError(
                "invalid_format", "Input should be in the format {name}", {"name": self.name}
            )
        return text
