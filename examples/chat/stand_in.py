"""Stands in for Anthropic's API, so that the example needs no key."""

import asyncio
import json
from collections.abc import AsyncIterator
from typing import Any

from fastapi import FastAPI
from fastapi.responses import StreamingResponse


def text(*pieces: str) -> list[dict[str, str]]:
    return [{"type": "text_delta", "text": piece} for piece in pieces]


def thinking(*pieces: str) -> list[dict[str, str]]:
    return [{"type": "thinking_delta", "thinking": piece} for piece in pieces]


def arguments(*pieces: str) -> list[dict[str, str]]:
    return [{"type": "input_json_delta", "partial_json": piece} for piece in pieces]


RESULT = {"type": "web_search_result", "title": "Tide tables", "url": "https://example.com/tides"}

# Each block of the reply, with its deltas.
BLOCKS: list[tuple[dict[str, Any], list[dict[str, str]]]] = [
    ({"type": "thinking", "thinking": ""}, thinking("I need ", "today's table.")),
    (
        {"type": "server_tool_use", "id": "srvtoolu_1", "name": "web_search", "input": {}},
        arguments('{"query":', '"Brest tides"}'),
    ),
    ({"type": "web_search_tool_result", "tool_use_id": "srvtoolu_1", "content": [RESULT]}, []),
    ({"type": "text", "text": ""}, text("High tide ", "is at ", "14:05.")),
    (
        {"type": "tool_use", "id": "toolu_1", "name": "set_reminder", "input": {}},
        arguments('{"local_time":"13:30",', '"note":"Cast ', 'off"}'),
    ),
]

app = FastAPI()


def event(type: str, **keys: object) -> str:
    return f"event: {type}\ndata: {json.dumps({'type': type, **keys})}\n\n"


async def reply() -> AsyncIterator[str]:
    message = {"id": "msg_1", "type": "message", "role": "assistant", "model": "claude-sonnet-4-5"}
    usage = {"input_tokens": 2000, "output_tokens": 1}
    yield event("message_start", message={**message, "content": [], "usage": usage})
    for index, (block, deltas) in enumerate(BLOCKS):
        await asyncio.sleep(0.6)
        yield event("content_block_start", index=index, content_block=block)
        for delta in deltas:
            await asyncio.sleep(0.2)
            yield event("content_block_delta", index=index, delta=delta)
        yield event("content_block_stop", index=index)
    yield event("message_delta", delta={"stop_reason": "tool_use"}, usage={"output_tokens": 100})
    yield event("message_stop")


@app.post("/v1/messages")
def messages() -> StreamingResponse:
    return StreamingResponse(reply(), media_type="text/event-stream")
