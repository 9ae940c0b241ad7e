from typing import Any

from pydantic import ValidationError

from ... import chat
from .._tables import ADDED_KEYS, TYPES_BY_TAG
from .spelling import Record, spellings_of


def type_of_tag(tag: object) -> str | None:
    return TYPES_BY_TAG.get(str(tag))


def rename_own_keys(record: Any, type: str | None) -> Any:
    """Renames each key of the user's own whose name the type has since taken, unless it fits."""
    if type is None or not isinstance(record, dict):
        return record
    for key in ADDED_KEYS[type]:
        fitting: Record = {}
        for name in spellings_of(key):
            if record.get(name) is None:
                continue
            if _fits(type, fitting | {name: record[name]}):
                fitting[name] = record[name]
            else:
                record = mark_as_own(record, name)
    return record


def mark_as_own(record: Record, name: str) -> Record:
    free = f"own_{name}"
    while free in record:
        free = f"own_{free}"
    return {key: value for key, value in record.items() if key != name} | {free: record[name]}


def _fits(type: str, keys: Record) -> bool:
    try:
        getattr(chat, type).model_validate(keys)
    except ValidationError as error:
        # The type's required keys are not among these.
        return all(each["type"] == "missing" and len(each["loc"]) == 1 for each in error.errors())
    return True
