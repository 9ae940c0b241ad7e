import { readdirSync } from "node:fs";
import { ValidationError } from "@turnwire/validators";
import { ContextSchema, StreamDeltaSchema } from "@turnwire/validators/chat";
import { describe, expect, it } from "vitest";
import { assistant, call, image, result, text, tool, user } from "#test/conversations";
import { assemble, assembleAsync, blocksOf, FORMATS, frozen } from "#test/replies";
import { ARGUMENTS, SAMPLES } from "#test/samples";
import { FORMATS as DEFINITIONS } from "./formats.js";

const NAMES = Object.keys(FORMATS);
const asked = { model: "thinker" };

it("lists every format's folder", () => {
  const folders = readdirSync(import.meta.dirname).filter((name) =>
    /^(?!recordings|shared)[\w-]+$/.test(name),
  );
  expect(NAMES.toSorted()).toEqual(folders);
  expect(Object.keys(DEFINITIONS).toSorted()).toEqual(folders);
});

describe.each(NAMES)("%s", (name) => {
  const { fromResponse, fromStream, fromRequest, toRequest } = FORMATS[name];
  const { response, events, error, turn, replyIn } = frozen(SAMPLES[name]);
  const others = NAMES.filter((other) => other !== name);
  // A Converse reply names neither itself nor its model, and its stream is whole before its usage.
  const isNamed = name !== "bedrock";
  const wholeAt = isNamed ? events.length : events.length - 1;
  const afterReply = (reply) => ({
    tools: [tool("weather")],
    messages: [user("Weather?"), reply, result(blocksOf(reply, "toolCall")[0].id)],
  });

  it("reads text, thinking, calls, the stop reason and usage", () => {
    const { value, losses } = fromResponse(response);
    expect(losses).toEqual([]);
    expect(value).toMatchObject({
      content: [
        { thinking: "Needs a lookup." },
        { text: "One moment." },
        { name: "weather", arguments: ARGUMENTS },
      ],
      ...(isNamed && { model: "thinker-2026-01-15", responseId: "reply_1" }),
      stopReason: "toolUse",
      usage: { input: 10, cacheRead: 90, output: 25, totalTokens: 125 },
    });
    expect(value).not.toHaveProperty("responseModel");
  });

  it("takes the provider, the model that was asked for and the time", () => {
    const options = { provider: "gateway", model: "thinker", timestamp: 7 };
    const expected = { ...options, ...(isNamed && { responseModel: "thinker-2026-01-15" }) };
    expect(fromResponse(response, options).value).toMatchObject(expected);
    expect(assemble(fromStream, events, options).value).toMatchObject(expected);
  });

  it("builds the same message from the stream, in canonical deltas", () => {
    const { value, losses, deltas } = assemble(fromStream, events);
    expect({ value, losses }).toEqual(fromResponse(response));
    expect(deltas.filter((delta) => !StreamDeltaSchema.is(delta))).toEqual([]);
  });

  it("yields each piece before it asks for the next event", async () => {
    let last: unknown;
    async function* source() {
      for (last of events) yield last;
    }
    const seen = [];
    for await (const delta of fromStream(source())) {
      if (delta.type === "text_delta") seen.push(JSON.stringify(last).includes(`"${delta.delta}"`));
    }
    expect(seen).toEqual([true, true]);
  });

  it("closes its source when the reader leaves early", async () => {
    let closed = false;
    async function* source() {
      try {
        yield* events;
      } finally {
        closed = true;
      }
    }
    for await (const _ of fromStream(source())) break;
    expect(closed).toBe(true);
  });

  it("is no success wherever the stream is cut", () => {
    for (let length = 0; length < wholeAt; length++) {
      const { value } = assemble(fromStream, events.slice(0, length));
      expect(value).toMatchObject({
        stopReason: "error",
        errorMessage: expect.stringContaining("ended before"),
      });
    }
  });

  it("keeps what had arrived, signatures too, after an error event", () => {
    const { value } = assemble(fromStream, [...events.slice(0, -1), error]);
    expect(value).toMatchObject({ stopReason: "error", errorMessage: "Try later" });
    expect(value.content).toEqual(fromResponse(response).value.content);
  });

  it.each([
    [new Error("socket hang up"), "error"],
    [new DOMException("socket hang up", "AbortError"), "aborted"],
  ])("ends in an error when the source throws %s", async (thrown, stopReason) => {
    function* failing() {
      yield* events.slice(0, -1);
      throw thrown;
    }
    const errorMessage = stopReason === "error" ? "The reply failed." : "The reply was cancelled.";
    const expected = { stopReason, errorMessage, content: { length: 3 } };
    expect(assemble(fromStream, failing()).value).toMatchObject(expected);
    const later = (async function* () {
      yield* failing();
    })();
    expect(await assembleAsync(fromStream(later))).toMatchObject(expected);
  });

  it("reads an error body as a failed reply", () => {
    expect(fromResponse(error).value).toMatchObject({
      content: [],
      stopReason: "error",
      errorMessage: "Try later",
    });
  });

  it("passes over events of unknown types, and reports each type once", () => {
    const { value, losses } = assemble(
      fromStream,
      events.flatMap((event) => [{ type: "novelty" }, { type: "ping" }, event]),
    );
    expect(value).toEqual(fromResponse(response).value);
    expect(losses).toEqual([
      {
        code: "dropped_content",
        path: [0],
        reason: 'an event of type "novelty" has no counterpart',
      },
    ]);
  });

  it("reports a second reply in the same stream", () => {
    const second = JSON.parse(JSON.stringify(events).replaceAll("reply_1", "reply_2"));
    const { value, losses } = assemble(fromStream, [...events, ...second]);
    expect(value).toEqual(fromResponse(response).value);
    expect(losses).toMatchObject([{ path: [events.length] }]);
  });

  it.each(others)("says that a body of %s is in another format", (other) => {
    const context = { ...afterReply(fromResponse(response).value), systemPrompt: "Be brief." };
    const request = FORMATS[other].toRequest(context, asked).value;
    const message = new RegExp(
      `in the ${DEFINITIONS[name].title} format, got an object in another format`,
    );
    expect(() => fromResponse(SAMPLES[other].response)).toThrow(message);
    expect(() => assemble(fromStream, SAMPLES[other].events)).toThrow(message);
    expect(() => fromRequest(request)).toThrow(message);
    expect(() => fromRequest(context)).toThrow(message);
  });

  it("names the right function for another kind of body", () => {
    expect(() => fromResponse(toRequest({ messages: [user("Hi")] }, asked).value)).toThrow(
      "fromRequest reads",
    );
    expect(() => fromRequest(response)).toThrow("fromResponse reads");
    expect(() => fromResponse(JSON.stringify(response))).toThrow(ValidationError);
    expect(() => fromStream(Promise.resolve(events))).toThrow("await it first");
  });

  it.each([
    [{}, "thinker-2026-01-15"],
    [{}, "thinker"],
    [asked, "thinker-2026-01-15"],
  ])(
    "sends a reply read with %j back to %s as it came, after storage in snake_case",
    (options, model) => {
      const context = ContextSchema.parse(afterReply(assemble(fromStream, events, options).value));
      const stored = JSON.parse(JSON.stringify(ContextSchema.toSnakeCase(context)));
      const { value, losses } = toRequest(frozen(stored), { model });
      expect(replyIn(value)).toEqual(turn);
      expect(losses).toEqual([]);
    },
  );

  it.each([
    [name, { model: "thinker-mini" }],
    [name, { model: "thinker-2025-03-01" }],
    [name, { model: "thinker", provider: "gateway" }],
    ...others.map((other) => [other, asked]),
  ])("leaves its signatures out toward %s %j, and says so", (target, options) => {
    const { value, losses } = FORMATS[target].toRequest(
      afterReply(fromResponse(response, isNamed ? {} : { model: "thinker-2026-01-15" }).value),
      options,
    );
    expect(JSON.stringify(value)).not.toMatch(/SIGNED|rs_1|fc_1|msg_1/);
    expect(JSON.stringify(value)).toContain("One moment.");
    expect(losses).toContainEqual({
      code: expect.stringMatching(/^dropped_/),
      path: expect.arrayContaining(["messages", 1, "content"]),
      reason: expect.stringContaining("signature"),
    });
  });

  it("reads back the request that it wrote, with every key as spelled", () => {
    const parameters = JSON.parse(
      '{"type":"object","properties":{"max_age":{},"maxAge":{},"__proto__":{}}}',
    );
    const context = ContextSchema.parse({
      systemPrompt: "Be brief.",
      tools: [tool("look", parameters)],
      messages: [
        user([text("What is this?"), image()]),
        assistant([
          text("Looking."),
          call("a", "look", { arguments: parameters.properties }),
          call("b"),
        ]),
        result("a"),
        result("b"),
        assistant([text("A cat.")]),
      ],
    });
    const { value, losses } = fromRequest(
      frozen(toRequest(context, { ...asked, maxTokens: 99 }).value),
    );
    const essentials = ({ role, content, toolCallId, toolName }) =>
      JSON.stringify([role, content, toolCallId, toolName]);
    expect(losses).toEqual([]);
    expect(value.systemPrompt).toBe("Be brief.");
    expect(JSON.stringify(value.tools)).toBe(JSON.stringify(context.tools));
    expect(value.messages.map(essentials)).toEqual(context.messages.map(essentials));
  });

  it("keeps signatures through a stored request", () => {
    const body = toRequest(afterReply(fromResponse(response).value), asked).value;
    expect(toRequest(fromRequest(body).value, asked).value).toEqual(body);
  });

  it("refuses arguments nested past the limit, or in a cycle", () => {
    const deep = `${'{"a":'.repeat(20_000)}1${"}".repeat(20_000)}`;
    const plain = JSON.stringify(ARGUMENTS);
    const body = JSON.stringify(response)
      .replace(plain, deep)
      .replace(JSON.stringify(plain), JSON.stringify(deep));
    expect(() => fromResponse(JSON.parse(body))).toThrow("limit");
    const cyclic = {};
    cyclic.self = cyclic;
    for (const value of [JSON.parse(deep), cyclic]) {
      const messages = [user("Hi"), assistant([call("a", "look", { arguments: value })])];
      expect(() => toRequest({ messages }, asked)).toThrow("limit");
      expect(() => toRequest({ tools: [tool("look", value)] }, asked)).toThrow("limit");
    }
  });

  it("refuses options that no request could have", () => {
    expect(() => toRequest({}, {})).toThrow("model: expected");
    expect(() => toRequest({}, { ...asked, maxTokens: 1.5 })).toThrow("maxTokens: expected");
    expect(() => toRequest([user("Hi")], asked)).toThrow(ValidationError);
  });
});

it.each([
  ["anthropic", "messages"],
  ["openai-chat", "messages"],
  ["openai-responses", "input"],
])("%s names both forms that content may have", (name, key) => {
  for (const role of ["user", "assistant"]) {
    expect(() => FORMATS[name].fromRequest({ [key]: [{ role, content: 7 }] })).toThrow(
      `${key}[0].content: expected a string or a list, got 7`,
    );
  }
});

describe.each(NAMES)("the options of %s", (name) => {
  const { toRequest } = FORMATS[name];
  const context = { messages: [user("Hi")] };

  it("share no list with the body", () => {
    const stop = Object.freeze(["end"]);
    const lists = (value) =>
      typeof value === "object" && value ? [value, ...Object.values(value).flatMap(lists)] : [];
    expect(lists(toRequest(context, { ...asked, stop }).value)).not.toContain(stop);
  });

  it("are refused if a schema holds itself", () => {
    const schema = {};
    schema.items = schema;
    const responseFormat = { type: "json", schema };
    expect(() => toRequest(context, { ...asked, responseFormat })).toThrow(ValidationError);
  });

  it("may inherit the model", () => {
    expect(toRequest(context, Object.create(asked))).toEqual(toRequest(context, asked));
  });
});
