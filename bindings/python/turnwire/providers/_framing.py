"""Between a format's events and the bytes of an HTTP body."""

from base64 import b64decode, b64encode
from collections.abc import AsyncGenerator, AsyncIterable, Callable, Generator, Iterable, Iterator
from typing import Any, overload

from .._engine import EngineStream
from .._engine.encoding import encode, encode_body
from ..core._drive import Source, Stream, drive
from ..core._streams.body_text import BodyText, Chunk, check_chunk, chunks_of
from ._options import FormatName
from ._sdks import provider_events, provider_stream


class Framing:
    """Server-sent events, or for Bedrock AWS's binary event stream."""

    def __init__(self, format: FormatName) -> None:
        self._format = format
        self._is_binary = format == "bedrock"
        self._kind = "EventStream" if self._is_binary else "SSE"

    @overload
    def read(self, body: AsyncIterable[Chunk]) -> AsyncGenerator[Any, None]: ...
    @overload
    def read(self, body: Iterable[Chunk] | Chunk) -> Generator[Any, None, None]: ...
    def read(self, body: Source[Chunk] | Chunk) -> Stream[Any]:
        """Reads a body's chunks, such as httpx's `iter_bytes()`, as the format's events."""
        decode: Callable[[object], object] = _as_base64 if self._is_binary else BodyText().decode
        stream = EngineStream[Any](
            f"from{self._kind}",
            self._format,
            {},
            lambda chunk: encode(decode(chunk)),
            lambda event: event,
        )
        return drive(chunks_of(body), stream)

    @overload
    def write(self, events: AsyncIterable[object]) -> AsyncGenerator[bytes, None]: ...
    @overload
    def write(self, events: Iterable[object]) -> Generator[bytes, None, None]: ...
    def write(self, events: Source[object]) -> Stream[bytes]:
        """Frames the format's events as a body, as FastAPI's `StreamingResponse` takes it."""
        to_bytes: Callable[[str], bytes] = b64decode if self._is_binary else _as_utf8
        stream = _EventWriter(f"to{self._kind}", self._format, {}, encode_body, to_bytes)
        return drive(provider_stream(events), stream)


class _EventWriter(EngineStream[bytes]):
    def push(self, item: object, /) -> Iterator[bytes]:
        for event in provider_events(item):
            yield from super().push(event)


def _as_base64(chunk: object) -> str:
    data = check_chunk(chunk)
    return b64encode(data.encode(errors="replace") if isinstance(data, str) else data).decode()


def _as_utf8(text: str) -> bytes:
    return text.encode(errors="replace")
