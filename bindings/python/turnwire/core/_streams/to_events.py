from collections.abc import AsyncGenerator, AsyncIterable, Generator, Iterable
from typing import Any, overload

from ... import chat
from ...chat import AssistantContentItem, AssistantMessageEvent
from .._drive import Source, Stream, drive
from .builder import MessageBuilder
from .map_stream import MapStream


@overload
def to_events(deltas: AsyncIterable[object]) -> AsyncGenerator[AssistantMessageEvent, None]: ...
@overload
def to_events(deltas: Iterable[object]) -> Generator[AssistantMessageEvent, None, None]: ...
def to_events(deltas: Source[object]) -> Stream[AssistantMessageEvent]:
    """Turns one stream's deltas into events, one for one, each with a `partial` of its own.

    Raises `StreamError` while iterating if the deltas are malformed, out of order or cut short.
    """
    blocks: dict[int, AssistantContentItem] = {}

    def step(builder: MessageBuilder, given: object) -> AssistantMessageEvent:
        delta = builder.push(given)
        if delta.type == "done":
            return chat.DoneEvent(reason=delta.reason, message=builder.message)
        if delta.type == "error":
            return chat.ErrorEvent(reason=delta.reason, error=builder.message)
        event: dict[str, Any] = {"type": delta.type}
        if delta.type != "start":
            block = blocks[delta.content_index] = builder.snapshot(delta.content_index)
            event |= {"contentIndex": delta.content_index, **_payload(delta, block)}
        event["partial"] = builder.message.model_copy(update={"content": list(blocks.values())})
        return chat.AssistantMessageEventAdapter.validate_python(event)

    return drive(deltas, MapStream(step))


def _payload(delta: chat.StreamDelta, block: AssistantContentItem) -> dict[str, object]:
    match delta.type:
        case "text_delta" | "thinking_delta" | "toolcall_delta":
            return {"delta": delta.delta}
        case "text_end" | "thinking_end":
            return {"content": getattr(block, block.type)}
        case "toolcall_end":
            return {"toolCall": block}
        case "part":
            return {"part": block}
        case _:
            return {}
