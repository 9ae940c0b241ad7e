from collections.abc import AsyncGenerator, AsyncIterable, Generator, Iterable, Iterator
from typing import overload

from pydantic import ValidationError

from ... import chat
from ...chat import StreamDelta
from .._drive import Source, Stream, Transformer, drive
from .._json import parse_json, to_json
from .._values import to_plain
from .body_text import BodyText, Chunk, chunks_of
from .builder import is_piece
from .errors import OnError, report_thrown
from .event_stream import EventStreamParser, ServerSentEvent, quote, refusal


@overload
def to_sse(
    deltas: AsyncIterable[object], *, on_error: OnError | None = None
) -> AsyncGenerator[bytes, None]: ...
@overload
def to_sse(
    deltas: Iterable[object], *, on_error: OnError | None = None
) -> Generator[bytes, None, None]: ...
def to_sse(deltas: Source[object], *, on_error: OnError | None = None) -> Stream[bytes]:
    """Writes deltas as a `text/event-stream` body, in camelCase, as `StreamingResponse` takes it.

    If the source raises, the stream ends with an `error` delta that has the text that `on_error`
    returns. By default the cause is logged, and the client is told only that the reply failed.
    """
    return drive(deltas, _Writer(on_error))


@overload
def from_sse(body: AsyncIterable[Chunk]) -> AsyncGenerator[StreamDelta, None]: ...
@overload
def from_sse(body: Iterable[Chunk] | Chunk) -> Generator[StreamDelta, None, None]: ...
def from_sse(body: Source[Chunk] | Chunk) -> Stream[StreamDelta]:
    """Reads deltas from the chunks of a `text/event-stream` body, such as httpx's `iter_bytes()`.

    Raises `ValidationError` for any other body or data.
    """
    return drive(chunks_of(body), _Reader())


class _Writer(Transformer[object, bytes]):
    def __init__(self, on_error: OnError | None) -> None:
        self._on_error = on_error
        self._usage = chat.Usage()
        self._has_ended = False

    def push(self, given: object) -> Iterable[bytes]:
        try:
            delta = given if is_piece(given) else _parse_delta(given)
            event = _format_event(delta)
        except ValueError as error:
            self.done = True
            return self.fail(error)
        if delta.type == "start" and delta.meta and delta.meta.usage:
            self._usage = delta.meta.usage
        self._has_ended = delta.type in ("done", "error")
        return [event]

    def fail(self, thrown: Exception) -> Iterable[bytes]:
        text = report_thrown(thrown, self._on_error)
        delta = chat.ErrorDelta(reason="error", error_message=text, usage=self._usage)
        return [] if self._has_ended else [_format_event(delta)]


def _parse_delta(given: object) -> StreamDelta:
    return chat.StreamDeltaAdapter.validate_python(to_plain(given))


def _format_event(delta: StreamDelta) -> bytes:
    data = to_json(delta.model_dump(by_alias=True))
    return f"data: {data}\n\n".encode(errors="backslashreplace")


class _Reader(Transformer[object, StreamDelta]):
    def __init__(self) -> None:
        self._text = BodyText()
        self._parser = EventStreamParser()

    def push(self, chunk: object) -> Iterator[StreamDelta]:
        for event in self._parser.push(self._text.decode(chunk)):
            yield from _read_event(event, may_be_cut=False)

    def end(self) -> Iterator[StreamDelta]:
        for event in self._parser.end():
            yield from _read_event(event, may_be_cut=True)


def _read_event(event: ServerSentEvent, may_be_cut: bool) -> list[StreamDelta]:
    # Servers and gateways made for OpenAI's clients end every body with `[DONE]`.
    if event.data.strip() == "[DONE]":
        return []
    try:
        value = parse_json(event.data)
    except ValueError:
        # The assembler reports data that is cut short, with the message so far.
        if may_be_cut:
            return []
        if event.name == "error":
            raise _server_error(event) from None
        detail = f"expected JSON in a server-sent event, got {quote(event.data)}"
        raise refusal("invalid_json", detail) from None
    try:
        return [chat.StreamDeltaAdapter.validate_python(value)]
    except ValidationError:
        keys = value if isinstance(value, dict) else {}
        if keys.get("type") == "ping":
            return []
        if event.name == "error" or keys.get("error"):
            raise _server_error(event) from None
        raise


def _server_error(event: ServerSentEvent) -> ValidationError:
    return refusal("invalid_value", f"expected a delta, got the error {quote(event.data)}")
