import { ContextSchema } from "@turnwire/validators/chat";
import { MAX_DEPTH } from "@turnwire/validators/internal";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { corpusRecords, noCorpus } from "#support/corpus";
import { assistant, call, frozen, result, text, user } from "#test/messages";
import { lintContext, repairContext } from "./lint.js";
import { LINT_RULES } from "./rules.js";

const HALF = "\ud83d";
const NEW_ID = "call_repaired_1";
const standIn = (id) =>
  result(id, "No result was recorded for this call. It may not have run.", {
    isError: true,
    timestamp: 2,
  });
const quoted = (id, words) => ({
  ...user([text(`Result from the tool search (call ${id}):`), text(words)]),
  timestamp: 3,
});
const places = (findings) => findings.map(({ code, path }) => [code, ...path.slice(1)]);

// Each case has exactly one fault: [name, before, its code and place, after].
const CASES = [
  [
    "a result with no call",
    [user("hi"), result("a")],
    ["orphan_tool_result", 1],
    [user("hi"), quoted("a", "found")],
  ],
  [
    "an orphan among good results",
    [assistant(call("a")), result("x", "stray"), result("a")],
    ["orphan_tool_result", 1],
    [assistant(call("a")), result("a"), quoted("x", "stray")],
  ],
  [
    "a result with a blank id and no call",
    [result("")],
    ["orphan_tool_result", 0],
    [quoted("", "found")],
  ],
  [
    "one of two calls unanswered",
    [assistant(call("a"), call("b")), result("b"), user("go on")],
    ["unanswered_tool_call", 0, "content", 0],
    [assistant(call("a"), call("b")), result("b"), standIn("a"), user("go on")],
  ],
  [
    "a call at the very end",
    [assistant(call("a"))],
    ["unanswered_tool_call", 0, "content", 0],
    [assistant(call("a")), standIn("a")],
  ],
  [
    "a result after the user's next turn",
    [assistant(call("a")), user("wait"), result("a")],
    ["misplaced_tool_result", 2],
    [assistant(call("a")), result("a"), user("wait")],
  ],
  [
    "a result in a later turn's run",
    [assistant(call("a")), assistant(call("b")), result("a"), result("b")],
    ["misplaced_tool_result", 2],
    [assistant(call("a")), result("a"), assistant(call("b")), result("b")],
  ],
  [
    "a result before its call",
    [result("a"), assistant(call("a"))],
    ["misplaced_tool_result", 0],
    [assistant(call("a")), result("a")],
  ],
  [
    "an id used again in a later turn",
    [assistant(call("a")), result("a", "one"), assistant(call("a")), result("a", "two")],
    ["duplicate_tool_call_id", 2, "content", 0, "id"],
    [assistant(call("a")), result("a", "one"), assistant(call(NEW_ID)), result(NEW_ID, "two")],
  ],
  [
    "an id shared by two tools, answered out of order",
    [
      assistant(call("a"), call("a", { name: "read" })),
      result("a", "file", { toolName: "read" }),
      result("a"),
    ],
    ["duplicate_tool_call_id", 0, "content", 1, "id"],
    [
      assistant(call("a"), call(NEW_ID, { name: "read" })),
      result(NEW_ID, "file", { toolName: "read" }),
      result("a"),
    ],
  ],
  [
    "a call stored twice and answered once",
    [assistant(call("a"), call("a")), result("a")],
    ["duplicate_tool_call_id", 0, "content", 1, "id"],
    [assistant(call("a"), call(NEW_ID)), result("a"), standIn(NEW_ID)],
  ],
  [
    "a second, different result",
    [assistant(call("a")), result("a"), result("a", "more")],
    ["duplicate_tool_result", 2],
    [assistant(call("a")), result("a"), quoted("a", "more")],
  ],
  [
    "a result stored again later",
    [assistant(call("a")), result("a"), user("ok"), result("a", "found", { timestamp: 9 })],
    ["duplicate_tool_result", 3],
    [assistant(call("a")), result("a"), user("ok")],
  ],
  [
    "an empty id on a signed call",
    [assistant(call("", { thoughtSignature: "s" })), result("")],
    ["empty_tool_call_id", 0, "content", 0, "id"],
    [assistant(call(NEW_ID, { thoughtSignature: "s" })), result(NEW_ID)],
  ],
  [
    "a blank id, where the first new id is taken",
    [assistant(call(" "), call(NEW_ID)), result(NEW_ID)],
    ["empty_tool_call_id", 0, "content", 0, "id"],
    [assistant(call("call_repaired_2"), call(NEW_ID)), result(NEW_ID), standIn("call_repaired_2")],
  ],
  ["a reply with no blocks", [user("hi"), assistant()], ["empty_message", 1], [user("hi")]],
  ["a user's white space", [user(" \n")], ["empty_message", 0], []],
  [
    "only blank blocks",
    [assistant(text(""), { type: "thinking", thinking: " " })],
    ["empty_message", 0],
    [],
  ],
  [
    "halves beside a pair",
    [user(`🙈${HALF}${HALF}🙈\ude48`)],
    ["lone_surrogate", 0, "content"],
    [user("🙈\ufffd\ufffd🙈\ufffd")],
  ],
  [
    "a half inside arguments",
    [assistant(call("a", { arguments: { q: [1, HALF] } })), result("a")],
    ["lone_surrogate", 0, "content", 0, "arguments", "q", 1],
    [assistant(call("a", { arguments: { q: [1, "\ufffd"] } })), result("a")],
  ],
  [
    "a half in a key whose repaired form is taken",
    [assistant(call("a", { arguments: { [HALF]: 1, "\ufffd": 2 } })), result("a")],
    ["lone_surrogate", 0, "content", 0, "arguments", HALF],
    [assistant(call("a", { arguments: { "\ufffd1": 1, "\ufffd": 2 } })), result("a")],
  ],
];

