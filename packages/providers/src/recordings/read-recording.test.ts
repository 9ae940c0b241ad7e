import { describe, expect, it } from "vitest";
import { corpusRecords, noCorpus } from "#support/corpus";
import { assemble, FORMATS, frozen } from "#test/replies";
import { chatChunk, geminiChunk, SAMPLES } from "#test/samples";
import { readRecording } from "./read-recording.js";

const NAMES = Object.keys(FORMATS);
const read = (records, from?) => [...readRecording(frozen(records), { from })];
const renamed = (records) => JSON.parse(JSON.stringify(records).replaceAll("reply_1", "reply_2"));
const textsOf = (items) => items.map(({ value }) => value.content[0]?.text);

describe.each(NAMES)("in %s", (from) => {
  const { response, events, error } = SAMPLES[from];
  const reply = FORMATS[from].fromResponse(response).value;
  const context = { messages: [{ role: "user", content: "Hi", timestamp: 0 }, reply] };
  const request = FORMATS[from].toRequest(context, { model: "m" }).value;
  const half = events.slice(0, Math.ceil(events.length / 2));

  it.each([from, undefined])("tells requests, responses and streams apart (from: %s)", (given) => {
    const items = read([request, ...events, renamed(response), request], given);
    expect(items.map(({ kind, start, format }) => [kind, start, format])).toEqual([
      ["request", 0, from],
      ["stream", 1, from],
      ["response", events.length + 1, from],
      ["request", events.length + 2, from],
    ]);
    expect(items[1]).toMatchObject({ value: reply, records: events, losses: [], isCutOff: false });
  });

  it.each([
    ["at once", []],
    ["after half an event", [undefined]],
  ])("keeps a cut stream apart from the retry that follows %s", (_, between) => {
    expect(read([...half, ...between, ...renamed(events)], from)).toMatchObject([
      { isCutOff: true, value: { stopReason: "error" } },
      { isCutOff: false, value: renamed(reply) },
    ]);
  });

  it("keeps a failed stream apart from its retry, and an error from the reply before it", () => {
    const failed = { value: { stopReason: "error", errorMessage: "Try later" } };
    expect(read([...half, error, ...renamed(events), response, error], from)).toMatchObject([
      { ...failed, isCutOff: false },
      { value: renamed(reply) },
      { value: reply },
      failed,
    ]);
  });

  it("refuses a stream with an unreadable event in its middle", () => {
    expect(() => read([events[0], undefined, ...events.slice(2)], from)).toThrow(
      "[2]: the stream goes on after a record that could not be read",
    );
  });

  it("refuses another format's reply after its own", () => {
    const other = SAMPLES[from === "gemini" ? "anthropic" : "gemini"].response;
    expect(() => read([...events, other], from)).toThrow(`[${events.length}]: not a request`);
  });
});

it.each(["anthropic", "openai-responses"])(
  "%s restarts at a first event, unless it is a repeat",
  (from) => {
    const { events } = SAMPLES[from];
    expect(read([...events.slice(0, 4), ...events])).toMatchObject([
      { isCutOff: true },
      { isCutOff: false },
    ]);
    expect(read([events[0], ...events])).toHaveLength(1);
  },
);

describe("a further Chat reply", () => {
  const chunk = (id, delta, finish_reason?) => ({ id, choices: [{ delta, finish_reason }] });
  const said = (id, content, finish?) => chunk(id, { role: "assistant", content }, finish);

  it.each([
    ["follows [DONE]", [said("a", "x"), "[DONE]", said("a", "y")], ["x", "y"]],
    ["has a new id and a role", [said("a", "x"), said("b", "y")], ["x", "y"]],
    ["follows the finish, without ids", [said("", "x", "stop"), said("", "y")], ["x", "y"]],
    ["is not a new id alone", [said("a", "x"), chunk("b", { content: "y" })], ["xy"]],
    ["is not a repeated role", [said("a", "x"), said("a", "y")], ["xy"]],
  ])("%s", (_, records, texts) => {
    expect(textsOf(read(records))).toEqual(texts);
  });
});

