"""The vendors' own clients, against a stand-in on loopback."""

import asyncio
import json
import threading
from base64 import b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import boto3
import httpx
import pytest
from anthropic import Anthropic, AsyncAnthropic
from botocore.config import Config
from google import genai
from openai import AsyncOpenAI, LengthFinishReasonError, OpenAI
from pydantic import BaseModel, ValidationError

from turnwire.core import ReplyWriter, create_assembler
from turnwire.providers import (
    anthropic,
    bedrock,
    gemini,
    openai_chat,
    openai_responses,
    translate_response,
)

IMAGE = b64encode(b"\x89PNG\r\n\x1a\n\xfb\xff\xfe").decode()
CONTEXT = {
    "system_prompt": "Be brief.",
    "tools": [{"name": "tides", "description": "Tides.", "parameters": {"type": "object"}}],
    "messages": [
        {
            "role": "user",
            "timestamp": 0,
            "content": [
                {"type": "text", "text": "When?"},
                {"type": "image", "data": IMAGE, "mime_type": "image/png"},
            ],
        }
    ],
}
ARGUMENTS = {"port_id": 2**53 + 1, "bytes": "not base64"}


class StandIn(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        format, deltas = self.server.format, self.server.deltas
        status = 200
        if refusal := getattr(self.server, "refusal", None):
            status, kind, body = refusal
        elif self.server.body.get("stream") or "stream" in self.path:
            frame = format.to_event_stream if format is bedrock else format.to_sse
            kind, body = "text/event-stream", b"".join(frame(format.to_stream(deltas)))
        else:
            written = format.to_response(assemble(deltas))
            status, kind = written.status, "application/json"
            body = json.dumps(written.value).encode()
        self.send_response(status)
        self.send_header("content-type", kind)
        self.send_header("content-length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), StandIn) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def assemble(deltas):
    assembler = create_assembler()
    for delta in deltas:
        assembler.push(delta)
    return assembler.finish()


def google(url):
    return genai.Client(api_key="k", http_options={"base_url": url})


def aws(url):
    keys = {"aws_access_key_id": "k", "aws_secret_access_key": "k", "region_name": "us-east-1"}
    config = Config(retries={"total_max_attempts": 1})
    return boto3.client("bedrock-runtime", endpoint_url=url, config=config, **keys)


def stainless(client):
    return lambda url: client(api_key="k", base_url=url, max_retries=0)


USAGE = {"stream_options": {"include_usage": True}}

# A format, its sync and async clients, and the calls for a response, a stream and a stream helper.
SDKS = {
    "anthropic": (
        anthropic,
        stainless(Anthropic),
        stainless(AsyncAnthropic),
        lambda client, body: client.messages.create(**body),
        lambda client, body: client.messages.create(**body, stream=True),
        lambda client, body: client.messages.stream(**body),
    ),
    "chat": (
        openai_chat,
        stainless(OpenAI),
        stainless(AsyncOpenAI),
        lambda client, body: client.chat.completions.create(**body),
        lambda client, body: client.chat.completions.create(**body, stream=True, **USAGE),
        lambda client, body: client.chat.completions.stream(**body, **USAGE),
    ),
    "responses": (
        openai_responses,
        stainless(OpenAI),
        stainless(AsyncOpenAI),
        lambda client, body: client.responses.create(**body),
        lambda client, body: client.responses.create(**body, stream=True),
        lambda client, body: client.responses.stream(**body),
    ),
    "gemini": (
        gemini,
        google,
        google,
        lambda client, body: client.models.generate_content(**body),
        lambda client, body: client.models.generate_content_stream(**body),
        None,
    ),
    "bedrock": (
        bedrock,
        aws,
        None,
        lambda client, body: client.converse(**body),
        lambda client, body: client.converse_stream(**body),
        None,
    ),
}


def prepare(server, format, error=None):
    writer = ReplyWriter(model="m", response_id="r_1")
    server.format = format
    server.deltas = writer.text("At ") + writer.text("14:05")
    if error:
        server.deltas += writer.error("Slow down", error={"kind": error})
    else:
        server.deltas += writer.tool_call("call_1", "tides", json.dumps(ARGUMENTS))
        server.deltas += writer.done(usage={"input": 7, "output": 3})
    written = format.to_sdk_request(CONTEXT, model="m", max_tokens=99, temperature=0.5)
    return f"http://127.0.0.1:{server.server_port}", written.value


def check(message, losses):
    text, call = message.content
    assert (text.text, call.name, call.arguments) == ("At 14:05", "tides", ARGUMENTS)
    assert (message.stop_reason, message.usage.input, message.usage.output) == ("toolUse", 7, 3)
    assert [loss for loss in losses if loss.code != "warning"] == []


@pytest.mark.parametrize("name", SDKS)
def test_sync(server, name):
    format, connect, _, respond, stream, helper = SDKS[name]
    url, body = prepare(server, format)
    client, losses = connect(url), []

    read = format.from_response(respond(client, body))
    check(read.value, read.losses)
    request = format.from_request(server.body)
    sent = request.value
    assert (request.options.max_tokens, request.options.temperature) == (99, 0.5)
    assert (sent.system_prompt, sent.tools[0].name) == ("Be brief.", "tides")
    # Google's SDK writes the URL-safe alphabet.
    assert sent.messages[0].content[1].data.translate(str.maketrans("-_", "+/")) == IMAGE

    streamed = assemble(format.from_stream(stream(client, body), on_loss=losses.append))
    check(streamed, losses)
    if helper:
        with helper(client, body) as events:
            assert assemble(format.from_stream(events)) == streamed
    client.close()


@pytest.mark.parametrize("name", [name for name, sdk in SDKS.items() if sdk[2]])
def test_async(server, name):
    format, _, connect, respond, stream, helper = SDKS[name]
    url, body = prepare(server, format)

    async def check_stream(events):
        losses = []
        deltas = format.from_stream(events, on_loss=losses.append)
        check(assemble([delta async for delta in deltas]), losses)

    async def main():
        owner = connect(url)
        async with getattr(owner, "aio", owner) as client:
            read = format.from_response(await respond(client, body))
            check(read.value, read.losses)
            await check_stream(await stream(client, body))
            if helper:
                async with helper(client, body) as events:
                    await check_stream(events)

    asyncio.run(main())


@pytest.mark.parametrize("name", SDKS)
def test_an_error_that_the_sdk_raises_keeps_its_kind_and_the_text_so_far(server, name):
    format, connect, _, _, stream, _ = SDKS[name]
    url, body = prepare(server, format, error="rate_limit")
    client = connect(url)
    message = assemble(format.from_stream(stream(client, body)))
    client.close()
    assert (message.error.kind, message.error_message) == ("rate_limit", "Slow down")
    assert message.content[0].text == "At 14:05"


@pytest.mark.parametrize("name", SDKS)
def test_a_refusal_that_the_sdk_raises_is_translated_with_its_status(server, name):
    format, connect, _, respond, _, _ = SDKS[name]
    url, body = prepare(server, format, error="rate_limit")
    client = connect(url)
    with pytest.raises(Exception, match="Slow down") as raised:
        respond(client, body)
    client.close()
    assert format.from_response(raised.value).value.error.kind == "rate_limit"
    written = translate_response(raised.value, to="anthropic")
    assert written.status == 429
    assert written.value["error"] == {"type": "rate_limit_error", "message": "Slow down"}


@pytest.mark.parametrize("name", ["anthropic", "chat", "responses"])
def test_the_http_body_is_also_the_keywords_of_these_sdks(server, name):
    format, connect, _, respond, _, _ = SDKS[name]
    url, _ = prepare(server, format)
    body = format.to_request(CONTEXT, model="m").value
    with connect(url) as client:
        respond(client, body)
    assert server.body == body


@pytest.mark.parametrize("name", ["anthropic", "chat", "responses", "gemini"])
def test_a_stream_that_is_refused_keeps_its_status(server, name):
    format, connect, _, _, stream, _ = SDKS[name]
    url, body = prepare(server, format)
    server.refusal = 429, "application/json", b'{"error": {"message": "Later"}}'

    def events():
        with connect(url) as client:
            yield from stream(client, body)

    message = assemble(format.from_stream(events()))
    assert (message.error.kind, message.error.status) == ("rate_limit", 429)
    assert message.error_message == "Later"


@pytest.mark.parametrize("name", ["anthropic", "chat", "responses"])
def test_a_helpers_stream_is_framed_as_the_providers_own(server, name):
    format, connect, _, _, _, helper = SDKS[name]
    url, body = prepare(server, format)
    with connect(url) as client, helper(client, body) as events:
        passed_on = assemble(format.from_stream(format.from_sse(format.to_sse(events))))
    assert passed_on == assemble(format.from_stream(format.to_stream(server.deltas)))


def test_a_reply_too_long_for_openais_helpers_to_parse_ends_with_length(server):
    class Tide(BaseModel):
        time: str

    url, body = prepare(server, openai_chat)
    writer = ReplyWriter(model="m")
    server.deltas = writer.text('{"ti') + writer.done("length")
    with stainless(OpenAI)(url) as client:
        with client.chat.completions.stream(**body, response_format=Tide) as events:
            streamed = assemble(openai_chat.from_stream(events))
        with pytest.raises(LengthFinishReasonError) as raised:
            client.chat.completions.parse(**body, response_format=Tide)
    for message in (streamed, openai_chat.from_response(raised.value).value):
        assert (message.stop_reason, message.content[0].text) == ("length", '{"ti')


def test_a_value_one_step_short_is_refused_with_that_step(server):
    url, body = prepare(server, anthropic)
    with stainless(Anthropic)(url) as client, client.messages.create(**body, stream=True) as stream:
        raw, plain = client.messages.with_raw_response.create(**body), httpx.Response(200)
        for read, given, step in [
            (anthropic.from_response, raw, "its parse"),
            (anthropic.from_stream, raw, "its parse"),
            (anthropic.from_response, plain, "its json"),
            (anthropic.from_stream, plain, "from_sse"),
            (anthropic.from_response, client.messages.stream(**body), "`with` statement"),
            (anthropic.from_response, stream, "from_stream"),
            (anthropic.from_response, TimeoutError(), "holds no provider's response"),
        ]:
            with pytest.raises(ValidationError, match=step):
                read(given)
        check(assemble(anthropic.from_stream(stream)), [])
