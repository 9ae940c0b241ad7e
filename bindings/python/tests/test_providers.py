import asyncio
import json
import logging
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from io import BytesIO
from uuid import UUID

import pytest
from pydantic import ValidationError

from turnwire._engine import runtime
from turnwire.chat import AssistantMessage, Context, TextContent, ToolCall, UserMessage
from turnwire.core import ReplyWriter, create_assembler, from_sse, lint_context, repair_context
from turnwire.providers import (
    anthropic,
    bedrock,
    detect_format,
    gemini,
    openai_chat,
    openai_responses,
    translate_request,
    translate_response,
    translate_stream,
)

FORMATS = {
    "anthropic": anthropic,
    "bedrock": bedrock,
    "gemini": gemini,
    "openai-chat": openai_chat,
    "openai-responses": openai_responses,
}
each_format = pytest.mark.parametrize("name", FORMATS)
HI = UserMessage(content="Hi", timestamp=0)


def events_of(text, name="anthropic"):
    writer = ReplyWriter(model="m")
    return list(FORMATS[name].to_stream([*writer.text(text), *writer.done()]))


def assemble(deltas):
    assembler = create_assembler()
    for delta in deltas:
        assembler.push(delta)
    return assembler.finish()


def text_of(deltas):
    return assemble(deltas).content[0].text


def call_reply(arguments):
    call = ToolCall(id="call_1", name="find", arguments=arguments)
    return AssistantMessage(content=[call], stop_reason="toolUse")


@each_format
@pytest.mark.parametrize("to", FORMATS)
@pytest.mark.parametrize("number", [2**53 + 1, -(2**63) - 1, 10**23, 10**400], ids=int.bit_length)
def test_integers_keep_their_digits(name, to, number):
    source, target, arguments = FORMATS[name], FORMATS[to], {"ids": [number], "id": number + 2}
    reply = call_reply(arguments)

    response = translate_response(source.to_response(reply).value, from_=name, to=to).value
    assert target.from_response(response).value.content[0].arguments == arguments

    result = {"role": "toolResult", "tool_call_id": "call_1", "tool_name": "find"}
    request = source.to_request({"messages": [HI, reply, result]}, model="m").value
    translated = translate_request(request, from_=name, to=to, model="m").value
    assert target.from_request(translated).value.messages[1].content[0].arguments == arguments

    writer = ReplyWriter()
    deltas = [*writer.tool_call("call_1", "find", json.dumps(arguments)), *writer.done()]
    events = translate_stream(source.to_stream(deltas), from_=name, to=to)
    assert assemble(target.from_stream(events)).content[0].arguments == arguments


LONG = 2**64 + 1


@each_format
def test_framing_keeps_digits(name):
    format, event = FORMATS[name], {"metadata": {"ids": [LONG, LONG + 1]}}
    if name == "bedrock":
        assert list(format.from_event_stream(format.to_event_stream([event]))) == [event]
    else:
        assert list(format.from_sse(format.to_sse([event]))) == [event]


def test_digits_are_kept_until_a_later_event_gives_them_back():
    start, *_, stop, last, end = events_of("x")
    start["message"]["trace"] = LONG
    block = {"type": "mcp_tool_use", "id": "c", "name": "f", "input": {}}
    pieces = [{"type": "input_json_delta", "partial_json": each} for each in f'{{"n":{LONG + 1}}}']
    events = [
        start,
        {"type": "ping", "rounds_the_same": LONG + 2},
        {"type": "content_block_start", "index": 0, "content_block": block},
        *({"type": "content_block_delta", "index": 0, "delta": piece} for piece in pieces),
    ]
    message = assemble(anthropic.from_stream([*events, stop, last, end]))
    assert message.provider_data["anthropic"]["~response"]["trace"] == LONG
    assert message.content[0].data["input"] == {"n": LONG + 1}


def test_an_event_with_a_long_integer_is_not_held_in_memory():
    def used():
        runtime.context().gc()
        return runtime.context().memory()["memory_used_size"]

    body = openai_chat.to_sse({"created": LONG * n, "text": "x" * 50_000} for n in range(1, 50))
    next(body)
    before = used()
    for _ in range(40):
        next(body)
    assert used() - before < 50_000


def test_a_setting_keeps_its_digits():
    assert openai_chat.to_request({"messages": [HI]}, model="m", seed=LONG).value["seed"] == LONG


