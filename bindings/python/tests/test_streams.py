import asyncio
import json
import os
import pickle
import warnings
from io import BytesIO
from pathlib import Path

import pi_llm
import pytest
from fastapi import FastAPI
from fastapi.responses import StreamingResponse
from httpx import ASGITransport, AsyncClient
from pi_llm.providers import faux
from pydantic import ValidationError

from turnwire.chat import AssistantMessage, TextDelta
from turnwire.core import (
    ReplyWriter,
    StreamError,
    _tables,
    check_order,
    create_assembler,
    from_sse,
    to_deltas,
    to_events,
    to_sse,
)

CORPUS = os.environ.get("TURNWIRE_CORPUS")
PI_STREAMS = sorted(Path(CORPUS, "pi/streams").glob("*/*.jsonl")) if CORPUS else []
START = {"type": "start"}
CALL = {"type": "toolcall_start", "contentIndex": 0, "id": "c1", "toolName": "tides"}


def assemble(deltas):
    assembler = create_assembler()
    for delta in deltas:
        assembler.push(delta)
    return assembler.finish()


def arguments(*pieces):
    deltas = [{"type": "toolcall_delta", "contentIndex": 0, "delta": each} for each in pieces]
    return [START, CALL, *deltas]


def reply(text):
    writer = ReplyWriter(model="m")
    yield from writer.text(text)
    yield from writer.done()


async def collect(stream):
    return [item async for item in stream]