it("keeps Gemini's replies apart where they have no ids", () => {
  const said = (text) => ({
    candidates: [{ content: { parts: [{ text }] }, finishReason: "STOP" }],
  });
  const usage = { usageMetadata: { promptTokenCount: 3 } };
  expect(textsOf(read([said("x"), said("y"), usage, said("z")]))).toEqual(["x", "y", "z"]);
});

it("starts the paths of losses and issues with the record's position", () => {
  const { response } = SAMPLES["openai-chat"];
  const [, stream] = read([response, { type: "quota" }, chatChunk({ content: "x" })]);
  expect(stream).toMatchObject({ start: 1, losses: [{ path: [1] }] });
  expect(() => read([SAMPLES.gemini.response, geminiChunk(7)].map(renamed))).toThrow(
    "[1].candidates[0].content.parts: expected",
  );
  expect(() => read([{ type: "ping" }, { type: "quota" }, response])).toThrow(
    "[1]: not a request, response or stream in any known format",
  );
});

describe("a row of batch results", () => {
  const body = (from) => SAMPLES[from].response;
  const error = { message: "Too long" };

  it.each([
    ["anthropic", { custom_id: "a", result: { type: "succeeded", message: body("anthropic") } }],
    ["anthropic", { custom_id: "a", request: {}, response: body("anthropic"), status: "" }],
    ["anthropic", { recordId: "a", modelInput: {}, modelOutput: body("anthropic") }],
    ["bedrock", { recordId: "a", modelOutput: body("bedrock") }],
    ["gemini", { key: "a", response: body("gemini") }],
    ["openai-chat", { custom_id: "a", response: { body: body("openai-chat") }, error: null }],
    ["openai-responses", { custom_id: "a", response: { body: body("openai-responses") } }],
  ])("of %s is its reply, with the row's id (%#)", (from, row) => {
    const [{ kind, value }] = read([row]);
    const [idKey] = Object.keys(row);
    expect(kind).toBe("batchResult");
    expect(value).toMatchObject(FORMATS[from].fromResponse(body(from)).value);
    expect(value.providerData[from]["~batch"][idKey]).toBe("a");
    expect(JSON.stringify(value).match(/"weather"/g)).toHaveLength(1);
    const sent = FORMATS[from].toRequest({ messages: [value] }, { model: value.model || "m" });
    expect(JSON.stringify(sent.value)).not.toContain(idKey);
  });

  it.each([
    [{ custom_id: "a", result: { type: "errored", error: { type: "error", error } } }, "Too long"],
    [{ custom_id: "a", result: { type: "canceled" } }, "The batch request was not run: canceled"],
    [{ custom_id: "a", response: null, error }, "Too long"],
    [{ custom_id: "a", response: { status_code: 400, body: { error } } }, "Too long"],
    [{ custom_id: "a", response: { status_code: 502 } }, "The request failed with status 502"],
    [{ custom_id: "a", response: null, error: null }, "The row holds no response"],
    [{ key: "a", error }, "Too long"],
    [{ request: {}, response: {}, status: "Too long" }, "Too long"],
    [{ recordId: "a", error: { errorCode: 400, errorMessage: "Too long" } }, "Too long"],
  ])("that failed is an error message: %j", (row, errorMessage) => {
    for (const from of NAMES) {
      expect(read([row], from)).toMatchObject([
        {
          value: { stopReason: "error", errorMessage, providerData: { [from]: { "~batch": row } } },
        },
      ]);
    }
  });
});

it.skipIf(noCorpus).each(NAMES)("reads all real traffic of %s from one recording", (from) => {
  const { fromRequest, fromResponse, fromStream } = FORMATS[from];
  const records = [];
  const expected = [];
  for (const { request, response, events } of corpusRecords(`traffic/${from}.jsonl`)) {
    if (request) expected.push([records.push(request) - 1, fromRequest(request).value]);
    const reply = events ? assemble(fromStream, events) : fromResponse(response);
    expected.push([records.length, reply.value]);
    records.push(...(events ?? [response]));
  }
  const items = [...readRecording(records, { from })];
  expect(items.map(({ start }) => start)).toEqual(expected.map(([start]) => start));
  expect(items.map(({ start, value }) => [start, value])).toEqual(expected);
});
