"""Reads and changes a stored record under either spelling of a key. No input is changed."""

from collections.abc import Callable
from functools import cache
from typing import Any

from pydantic.alias_generators import to_snake

Record = dict[str, Any]


@cache
def spellings_of(key: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys([key, to_snake(key)]))


def name_in(record: Record, key: str) -> str | None:
    """The name under which the record has this key; None if it has none, or has null."""
    return next((name for name in spellings_of(key) if record.get(name) is not None), None)


def read_key(record: Record, key: str) -> Any:
    name = name_in(record, key)
    return name and record[name]


def update_key(record: Record, key: str, update: Callable[[Any], object]) -> Record:
    """A copy with a new value for a key that the record has; the record itself if it is the same."""
    name = name_in(record, key)
    if name is None:
        return record
    value = update(record[name])
    return record if value is record[name] else record | {name: value}


def update_items(record: Record, key: str, update: Callable[[Any], object]) -> Record:
    """As `update_key`, for each item of a list."""

    def update_list(items: object) -> object:
        if not isinstance(items, list):
            return items
        updated = [update(item) for item in items]
        return items if all(a is b for a, b in zip(items, updated, strict=True)) else updated

    return update_key(record, key, update_list)


def without_key(record: Record, key: str) -> Record:
    names = spellings_of(key)
    if not any(name in record for name in names):
        return record
    return {name: value for name, value in record.items() if name not in names}


def as_record(value: object) -> Record:
    return value if isinstance(value, dict) else {}