@pytest.mark.parametrize("number", ["-1e400", "1" * 5000], ids=len)
def test_a_call_with_a_number_that_overflows_can_go_back(number):
    text, writer = f'{{"n":{number},"note":"NaN or Infinity"}}', ReplyWriter()
    deltas = writer.tool_call("call_1", "find", text) + writer.done()
    for reply in (writer.message, assemble(anthropic.from_stream(anthropic.to_stream(deltas)))):
        sent = openai_chat.to_request({"messages": [HI, reply]}, model="m").value
        arguments = json.loads(sent["messages"][1]["tool_calls"][0]["function"]["arguments"])
        assert arguments == {"n": float(number), "note": "NaN or Infinity"}
        assert reply.content[0].arguments_text == text


@each_format
@pytest.mark.parametrize("text", ['"); throw 1; //', "\x00\u2028 å 🌊 \\", "${1}`"])
def test_text_stays_text(name, text):
    format = FORMATS[name]
    write, read = (
        (format.to_event_stream, format.from_event_stream)
        if name == "bedrock"
        else (format.to_sse, format.from_sse)
    )
    body = b"".join(write(events_of(text, name)))
    single_bytes = (body[at : at + 1] for at in range(len(body)))
    assert text_of(format.from_stream(read(single_bytes))) == text


def in_pieces(*pieces):
    start, block, delta, *rest = events_of("x")
    deltas = [{**delta, "delta": {"type": "text_delta", "text": piece}} for piece in pieces]
    return [start, block, *deltas, *rest]


def test_a_character_split_between_events_comes_whole():
    deltas = list(anthropic.from_stream(in_pieces("a\ud83c", "\udf0a\ud83c", "\udf0ab")))
    sent = [json.loads(delta.model_dump_json()).get("delta") for delta in deltas]
    assert sent == [None, None, "a", "🌊", "🌊b", None, None]


@pytest.mark.parametrize("length", [3, None], ids=["cut off", "whole"])
def test_half_a_character_that_stays_alone_is_kept(length):
    assert text_of(anthropic.from_stream(in_pieces("a\ud83c")[:length])) == "a\ud83c"


def test_each_delta_comes_before_the_next_event_is_read():
    events = iter(in_pieces("a", "b"))
    deltas = anthropic.from_stream(events)
    assert [next(deltas).type for _ in range(3)] == ["start", "text_start", "text_delta"]
    assert next(events)["delta"]["text"] == "b"


def test_takes_models_and_either_spelling():
    expected = anthropic.to_request(
        Context(system_prompt="Be brief.", messages=[HI]), model="m", max_tokens=9
    )
    assert expected.value["system"] == "Be brief."
    assert expected.value["max_tokens"] == 9
    for key in ("system_prompt", "systemPrompt"):
        context = {key: "Be brief.", "messages": [HI.model_dump()]}
        assert anthropic.to_request(context, model="m", max_tokens=9) == expected


def test_a_request_that_was_read_is_written_again_with_its_options():
    body = {
        "model": "m",
        "max_tokens": 9,
        "top_p": 0.5,
        "messages": [{"role": "user", "content": [{"type": "text", "text": "Hi"}]}],
    }
    read = anthropic.from_request(body)
    assert detect_format({**body, "system": "Be brief."}) == "anthropic"
    assert detect_format({"a": 1}) is None
    written = anthropic.to_request(read.value, **{**dict(read.options), "model": "m"})
    assert (written.value, written.losses) == (body, [])


def test_bad_input_names_the_place():
    with pytest.raises(ValidationError) as raised:
        anthropic.from_response({"type": "message", "content": [{"type": "text", "text": 7}]})
    [issue] = raised.value.errors()
    assert (issue["type"], issue["loc"]) == ("invalid_type", ("content", 0, "text"))

    with pytest.raises(ValidationError, match="expected a stream, got a value of type dict"):
        anthropic.from_stream({"type": "message"})
    with pytest.raises(ValidationError, match="expected one of"):
        translate_stream([], from_="anthropic", to="cohere")
    with pytest.raises(TypeError, match="think_tag'"):
        anthropic.from_response({}, think_tag=True)


CYCLE = {}
CYCLE["again"] = CYCLE


