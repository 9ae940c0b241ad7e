import { readdirSync } from "node:fs";
import { AssistantMessageEventSchema, StreamDeltaSchema } from "@turnwire/validators/chat";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { corpusPath, corpusRecords, noCorpus } from "#support/corpus";
import {
  anyEvents,
  assemble,
  overTheWire,
  pieces,
  reply,
  start,
  step,
  streamErrorOf,
  usage,
} from "#support/streams";
import { toDeltas, toEvents } from "../index.js";

const finalOf = (events) => events.at(-1).message ?? events.at(-1).error;
const size = (items) => items.map((item) => `${JSON.stringify(item)}\n`).join("").length;

/** Gives each step the final message as its `partial`, as a slow consumer sees it. */
function streamOf(steps, final, type = "done") {
  const last = { type, reason: final.stopReason, [type === "done" ? "message" : "error"]: final };
  return [...steps.map((event) => ({ ...event, partial: final })), last];
}

function expectExact(events) {
  const deltas = [...toDeltas(events)];
  expect(deltas.map((delta) => delta.type)).toEqual(events.map((event) => event.type));
  for (const delta of deltas) {
    expect(StreamDeltaSchema.is(delta)).toBe(true);
    expect(Object.values(delta)).not.toContain(undefined);
    expect(["partial", "message", "error"].filter((key) => key in delta)).toEqual([]);
  }
  expect(assemble(overTheWire(deltas))).toEqual(finalOf(events));
  expect(assemble(deltas.map(StreamDeltaSchema.toSnakeCase))).toEqual(finalOf(events));
  expect(finalOf([...toEvents(deltas)])).toEqual(finalOf(events));
  return deltas;
}

