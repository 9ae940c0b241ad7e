from collections.abc import AsyncGenerator, AsyncIterable, Generator, Iterable
from typing import Any, overload

from pydantic import BaseModel

from .._drive import Source, Stream, Transformer, drive
from .._tables import STEPS
from .deltas import DeltaMigration
from .events import EventMigration
from .messages import migrate_context, migrate_log_entry, migrate_message, migrate_tool
from .spelling import Record, name_in

_STREAM_TYPES = {"start", "part", "done", "error", *STEPS}


@overload
def migrate(records: AsyncIterable[object]) -> AsyncGenerator[Any, None]: ...
@overload
def migrate(records: Iterable[object]) -> Generator[Any, None, None]: ...
def migrate(records: Source[object]) -> Stream[Any]:
    """Brings dicts that an earlier release stored up to date, lazily.

    They may be messages, contexts, events, deltas and log entries. Each keeps its spelling, and a
    current one is passed on as it is. A stream's records must come in order, and it gains one for
    each file or provider part. Records are not validated, but a faulty delta stream with such
    parts raises `StreamError`.
    """
    if isinstance(records, dict | str | bytes | BaseModel):
        got = type(records).__name__
        raise TypeError(f"expected records, got a {got}; for one, use migrate([record])")
    return drive(records, _Migration())


class _Migration(Transformer[object, Any]):
    def __init__(self) -> None:
        self._events = EventMigration()
        self._deltas = DeltaMigration()

    def push(self, record: object) -> Iterable[Any]:
        if not isinstance(record, dict):
            return [record]
        type = record.get("type")
        if isinstance(record.get("role"), str):
            return [migrate_message(record)]
        if isinstance(type, str) and type in _STREAM_TYPES:
            if _is_event(record):
                return self._events.push(record)
            if type == "start" or self._deltas.has_ended:
                self._deltas = DeltaMigration()
            return self._deltas.push(record)
        if isinstance(record.get("messages"), list):
            return [migrate_context(record)]
        if isinstance(type, str) and "timestamp" in record:
            return [migrate_log_entry(record)]
        if "name" in record and "parameters" in record:
            return [migrate_tool(record)]
        # A message may leave out its `role`.
        if type is None and name_in(record, "extraParts"):
            return [migrate_message(record)]
        return [record]


def _is_event(record: Record) -> bool:
    """An event holds a message. A last delta may have a user's key there, but also has `usage`."""
    key = {"done": "message", "error": "error"}.get(record["type"], "partial")
    return isinstance(record.get(key), dict) and (key == "partial" or record.get("usage") is None)
