import { expect, test } from "vitest";
import {
  aborted,
  assemble,
  callStart,
  done,
  overTheWire,
  start,
  step,
  streamErrorOf,
} from "#support/streams";
import { checkOrder, toDeltas, toEvents } from "../index.js";

const search = { type: "provider", format: "anthropic", kind: "server_tool_use", data: {} };
const providerData = { "openai-responses": { id: "msg_1" } };
const finalData = { "openai-responses": { id: "msg_1", status: "completed" } };
const citations = [{ url: "https://example.com" }];
const deltas = [
  start,
  step("part", 0, { part: search }),
  step("text_start", 1, { providerData }),
  step("text_end", 1, { citations, cacheControl: {}, providerData: finalData }),
  step("thinking_start", 2, { providerData }),
  step("thinking_end", 2, { providerData: {} }),
];
const content = [
  search,
  { type: "text", text: "", citations, cacheControl: {}, providerData: finalData },
  { type: "thinking", thinking: "" },
];

test("a part shows at once, and a block has its final keys at its end", () => {
  expect(streamErrorOf(() => assemble(deltas)).partial.content).toStrictEqual(content);
  expect([...toEvents([...deltas, done])][1]).toMatchObject({
    type: "part",
    part: search,
    partial: { content: [search] },
  });
});

test("toDeltas sends each part and key once", () => {
  expect(overTheWire([...toDeltas(toEvents([...deltas, done]))]).slice(1)).toEqual([
    ...deltas.slice(1),
    done,
  ]);
});

test("a call's start and end carry its other keys", () => {
  const end = step("toolcall_end", 0, { contentSignature: "sig", providerData });
  expect(assemble([start, { ...callStart(0), namespace: "sea" }, end, done]).content).toMatchObject(
    [{ namespace: "sea", thoughtSignature: "sig", providerData }],
  );
});

test.each([
  ["repeated_start", step("part", 0, { part: search })],
  ["bad_index", step("part", 2, { part: search })],
  ["wrong_kind", step("text_delta", 0, { delta: "a" })],
  ["invalid_event", step("part", 1, { part: { type: "text", text: "a" } })],
])("after a part, %s", (code, delta) => {
  expect(streamErrorOf(() => assemble([...deltas.slice(0, 2), delta]))).toMatchObject({
    code,
    position: 2,
  });
});

test("a failure's kind travels in meta, so the delta is not taken for an event", () => {
  const error = { kind: "rate_limit", status: 429, retryAfterMs: 2000 };
  const failed = [{ ...aborted, reason: "error", meta: { error } }];
  expect(assemble(checkOrder(toDeltas(toEvents(failed)))).error).toEqual(error);
});

const call = (text) => [start, callStart(0), step("toolcall_delta", 0, { delta: text })];

test("a rounded number keeps its text, however the call ends", () => {
  const argumentsText = '{"id":9007199254740993}';
  for (const ending of [[step("toolcall_end", 0), done], [done], [aborted]]) {
    expect(assemble([...call(argumentsText), ...ending]).content).toMatchObject([
      { argumentsText },
    ]);
  }
  expect(streamErrorOf(() => assemble(call(argumentsText))).partial.content).toMatchObject([
    { argumentsText },
  ]);
});

test.each([
  ["null", {}],
  ['"{\\"a\\":1}"', { a: 1 }],
])("the arguments %s are read, and toDeltas spells them out", (text, args) => {
  const stream = [...call(text), step("toolcall_end", 0), done];
  const toolCall = { type: "toolCall", id: "c1", name: "tides", arguments: args };
  expect(assemble(stream).content).toStrictEqual([toolCall]);
  expect([...toDeltas(toEvents(stream))][3].toolCall).toEqual(toolCall);
});
