"""Splits the text of a `text/event-stream` body into events."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pydantic import ValidationError

from .._tables import MAX_EVENT_LENGTH, QUOTED_LENGTH
from .._values import validation_error
from .._wording import escape_controls

_LINE_BREAK = re.compile(r"\r\n?|\n")
_KEEP_ALIVE = re.compile(r"ping|heartbeat|keep[-_]?alive", re.IGNORECASE)
_FIELDS = ("data", "event", "id", "retry")


class ServerSentEvent(NamedTuple):
    name: str
    data: str


class EventStreamParser:
    def __init__(self) -> None:
        self._line: list[str] = []
        self._line_length = 0
        self._data: list[str] = []
        self._data_length = 0
        self._name = ""
        self._head = ""
        self._follows_return = False
        self._saw_event = False
        self._saw_other_text = False

    def push(self, text: str) -> Iterator[ServerSentEvent]:
        """The events that this text completes, without keep-alives."""
        if not text:
            return
        self._head += text[: QUOTED_LENGTH + 1 - len(self._head)]
        # A chunk can end between the two characters of a line break.
        *lines, rest = _LINE_BREAK.split(text.removeprefix("\n") if self._follows_return else text)
        self._follows_return = text.endswith("\r")
        for line in lines:
            self._buffer(line)
            yield from self._end_line()
        self._buffer(rest)

    def end(self) -> list[ServerSentEvent]:
        """The last event, if it lacks its blank line. Refuses a body that was something else."""
        events = [*self._end_line(), *self._end_line()]
        is_cut_field = any(name.startswith(self._head) for name in _FIELDS)
        if self._saw_event or not self._saw_other_text or is_cut_field:
            return events
        raise refusal("invalid_json", f"expected server-sent events, got {quote(self._head)}")

    def _buffer(self, text: str) -> None:
        self._line.append(text)
        self._line_length += len(text)
        if self._line_length + self._data_length > MAX_EVENT_LENGTH:
            detail = f"a server-sent event is past the limit of {MAX_EVENT_LENGTH} characters"
            raise refusal("limit_exceeded", detail)

    def _end_line(self) -> Iterator[ServerSentEvent]:
        line, self._line, self._line_length = "".join(self._line), [], 0
        field, _, value = line.partition(":")
        value = value.removeprefix(" ")
        if not line:
            event = ServerSentEvent(self._name, "\n".join(self._data))
            self._saw_event |= bool(self._data)
            self._name, self._data, self._data_length = "", [], 0
            if event.data.strip() and not _KEEP_ALIVE.fullmatch(event.name):
                yield event
        elif field == "data":
            self._data.append(value)
            self._data_length += len(value) + 1
        elif field == "event":
            self._name = value
        elif field and field not in _FIELDS:
            self._saw_other_text = True


def quote(text: str) -> str:
    """The start of what a server sent, on one line, with nothing that a terminal would act on."""
    start = " ".join(text[:QUOTED_LENGTH].split()) + ("…" if len(text) > QUOTED_LENGTH else "")
    return escape_controls(start)


def refusal(code: str, detail: str) -> ValidationError:
    return validation_error("StreamDelta", [(code, (), detail)])