describe("toDeltas", () => {
  const said = [start, step("text_start", 0), step("text_delta", 0, { delta: "High" })];

  it("is exact for any well-ordered stream", () => {
    fc.assert(
      fc.property(anyEvents, (events) => void expectExact(events)),
      { seed: 3, numRuns: 400 },
    );
  });

  it("says nothing twice", () => {
    const final = reply({
      content: [{ type: "text", text: "High", textSignature: "s" }],
      responseId: "r1",
    });
    const { api, provider, model, timestamp } = final;
    expect(
      expectExact(streamOf([...said, step("text_end", 0, { content: "High" })], final)),
    ).toEqual([
      { type: "start", meta: { api, provider, model, timestamp } },
      ...said.slice(1),
      step("text_end", 0, { contentSignature: "s" }),
      { type: "done", reason: "stop", usage, meta: { responseId: "r1" } },
    ]);
  });

  it("sends only the text that an abort held back", () => {
    const final = reply({ content: [{ type: "text", text: "High tide" }], stopReason: "aborted" });
    expect(expectExact(streamOf(said, final, "error")).at(-1).revisions).toEqual([
      { contentIndex: 0, block: { type: "text", text: " tide" }, append: true },
    ]);
  });

  it("states the arguments of a call cut off midway, so that no reader has to guess them", () => {
    const block = { type: "toolCall", id: "c1", name: "tides", arguments: { port: "Br" } };
    const steps = [
      start,
      step("toolcall_start", 0),
      step("toolcall_delta", 0, { delta: '{"port":"Br' }),
    ];
    const deltas = expectExact(streamOf(steps, reply({ content: [block] }), "error"));
    expect(deltas.at(-1).revisions).toEqual([{ contentIndex: 0, block }]);
  });

  it.each([
    ['{"id":1234567890123456789}', true],
    ['{"id":1e-400}', true],
    ['{"id":"1234567890123456789","n":1.5e10}', false],
  ])("spells out the arguments %s only if parsers may differ on them", (text, spelledOut) => {
    const toolCall = { type: "toolCall", id: "c1", name: "tides", arguments: JSON.parse(text) };
    const middle = pieces(text, 3).map((delta) => step("toolcall_delta", 0, { delta }));
    const steps = [
      start,
      step("toolcall_start", 0),
      ...middle,
      step("toolcall_end", 0, { toolCall }),
    ];
    const deltas = expectExact(streamOf(steps, reply({ content: [toolCall] })));
    expect("toolCall" in deltas.at(-2)).toBe(spelledOut);
  });

  it("refuses arguments that hold themselves", () => {
    const toolCall = { type: "toolCall", id: "c1", name: "tides", arguments: {} };
    Object.assign(toolCall.arguments, { a: toolCall, b: toolCall });
    const steps = [start, step("toolcall_start", 0), step("toolcall_end", 0, { toolCall })];
    const error = streamErrorOf(() => [...toDeltas(streamOf(steps, reply()))]);
    expect(error).toMatchObject({ code: "limit_exceeded", position: 2 });
  });

  it("takes an error as the only event", () => {
    const final = reply({ content: [{ type: "text", text: "Hm" }], errorMessage: "401" });
    expect(expectExact(streamOf([], final, "error"))).toMatchObject([{ errorMessage: "401" }]);
  });

  it("follows a producer that keeps changing one shared object", () => {
    const call = { type: "toolCall", id: "", name: "tides", arguments: {}, partialJson: "" };
    const partial = reply({ stopReason: "pending", responseId: "withdrawn" });
    function* produce() {
      yield { ...start, partial };
      partial.content.push(call);
      yield step("toolcall_start", 0, { partial });
      call.id = "late";
      call.arguments.days = [1];
      yield step("toolcall_end", 0, { toolCall: call, partial });
      call.arguments.days.push(2);
      delete call.partialJson;
      delete partial.responseId;
      partial.stopReason = "toolUse";
      yield { type: "done", reason: "toolUse", message: partial };
    }
    expect(assemble(Array.from(toDeltas(produce()), overTheWire))).toStrictEqual(partial);
  });

  it("reads snake_case events", () => {
    const events = streamOf(
      said,
      reply({ content: [{ type: "text", text: "High", textSignature: "s" }] }),
    );
    expect([...toDeltas(events.map(AssistantMessageEventSchema.toSnakeCase))]).toEqual([
      ...toDeltas(events),
    ]);
  });

  it("is async for an async source, lazy, and closes the source when left early", async () => {
    const log = [];
    async function* produce() {
      try {
        for (const event of streamOf(said, reply())) {
          log.push(event.type);
          yield event;
        }
      } finally {
        log.push("closed");
      }
    }
    for await (const delta of toDeltas(produce())) if (delta.type === "text_start") break;
    expect(log).toEqual(["start", "text_start", "closed"]);
  });

  it("names a fault in the final message", () => {
    const error = streamErrorOf(() => [...toDeltas(streamOf(said, reply({ model: 7 })).slice(-1))]);
    expect(error.message).toContain("event 0: message.model: ");
  });

  it.each([
    ["text", (body) => ({ type: "text", text: body, textSignature: "s".repeat(400), note: 1 })],
    [
      "thinking",
      (body) => ({ type: "thinking", thinking: body, thinkingSignature: "s".repeat(400) }),
    ],
    [
      "toolcall",
      (body) => ({
        type: "toolCall",
        id: "c",
        name: "n",
        arguments: JSON.parse(body),
        thoughtSignature: "s",
      }),
    ],
  ])("adds a hundredth at most to 4,000 %s deltas signed at the very end", (kind, finalBlock) => {
    const body = JSON.stringify({ a: "550e8400 1234567890123456 ".repeat(1700).slice(208) });
    const block = finalBlock(body);
    const middle = pieces(body, 11).map((delta) => step(`${kind}_delta`, 0, { delta }));
    const { thoughtSignature: _, ...toolCall } = block;
    const end = step(`${kind}_end`, 0, kind === "toolcall" ? { toolCall } : { content: body });
    const partial = reply({ content: [toolCall].filter(() => kind === "toolcall") });
    const events = [start, step(`${kind}_start`, 0), ...middle, end].map((event) => ({
      ...event,
      partial,
    }));
    events.push({ type: "done", reason: "stop", message: reply({ content: [block] }) });

    expect(middle).toHaveLength(4000);
    // The proxy form is these deltas and four more.
    expect(size(expectExact(events)) / size(middle)).toBeLessThan(1.01);
  });
});

describe.skipIf(noCorpus)("real streams", () => {
  const files = noCorpus ? [] : readdirSync(corpusPath("pi/streams"), { recursive: true });

  it.each(files.filter((file) => file.endsWith(".jsonl")))("%s", (file) => {
    const events = corpusRecords(`pi/streams/${file}`).map((event) =>
      AssistantMessageEventSchema.parse(event),
    );
    const withoutPartial = ({ partial: _, ...rest }) => rest;
    const again = [...toEvents(expectExact(events))];
    expect(again.map(withoutPartial)).toEqual(events.map(withoutPartial));
  });
});
