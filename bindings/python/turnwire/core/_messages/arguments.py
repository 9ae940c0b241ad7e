"""Reads the JSON text of a tool call's arguments."""

import math
import re
from decimal import Decimal
from typing import Any

from .._json import parse_json
from .._values import to_plain

# A double holds any number of at most 15 digits whose exponent has at most two.
_LONG_NUMBER = re.compile(r"[0-9.]{16}|[eE][+-]?[0-9]{3}")
_STRING_OR_NUMBER = re.compile(r'"(?:[^"\\]++|\\.)*+"|([0-9][0-9.eE+-]*)')


def parse_arguments(text: str) -> dict[str, Any]:
    """The keys of a `ToolCall` for this text: `arguments`, and any error or exact text."""
    error = f"The arguments are not a JSON object: {text}"
    return try_parse_arguments(text) or {"arguments": {}, "arguments_error": error}


def try_parse_arguments(text: str) -> dict[str, Any] | None:
    """Blank text and `null` mean `{}`, and an object that was encoded twice is unwrapped."""
    try:
        value = parse_json(text) if text.strip() else None
        if isinstance(value, str):
            text, value = value, parse_json(value)
        elif value is None:
            value = {}
        arguments = to_plain(value)
    except ValueError:
        return None
    if not isinstance(arguments, dict):
        return None
    # Python keeps an integer whole, but whoever reads the message in JavaScript needs the text.
    if any(map(is_rounded, long_numbers(text))):
        return {"arguments": arguments, "arguments_text": text}
    return {"arguments": arguments}


def long_numbers(text: str) -> list[str]:
    """The numbers in this valid JSON text that a double may not hold."""
    if not _LONG_NUMBER.search(text):
        return []
    return [number for number in _STRING_OR_NUMBER.findall(text) if _LONG_NUMBER.search(number)]


def is_rounded(literal: str) -> bool:
    """Whether a JSON number, read as a double and written again, has another value."""
    if not _LONG_NUMBER.search(literal):
        return False
    value = float(literal)
    if value == 0:
        return re.match(r"[-0.]*[1-9]", literal) is not None
    return math.isinf(value) or Decimal(literal) != Decimal(repr(value))
