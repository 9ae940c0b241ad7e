"""Version 2 kept a message's files and provider parts in `extraParts`, each with an offset, `at`."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from pydantic import ValidationError

from ...chat import WholePartAdapter
from .._values import same_json
from .own_keys import mark_as_own
from .spelling import Record, spellings_of, without_key


class ExtraPart(NamedTuple):
    part: Record
    at: int
    """How many items of the version-2 `content` come before it."""


def take_extra_parts(record: Record) -> tuple[Record, list[ExtraPart] | None]:
    """The record without `extraParts`, and those parts. Any other value there is the user's."""
    stored: list[Record] | None = None
    for name in spellings_of("extraParts"):
        value = record.get(name)
        if value is None or same_json(value, stored):
            continue
        if stored is None and isinstance(value, list) and all(map(_is_extra_part, value)):
            stored = value
        else:
            record = mark_as_own(record, name)
    parts = [ExtraPart(without_key(each, "at"), int(each.get("at") or 0)) for each in stored or []]
    return without_key(record, "extraParts"), None if stored is None else parts


def interleave(items: Sequence[Any], parts: list[ExtraPart]) -> list[Any]:
    """One list, in which a part precedes the item at its offset."""
    placed = [(min(at, len(items)), part) for part, at in parts] + list(enumerate(items))
    return [value for _, value in sorted(placed, key=lambda each: each[0])]


def with_extra_parts(message: Record, parts: list[ExtraPart] | None) -> Record:
    """The message with the parts in its `content`."""
    if not parts:
        return message
    match message.get("content"):
        case None:
            items = []
        case str(text):
            items = [{"type": "text", "text": text}]
        case content:
            # Content that was never valid stays beside the parts, for validation to refuse.
            items = content if isinstance(content, list) else [content]
    return message | {"content": interleave(items, parts)}


def _is_extra_part(value: Any) -> bool:
    try:
        WholePartAdapter.validate_python(value)
    except ValidationError:
        return False
    at = value.get("at")
    return at is None or (type(at) in (int, float) and at >= 0 and at % 1 == 0)