@pytest.mark.parametrize("path", PI_STREAMS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_recorded_events_add_up_to_their_final_message(path):
    events = [json.loads(line) for line in path.read_bytes().splitlines()]
    final = AssistantMessage.model_validate(events[-1].get("message") or events[-1]["error"])
    assert assemble(from_sse(to_sse(to_deltas(check_order(events))))) == final


def test_takes_the_events_of_pi_llm_as_they_come():
    content = [faux.faux_thinking("Look it up."), faux.faux_tool_call("tides", {"at": None})]
    provider = faux.register_faux_provider()
    provider.set_responses([faux.faux_assistant_message(content, stop_reason="toolUse")])

    async def read():
        events = pi_llm.stream(provider.get_model(), pi_llm.Context())
        return await collect(to_deltas(check_order(events))), await events.result()

    deltas, final = asyncio.run(read())
    provider.unregister()
    assert type(final).model_validate(assemble(deltas).model_dump()) == final
    assert deltas[-1].revisions is None


@pytest.mark.parametrize("kind", ["sync", "async"])
def test_fastapi_serves_what_httpx_reads(kind):
    async def later():
        for delta in reply("Zürich 🌊"):
            yield delta

    app = FastAPI()

    @app.get("/")
    def answer():
        deltas = reply("Zürich 🌊") if kind == "sync" else later()
        return StreamingResponse(to_sse(deltas), media_type="text/event-stream")

    async def read():
        client = AsyncClient(transport=ASGITransport(app), base_url="http://app")
        async with client, client.stream("GET", "/") as response:
            return await collect(from_sse(response.aiter_bytes(1)))

    assert assemble(asyncio.run(read())).content[0].text == "Zürich 🌊"


def failing():
    yield from ReplyWriter(usage={"input": 7}).text("High")
    raise RuntimeError("password=hunter2")


def test_what_the_source_raises_is_logged_and_not_sent(caplog):
    body = b"".join(to_sse(failing()))
    message = assemble(from_sse(body))
    assert b"hunter2" not in body
    assert "hunter2" in caplog.text
    assert (message.error_message, message.usage.input) == ("The reply failed.", 7)
    assert message.content[0].text == "High"


def test_on_error_chooses_the_text(caplog):
    body = to_sse(failing(), on_error=lambda error: f"Sorry: {type(error).__name__}")
    assert assemble(from_sse(body)).error_message == "Sorry: RuntimeError"
    assert caplog.text == ""


def test_a_malformed_delta_ends_the_body_with_an_error(caplog):
    deltas = list(from_sse(to_sse([START, {"type": "text_delta"}, START])))
    assert [delta.type for delta in deltas] == ["start", "error"]
    assert "ValidationError" in caplog.text


def test_leaving_early_closes_the_source():
    closed = []

    def source():
        try:
            yield from reply("Hi")
        finally:
            closed.append(True)

    async def async_source():
        try:
            yield START
        finally:
            closed.append(True)

    async def leave():
        body = to_sse(to_deltas(to_events(async_source())))
        await anext(body)
        await body.aclose()
        assert closed == [True, True]

    deltas = source()
    body = to_sse(deltas)
    next(body)
    body.close()
    asyncio.run(leave())


def test_a_source_that_was_never_read_is_closed_too():
    source = BytesIO(b"data: {}")
    to_sse(from_sse(source)).close()
    assert source.closed

    class Connection:
        closings = 0

        def __aiter__(self):
            return self

        async def aclose(self):
            self.closings += 1

    async def leave(connection):
        body = to_sse(from_sse(connection))
        await body.aclose()
        await body.aclose()
        return connection.closings, await collect(body)

    async def time_out(connection):
        body = from_sse(connection)
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(asyncio.ensure_future(anext(body)), 0)
        await body.aclose()
        return connection.closings

    async def throw(connection):
        with pytest.raises(KeyError):
            await from_sse(connection).athrow(KeyError())
        return connection.closings

    assert asyncio.run(leave(Connection())) == (1, [])
    assert asyncio.run(time_out(Connection())) == asyncio.run(throw(Connection())) == 1


def test_cancelling_the_reader_closes_the_source_and_is_no_failure(caplog):
    closed = []

    async def source():
        try:
            yield START
            await asyncio.Event().wait()
        finally:
            await asyncio.sleep(0)
            closed.append(True)

    async def read():
        async with asyncio.timeout(0):
            await collect(to_sse(check_order(source())))

    with pytest.raises(TimeoutError):
        asyncio.run(read())
    assert (closed, caplog.text) == ([True], "")


def test_a_delta_that_was_edited_is_checked_again():
    delta = TextDelta(content_index=0, delta="a")
    delta.delta = None
    with (
        pytest.raises(StreamError, match="event 2: delta"),
        warnings.catch_warnings(action="ignore"),
    ):
        assemble([START, {"type": "text_start", "contentIndex": 0}, delta])


def test_each_event_has_a_partial_of_its_own():
    done = {"type": "done", "reason": "toolUse", "usage": {}}
    events = list(to_events([*arguments('{"a":["x', 'y"]}'), done]))
    seen = [event.partial.content[0].arguments for event in events[1:-1]]
    assert seen == [{}, {"a": ["x"]}, {"a": ["xy"]}]


def test_integers_keep_their_digits():
    with pytest.raises(StreamError) as raised:
        assemble(arguments('{"id":90071992', "54740993,"))
    assert raised.value.partial.content[0].arguments == {"id": 9007199254740993}


def test_arguments_may_nest_up_to_the_limit():
    depth = _tables.MAX_ARGUMENT_DEPTH - 1
    deltas = arguments('{"a":', "[" * depth, "]" * depth + "}")
    done = {"type": "done", "reason": "toolUse", "usage": {}}
    call = assemble(from_sse(to_sse(to_deltas(to_events([*deltas, done]))))).content[0]
    assert call.arguments_error is None
    assert list(call.arguments) == ["a"]
    with pytest.raises(StreamError) as raised:
        assemble(arguments('{"a":', "[" * depth, "["))
    assert (raised.value.code, raised.value.position) == ("limit_exceeded", 4)


def test_a_cyclic_delta_is_too_deep():
    meta = {}
    meta["again"] = [meta, meta]
    with pytest.raises(StreamError, match="event 0: nested deeper"):
        assemble([{"type": "start", "meta": meta}])


def test_an_endless_event_is_refused():
    def endless():
        yield b"data: "
        while True:
            yield b"x" * 2**20

    with pytest.raises(ValidationError, match="limit_exceeded"):
        list(from_sse(endless()))


def test_an_assembler_that_has_raised_raises_again():
    assembler = create_assembler()
    with pytest.raises(StreamError) as first:
        assembler.push(TextDelta(content_index=0, delta="a"))
    with pytest.raises(StreamError) as second:
        assembler.push(START)
    assert second.value is first.value
    assert pickle.loads(pickle.dumps(first.value)).code == "before_start"


def test_lines_in_place_of_chunks_are_refused():
    with pytest.raises(TypeError, match="iter_bytes"):
        list(from_sse(b"".join(to_sse(reply("Hi"))).decode().splitlines()))


@pytest.mark.parametrize("function", [to_sse, to_deltas, to_events, check_order])
@pytest.mark.parametrize("source", [None, START, TextDelta(content_index=0, delta="a")])
def test_what_is_no_stream_is_refused_at_once(function, source):
    with pytest.raises(ValidationError, match="expected a stream"):
        function(source)


def test_a_number_that_json_lacks_is_written_as_null():
    writer = ReplyWriter()
    deltas = writer.tool_call("c1", "tides", {"height": float("nan")}) + writer.done()
    assert assemble(deltas).content[0].arguments == {"height": None}
