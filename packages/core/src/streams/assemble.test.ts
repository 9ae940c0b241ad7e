import { AssistantMessageSchema } from "@turnwire/validators/chat";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  aborted,
  anyArguments,
  anyEvents,
  assemble,
  callStart,
  done,
  overTheWire,
  pieces,
  reply,
  start,
  step,
  streamErrorOf,
  usage,
} from "#support/streams";
import messageFile from "../../../../schemas/chat/AssistantMessage.schema.json";
import metaFile from "../../../../schemas/chat/MessageMeta.schema.json";
import { createAssembler, StreamError, toDeltas, toEvents } from "../index.js";
import { MAX_ARGUMENT_DEPTH } from "./limits.js";

const call = (...parts) => [
  start,
  callStart(0),
  ...parts.map((delta) => step("toolcall_delta", 0, { delta })),
];

/** The arguments as they stand after each piece. */
function views(...parts) {
  const { push, message } = createAssembler();
  for (const delta of call()) push(delta);
  return parts.map((delta) => {
    push(step("toolcall_delta", 0, { delta }));
    return JSON.stringify(message.content[0].arguments);
  });
}

describe("createAssembler", () => {
  it("reads pi's proxy form", () => {
    const message = assemble([
      start,
      step("thinking_start", 0),
      step("thinking_delta", 0, { delta: "Hm" }),
      step("text_start", 1),
      step("text_delta", 1, { delta: "High " }),
      callStart(2),
      step("toolcall_delta", 2, { delta: '{"day_offset":' }),
      step("text_delta", 1, { delta: "tide" }),
      step("toolcall_delta", 2, { delta: "1}" }),
      step("toolcall_end", 2),
      step("text_end", 1, { contentSignature: "t" }),
      step("thinking_end", 0, { contentSignature: "s" }),
      { ...done, reason: "toolUse", providerThinkingLevel: "high" },
    ]);
    expect(message).toStrictEqual(
      reply({
        content: [
          { type: "thinking", thinking: "Hm", thinkingSignature: "s" },
          { type: "text", text: "High tide", textSignature: "t" },
          { type: "toolCall", id: "c1", name: "tides", arguments: { day_offset: 1 } },
        ],
        api: "",
        provider: "",
        model: "",
        timestamp: 0,
        stopReason: "toolUse",
        providerThinkingLevel: "high",
      }),
    );
  });

  it("reads snake_case with Python's nulls", () => {
    const message = assemble([
      { type: "start", meta: { response_id: "r1", model: null } },
      { type: "toolcall_start", content_index: 0, id: "c1", tool_name: "tides" },
      { type: "toolcall_end", content_index: 0, tool_call: null },
      { type: "error", reason: "error", error_message: "Overloaded", usage: { cache_read: 3 } },
    ]);
    expect(message).toMatchObject({
      responseId: "r1",
      errorMessage: "Overloaded",
      usage: { cacheRead: 3 },
      content: [{ name: "tides", arguments: {} }],
    });
  });

  it("keeps one live message, which is pending until the last delta", () => {
    const { push, message, finish } = createAssembler();
    push({ type: "start", meta: { model: "m", usage } });
    push(step("text_start", 0));
    push(step("text_delta", 0, { delta: "Hi" }));
    expect(message).toMatchObject({
      model: "m",
      usage,
      stopReason: "pending",
      content: [{ text: "Hi" }],
    });
    push(done);
    expect(finish()).toBe(message);
    expect(message.stopReason).toBe("stop");
  });

  it("can set every key of a message but role and content through meta", () => {
    expect(["role", "content", ...Object.keys(metaFile.properties)].sort()).toEqual(
      Object.keys(messageFile.properties).sort(),
    );
  });

  it.each(["role", "content"])("refuses meta.%s", (key) => {
    const error = streamErrorOf(() => assemble([{ type: "start", meta: { [key]: 7 } }]));
    expect(error).toMatchObject({ code: "invalid_event", position: 0 });
  });

  it("stays failed, so that a caught fault cannot pass for a whole message", () => {
    const { push, finish } = createAssembler();
    push(start);
    const error = streamErrorOf(() => push(step("text_delta", 0, { delta: "lost" })));
    expect(streamErrorOf(() => push(done))).toBe(error);
    expect(streamErrorOf(finish)).toBe(error);
  });
});

