import { expect, test } from "vitest";
import {
  ContextSchema,
  MessageSchema,
  ModelSchema,
  StreamOptionsSchema,
  UsageSchema,
} from "./generated/chat/index.js";
import { MAX_ISSUES } from "./limits.js";

const messages = (schema, input, options?) =>
  schema.safeParse(input, options).issues?.map((issue) => issue.message);
const user = (content) => ({ role: "user", content, timestamp: 1 });

test("an issue has its path as the caller spelled it, and what was expected and received", () => {
  const blocks = [
    { type: "text", text: "" },
    { type: "image", data: "", mime_type: 7 },
  ];
  expect(MessageSchema.safeParse(user(blocks)).issues).toEqual([
    {
      code: "invalid_type",
      path: ["content", 1, "mime_type"],
      message: "content[1].mime_type: expected a string, got 7",
      detail: "expected a string, got 7",
      expected: "a string",
      received: "7",
    },
  ]);
});

test.each([
  [null, "expected an object, got null"],
  [user(7), "content: expected a string or a list, got 7"],
  [user([undefined]), "content[0]: expected an object, got undefined"],
  [
    user([{ type: "audio" }]),
    'content[0].type: expected one of "text", "image", "file" or "provider", got "audio"',
  ],
  [
    { role: "tool", tool_name: 7 },
    'role: expected one of "user", "assistant", "toolResult" or "system", got "tool"',
  ],
  [{ role: "assistant", usage: { input: -1 } }, "usage.input: expected at least 0, got -1"],
  [{ role: "assistant", duration_ms: Number.NaN }, "duration_ms: expected a number, got NaN"],
  [{ role: "toolResult", tool_name: "t" }, "tool_call_id: missing; expected a string"],
  [{ role: "toolResult", toolName: "t" }, "toolCallId: missing; expected a string"],
])("one fault gives one sentence: %#", (input, message) => {
  expect(messages(MessageSchema, input)).toEqual([message]);
});

test("a missing key is spelled like the keys around it, however far out they are", () => {
  const context = { system_prompt: "", messages: [user([{ type: "image", data: "" }])] };
  expect(ContextSchema.safeParse(context).issues[0].path.at(-1)).toBe("mime_type");
});

test("an unknown key gets the nearest declared one, in the caller's spelling", () => {
  const input = { cache_read: 1, total_tokns: 1, CacheWrite: 1, colour: 1 };
  expect(messages(UsageSchema, input, { unknownKeys: "reject" })).toEqual([
    'total_tokns: unknown key; did you mean "total_tokens"?',
    'CacheWrite: unknown key; did you mean "cache_write"?',
    "colour: unknown key; remove it",
  ]);
});

test("all faults are reported up to the cap, and the last issue names the cap", () => {
  const issuesFor = (count) => MessageSchema.safeParse(user(Array(count).fill(1))).issues;
  expect(issuesFor(MAX_ISSUES).map(({ code }) => code)).toEqual(
    Array(MAX_ISSUES).fill("invalid_type"),
  );
  const capped = issuesFor(1_000_000);
  expect(capped).toHaveLength(MAX_ISSUES);
  expect(capped.at(-1).code).toBe("limit_exceeded");
  expect(capped.at(-1).message).toContain(`limit of ${MAX_ISSUES}`);
});

test("long values and keys are cut, and control characters are spelled out", () => {
  const long = "x".repeat(1_000_000);
  const input = { input: long, [long]: 1, output: "\u001b[2J\u009b\u202e", "a\nb": 1 };
  expect(messages(UsageSchema, input, { unknownKeys: "reject" })).toEqual([
    `input: expected an integer, got "${"x".repeat(40)}…"`,
    'output: expected an integer, got "\\u001b[2J\\u009b\\u202e"',
    `["${"x".repeat(40)}…"]: unknown key; remove it`,
    '["a\\nb"]: unknown key; remove it',
  ]);
});

test.each([
  [StreamOptionsSchema, { api_key: 31337 }],
  [StreamOptionsSchema, { apiKey: ["31337"] }],
  [StreamOptionsSchema, { apiKey: "31337", api_key: "x31337" }],
  [StreamOptionsSchema, '{"apiKey":"31337"}'],
  [StreamOptionsSchema, { apikey: "31337" }],
  [StreamOptionsSchema, { headers: { authorization: 31337 } }],
  [StreamOptionsSchema, { headers: "Bearer 31337" }],
  [ModelSchema, { id: "", name: "", api: "", provider: "", headers: { key: 31337 } }],
])("a secret never appears in an issue: %#", (schema, input) => {
  const { issues } = schema.safeParse(input, { unknownKeys: "reject" });
  expect(issues).toHaveLength(1);
  expect(JSON.stringify(issues)).not.toContain("31337");
});

test("a value that is not plain data is refused with an issue all the same", () => {
  const inheriting = Object.create({ input: "5" });
  expect(messages(UsageSchema, inheriting)).toEqual(["expected plain JSON data"]);
});
