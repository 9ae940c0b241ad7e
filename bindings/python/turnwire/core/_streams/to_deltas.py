from collections.abc import AsyncGenerator, AsyncIterable, Generator, Iterable, Mapping
from typing import Any, TypeVar, overload

from pydantic import ValidationError

from ... import chat
from ...chat import AssistantMessageEvent, StreamDelta
from .._drive import Source, Stream, drive
from .._tables import STEPS
from .._values import TooDeepError, keys_of, same_json, to_plain, without_none
from .builder import MessageBuilder
from .map_stream import MapStream
from .revisions import create_revision

T = TypeVar("T")


@overload
def to_deltas(events: AsyncIterable[object]) -> AsyncGenerator[StreamDelta, None]: ...
@overload
def to_deltas(events: Iterable[object]) -> Generator[StreamDelta, None, None]: ...
def to_deltas(events: Source[object]) -> Stream[StreamDelta]:
    """Turns one stream's events into deltas, one for one, that add up to its final message.

    The events may be pi_llm's own objects. Raises `StreamError` while iterating if they are
    malformed, out of order or cut short.
    """
    return drive(events, MapStream(_push_event))


@overload
def check_order(stream: AsyncIterable[T]) -> AsyncGenerator[T, None]: ...
@overload
def check_order(stream: Iterable[T]) -> Generator[T, None, None]: ...
def check_order(stream: Source[T]) -> Stream[T]:
    """Passes on one stream's events or deltas untouched, and raises `StreamError` at a fault."""
    return drive(stream, MapStream(_check))


def _check(builder: MessageBuilder, item: T) -> T:
    keys = keys_of(item) or {}
    # An event carries a message under one of these keys, and no delta has any of them.
    if any(keys.get(key) is not None for key in ("partial", "message", "error")):
        _push_event(builder, item)
    else:
        builder.push(item)
    return item


def _push_event(builder: MessageBuilder, given: object) -> StreamDelta:
    """Builds the message as a receiver would, so that a delta holds only what is new to it."""
    keys = keys_of(given) or {}
    partial = keys_of(keys.get("partial"))
    # Parsing each `partial` in full would take quadratic time.
    if partial is not None:
        head = {**partial, "content": []} if keys.get("type") == "start" else {}
        given = {**keys, "partial": head}
    event = builder.accept(chat.AssistantMessageEventAdapter, given)
    return builder.push(without_none(_delta_for(event, partial or {}, builder)))


def _delta_for(
    event: AssistantMessageEvent, partial: Mapping[str, Any], sent: MessageBuilder
) -> dict[str, Any]:
    """`partial` may be ahead of its event, so text is never taken from it."""
    if event.type == "done" or event.type == "error":
        return _last_delta(event, sent)
    if event.type == "start":
        # Every message has these keys, so the last delta never needs to take one back.
        meta = {
            key: getattr(event.partial, key) for key in ("api", "provider", "model", "timestamp")
        }
        return {"type": "start", "meta": meta}
    index = event.content_index
    head: dict[str, Any] = {"type": event.type, "contentIndex": index}
    if (
        event.type == "text_delta"
        or event.type == "thinking_delta"
        or event.type == "toolcall_delta"
    ):
        return head | {"delta": event.delta}
    if event.type == "part":
        return head | {"part": event.part}
    streamed = to_plain(sent.portable_block(index)) or {}
    if event.type == "toolcall_end":
        return head | {"toolCall": _if_changed(streamed, to_plain(event.tool_call))}

    kind = STEPS[event.type][0]
    block = _block_in(partial, index, kind)
    if event.type == "text_end" or event.type == "thinking_end":
        content = _if_changed(streamed.get(kind), event.content)
        return head | {"content": content} | _end_keys(streamed, block)
    if event.type == "toolcall_start":
        head |= {"id": block.get("id", ""), "toolName": block.get("name", "")}
        head["namespace"] = block.get("namespace")
    return head | {"providerData": block.get("providerData")}


def _block_in(partial: Mapping[str, Any], index: int, kind: str) -> dict[str, Any]:
    """What is invalid is skipped, since the last delta states the final message anyway."""
    content = partial.get("content")
    if not isinstance(content, list) or index >= len(content):
        return {}
    try:
        block = chat.AssistantContentItemAdapter.validate_python(to_plain(content[index]))
    except (ValidationError, TooDeepError):
        return {}
    return to_plain(block) if block.type == kind else {}


def _end_keys(streamed: dict[str, Any], block: dict[str, Any]) -> dict[str, Any]:
    if not block:
        return {}
    kind = block["type"]
    own_key = "citations" if kind == "text" else "redacted"
    return {
        "contentSignature": block.get(f"{kind}Signature"),
        own_key: block.get(own_key),
        "cacheControl": block.get("cacheControl"),
        "providerData": _if_changed(
            streamed.get("providerData", {}), block.get("providerData", {})
        ),
    }


def _last_delta(event: chat.DoneEvent | chat.ErrorEvent, sent: MessageBuilder) -> dict[str, Any]:
    final = to_plain(event.message if event.type == "done" else event.error)
    content = final.pop("content")
    copied = {
        "errorMessage": final.pop("errorMessage", None) if event.type == "error" else None,
        "usage": final.pop("usage"),
        "providerThinkingLevel": final.pop("providerThinkingLevel", None),
    }
    known = sent.message.model_dump(by_alias=True, exclude={"content"})
    known["stopReason"] = event.reason
    meta = {k: v for k, v in final.items() if k not in known or not same_json(known[k], v)}
    revisions = []
    for index, block in enumerate(content):
        streamed = to_plain(sent.portable_block(index))
        if not same_json(streamed, block):
            revisions.append(create_revision(index, streamed, block))
    return {
        "type": event.type,
        "reason": event.reason,
        **copied,
        "meta": meta or None,
        "revisions": revisions or None,
        "contentLength": len(content) if len(content) < sent.block_count else None,
    }


def _if_changed(known: object, value: T) -> T | None:
    return None if same_json(known, value) else value
