import { describe, expect, test } from "vitest";
import {
  AssistantMessageSchema,
  ContextSchema,
  ImageContentSchema,
  MessageSchema,
  ModelSchema,
  TextContentSchema,
  ToolCallEndEventSchema,
  ToolCallSchema,
  ToolResultMessageSchema,
  UsageSchema,
} from "./generated/chat/index.js";
import { ContextEditEntrySchema, LabelEntrySchema } from "./generated/log/index.js";
import { ToolCallPartialSchema } from "./generated/output/index.js";
import { ValidationError } from "./index.js";

const faults = (schema, input, options?) =>
  schema.safeParse(input, options).issues?.map(({ code, path }) => [code, ...path]);

const result = { role: "toolResult", toolCallId: "c1", toolName: "tides" };
const model = { id: "m", name: "M", api: "a", provider: "p" };
const call = { id: "c1", name: "tides", arguments: {} };

const deepFreeze = (value) => {
  for (const item of Object.values(value)) if (item && typeof item === "object") deepFreeze(item);
  return Object.freeze(value);
};

describe("either spelling", () => {
  test("may be mixed within one object", () => {
    const input = { tool_call_id: "c1", toolName: "tides", is_error: true };
    expect(ToolResultMessageSchema.parse(input)).toStrictEqual({
      ...result,
      content: [],
      isError: true,
      timestamp: 0,
    });
  });

  test("follows irregular snake names", () => {
    expect(ModelSchema.parse({ ...model, input_types: ["image"] }).input).toEqual(["image"]);
    expect(UsageSchema.parse({ cache_write_1h: 4 }).cacheWrite1h).toBe(4);
  });

  test("may both be given if they read the same", () => {
    const toolCall = { ...call, type: "toolCall", thoughtSignature: "s" };
    const event = { contentIndex: 0, content_index: 0, partial: {}, toolCall };
    const parsed = ToolCallEndEventSchema.parse({
      ...event,
      tool_call: { ...call, thought_signature: "s", namespace: null },
    });
    expect(parsed.toolCall).toStrictEqual(toolCall);
  });

  test.each([
    [ImageContentSchema, { data: "", mimeType: "a", mime_type: "b" }, "mime_type"],
    [ImageContentSchema, { data: "", mime_type: 7, mimeType: "a" }, "mime_type"],
    [ImageContentSchema, { data: "", mimeType: null, mime_type: "b" }, "mime_type"],
    [ModelSchema, { ...model, input: ["text"], input_types: [] }, "input_types"],
    [ModelSchema, { ...model, promptCache: { a: 1 }, prompt_cache: { a: 2 } }, "prompt_cache"],
  ])("is one issue if they differ: %#", (schema, input, key) => {
    expect(faults(schema, input)).toEqual([["conflicting_keys", key]]);
  });
});

describe("defaults", () => {
  test("are filled all the way down, each a fresh value", () => {
    const [first, second] = [AssistantMessageSchema.parse({}), AssistantMessageSchema.parse({})];
    expect(first.usage.cost.total).toBe(0);
    expect(first.content).not.toBe(second.content);
    expect(first.usage.cost).not.toBe(second.usage.cost);
  });

  test("do not replace false, zero or an empty string", () => {
    const given = { baseUrl: "", maxTokens: 0, input: [] };
    expect(ModelSchema.parse({ ...model, ...given })).toMatchObject(given);
  });

  test("do not stand in for a union's tag", () => {
    expect(faults(MessageSchema, { content: "hi", timestamp: 1 })).toEqual([
      ["missing_key", "role"],
    ]);
    expect(faults(AssistantMessageSchema, { content: [{ text: "hi" }] })).toEqual([
      ["missing_key", "content", 0, "type"],
    ]);
  });
});

describe("null and undefined", () => {
  test.each([null, undefined])("%s is absent for a key that is not required", (nothing) => {
    const input = { ...result, details: nothing, is_error: nothing, duration_ms: nothing };
    expect(ToolResultMessageSchema.parse(input)).toStrictEqual(
      ToolResultMessageSchema.parse(result),
    );
  });

  test("null in one spelling yields to a value in the other, in either order", () => {
    for (const keys of [
      { textSignature: null, text_signature: "s" },
      { textSignature: "s", text_signature: null },
    ]) {
      expect(TextContentSchema.parse({ text: "", ...keys }).textSignature).toBe("s");
    }
  });

  test("null is a value where the schema lists it or the key is required", () => {
    const entry = { timestamp: "t", target_id: "a" };
    expect(LabelEntrySchema.parse({ ...entry, parent_id: null }).parentId).toBeNull();
    expect(ContextEditEntrySchema.parse({ ...entry, replacement: null }).replacement).toBeNull();
    expect(faults(ContextEditEntrySchema, entry)).toEqual([["missing_key", "replacement"]]);
    expect(faults(TextContentSchema, { text: null })).toEqual([["invalid_type", "text"]]);
    expect(faults(ToolCallPartialSchema, { id: null, function: null, type: "function" })).toEqual([
      ["missing_key", "argumentsRaw"],
    ]);
  });
});

test.each(["5", true, Number.NaN, Number.POSITIVE_INFINITY, 5n, 1.5])("%s is no count", (input) => {
  expect(faults(UsageSchema, { input })).toEqual([["invalid_type", "input"]]);
});

