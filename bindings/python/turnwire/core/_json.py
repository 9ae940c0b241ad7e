"""JSON text, read and written as JavaScript does, except that integers keep their digits."""

import json
from typing import Any, NoReturn

from pydantic_core import to_jsonable_python

from ._values import TooDeepError


def _refuse(constant: str) -> NoReturn:
    raise ValueError(f"{constant} is not JSON")


def _read_integer(digits: str) -> int | float:
    """Python refuses an integer of thousands of digits. In JavaScript it is infinite."""
    try:
        return int(digits)
    except ValueError:
        return float(digits)


decoder = json.JSONDecoder(parse_constant=_refuse, parse_int=_read_integer)
_encode = json.JSONEncoder(
    default=to_jsonable_python, ensure_ascii=False, allow_nan=False, separators=(",", ":")
).encode


def parse_json(text: str) -> Any:
    """Raises `ValueError` for all that is not JSON, `NaN` included."""
    try:
        return decoder.decode(text)
    except RecursionError:
        raise TooDeepError from None


def to_json(plain: object) -> str:
    """pydantic's own writer refuses half of a surrogate pair, and deep data."""
    try:
        return _encode(plain)
    except ValueError:
        # JSON has no Infinity or NaN, so they become null.
        text = json.dumps(plain, default=to_jsonable_python)
        return _encode(json.loads(text, parse_constant=lambda _: None))
