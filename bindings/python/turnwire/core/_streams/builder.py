from typing import Any, NoReturn, TypeGuard, TypeVar, cast

from pydantic import BaseModel, TypeAdapter, ValidationError

from ... import chat
from ...chat import AssistantContentItem, AssistantMessage, StreamDelta, ToolCall
from .._messages.arguments import parse_arguments
from .._tables import MAX_ARGUMENT_DEPTH
from .._values import TooDeepError, to_plain
from .errors import Fault, StreamError
from .order import OrderCheck
from .revisions import apply_revision
from .streamed_arguments import StreamedArguments
from .text import append_text

T = TypeVar("T")

_PIECES = (chat.TextDelta, chat.ThinkingDelta, chat.ToolCallDelta)


def is_piece(given: Any) -> TypeGuard[StreamDelta]:
    """These are nearly all of a stream. As models they hold only a string, and need no parsing."""
    # A model does not check what is assigned to it.
    return type(given) in _PIECES and type(given.delta) is str and type(given.content_index) is int


class MessageBuilder:
    """Checks the deltas of one stream and builds its message. Every stream function uses it."""

    def __init__(self) -> None:
        self._message = AssistantMessage(content=[], stop_reason="pending")
        self._content = self._message.content
        self._order = OrderCheck()
        self._open_calls: dict[int, StreamedArguments] = {}
        self._unread_calls: set[int] = set()
        self._position = 0
        self._failure: StreamError | None = None

    @property
    def message(self) -> AssistantMessage:
        """The message so far. Reading it parses the arguments that have arrived since."""
        while self._unread_calls:
            self._update_call(self._unread_calls.pop())
        return self._message

    @property
    def block_count(self) -> int:
        return len(self._content)

    def push(self, given: object) -> StreamDelta:
        """Checks and applies a delta in either spelling, and returns it as a model."""
        if self._failure:
            raise self._failure
        delta = given if is_piece(given) else self.accept(chat.StreamDeltaAdapter, given)
        if fault := _check_meta(delta) or self._order.next(delta):
            self._fail(fault)
        self._apply(delta)
        self._position += 1
        return delta

    def finish(self) -> AssistantMessage:
        if self._failure:
            raise self._failure
        if fault := self._order.end():
            self._fail(fault)
        return self.message

    def accept(self, adapter: TypeAdapter[T], given: object) -> T:
        """A parsed copy. If it does not parse, the stream fails at the current position."""
        try:
            return adapter.validate_python(to_plain(given))
        except TooDeepError as error:
            self._fail(Fault("limit_exceeded", str(error)))
        except ValidationError as error:
            self._fail(_fault_of(error))

    def portable_block(self, index: int) -> AssistantContentItem | None:
        """A block as its deltas built it. None for an open call that parsers may disagree on."""
        if call := self._open_calls.get(index):
            return self._whole_call(index) if call.is_portable() else None
        return self._content[index] if index < len(self._content) else None

    def snapshot(self, index: int) -> AssistantContentItem:
        """A copy of a block that later deltas leave alone."""
        call = self._open_calls.get(index)
        update = {"arguments": call.snapshot()} if call else None
        return self.message.content[index].model_copy(update=update)

    def _apply(self, delta: StreamDelta) -> None:
        match delta.type:
            case "text_delta":
                append_text(vars(self._content[delta.content_index]), "text", delta.delta)
            case "thinking_delta":
                append_text(vars(self._content[delta.content_index]), "thinking", delta.delta)
            case "toolcall_delta":
                self._extend_call(delta.content_index, delta.delta)
            case "start":
                self._set_meta(delta.meta)
            case "text_start":
                self._start_block(chat.TextContent(text=""), provider_data=delta.provider_data)
            case "thinking_start":
                block = chat.ThinkingContent(thinking="")
                self._start_block(block, provider_data=delta.provider_data)
            case "toolcall_start":
                call = ToolCall(id=delta.id, name=delta.tool_name, arguments={})
                self._start_block(
                    call, namespace=delta.namespace, provider_data=delta.provider_data
                )
                self._open_calls[delta.content_index] = StreamedArguments()
            case "text_end":
                self._end_block(
                    delta,
                    text=delta.content,
                    text_signature=delta.content_signature,
                    citations=delta.citations,
                )
            case "thinking_end":
                self._end_block(
                    delta,
                    thinking=delta.content,
                    thinking_signature=delta.content_signature,
                    redacted=delta.redacted,
                )
            case "toolcall_end":
                index, given = delta.content_index, delta.tool_call
                self._close_call(index, given.model_copy() if given else self._ended_call(index))
                self._end_block(delta, thought_signature=delta.content_signature)
            case "part":
                self._content.append(delta.part)
            case "done" | "error":
                self._close(delta)

    def _start_block(self, block: AssistantContentItem, **keys: object) -> None:
        _assign(block, **keys)
        self._content.append(block)

    def _end_block(
        self,
        delta: chat.TextEndDelta | chat.ThinkingEndDelta | chat.ToolCallEndDelta,
        **keys: object,
    ) -> None:
        block = self._content[delta.content_index]
        _assign(block, **keys, cache_control=delta.cache_control)
        if delta.provider_data is not None:
            block.provider_data = delta.provider_data or None

    def _extend_call(self, index: int, piece: str) -> None:
        call = self._open_calls[index]
        call.append(piece)
        self._unread_calls.add(index)
        if call.is_too_deep():
            limit = f"the limit of {MAX_ARGUMENT_DEPTH} levels"
            self._fail(Fault("limit_exceeded", f"the arguments of block {index} nest past {limit}"))

    def _update_call(self, index: int) -> None:
        call = self._open_calls[index]
        parsed = call.parse()
        exact_text = call.text if parsed.has_rounded_number else None
        _assign(self._content[index], arguments=parsed.value, arguments_text=exact_text)

    def _whole_call(self, index: int) -> ToolCall | None:
        """An open call, if the text so far is a complete set of arguments."""
        call = self._ended_call(index)
        return call if call.arguments_error is None else None

    def _ended_call(self, index: int) -> ToolCall:
        """A finished call never keeps half its arguments, since a tool could be run with them."""
        keys = {"arguments_text": None} | parse_arguments(self._open_calls[index].text)
        return cast(ToolCall, self._content[index]).model_copy(update=keys)

    def _close_call(self, index: int, call: ToolCall | None) -> None:
        """Without `call`, the block keeps the arguments that had arrived."""
        if call:
            self._content[index] = call
        else:
            self._update_call(index)
        del self._open_calls[index]
        self._unread_calls.discard(index)

    def _close(self, delta: chat.DoneDelta | chat.ErrorDelta) -> None:
        end_call = self._ended_call if delta.type == "done" else self._whole_call
        for index in list(self._open_calls):
            self._close_call(index, end_call(index))
        for revision in delta.revisions or []:
            index = revision.content_index
            if index == len(self._content):
                self._content.append(revision.block)
            else:
                self._content[index] = apply_revision(self._content[index], revision)
        if delta.content_length is not None:
            del self._content[delta.content_length :]
        _assign(
            self._message,
            usage=delta.usage,
            stop_reason=delta.reason,
            error_message=delta.error_message if delta.type == "error" else None,
            provider_thinking_level=delta.provider_thinking_level,
        )
        self._set_meta(delta.meta)

    def _set_meta(self, meta: chat.MessageMeta | None) -> None:
        if meta:
            _assign(self._message, **vars(meta))
            cast(dict[str, Any], self._message.model_extra).update(meta.model_extra or {})

    def _fail(self, fault: Fault) -> NoReturn:
        self._failure = StreamError(fault.code, fault.detail, self._position, self.message)
        raise self._failure from None


def _fault_of(error: ValidationError) -> Fault:
    issues = error.errors(include_url=False, include_input=False)
    # A location starts with the union's tag.
    paths = [issue["loc"][1:] for issue in issues]
    is_index = any(
        path[:1] in (("contentIndex",), ("content_index",)) and issue["type"] != "missing"
        for path, issue in zip(paths, issues, strict=True)
    )
    detail = "; ".join(
        f"{'.'.join(map(str, path))}: {issue['msg']}" if path else issue["msg"]
        for path, issue in zip(paths, issues, strict=True)
    )
    return Fault("bad_index" if is_index else "invalid_event", detail)


def _check_meta(delta: StreamDelta) -> Fault | None:
    """`meta` may not set `role` or `content`. Its schema keeps unknown keys, so cannot say that."""
    if (delta.type == "start" or delta.type == "done" or delta.type == "error") and delta.meta:
        for key in ("role", "content"):
            if key in (delta.meta.model_extra or {}):
                return Fault("invalid_event", f"meta.{key}: meta cannot set this key")
    return None


def _assign(model: BaseModel, /, **keys: object) -> None:
    for key, value in keys.items():
        if value is not None:
            setattr(model, key, value)
