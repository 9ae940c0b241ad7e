from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from ...chat import AssistantMessage, StopReason, StreamDelta
from .._json import to_json
from .._messages.arguments import try_parse_arguments
from .._values import to_input, without_none
from .builder import MessageBuilder


@dataclass
class _OpenCall:
    index: int
    pieces: list[str] = field(default_factory=list)

    def is_whole(self) -> bool:
        text = "".join(self.pieces)
        return bool(text.strip() and try_parse_arguments(text))


class ReplyWriter:
    """Writes one reply as deltas.

    Each method returns those to send, with the stream started and its blocks numbered and closed.
    Raises `StreamError` for a malformed value, or after the reply's end.
    """

    def __init__(self, **meta: object) -> None:
        """`meta` is what is known of the message at the outset, such as its `model`."""
        self._builder = MessageBuilder()
        self._meta = meta
        # By id. Calls may interleave, so one stays open until its arguments are whole.
        self._open_calls: dict[str, _OpenCall] = {}
        self._call_ids: set[str] = set()
        self._open_kind: str | None = None
        self._is_started = False
        self._deltas: list[StreamDelta] = []

    @property
    def message(self) -> AssistantMessage:
        """The message so far, as a client assembles it."""
        return self._builder.message

    def text(
        self,
        piece: str | None,
        *,
        signature: str | None = None,
        citations: Sequence[object] | None = None,
    ) -> list[StreamDelta]:
        """Adds a piece of text. A signature or citations end the block."""
        return self._write("text", piece, contentSignature=signature, citations=citations)

    def thinking(
        self, piece: str | None, *, signature: str | None = None, redacted: bool | None = None
    ) -> list[StreamDelta]:
        """Adds a piece of reasoning. A signature ends the block."""
        return self._write("thinking", piece, contentSignature=signature, redacted=redacted)

    def tool_call(
        self,
        id: str,
        name: str,
        arguments: str | Mapping[str, Any] = "",
        *,
        signature: str | None = None,
    ) -> list[StreamDelta]:
        """Adds a whole call, given a dict, or a piece of the JSON text of the call with this id."""
        piece = arguments if isinstance(arguments, str) else to_json(to_input(arguments))
        has_ended = id in self._call_ids and id not in self._open_calls
        if has_ended and not piece.strip() and signature is None:
            return []
        call = self._open_calls.get(id) or self._start_call(id, name)
        if piece:
            call.pieces.append(piece)
            self._emit("toolcall_delta", contentIndex=call.index, delta=piece)
        if not isinstance(arguments, str) or signature is not None:
            self._end_call(id, signature)
        return self._take()

    def part(self, part: object) -> list[StreamDelta]:
        """Adds a file, or a server-side tool's call or result."""
        self._emit("part", contentIndex=self._next_index(), part=part)
        return self._take()

    def done(
        self, reason: StopReason | None = None, *, usage: object = None, **meta: object
    ) -> list[StreamDelta]:
        """Ends the reply: by default with `toolUse` if it has a call, and otherwise `stop`."""
        self._end_text()
        for id in list(self._open_calls):
            self._end_call(id)
        usual = meta.pop("stop_reason", "toolUse" if self._call_ids else "stop")
        return self._end("done", usage, reason=reason or usual, meta=meta or None)

    def error(
        self,
        error_message: str,
        *,
        reason: StopReason | None = None,
        usage: object = None,
        **meta: object,
    ) -> list[StreamDelta]:
        """Ends the reply as failed. The client is shown `error_message`."""
        self._next_index()
        usual = meta.pop("stop_reason", "error")
        return self._end(
            "error", usage, reason=reason or usual, errorMessage=error_message, meta=meta or None
        )

    def _write(self, kind: str, piece: str | None, **keys: object) -> list[StreamDelta]:
        is_last = bool(without_none(keys))
        if not piece and not is_last:
            return []
        if self._open_kind != kind:
            self._emit(f"{kind}_start", contentIndex=self._next_index())
            self._open_kind = kind
        if piece:
            self._emit(f"{kind}_delta", contentIndex=self._builder.block_count - 1, delta=piece)
        if is_last:
            self._end_text(**keys)
        return self._take()

    def _next_index(self) -> int:
        """Ends the blocks that are complete, and returns the index for a new one."""
        self._end_text()
        for id in [id for id, call in self._open_calls.items() if call.is_whole()]:
            self._end_call(id)
        return self._builder.block_count

    def _end_text(self, **keys: object) -> None:
        kind, self._open_kind = self._open_kind, None
        if kind:
            self._emit(f"{kind}_end", contentIndex=self._builder.block_count - 1, **keys)

    def _start_call(self, id: str, name: str) -> _OpenCall:
        call = _OpenCall(self._next_index())
        self._emit("toolcall_start", contentIndex=call.index, id=id, toolName=name)
        self._open_calls[id] = call
        self._call_ids.add(id)
        return call

    def _end_call(self, id: str, signature: str | None = None) -> None:
        call = self._open_calls.pop(id)
        self._emit("toolcall_end", contentIndex=call.index, contentSignature=signature)

    def _end(self, type: str, usage: object, **keys: object) -> list[StreamDelta]:
        self._start()
        self._emit(type, usage=self.message.usage if usage is None else usage, **keys)
        return self._take()

    def _start(self) -> None:
        if not self._is_started:
            self._is_started = True
            self._emit("start", meta=self._meta or None)

    def _emit(self, type: str, /, **keys: object) -> None:
        self._start()
        self._deltas.append(self._builder.push(without_none({"type": type, **keys})))

    def _take(self) -> list[StreamDelta]:
        deltas, self._deltas = self._deltas, []
        return deltas
