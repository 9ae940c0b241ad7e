"""The chunks of an HTTP body, as text."""

import codecs
from typing import TypeAlias

from .._drive import Source
from .._values import validation_error

Chunk: TypeAlias = bytes | bytearray | str


def chunks_of(body: Source[Chunk] | Chunk) -> Source[Chunk]:
    """A whole body is one chunk."""
    return [body] if isinstance(body, Chunk) else body


def check_chunk(chunk: object) -> Chunk:
    if isinstance(chunk, Chunk):
        return chunk
    detail = f"expected a chunk of bytes, got a value of type {type(chunk).__name__}"
    raise validation_error("body", [("invalid_type", (), detail)])


class BodyText:
    """Decodes UTF-8 across chunks."""

    def __init__(self) -> None:
        self._decoder = codecs.getincrementaldecoder("utf-8-sig")(errors="replace")
        self._has_text = False
        self._may_be_lines = True

    def decode(self, chunk: object) -> str:
        data = check_chunk(chunk)
        # A client's `iter_lines()` drops the line breaks, so no event would ever end.
        if self._may_be_lines:
            if not data and self._has_text and isinstance(data, str):
                raise TypeError("expected the body's chunks, got its lines: pass iter_bytes()")
            self._has_text = self._has_text or bool(data)
            self._may_be_lines = isinstance(data, str) and "\n" not in data
        return self._decoder.decode(
            data.encode(errors="surrogatepass") if isinstance(data, str) else bytes(data)
        )
