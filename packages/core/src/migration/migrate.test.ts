import { noteNumbers, stringifyExact } from "@turnwire/validators/internal";
import { expect, test } from "vitest";
import {
  lintContext,
  messageToOutput,
  migrate,
  partsOf,
  repairContext,
  toPi,
  withParts,
} from "../index.js";

const file = { type: "file", url: "https://example.com/a.pdf" };
const old = { role: "user", content: "Hi", timestamp: 0, extraParts: [file] };

test("is lazy, and gives an async stream for an async one", async () => {
  function* endless() {
    for (;;) yield old;
  }
  const [first] = migrate(endless());
  expect(first.content).toEqual([file, { type: "text", text: "Hi" }]);
  expect((await migrate(ReadableStream.from([old])).next()).value).toEqual(first);
});

test("says how to migrate one record", () => {
  expect(() => migrate(old)).toThrow("migrate([record])");
});

test("keeps the digits of long numbers", () => {
  const json = '{"role":"assistant","error":9007199254740993,"id":9007199254740995}';
  const record = JSON.parse(json);
  noteNumbers(json, record);
  expect(stringifyExact([...migrate([record])][0])).toBe(
    '{"role":"assistant","id":9007199254740995,"own_error":9007199254740993}',
  );
});

test.each([
  ["partsOf", partsOf],
  ["withParts", (message) => withParts(message, [])],
  ["messageToOutput", messageToOutput],
  ["lintContext", (message) => lintContext({ messages: [message] })],
  ["repairContext", (message) => repairContext({ messages: [message] })],
  ["toPi", (message) => toPi({ messages: [message] })],
])("%s refuses a message that needs migrating", (_, read) => {
  expect(() => read({ role: "assistant", extraParts: [file] })).toThrow("`migrate`");
});