describe.each(CASES)("%s", (_name, messages, place, after) => {
  test("is one finding and one repair", () => {
    const context = frozen({ messages });
    const { value, repairs } = repairContext(context);
    expect(places(lintContext(context))).toEqual([place]);
    expect(places(repairs)).toEqual([place]);
    expect(value.messages).toStrictEqual(after);
  });
});

test("every code has a case", () => {
  expect(new Set(CASES.map(([, , [code]]) => code))).toEqual(new Set(Object.keys(LINT_RULES)));
});

test("a clean conversation is returned as it is", () => {
  const context = {
    messages: [
      { role: "system", content: "", toolsRemoved: [{ name: "read" }], timestamp: 0 },
      user([{ type: "image", data: "AA==", mimeType: "image/png" }]),
      assistant(text(""), call("a"), call("b", { thoughtSignature: "s", arguments: { q: HALF } })),
      result("b", "🙈", { details: HALF }),
      result("a", "", { content: [] }),
      assistant({ type: "thinking", thinking: "", thinkingSignature: "s" }),
      assistant({ type: "thinking", thinking: HALF, thinkingSignature: "s" }),
      assistant({ type: "thinking", thinking: "", redacted: true }),
      assistant({ ...text(HALF), textSignature: "s" }),
    ],
  };
  expect(lintContext(context)).toEqual([]);
  expect(repairContext(context).value).toBe(context);
});

test("findings are worded with their path, in the order of the messages", () => {
  const tools = [{ name: "search", description: HALF, parameters: {} }];
  const messages = [assistant(call("a\u001b")), user(HALF)];
  expect(lintContext({ systemPrompt: HALF, tools, messages }).map((f) => f.message)).toEqual([
    "systemPrompt: the text holds half of a surrogate pair",
    "tools[0].description: the text holds half of a surrogate pair",
    'messages[0].content[0]: the tool call has no result (id "a\\u001b")',
    "messages[1].content: the text holds half of a surrogate pair",
  ]);
});

test("an orphan keeps its images, its details, unknown keys and the fact that it failed", () => {
  const image = { type: "image", data: "AA==", mimeType: "image/png" };
  const orphan = result("a", "", { content: [image], isError: true, details: [1], trace_id: "t" });
  expect(repairContext({ messages: [orphan] }).value.messages).toStrictEqual([
    {
      ...user([text("Error from the tool search (call a):"), image]),
      timestamp: 3,
      details: [1],
      trace_id: "t",
    },
  ]);
});