@pytest.mark.parametrize(
    ("value", "code", "place"),
    [
        (float("nan"), "invalid_type", ("content", 0, "arguments", "a", 1)),
        (b"aGk=", "invalid_type", ("content", 0, "arguments", "a", 1)),
        (BytesIO(b"hi"), "invalid_type", ("content", 0, "arguments", "a", 1)),
        (object(), "invalid_type", ("content", 0, "arguments", "a", 1)),
        ({(1, 2): 3}, "invalid_type", ("content", 0, "arguments", "a", 1)),
        (CYCLE, "limit_exceeded", ()),
    ],
)
def test_what_json_cannot_hold_is_refused(value, code, place):
    call = {"type": "toolCall", "id": "c", "name": "f", "arguments": {"a": [0, value]}}
    with pytest.raises(ValidationError) as raised:
        anthropic.to_response({"role": "assistant", "content": [call]})
    assert [(each["type"], each["loc"]) for each in raised.value.errors()] == [(code, place)]


def test_dates_and_ids_are_written_as_pydantic_writes_them():
    reply = call_reply({"at": datetime(2026, 5, 1, tzinfo=UTC), "id": UUID(int=1)})
    [block] = anthropic.to_response(reply).value["content"]
    assert block["input"] == {"at": "2026-05-01T00:00:00Z", "id": str(UUID(int=1))}


def test_bytes_in_place_of_events_are_refused_at_their_position():
    with pytest.raises(ValidationError, match="got a value of type bytes") as raised:
        list(anthropic.from_stream([*events_of("Hi")[:2], b"data: {}"]))
    assert raised.value.errors()[0]["loc"] == (2,)


@pytest.mark.parametrize("read", [from_sse, anthropic.from_sse, bedrock.from_event_stream])
@pytest.mark.parametrize("body", [None, [1], [{"type": "ping"}], bytearray(b"<html>Bad gateway")])
def test_what_is_no_body_is_refused(read, body):
    with pytest.raises(ValidationError):
        list(read(body))


def test_what_is_no_event_is_not_framed():
    with pytest.raises(ValidationError, match="expected an event, got null"):
        list(anthropic.to_sse([None]))


def test_lines_in_place_of_chunks_are_refused():
    with pytest.raises(TypeError, match="iter_bytes"):
        list(anthropic.from_sse(b"".join(anthropic.to_sse(events_of("Hi"))).decode().splitlines()))


def nested(depth):
    value = {}
    for _ in range(depth):
        value = {"a": value}
    return value


@each_format
def test_depth_is_limited_as_in_typescript(name):
    def read(depth):
        block = {"type": "tool_use", "id": "c", "name": "f", "input": nested(depth)}
        body = {"type": "message", "content": [block], "stop_reason": "tool_use"}
        return translate_response(body, from_="anthropic", to=name)

    assert read(490).status == 200
    for depth in (600, 100_000):
        with pytest.raises(ValidationError) as raised:
            read(depth)
        assert raised.value.errors()[0]["type"] == "limit_exceeded"


def failing(events):
    yield from events
    raise OSError("password=hunter2")


@each_format
def test_what_a_source_raises_is_logged_and_not_sent(name, caplog):
    with caplog.at_level(logging.ERROR, "turnwire"):
        sent = list(translate_stream(failing(events_of("Hi")[:3]), from_="anthropic", to=name))
    assert "hunter2" not in json.dumps(sent)
    assert "hunter2" in caplog.text
    message = assemble(FORMATS[name].from_stream(sent))
    assert (message.stop_reason, message.content[0].text) == ("error", "Hi")


def test_on_error_gives_the_text():
    deltas = anthropic.from_stream(failing([]), on_error=lambda error: type(error).__name__)
    assert assemble(deltas).error_message == "OSError"


def test_lint_and_repair():
    context = {"messages": [HI, call_reply({}), HI]}
    assert [finding.code for finding in lint_context(context)] == ["unanswered_tool_call"]
    assert lint_context(context, ignore=["unanswered_tool_call"]) == []
    with pytest.raises(TypeError, match="list of codes"):
        lint_context(context, ignore="unanswered_tool_call")
    repaired = repair_context(context)
    assert repaired.value.messages[2].role == "toolResult"
    assert len(repaired.repairs) == 1
    for malformed in ({"role": "nobody"}, {**HI.model_dump(), "own": CYCLE}):
        with pytest.raises(ValidationError):
            lint_context({"messages": [malformed]})


