import { MessageSchema } from "@turnwire/validators/chat";
import { expect, test } from "vitest";
import { assistant, call, frozen, result, text, user } from "#test/messages";
import { locateParts, partsOf, userMessage, withParts } from "./parts.js";

const pdf = { type: "file", mimeType: "application/pdf", data: "JVBERi0=" };
const search = { type: "provider", format: "anthropic", kind: "server_tool_use", data: { a_b: 1 } };
const image = { type: "image", mimeType: "image/gif", data: "R0lG" };

test("parts come in order, without `at`, each with its path", () => {
  const extraParts = [{ ...pdf, at: 9 }, { ...search, at: 1 }, search, { ...pdf, at: 1 }];
  const message = frozen({ ...assistant(text("a"), call("c")), extraParts });
  expect(partsOf(message)).toStrictEqual([search, text("a"), search, pdf, call("c"), pdf]);
  expect(locateParts(message).map(({ path }) => path.join())).toEqual([
    "extraParts,2",
    "content,0",
    "extraParts,1",
    "extraParts,3",
    "content,1",
    "extraParts,0",
  ]);
});

test("string content is one text part, and stays a string while it is one plain text", () => {
  expect(partsOf(user("hi"))).toStrictEqual([text("hi")]);
  expect(withParts(user("hi"), ["bye", pdf])).toStrictEqual({
    ...user("bye"),
    extraParts: [{ ...pdf, at: 1 }],
  });
  const marked = { ...text("hi"), cacheControl: {} };
  expect(withParts(user("hi"), [marked]).content).toStrictEqual([marked]);
});

test("withParts counts `at` anew, keeps other keys, and leaves out an empty extraParts", () => {
  const message = frozen({ ...result("c"), note: 1, extraParts: [pdf] });
  expect(withParts(message, [image, { ...pdf, at: 0 }]).extraParts).toEqual([{ ...pdf, at: 1 }]);
  expect(withParts(message, ["found"])).toStrictEqual({ ...result("c"), note: 1 });
});

test("an image that the role cannot hold becomes a file, and any other misfit is refused", () => {
  const reply = withParts(assistant(), ["Here:", image]);
  expect(reply.extraParts).toStrictEqual([{ ...image, type: "file", at: 1 }]);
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
  expect(partsOf({ ...user("a"), extra_parts: [search] })).toStrictEqual([search, text("a")]);
});

test("userMessage is stamped with the time", () => {
  const before = Date.now();
  const { timestamp, ...message } = userMessage(pdf, "Sum this up.");
  expect(timestamp).toBeGreaterThanOrEqual(before);
  expect(message).toStrictEqual({
    role: "user",
    content: [text("Sum this up.")],
    extraParts: [{ ...pdf, at: 0 }],
  });
});
