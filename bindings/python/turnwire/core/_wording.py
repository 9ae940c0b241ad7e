"""Paths and values as messages show them: short, and safe to print."""

import json
import re
from collections.abc import Sequence

_SHOWN_CHARACTERS = 40
_SHOWN_STEPS = 12
_CONTROLS = re.compile(
    "[\0-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
)
_TYPES = {str: "a string", bool: "a boolean", list: "a list", dict: "an object", type(None): "null"}


def escape_controls(text: str) -> str:
    """Spells out what a terminal would act on: controls, line breaks and changes of direction."""
    return _CONTROLS.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


def as_json(value: object) -> str:
    return escape_controls(json.dumps(value, ensure_ascii=False, separators=(",", ":")))


def describe_type(value: object) -> str:
    return _TYPES.get(type(value), "a number")


def describe_value(value: object) -> str:
    """The contents of lists and objects are never shown."""
    if isinstance(value, str) and len(value) > _SHOWN_CHARACTERS:
        return as_json(f"{value[:_SHOWN_CHARACTERS]}…")
    return describe_type(value) if isinstance(value, list | dict) else as_json(value)


def format_path(path: Sequence[str | int]) -> str:
    """Such as `content[1].mime_type`. The middle of a very long path is left out."""
    steps = [
        f".{key}"
        if re.fullmatch(r"[A-Za-z_$][\w$]{0,63}", str(key), re.ASCII)
        else f"[{describe_value(key)}]"
        for key in path
    ]
    if len(steps) > 2 * _SHOWN_STEPS:
        steps[_SHOWN_STEPS:-_SHOWN_STEPS] = ["…"]
    return "".join(steps).removeprefix(".")
