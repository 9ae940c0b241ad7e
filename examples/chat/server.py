"""Asks a model, and streams its reply to the page as deltas."""

from collections.abc import AsyncIterable
from pathlib import Path

from anthropic import AsyncAnthropic
from fastapi import FastAPI
from fastapi.sse import EventSourceResponse
from fastapi.staticfiles import StaticFiles
from pydantic import BaseModel

from turnwire.chat import Context, StreamDelta
from turnwire.core import calculate_cost, user_message
from turnwire.providers import anthropic
from turnwire.tools import tool_from_pydantic

MODEL = "claude-sonnet-4-5"
PRICES = {"cost": {"input": 3, "output": 15, "cache_read": 0.3, "cache_write": 3.75}}
SEARCH = {"anthropic": {"tools": [{"type": "web_search_20250305", "name": "web_search"}]}}

app = FastAPI(generate_unique_id_function=lambda route: route.name)


class Harbour(BaseModel):
    harbour_id: int
    display_name: str


class Question(BaseModel):
    harbour: Harbour
    question_text: str


class Reminder(BaseModel):
    local_time: str
    note: str


@app.get("/harbours")
def list_harbours() -> list[Harbour]:
    return [Harbour(harbour_id=1, display_name="Brest")]


async def call_model(context: Context) -> AsyncIterable[object]:
    request = anthropic.to_sdk_request(context, model=MODEL, reasoning="low", provider_data=SEARCH)
    # The SDK reads ANTHROPIC_BASE_URL and ANTHROPIC_API_KEY.
    async with AsyncAnthropic() as client, client.messages.stream(**request.value) as events:
        async for event in events:
            yield event


@app.post("/ask", response_class=EventSourceResponse)
async def ask(question: Question) -> AsyncIterable[StreamDelta]:
    context = Context(
        system_prompt=f"You are the harbour master of {question.harbour.display_name}.",
        messages=[user_message(question.question_text)],
        tools=[tool_from_pydantic("set_reminder", "Reminds the user.", Reminder)],
    )
    async for delta in anthropic.from_stream(call_model(context)):
        if delta.type == "done":
            delta.usage.cost = calculate_cost(PRICES, delta.usage)
        yield delta


app.mount("/", StaticFiles(directory=Path(__file__).parent / "public", html=True))
