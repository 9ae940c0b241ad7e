import { LogEntrySchema } from "@turnwire/validators/log";
import { describe, expect, it } from "vitest";
import { corpusRecords, noCorpus } from "#support/corpus";
import { assistant, frozen, result, text, user } from "#test/messages";
import { logToContext } from "./log-to-context.js";

const timestamp = "2026-01-01T00:00:00.000Z";
const header = { type: "session", id: "s", cwd: "/", timestamp };
const said = (message) => ({ type: "message", message });
const system = (content) => ({ role: "system", content, timestamp: 1 });
const compaction = (summary, more) => ({ type: "compaction", summary, tokensBefore: 9, ...more });
const edit = (targetId, replacement) => ({ type: "context_edit", targetId, replacement });
const summed = (summary) => expect.stringContaining(`<summary>\n${summary}\n</summary>`);

/** Each entry's id is its position, and its parent is the entry before it unless it says otherwise. */
const logOf = (...entries) =>
  frozen([
    { ...header, version: 3 },
    ...entries.map((entry, at) => ({
      id: `${at + 1}`,
      parentId: at > 0 ? `${at}` : null,
      timestamp,
      ...entry,
    })),
  ]);

const textsOf = (log) =>
  logToContext(log).value.messages.map(({ content }) => content[0].text ?? content);
const lostEntries = (log) => logToContext(log).losses.map(({ path }) => path[0]);

it("follows the branch that the log ends in, in either spelling", () => {
  const log = logOf(
    said(user("first")),
    said(assistant(text("abandoned"))),
    { type: "branch_summary", parentId: "1", fromId: "2", summary: "Tried one way." },
    { type: "label", targetId: "1" },
    said(user("last")),
  );
  expect(textsOf(log)).toEqual(["first", expect.stringContaining("\nTried one way.</"), "last"]);
  expect(lostEntries(log)).toEqual([2]);
  expect(logToContext(log.map(LogEntrySchema.toSnakeCase))).toEqual(logToContext(log));
});

it("gives an empty Context for a log of no messages", () => {
  const empty = { value: { systemPrompt: "", messages: [], tools: [] }, losses: [] };
  expect([logToContext([]), logToContext([header])]).toEqual([empty, empty]);
});

describe("a compaction", () => {
  it("replaces what comes before its first kept entry, and all earlier instructions", () => {
    const log = logOf(
      said(user("old")),
      said(user("kept")),
      said(system("old rule")),
      compaction("earlier", { firstKeptEntryId: "2" }),
      compaction("later", { firstKeptEntryId: "2", systemMessage: system("rule") }),
      said(system("new rule")),
    );
    expect(textsOf(log)).toEqual(["rule", summed("later"), "kept", "new rule"]);
    expect(lostEntries(log)).toEqual([1, 3, 4]);
  });

  it.each([
    [2, ["two"]],
    [1, ["one", "two"]],
    [0, []],
    [4, []],
  ])("of version 1 keeps from position %d, where the header is 0", (firstKeptEntryIndex, kept) => {
    const entries = [
      said(user("one")),
      said(user("two")),
      compaction("so far", { firstKeptEntryIndex }),
      said(user("three")),
    ];
    const log = [header, ...entries.map((entry) => ({ timestamp, ...entry }))];
    expect(textsOf(log)).toEqual([summed("so far"), ...kept, "three"]);
  });

  it("on another branch changes nothing", () => {
    const log = logOf(said(user("a")), compaction("x"), { ...said(user("b")), parentId: "1" });
    expect(textsOf(log)).toEqual(["a", "b"]);
  });
});

describe("a context edit", () => {
  it("removes or replaces its target, and the last one counts", () => {
    const log = logOf(
      said(user("secret")),
      said(result("c", "long", { content: [{ type: "file", text: "long too" }] })),
      said(user("typo")),
      edit("1", null),
      edit("2", { content: "pruned" }),
      edit("3", null),
      edit("3", { content: "fixed" }),
    );
    expect(logToContext(log).value.messages).toStrictEqual([result("c", "pruned"), user("fixed")]);
    expect(lostEntries(log)).toEqual([1, 2, 3]);
  });

  it("on another branch changes nothing", () => {
    const log = logOf(said(user("a")), edit("1", null), { ...said(user("b")), parentId: "1" });
    expect(textsOf(log)).toEqual(["a", "b"]);
  });

  it("is refused if its content does not fit the message", () => {
    expect(() => logToContext(logOf(said(user("a")), edit("1", { content: 7 })))).toThrow(
      "[2].replacement.content: expected a string or a list, got 7",
    );
  });
});

it("turns the agent's own messages into the user's", () => {
  const run = { role: "bashExecution", command: "ls", output: "", timestamp: 1 };
  const ran = (more) => said({ ...run, cancelled: false, truncated: false, ...more });
  const log = logOf(
    ran({ output: "a", exitCode: 2, truncated: true, fullOutputPath: "out.txt" }),
    ran({ cancelled: true, exitCode: 130 }),
    ran({ excludeFromContext: true }),
    { type: "custom_message", customType: "tip", content: "Mind the tide.", display: false },
  );
  expect(textsOf(log)).toEqual([
    "Ran `ls`\n```\na\n```\n\nCommand exited with code 2\n\n[Output truncated. Full output: out.txt]",
    "Ran `ls`\n(no output)\n\n(command cancelled)",
    "Mind the tide.",
  ]);
  expect(logToContext(log).value.messages[2]).toMatchObject({
    role: "user",
    timestamp: Date.parse(timestamp),
  });
  expect(lostEntries(log)).toEqual([3]);
});

it("warns of a missing parent, and refuses a cycle or a malformed entry", () => {
  expect(logToContext(logOf({ ...said(user("a")), parentId: "gone" })).losses).toMatchObject([
    { path: [1], reason: expect.stringContaining('"gone" is not in the log') },
  ]);
  expect(() => logToContext(logOf({ ...said(user("a")), parentId: "1" }))).toThrow(
    '[1].parentId: the entry "1" is its own ancestor',
  );
  expect(() => logToContext(logOf(said(user(7))))).toThrow("[1].message.content: expected");
});

it.skipIf(noCorpus)("reads real logs", () => {
  const roles = (name) =>
    logToContext(corpusRecords(`pi/${name}.jsonl`)).value.messages.map(({ role }) => role);
  expect(roles("agent-log-v1")).toHaveLength(914);
  expect(roles("agent-log-v3").join(" ")).toBe(
    "system user user assistant assistant user user assistant",
  );
});
