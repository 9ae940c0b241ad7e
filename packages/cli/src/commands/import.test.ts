import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { corpusPath, noCorpus, parseJsonLines } from "#support/corpus";
import { pieces } from "#support/streams";
import { runCli, scratchFile, toJsonLines } from "#test/run-cli";
import { FORMATS } from "../../../providers/test/replies.js";
import {
  blockEvents,
  chatChunk,
  geminiChunk,
  itemEvents,
  SAMPLES,
} from "../../../providers/test/samples.js";

const importing = (from, stdin, ...flags) =>
  runCli(["import", "--from", from, ...flags, "-"], stdin);
const toEvents = (events) =>
  events.map((event) => `event: any\ndata: ${JSON.stringify(event)}\n\n`).join("");
const byteByByte = (text) => [...Buffer.from(text)].map((byte) => Buffer.of(byte));

describe.each(Object.keys(FORMATS))("import --from %s", (from) => {
  const { response, events, error } = SAMPLES[from];
  const reply = FORMATS[from].fromResponse(response).value;
  const sse = toEvents(events);

  it.each([
    ["a response", JSON.stringify(response, null, 2)],
    ["JSON Lines", toJsonLines(events)],
    ["JSON Lines that end in [DONE]", `${toJsonLines(events)}[DONE]`],
    ["the same, byte by byte", byteByByte(`${toJsonLines(events)}[DONE]\r\n`)],
    ["a list of events, byte by byte", byteByByte(`\n${JSON.stringify(events)}`)],
    ["a list of events", JSON.stringify(events)],
    ["server-sent events", `: hello\n\n${sse}data: [DONE]\n\n`],
    ["events as Windows saves them", `\ufeff\r\n${sse.trimEnd().replaceAll("\n", "\r\n")}`],
    ["events with their data on several lines", sse.replaceAll("data: {", "data:{\ndata: ")],
    ["events with no blank lines between them", sse.replaceAll("\n\n", "\n")],
    ["events between named pings", sse.replaceAll("\n\n", "\n\nevent: ping\ndata: hi\n\n")],
    ["events whose lines end in CR", sse.replaceAll("\n", "\r")],
    ["events that arrive byte by byte", byteByByte(sse)],
  ])("reads %s", async (_, stdin) => {
    expect(await importing(from, stdin)).toEqual({
      status: 0,
      stdout: toJsonLines([reply]),
      stderr: "",
    });
  });

  it("prints a message for each of several replies", async () => {
    for (const records of [[response], events]) {
      const first = toJsonLines(records);
      const { stdout, stderr } = await importing(
        from,
        first + first.replaceAll("reply_1", "reply_2"),
      );
      expect(parseJsonLines(stdout)).toEqual([
        reply,
        JSON.parse(JSON.stringify(reply).replace("reply_1", "reply_2")),
      ]);
      expect(stderr).toBe("");
    }
  });

  it("exits 0 for the provider's own error", async () => {
    for (const stdin of [toEvents([...events.slice(0, -1), error]), JSON.stringify(error)]) {
      const { status, stdout } = await importing(from, stdin);
      expect([status, JSON.parse(stdout).errorMessage]).toEqual([0, "Try later"]);
    }
  });

  it("prints what arrived of a stream that was cut, and exits 1", async () => {
    // A Converse reply is whole before its last event, which has only the usage.
    const sent = from === "bedrock" ? events.slice(0, -1) : events;
    for (const stdin of [toJsonLines(sent.slice(0, -1)), toEvents(sent).slice(0, -8)]) {
      const { status, stdout, stderr } = await importing(from, stdin);
      expect(JSON.parse(stdout)).toMatchObject({ content: reply.content, stopReason: "error" });
      expect(stderr).toContain("the stream ended before the reply was complete");
      expect(status).toBe(1);
    }
  });

  it.each(Object.keys(FORMATS).filter((other) => other !== from))(
    "points from it to %s",
    async (other) => {
      for (const records of [
        [SAMPLES[other].response],
        [...SAMPLES[other].events, SAMPLES[other].error],
      ]) {
        const outcome = await importing(from, toJsonLines(records));
        expect(outcome).toEqual({
          status: 1,
          stdout: "",
          stderr: expect.stringContaining(`(--from ${other})`),
        });
      }
    },
  );
});

it("takes a lone Gemini event with no finish reason for a stream that was cut", async () => {
  const { status, stdout } = await importing("gemini", toJsonLines([geminiChunk([{ text: "A" }])]));
  expect([status, JSON.parse(stdout).stopReason]).toEqual([1, "error"]);
});

describe("long numbers in arguments", () => {
  const ids = ["1234567890123456789", "1234567890123456800"];
  const json = `{\n"ids": [\n\t${ids.join(",\n")}\n]}`;
  const exact = `"arguments":{"ids":[${ids}]}`;
  const chatCall = (text) => ({
    tool_calls: [{ id: "a", function: { name: "f", arguments: text } }],
  });
  const STREAMS = {
    anthropic: (parts) =>
      blockEvents(
        0,
        { type: "tool_use", id: "a", name: "f", input: {} },
        ...parts.map((partial_json) => ({ type: "input_json_delta", partial_json })),
      ),
    "openai-chat": (parts) => parts.map((part) => chatChunk(chatCall(part))),
    "openai-responses": (parts) =>
      itemEvents(
        0,
        { type: "function_call", call_id: "a", name: "f", arguments: json },
        ...parts.map((delta) => ["function_call_arguments", delta]),
      ),
  };

  it.each(Object.keys(STREAMS))("survive any split in a stream of %s", async (from) => {
    for (let size = 1; size <= json.length; size++) {
      const stream = [...STREAMS[from](pieces(json, size)), SAMPLES[from].error];
      expect((await importing(from, toJsonLines(stream))).stdout).toContain(exact);
    }
  });

  it("survive in a call that was cut off", async () => {
    const stream = STREAMS["openai-chat"](pieces(json.slice(0, -1), 5));
    expect((await importing("openai-chat", toJsonLines(stream))).stdout).toContain(exact);
  });

  it("survive in a response, and in Gemini's partialArgs", async () => {
    const response = JSON.stringify({ choices: [{ message: chatCall(json) }] });
    expect((await importing("openai-chat", response)).stdout).toContain(exact);
    const partialArgs = ids.map((id, at) => ({ jsonPath: `$.ids[${at}]`, numberValue: id }));
    const stream = toJsonLines([
      geminiChunk([{ functionCall: { name: "f", partialArgs } }]),
      geminiChunk([], { finishReason: "STOP" }),
    ]).replace(/"(\d{19})"/g, "$1");
    expect((await importing("gemini", stream)).stdout).toContain(exact);
  });
});