describe("awkward data", () => {
  const withArguments = (args) => ({
    messages: [assistant(call("a", { arguments: args })), result("a")],
  });
  const repairedArguments = (args) =>
    repairContext(withArguments(args)).value.messages[0].content[0].arguments;

  test("a cycle stays a cycle", () => {
    const args = { q: HALF };
    Object.assign(args, { left: args, right: args });
    const repaired = repairedArguments(args);
    expect(repaired.q).toBe("\ufffd");
    expect(repaired.left).toBe(repaired);
  });

  test("a fault far below the depth limit is repaired, and its path is cut", () => {
    let args = { q: HALF };
    for (let level = 0; level < 50_000; level++) args = { args };
    expect(lintContext(withArguments(args)).map(({ path }) => path.length)).toEqual([
      5 + MAX_DEPTH,
    ]);
    expect(lintContext(withArguments(repairedArguments(args)))).toEqual([]);
  });

  test("__proto__ is a key, and an id, like any other", () => {
    const repaired = repairedArguments(JSON.parse('{"__proto__":{"q":"\\ud83d"}}'));
    expect(JSON.stringify(repaired)).toBe('{"__proto__":{"q":"\ufffd"}}');
    expect(Object.getPrototypeOf(repaired)).toBe(Object.prototype);
    expect(lintContext({ messages: [assistant(call("__proto__")), result("__proto__")] })).toEqual(
      [],
    );
  });

  test("a turn may hold more calls than a function takes arguments", () => {
    const content = Array.from({ length: 150_000 }, () => call(""));
    const { value } = repairContext({ messages: [{ ...assistant(), content }] });
    expect(value.messages.length).toBe(150_001);
  });
});

test("any repair is valid, lints clean, is final, and loses no text or signed block", () => {
  const id = fc.constantFrom("a", "b", "", " ", NEW_ID, `a${HALF}`, "a\ude48", "a\ufffd");
  const name = fc.constantFrom("search", "read");
  const words = fc.oneof(
    fc.constantFrom("", " ", HALF),
    fc.tuple(fc.nat(), fc.constantFrom("", "🙈", HALF)).map(([n, end]) => `<${n}>${end}`),
  );
  const block = fc.oneof(
    words.map(text),
    fc.record({
      type: fc.constant("thinking"),
      thinking: words,
      thinkingSignature: fc.constantFrom("", "s"),
    }),
    fc
      .tuple(id, name, fc.dictionary(words, words, { maxKeys: 2 }), fc.constantFrom("", "s"))
      .map(([id, name, args, thoughtSignature]) =>
        call(id, { name, arguments: args, thoughtSignature }),
      ),
  );
  const message = fc.oneof(
    words.map(user),
    words.map((content) => ({ role: "system", content, timestamp: 0 })),
    fc.array(block, { maxLength: 4 }).map((blocks) => assistant(...blocks)),
    fc.tuple(id, words, name).map(([id, words, toolName]) => result(id, words, { toolName })),
  );
  const texts = (value) => new Set(JSON.stringify(value).match(/<\d+>(🙈)?/gu));
  const signed = ({ messages }) =>
    messages
      .flatMap(({ content }) => content)
      .filter((block) => block.thinkingSignature || block.thoughtSignature)
      .map(({ id, ...rest }) => rest);

  const property = fc.property(
    words,
    fc.array(message, { maxLength: 10 }),
    (systemPrompt, messages) => {
      const context = frozen({ systemPrompt, messages, tools: [] });
      const { value, repairs } = repairContext(context);
      expect(places(repairs)).toEqual(places(lintContext(context)));
      expect(ContextSchema.is(value)).toBe(true);
      expect(lintContext(value)).toEqual([]);
      expect(repairContext(value)).toEqual({ value, repairs: [] });
      expect(texts(value)).toEqual(texts(context));
      expect(signed(value)).toEqual(signed(context));
      expectPaired(value.messages);
    },
  );
  fc.assert(property, { seed: 4, numRuns: 1500 });
});

/** The providers' rule, stated apart from the linter: each turn's results come next, and only they. */
function expectPaired(messages) {
  const ids = [];
  let open = [];
  for (const message of messages) {
    if (message.role === "toolResult") {
      expect(open).toContain(message.toolCallId);
      open = open.filter((id) => id !== message.toolCallId);
    } else {
      expect(open).toEqual([]);
      open = [message.content].flat().flatMap((block) => block.id ?? []);
      ids.push(...open);
    }
  }
  expect(open).toEqual([]);
  expect(new Set(ids.filter((id) => id.trim())).size).toBe(ids.length);
}

describe.skipIf(noCorpus)("a real agent's messages", () => {
  test("have unanswered calls and empty turns, and are clean after repair", () => {
    const context = ContextSchema.parse({ messages: corpusRecords("pi/messages.jsonl") });
    const codes = lintContext(context).map(({ code }) => code);
    expect(codes.filter((code) => code === "unanswered_tool_call")).toHaveLength(18);
    expect(codes.filter((code) => code === "empty_message")).toHaveLength(14);
    expect(codes).toHaveLength(32);
    const { value } = repairContext(context);
    expect(lintContext(value)).toEqual([]);
    expectPaired(value.messages);
  });
});