describe("unknown keys", () => {
  const input = { ...result, new_key: { a_b: null }, content: [{ type: "text", text: "", aB: 1 }] };

  test("are kept as spelled, through parse and both mappers", () => {
    const parsed = MessageSchema.parse(input);
    const snake = MessageSchema.toSnakeCase(parsed);
    for (const value of [parsed, snake, MessageSchema.toCamelCase(snake)]) {
      expect(value).toMatchObject({ new_key: { a_b: null }, content: [{ aB: 1 }] });
    }
  });

  test("can be stripped or refused at every level, but not inside opaque values", () => {
    const withDetails = { ...input, details: { any_key: 1 } };
    expect(MessageSchema.parse(withDetails, { unknownKeys: "strip" })).toStrictEqual(
      MessageSchema.parse({
        ...result,
        content: [{ type: "text", text: "" }],
        details: { any_key: 1 },
      }),
    );
    expect(faults(MessageSchema, withDetails, { unknownKeys: "reject" })).toEqual([
      ["unknown_key", "content", 0, "aB"],
      ["unknown_key", "new_key"],
    ]);
  });

  test.each(["__proto__", "constructor", "toString"])("include %s", (key) => {
    const json = `{"type":"text","text":"","${key}":{"polluted":true}}`;
    const parsed = TextContentSchema.parse(JSON.parse(json));
    for (const value of [parsed, TextContentSchema.toSnakeCase(parsed)]) {
      expect(JSON.stringify(value)).toBe(json);
      expect(Object.getPrototypeOf(value)).toBe(Object.prototype);
    }
  });

  test("have no fourth mode", () => {
    expect(() => MessageSchema.parse(input, { unknownKeys: "strict" })).toThrow(TypeError);
  });
});

test("the input is never changed, and only its opaque values are shared", () => {
  const block = { type: "toolCall", ...call, arguments: { a_b: { cD: null } } };
  const input = deepFreeze({ role: "assistant", content: [block], stop_reason: "toolUse" });
  const parsed = MessageSchema.parse(input);
  expect(parsed.content).not.toBe(input.content);
  expect(parsed.content[0]).not.toBe(block);
  expect(parsed.content[0].arguments).toBe(block.arguments);
  expect(MessageSchema.toSnakeCase(parsed).content[0].arguments).toBe(block.arguments);
});

describe("is", () => {
  const whole = ToolResultMessageSchema.parse(result);

  test.each([
    [true, whole],
    [true, { ...whole, unknown_key: 1, details: undefined, tool_name: undefined }],
    [false, result],
    [false, { ...whole, details: null }],
    [false, { ...whole, duration_ms: 1 }],
    [false, { ...whole, tool_name: whole.toolName }],
    [false, null],
  ])("says whether parse would return the same JSON: %#", (verdict, input) => {
    expect(ToolResultMessageSchema.is(input)).toBe(verdict);
  });
});

describe("the mappers", () => {
  test("rename and nothing else: no default is filled, and order and nulls stay", () => {
    const snake = { tool_name: "tides", details: null, role: "toolResult" };
    expect(JSON.stringify(MessageSchema.toCamelCase(snake))).toBe(
      '{"toolName":"tides","details":null,"role":"toolResult"}',
    );
  });

  test("refuse to let one spelling overwrite the other", () => {
    const block = { type: "image", data: "", mimeType: "a", mime_type: "b" };
    const message = { role: "user", content: [block], timestamp: 1 };
    expect(() => MessageSchema.toSnakeCase(message)).toThrow(/^content\[0\]\.mime_type: differs/);
  });
});

test("parse throws a ValidationError that has the issues, and needs no this", () => {
  const { parse, safeParse } = ToolCallSchema;
  expect([call].map(parse)).toHaveLength(1);
  expect(() => parse({ id: 1, name: "n" })).toThrow(
    new ValidationError(safeParse({ id: 1, name: "n" }).issues),
  );
  expect(() => parse({ id: 1, name: "n" })).toThrow(
    "id: expected a string, got 1\narguments: missing; expected an object",
  );
});

test("Standard Schema gives the parsed value or the issues", () => {
  const { validate, version, vendor } = ContextSchema["~standard"];
  expect([version, vendor]).toEqual([1, "turnwire"]);
  expect(validate({ system_prompt: "Hi" })).toEqual({
    value: { systemPrompt: "Hi", messages: [], tools: [] },
  });
  expect(validate({ tools: 1 }).issues).toMatchObject([{ path: ["tools"] }]);
});

test("cyclic and very deep values end in a result", () => {
  const loop = () => {
    const value = {};
    return Object.assign(value, { left: value, right: value });
  };
  const deep = JSON.parse(`${'{"a":'.repeat(50_000)}1${"}".repeat(50_000)}`);
  expect(ToolCallSchema.parse({ ...call, arguments: deep, extra: loop() }).arguments).toBe(deep);
  expect(faults(ModelSchema, { ...model, promptCache: loop(), prompt_cache: loop() })).toEqual([
    ["conflicting_keys", "prompt_cache"],
  ]);
  const message = { role: "assistant", content: [] };
  message.content.push(message);
  expect(faults(MessageSchema, message)).toEqual([["missing_key", "content", 0, "type"]]);
});