def test_many_threads_and_streams_that_move_between_them():
    texts = [f"reply {index}" for index in range(64)]
    streams = [anthropic.from_stream(events_of(text)) for text in texts]
    deltas = [[] for _ in streams]
    with ThreadPoolExecutor(16) as pool:
        while any(step := list(pool.map(lambda stream: next(stream, None), streams))):
            for each, delta in zip(deltas, step, strict=True):
                each.append(delta)
    assert [text_of(each) for each in deltas] == texts


def test_streams_interleave_under_asyncio():
    async def source(text):
        for event in events_of(text):
            await asyncio.sleep(0)
            yield event

    async def read(text):
        return text_of([delta async for delta in anthropic.from_stream(source(text))])

    async def main():
        return await asyncio.gather(*map(read, "abcdef"))

    assert asyncio.run(main()) == list("abcdef")


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_fork_while_other_threads_convert():
    deltas = anthropic.from_stream(events_of("before"))
    first = next(deltas)
    reply = AssistantMessage(content=[TextContent(text="x" * 100_000)])
    with ThreadPoolExecutor(2) as pool:
        busy = [pool.submit(anthropic.to_response, reply) for _ in range(50)]
        if (child := os.fork()) == 0:
            status = 1
            try:
                status = int(text_of([first, *deltas]) != "before")
            finally:
                os._exit(status)
    assert os.waitpid(child, 0)[1] == 0
    assert all(each.result().status == 200 for each in busy)


def test_abandoned_streams_leave_memory_flat():
    events = events_of("x" * 1000)

    def engine_memory_after(count):
        for _ in range(count):
            stream = anthropic.from_stream(events)
            for _ in range(3):
                next(stream)
        del stream
        detect_format({})
        runtime.context().gc()
        return runtime.context().memory()["memory_used_size"]

    before = engine_memory_after(10)
    assert engine_memory_after(10_000) - before < 10_000


def run_python(script):
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    return subprocess.run([sys.executable, "-c", script], capture_output=True, env=environment)


def test_deep_arguments_do_not_crash_a_thread_with_alpines_stack():
    ran = run_python("""
import platform, sys, threading
from turnwire.providers import openai_chat

sys.platform, platform.libc_ver = "linux", lambda: ("musl", "1.2")
threading.stack_size(2**20)
call = {"id": "c", "type": "function", "function": {"name": "f", "arguments": "[" * 100_000}}
body = {"object": "chat.completion", "choices": [{"message": {"tool_calls": [call]}}]}
threading.Thread(target=lambda: print(openai_chat.from_response(body).value.stop_reason)).start()
""")
    assert (ran.returncode, ran.stdout) == (0, b"toolUse\n")


def test_without_the_extra_the_import_says_what_to_install():
    script = "import sys; sys.modules['quickjs'] = None; import turnwire.core, turnwire.providers"
    assert b"pip install 'turnwire[providers]'" in run_python(script).stderr


def test_a_gateway_returns_a_custom_call_as_such_and_gets_its_signature_back():
    route = {"from_": "openai-responses", "to": "anthropic", "model": "claude-sonnet-4-5"}
    asked = {
        "input": [{"role": "user", "content": "Fix it."}],
        "tools": [{"type": "custom", "name": "patch"}],
        "reasoning": {"effort": "low"},
    }
    writer = ReplyWriter(model=route["model"], api="anthropic-messages", provider="anthropic")
    deltas = writer.thinking("One line.", signature="U0lH")
    deltas += writer.tool_call("toolu_1", "patch", {"input": "+a"}) + writer.done()
    upstream = anthropic.from_sse(anthropic.to_sse(anthropic.to_stream(deltas)))

    *_, last = translate_stream(upstream, from_="anthropic", to="openai-responses", request=asked)
    output = last["response"]["output"]
    assert (output[-1]["type"], output[-1]["input"]) == ("custom_tool_call", "+a")

    result = {"type": "custom_tool_call_output", "call_id": "toolu_1", "output": "Done."}
    second = translate_request({**asked, "input": [*asked["input"], *output, result]}, **route)
    thinking = {"type": "thinking", "thinking": "One line.", "signature": "U0lH"}
    assert second.value["messages"][1]["content"][0] == thinking
