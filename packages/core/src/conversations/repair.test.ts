import { ContextSchema } from "@turnwire/validators/chat";
import { describe, expect, test } from "vitest";
import { assistant, call, frozen, result, text, user } from "#test/messages";
import { lintContext, partsOf, repairContext, withParts } from "../index.js";
import { stringifyArguments } from "../messages/arguments.js";
import { LINT_RULES } from "./rules.js";

const pdf = { type: "file", mimeType: "application/pdf", data: "JVBERi0=" };
const search = { type: "provider", format: "anthropic", kind: "server_tool_use", data: "\ud83d" };
const image = (data) => ({ type: "image", mimeType: "image/png", data, cacheControl: {} });
const repaired = (...messages) => repairContext(frozen({ messages })).value.messages;

const everyFault = frozen({
  systemPrompt: "\ud83d",
  tools: [],
  messages: [
    result("stored"),
    user(" "),
    assistant(call("a"), call("b"), call(""), call("late")),
    result("nobody"),
    result("a"),
    result("a", "again"),
    result(""),
    user([image("https://example.com/a.png")]),
    result("late"),
    assistant(call("a")),
    result("a"),
  ],
});
const codes = Object.keys(LINT_RULES);

describe("ignore", () => {
  test("with every code, nothing changes", () => {
    expect(new Set(lintContext(everyFault).map(({ code }) => code))).toEqual(new Set(codes));
    expect(repairContext(everyFault, { ignore: codes }).value).toBe(everyFault);
  });

  test.each(codes)("%s is left, and all else is repaired", (code) => {
    const count = lintContext(everyFault).filter((finding) => finding.code === code).length;
    const { value } = repairContext(everyFault, { ignore: [code] });
    expect(lintContext(value).map((finding) => finding.code)).toEqual(Array(count).fill(code));
    expect(lintContext(value, { ignore: [code] })).toEqual([]);
  });

  test("a result that is left keeps its place among the others", () => {
    const messages = [result("x"), assistant(call("a"), call("b")), result("y"), result("a")];
    const ignore = ["orphan_tool_result", "unanswered_tool_call"];
    const { value } = repairContext({ messages: [...messages, user("")] }, { ignore });
    expect(value.messages).toStrictEqual(messages);
  });
});

test("snake_case gives the same findings and the same repaired value", () => {
  const snake = frozen(ContextSchema.toSnakeCase(everyFault));
  expect(lintContext(snake)).toStrictEqual(lintContext(everyFault));
  expect(repairContext(snake)).toEqual(repairContext(everyFault));
});

test("a finding has its detail apart from its path", () => {
  expect(lintContext({ messages: [user("")] })).toStrictEqual([
    {
      code: "empty_message",
      path: ["messages", 0],
      message: "messages[0]: the message has no content",
      detail: "the message has no content",
    },
  ]);
});

test("a message that holds only an extra part is not empty", () => {
  const messages = [withParts(user(""), [pdf]), withParts(assistant(), [search])];
  expect(lintContext({ messages })).toEqual([]);
});

test("an orphan keeps its parts in order, and its cache mark", () => {
  const orphan = withParts(result("x", "", { cacheControl: { ttl: "1h" } }), [pdf, "found"]);
  const [message] = repaired(orphan);
  expect(partsOf(message).slice(1)).toEqual([
    pdf,
    { ...text("found"), cacheControl: { ttl: "1h" } },
  ]);
  expect(message).not.toHaveProperty("cacheControl");
});

test("surrogates are repaired in files and citations, and exact numbers outlast that", () => {
  const argumentsText = '{"id":9007199254740993,"a":"\\ud83d \\ud83d\\ude00 \\\\ud83d"}';
  const [file, reply] = repaired(
    withParts(user([]), [{ type: "file", text: "a\ud83d" }]),
    assistant(
      { ...text("b"), citations: [{ title: "\ud83d" }] },
      call("c", { arguments: JSON.parse(argumentsText), argumentsText }),
    ),
  );
  expect(file.content[0].text).toBe("a\ufffd");
  expect(reply.content[0].citations).toEqual([{ title: "\ufffd" }]);
  expect(stringifyArguments(reply.content[1])).toBe(argumentsText.replace("\\ud83d", "\ufffd"));
});

describe("data that is a URL", () => {
  const url = "https://example.com/buoy.png";

  test.each([
    [image("data:image/gif;base64,R0lGOA%3D%3D"), { ...image("R0lGOA=="), mimeType: "image/gif" }],
    [image("data:;base64,R0lG"), image("R0lG")],
    [image("data:image/svg+xml,%3Csvg>é"), { ...image("PHN2Zz7DqQ=="), mimeType: "image/svg+xml" }],
    [image(url), { type: "file", mimeType: "image/png", url, cacheControl: {} }],
    [{ ...pdf, data: `data:application/pdf;base64,${pdf.data}` }, pdf],
  ])("%j is found and repaired in its place", (part, expected) => {
    const message = withParts(user([]), ["a", part, "b"]);
    expect(lintContext({ messages: [message] })).toMatchObject([{ rule: "data_not_base64" }]);
    expect(partsOf(repaired(message)[0])).toStrictEqual([text("a"), expected, text("b")]);
  });
});
