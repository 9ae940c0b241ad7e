import logging
from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from ...chat import AssistantMessage
from .._tables import THROWN_MESSAGES, StreamErrorCode

OnError: TypeAlias = Callable[[Exception], str | None]
"""Called with what a stream's source raises. The text that it returns is shown to the client."""


class Fault(NamedTuple):
    """What is wrong with an event. `StreamError` adds its position and the message so far."""

    code: StreamErrorCode
    detail: str


class StreamError(Exception):
    """A stream is out of order, cut short or malformed."""

    def __init__(
        self, code: StreamErrorCode, detail: str, position: int, partial: AssistantMessage
    ) -> None:
        super().__init__(code, detail, position, partial)
        self.code: StreamErrorCode = code
        self.position = position
        """The faulty event's place in the stream, from 0. For `truncated`, the number of events."""
        self.partial = partial
        """The message that the events before it built."""

    def __str__(self) -> str:
        return f"event {self.position}: {self.args[1]}"


def report_thrown(thrown: Exception, on_error: OnError | None) -> str:
    """Gives the cause to `on_error` or to the log, and returns what the client may be told."""
    if on_error is None:
        logging.getLogger("turnwire").error("A stream's source failed", exc_info=thrown)
    text = on_error(thrown) if on_error else None
    return text if isinstance(text, str) else THROWN_MESSAGES["error"]
