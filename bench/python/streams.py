"""Reads Anthropic streams, and prints the time that each contender takes to the final message."""

import json
import sys
from collections.abc import Iterable
from functools import partial
from typing import Any

import httpx2
from anthropic import Anthropic
from anthropic.lib.streaming._messages import accumulate_event
from race import race

from turnwire.core import create_assembler
from turnwire.providers import anthropic

Events = list[dict[str, Any]]
REQUEST: dict[str, Any] = {"model": "any", "max_tokens": 1, "messages": []}


def assemble(events: Iterable[object], is_live: bool = False) -> Any:
    assembler = create_assembler()
    for delta in anthropic.from_stream(events):
        assembler.push(delta)
        if is_live:
            _ = assembler.message
    return assembler.finish()


def accumulate(events: Iterable[Any]) -> Any:
    message, buffers = None, dict[int, bytes]()
    for event in events:
        message = accumulate_event(event=event, current_snapshot=message, json_bufs=buffers)
    return message


def client_for(events: Events) -> Anthropic:
    """A client that opens no socket, and gets these events as one chunk each."""
    chunks = list(anthropic.to_sse(events))
    transport = httpx2.MockTransport(lambda _: httpx2.Response(200, content=iter(chunks)))
    return Anthropic(api_key="none", http_client=httpx2.Client(transport=transport))


def call_and_assemble(client: Anthropic) -> Any:
    return assemble(client.messages.create(**REQUEST, stream=True))


def call_with_helper(client: Anthropic) -> Any:
    with client.messages.stream(**REQUEST) as stream:
        return stream.get_final_message()


def text_of(message: Any) -> str:
    return "".join(block.text for block in message.content if block.type == "text")


def per_event(streams: list[Events]) -> dict[str, list[float]]:
    """By input, the microseconds for each event of Turnwire and of the SDK."""
    clients = [client_for(events) for events in streams]
    objects = [list(client.messages.create(**REQUEST, stream=True)) for client in clients]
    races = {
        "A call: `messages.create` and Turnwire, or `messages.stream`": (
            clients,
            call_and_assemble,
            call_with_helper,
        ),
        "Events as dicts": (streams, assemble, accumulate),
        "Events as the SDK's objects": (objects, assemble, accumulate),
    }
    count, results = sum(map(len, streams)), {}
    for name, (inputs, own, sdk) in races.items():
        assert [text_of(own(each)) for each in inputs] == [text_of(sdk(each)) for each in inputs]
        times = race({"own": partial(run, own, inputs), "sdk": partial(run, sdk, inputs)}, 5)
        results[name] = [time * 1000 / count for time in times.values()]
    return results


def run(read: Any, inputs: Iterable[object]) -> None:
    for each in inputs:
        read(each)


def per_call(events: Events, with_sdk: bool) -> dict[str, float]:
    """The milliseconds for a stream of one tool call. Each takes seconds, so it runs once."""
    read: list[object] = []
    jobs = {
        "final": lambda: read.append(assemble(events).content[0].arguments),
        "live": lambda: read.append(assemble(events, is_live=True).content[0].arguments),
    }
    if with_sdk:
        jobs["sdk"] = lambda: read.append(accumulate(events).content[0].input)
    times = race(jobs, rounds=1)
    assert all(each == read[0] for each in read)
    return times


given = json.load(sys.stdin)
results = {
    "perEvent": per_event(given["streams"]),
    "calls": [per_call(each, with_sdk=each is not given["calls"][-1]) for each in given["calls"]],
}
json.dump(results, sys.stdout)
