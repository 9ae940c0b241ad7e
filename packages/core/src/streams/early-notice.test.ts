import { expect, test } from "vitest";
import {
  aborted,
  assemble,
  callStart,
  done,
  overTheWire,
  reply,
  start,
  step,
  streamErrorOf,
} from "#support/streams";
import { toDeltas, toEvents } from "../index.js";

const search = { type: "provider", format: "anthropic", kind: "server_tool_use", data: {}, at: 1 };
const providerData = { "openai-responses": { id: "msg_1" } };
const citations = [{ url: "https://example.com" }];
const { at, ...early } = search;
const deltas = [
  start,
  step("thinking_start", 0),
  step("text_start", 1, { extraParts: [early], providerData }),
  step("text_end", 1, { citations }),
];
const content = [
  { type: "thinking", thinking: "" },
  { type: "text", text: "", providerData, citations },
];

test("early notice shows at once, and stays if the last delta says nothing of it", () => {
  expect(assemble([...deltas, aborted])).toMatchObject({ content, extraParts: [search] });
  const events = [...toEvents([...deltas, step("text_start", 2, { extraParts: [early] }), done])];
  expect(events.slice(1, 5).map(({ partial }) => partial.extraParts?.length)).toEqual([
    undefined,
    1,
    1,
    2,
  ]);
});

test("meta.extraParts replaces what came early, and an empty list takes it back", () => {
  const ending = (extraParts) => assemble([...deltas, { ...done, meta: { extraParts } }]);
  expect(ending([{ ...search, at: 2 }]).extraParts).toEqual([{ ...search, at: 2 }]);
  expect(ending([])).not.toHaveProperty("extraParts");
});

test("toDeltas gives the notice again, and states it in full at the end", () => {
  const again = overTheWire([...toDeltas(toEvents([...deltas, done]))]);
  expect(again[2]).toEqual(step("text_start", 1, { extraParts: [search], providerData }));
  expect(again[3]).toEqual(deltas[3]);
  expect(again[4].meta).toEqual({ extraParts: [search] });
  expect(again[4].revisions).toEqual([{ contentIndex: 1, block: content[1], append: true }]);
});

test("toDeltas takes back notice that the final message lacks", () => {
  const events = [...toEvents([...deltas, done])].slice(0, -1);
  const message = reply({ content: [content[0], { type: "text", text: "" }] });
  expect(assemble(toDeltas([...events, { type: "done", reason: "stop", message }]))).toEqual(
    message,
  );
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