describe("tool arguments", () => {
  it("shows them as far as they have arrived", () => {
    expect(views('{"pa', 'th":"a', "\\", 'nb","n":[1', ".", '5,"x', 'y",{"k":tr', "ue}]}")).toEqual(
      [
        "{}",
        '{"path":"a"}',
        '{"path":"a"}',
        '{"path":"a\\nb","n":[1]}',
        '{"path":"a\\nb","n":[1]}',
        '{"path":"a\\nb","n":[1.5,"x"]}',
        '{"path":"a\\nb","n":[1.5,"xy",{"k":true}]}',
        '{"path":"a\\nb","n":[1.5,"xy",{"k":true}]}',
      ],
    );
  });

  it("agrees with JSON.parse wherever the text is split", () => {
    const property = fc.property(anyArguments, fc.integer({ min: 1, max: 7 }), (value, size) => {
      const text = JSON.stringify(value);
      expect(views(...pieces(text, size)).at(-1)).toBe(text);
    });
    fc.assert(property, { seed: 1 });
  });

  it("holds still once the text goes wrong", () => {
    expect(views('{"a":["x', '\n"]', "}")).toEqual(Array(3).fill('{"a":["x"]}'));
    expect(views('["a', '",{"b":1}]')).toEqual(["{}", "{}"]);
  });

  it.each(['{"a":"b', '{"a":1}}', "[1]", "7", "nope"])("marks a call that ends as %s", (text) => {
    for (const ending of [[step("toolcall_end", 0), done], [done]]) {
      expect(assemble([...call(text), ...ending]).content[0]).toMatchObject({
        argumentsError: `The arguments are not a JSON object: ${text}`,
      });
      expect(assemble([...call(text), ...ending]).content[0].arguments).toEqual({});
    }
  });

  it("reads no text as no arguments", () => {
    expect(assemble([...call(" "), step("toolcall_end", 0), done]).content).toStrictEqual([
      { type: "toolCall", id: "c1", name: "tides", arguments: {} },
    ]);
  });

  it("keeps what arrived of an aborted call", () => {
    expect(assemble([...call('{"a":"b'), aborted]).content[0].arguments).toEqual({ a: "b" });
  });

  it("ends exact where the live view cannot be", () => {
    const text = `{"lone":"\ud800","long":0.${"1".repeat(2000)},"after":1}`;
    const message = assemble([...call(...pieces(text, 20)), step("toolcall_end", 0), done]);
    expect(message.content[0].arguments).toEqual(JSON.parse(text));
  });

  it("takes nesting up to the limit, and refuses the next level as it opens", () => {
    const opening = (depth) => '{"a":'.repeat(depth - 1).concat("{");
    const deepest = opening(MAX_ARGUMENT_DEPTH) + "}".repeat(MAX_ARGUMENT_DEPTH);
    const events = [...toEvents([...call(deepest), step("toolcall_end", 0), done])];
    expect(JSON.stringify(assemble(toDeltas(events)).content[0].arguments)).toBe(deepest);

    const error = streamErrorOf(() => assemble(call(opening(MAX_ARGUMENT_DEPTH + 1))));
    expect(error).toMatchObject({ code: "limit_exceeded", position: 2 });
    expect(error.message).toContain(`limit of ${MAX_ARGUMENT_DEPTH} levels`);
    expect(streamErrorOf(() => assemble(call("[".repeat(1e6)))).code).toBe("limit_exceeded");
  });

  it("treats __proto__ as a key like any other", () => {
    const text = '{"__proto__":{"__proto__":"polluted"}}';
    expect(views(...pieces(text, 1)).slice(-4)).toEqual(Array(4).fill(text));
    const message = assemble([{ type: "start", meta: JSON.parse(text) }, done]);
    expect(Object.getPrototypeOf(message)).toBe(Object.prototype);
    expect(JSON.stringify(message)).toContain(text.slice(1));
  });
});

describe("damaged streams", () => {
  const damage = fc.array(
    fc.tuple(
      fc.constantFrom("cut", "drop", "swap", "repeat", "garble"),
      fc.nat(),
      fc.nat(),
      fc.jsonValue({ maxDepth: 1 }),
    ),
    { minLength: 1, maxLength: 3 },
  );

  function damaged(stream, blows) {
    const items = overTheWire(stream);
    for (const [blow, first, second, junk] of blows) {
      if (items.length === 0) break;
      const [a, b] = [first % items.length, second % items.length];
      if (blow === "cut") items.length = a;
      if (blow === "drop") items.splice(a, 1);
      if (blow === "swap") [items[a], items[b]] = [items[b], items[a]];
      if (blow === "repeat") items.splice(a, 0, items[b]);
      if (blow === "garble") {
        const keys = Object.keys(items[a] ?? {});
        const key = keys[second % (keys.length + 1)];
        items[a] = key ? { ...items[a], [key]: junk } : junk;
      }
    }
    return items;
  }

  it.each([
    ["deltas", (events) => [...toDeltas(events)], assemble],
    ["events", (events) => events, (events) => assemble(toDeltas(events))],
  ])("of %s end in a valid message or a StreamError, and are not changed", (_, prepare, read) => {
    const outcomes = new Set();
    const property = fc.property(anyEvents, damage, (events, blows) => {
      const items = damaged(prepare(events), blows);
      const before = JSON.stringify(items);
      let message: unknown;
      try {
        message = read(items);
        outcomes.add("message");
      } catch (error) {
        if (!(error instanceof StreamError)) throw error;
        message = error.partial;
        outcomes.add(error.code);
      }
      expect(AssistantMessageSchema.is(message)).toBe(true);
      expect(Object.getPrototypeOf(message)).toBe(Object.prototype);
      expect(JSON.stringify(items)).toBe(before);
    });
    fc.assert(property, { seed: 2, numRuns: 500 });
    expect(Object.keys(Object.prototype)).toEqual([]);
    expect(outcomes.size).toBeGreaterThanOrEqual(7);
  });
});