it("puts losses on standard error, at their line, and exits 0", async () => {
  const events = [
    geminiChunk([{ text: "é😀" }]),
    { type: "\u001b[2J" },
    geminiChunk([], { finishReason: "STOP" }),
  ];
  const { status, stdout, stderr } = await importing(
    "gemini",
    toEvents(events),
    "--model",
    "asked",
    "--provider",
    "p",
  );
  expect(JSON.parse(stdout)).toMatchObject({
    content: [{ text: "é😀" }],
    model: "asked",
    provider: "p",
  });
  expect(stderr).toMatch(/^<stdin>:5: an event of type .* has no counterpart \[loss\]\n$/);
  expect(stderr).not.toContain("\u001b");
  expect(status).toBe(0);
});

it.each([
  ["", "<stdin>:1: the file is empty"],
  ["[]", "<stdin>:1: the list is empty"],
  ["7", "<stdin>:1: not a request, response or stream in the Gemini format"],
  ['data: {"candidates":[]}\n\ndata: {oops\n\ndata: {}\n\n', "<stdin>:3: invalid JSON"],
  [
    'data: {"candidates":[]}\n\ndata: {"candidates":7}\n\n',
    "<stdin>:3: candidates: expected a list, got 7",
  ],
  ['{\n"contents": [\n{"role": "bot"}]}', "<stdin>:3: contents[0].role: expected user or model"],
])("refuses %j with the place and the cause", async (stdin, message) => {
  expect(await importing("gemini", stdin)).toEqual({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

it("goes on after a cut stream, a half-written event and a missing file", async () => {
  const [cut, whole] = [{}, { finishReason: "STOP" }].map((end, at) =>
    JSON.stringify({ ...geminiChunk([{ text: `${at}` }], end), responseId: `r${at}` }),
  );
  const file = scratchFile("retry.sse", `data: ${cut}\n\ndata: {"cand\n\ndata: ${whole}\n\n`);
  const outcome = await runCli(["import", "--from", "gemini", file, "missing", "-"], whole);
  expect(parseJsonLines(outcome.stdout)).toMatchObject([
    { stopReason: "error", content: [{ text: "0" }] },
    { stopReason: "stop", content: [{ text: "1" }] },
    { stopReason: "stop", content: [{ text: "1" }] },
  ]);
  expect(outcome.stderr).toMatch(
    /:3: invalid JSON.*\n.*:3: the stream ended.*\n.*cannot read missing/,
  );
  expect((await runCli(["import", "--from", "gemini", file])).status).toBe(1);
});

it("prints a message for each row of a batch, a failed one too", async () => {
  const rows = [
    { custom_id: "x", result: { type: "succeeded", message: SAMPLES.anthropic.response } },
    { custom_id: "y", result: { type: "expired" } },
  ];
  const { status, stdout } = await importing("anthropic", toJsonLines(rows));
  const summary = ({ stopReason, providerData }) => [
    providerData.anthropic["~batch"].custom_id,
    stopReason,
  ];
  expect([status, ...parseJsonLines(stdout).map(summary)]).toEqual([
    0,
    ["x", "toolUse"],
    ["y", "error"],
  ]);
  expect((await importing("gemini", toJsonLines(rows))).stderr).toContain("(--from anthropic)");
});

it("names the settings of a request, which its Context cannot hold", async () => {
  const request = { messages: [{ role: "user", content: "Hi" }], temperature: 0, store: true };
  expect(await importing("openai-chat", toJsonLines([request]))).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^<stdin>:1: .*: temperature, store \[loss\]\n$/),
  });
});

it("exits 2 without a format that it knows", async () => {
  expect((await runCli(["import", "-"])).status).toBe(2);
  expect(await importing("openai", "{}")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("openai-chat"),
  });
});

describe.skipIf(noCorpus)("the recordings", () => {
  it.each(Object.keys(FORMATS).filter((name) => name !== "bedrock"))(
    "of %s each import as one message with their text",
    async (from) => {
      for (const name of readdirSync(corpusPath(`providers/${from}`), { recursive: true })) {
        if (!/^[^.]+\.(jsonl?|sse)$/.test(name)) continue;
        const file = corpusPath(`providers/${from}/${name}`);
        const expected = JSON.parse(readFileSync(file.replace(/\.\w+$/, ".expected.json"), "utf8"));
        const { status, stdout } = await runCli(["import", "--from", from, file]);
        const text = JSON.parse(stdout)
          .content.map((block) => block.text ?? "")
          .join("");
        expect([name, status, text]).toEqual([name, 0, expected.refusal ?? expected.text]);
      }
    },
  );
});
