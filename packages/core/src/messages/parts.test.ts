import { MessageSchema } from "@turnwire/validators/chat";
import { expect, test } from "vitest";
import { assistant, call, frozen, result, text, user } from "#test/messages";
import { citedSpan } from "./cited-span.js";
import { partsOf, userMessage, withParts } from "./parts.js";

const pdf = { type: "file", mimeType: "application/pdf", data: "JVBERi0=" };
const search = { type: "provider", format: "anthropic", kind: "server_tool_use", data: { a_b: 1 } };
const image = { type: "image", mimeType: "image/gif", data: "R0lG" };

test("partsOf gives a new list of the content", () => {
  const message = frozen(assistant(search, text("a"), pdf, call("c")));
  expect(partsOf(message).reverse()).toStrictEqual([call("c"), pdf, text("a"), search]);
});

test("string content is one text part, and stays a string while it is one plain text", () => {
  expect(partsOf(user("hi"))).toStrictEqual([text("hi")]);
  expect(withParts(user("hi"), ["bye"])).toStrictEqual(user("bye"));
  expect(withParts(user("hi"), ["bye", pdf])).toStrictEqual(user([text("bye"), pdf]));
  const marked = { ...text("hi"), cacheControl: {} };
  expect(withParts(user("hi"), [marked]).content).toStrictEqual([marked]);
});

test("withParts keeps other keys", () => {
  const message = frozen({ ...result("c"), note: 1, content: [pdf] });
  expect(withParts(message, ["found"])).toStrictEqual({ ...result("c"), note: 1 });
});

test.each([
  [
    { startIndex: 2, endIndex: 7 },
    { text: "tide🌊", start: 3, end: 9 },
  ],
  [
    { start_index: 8, end_index: 99 },
    { text: "now", start: 10, end: 13 },
  ],
  [
    { startIndex: 5, endIndex: 2 },
    { text: "", start: 6, end: 6 },
  ],
  [{}, { text: "🌙 tide🌊 now", start: 0, end: 13 }],
])("citedSpan turns the code points of %j into indexes", (citation, span) => {
  expect(citedSpan(text("🌙 tide🌊 now"), citation)).toEqual(span);
});

test("an image that the role cannot hold becomes a file, and any other misfit is refused", () => {
  const reply = withParts(assistant(), ["Here:", image]);
  expect(reply.content).toStrictEqual([text("Here:"), { ...image, type: "file" }]);
  expect(MessageSchema.is(reply)).toBe(true);
  expect(() => withParts(user(""), ["a", call("c")])).toThrow(
    'parts[1]: a user message cannot hold type "toolCall"',
  );
});

test("snake_case gives the same results", () => {
  const message = withParts(user([]), [pdf, { ...text("a"), cacheControl: {} }, search]);
  const snake = MessageSchema.toSnakeCase(message);
  expect(partsOf(snake)).toStrictEqual(partsOf(message));
  expect(withParts(snake, ["b"])).toStrictEqual(user([text("b")]));
});

test("userMessage is stamped with the time", () => {
  const before = Date.now();
  const { timestamp, ...message } = userMessage(pdf, "Sum this up.");
  expect(timestamp).toBeGreaterThanOrEqual(before);
  expect(message).toStrictEqual({
    role: "user",
    content: [pdf, text("Sum this up.")],
  });
});
