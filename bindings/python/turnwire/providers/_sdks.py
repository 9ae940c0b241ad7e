"""Where the vendors' Python SDKs differ from the providers' own bodies and events."""

from collections.abc import AsyncIterable, Iterator, Mapping
from typing import Any

from pydantic import BaseModel

from ..core._drive import Source
from ..core._values import validation_error
from ._results import Body
from ._sdk_errors import http_status, provider_error, unparsed_completion

_DERIVED_EVENTS = {
    # Anthropic's `messages.stream()`
    "citation",
    "input_json",
    "signature",
    "text",
    "thinking",
    # OpenAI's `chat.completions.stream()`
    "content.delta",
    "content.done",
    "logprobs.content.delta",
    "logprobs.content.done",
    "logprobs.refusal.delta",
    "logprobs.refusal.done",
    "refusal.delta",
    "refusal.done",
    "tool_calls.function.arguments.delta",
    "tool_calls.function.arguments.done",
}
"""The stream helpers yield these beside the provider's events, whose content they repeat."""

_SNAPSHOTS = {"content_block_stop": "content_block", "message_stop": "message"}
"""By event, the key under which Anthropic's helper adds what it has accumulated."""

_KEYWORDS = {"input", "max_tokens", "messages", "model", "stream"}
"""What the SDKs of Anthropic and OpenAI require as keywords, or read before they send."""


def with_extra_body(body: Body) -> Body:
    """These SDKs refuse a keyword that their version lacks, but send any key of `extra_body`."""
    extra = {key: value for key, value in body.items() if key not in _KEYWORDS}
    return {key: value for key, value in body.items() if key in _KEYWORDS} | {"extra_body": extra}


def provider_stream(events: Source[object]) -> Source[object]:
    """boto3 returns a dict that holds the stream."""
    if isinstance(events, Mapping) and "ResponseMetadata" in events:
        stream: Source[object] = events.get("stream", events)
        return stream
    return events


def provider_events(event: object) -> list[object]:
    """The provider's own event, if an item of an SDK's stream is one or holds one."""
    if isinstance(event, dict) or not isinstance(event, BaseModel):
        return [event]
    keys = vars(event)
    kind = keys.get("type")
    if kind == "chunk":
        return [keys["chunk"]]
    if kind in _SNAPSHOTS:
        return [event.model_dump(exclude={_SNAPSHOTS[kind]}, exclude_unset=True, warnings=False)]
    return [] if kind in _DERIVED_EVENTS else [event]


def last_chunk(thrown: Exception) -> Body | None:
    """The chunk with the finish reason, which OpenAI's helper raises for and never yields."""
    if not (completion := unparsed_completion(thrown)):
        return None
    choices = [
        {"index": choice.index, "delta": {}, "finish_reason": choice.finish_reason}
        for choice in completion.choices
    ]
    return {"id": completion.id, "choices": choices}


def provider_response(given: object, options: Mapping[str, Any]) -> tuple[object, dict[str, Any]]:
    """The body in what an SDK returned or raised, and the options with any status that it had."""
    if isinstance(given, Exception):
        if status := http_status(given):
            status = options.get("status") or status
            return provider_error(given) or {}, {**options, "status": status}
        given = unparsed_completion(given) or provider_error(given) or given
    elif isinstance(given, Iterator | AsyncIterable):
        detail = "expected a response, got a stream, which from_stream or translate_stream reads"
        raise validation_error("response", [("invalid_type", (), detail)])
    if isinstance(given, dict) and "ResponseMetadata" in given:
        given = {key: value for key, value in given.items() if key != "ResponseMetadata"}
    return given, dict(options)
