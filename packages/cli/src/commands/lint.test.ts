import { describe, expect, test } from "vitest";
import { corpusPath, corpusRecords, noCorpus, parseJsonLines } from "#support/corpus";
import { runCli, toJsonLines } from "#test/run-cli";

const user = (content) => ({ role: "user", content, timestamp: 1 });
const caller = {
  role: "assistant",
  content: [{ type: "toolCall", id: "a", name: "f", arguments: {} }],
};
const silent = { role: "assistant", content: [] };
const snakeCaller = { ...caller, stop_reason: "toolUse", response_id: null };
const STAND_IN = { role: "toolResult", toolCallId: "a", toolName: "f", isError: true };
const SNAKE_STAND_IN = { role: "toolResult", tool_call_id: "a", tool_name: "f", is_error: true };

const lint = (text, ...flags) => runCli(["lint", ...flags, "-"], text);
const findings = async (text) => JSON.parse((await lint(text, "--json")).stdout).findings;
const fix = async (text) => (await lint(text, "--fix")).stdout;

describe("lint", () => {
  test("prints each finding at its line, and exits 1", async () => {
    expect(await lint(toJsonLines([user("hi"), caller, silent]))).toEqual({
      status: 1,
      stdout: "",
      stderr: `<stdin>:2: messages[1].content[0]: the tool call has no result (id "a") [unanswered_tool_call]
<stdin>:3: messages[2]: the message has no content [empty_message]
<stdin>: 2 findings in 3 messages; --fix repairs all of them
`,
    });
  });

  test.each([toJsonLines([user("hi")]), "[]", '{"messages":null}'])("passes %j", async (text) => {
    expect(await lint(text, "--json")).toEqual({
      status: 0,
      stdout: '{"findings":[]}\n',
      stderr: "",
    });
  });

  test("--json spells paths as the file does, and finds lines inside a record", async () => {
    const context = { system_prompt: "\ud83d", messages: [silent] };
    expect(await findings(JSON.stringify(context, null, 2))).toEqual([
      {
        code: "lone_surrogate",
        path: ["system_prompt"],
        message: "system_prompt: the text holds half of a surrogate pair",
        line: 2,
      },
      {
        code: "empty_message",
        path: ["messages", 0],
        message: "messages[0]: the message has no content",
        line: 4,
      },
    ]);
    expect((await lint(JSON.stringify(context), "--json")).status).toBe(1);
  });

  test("takes each Context of a file as a conversation of its own", async () => {
    const text = toJsonLines([
      { messages: [caller] },
      { messages: [user("hi")] },
      { messages: [caller] },
    ]);
    expect((await findings(text)).map(({ code, line }) => [code, line])).toEqual([
      ["unanswered_tool_call", 1],
      ["unanswered_tool_call", 3],
    ]);
    expect(parseJsonLines(await fix(text)).map(({ messages }) => messages.length)).toEqual([
      2, 1, 2,
    ]);
  });

  test.each([
    [
      toJsonLines([user(7), user("hi"), { role: "robot" }]),
      /^<stdin>:1: content: .*\n<stdin>:3: role: /,
    ],
    [toJsonLines([{ id: "m", api: "x" }]), /^<stdin>:1: expected a Context/],
    [toJsonLines([{ messages: [] }, user("hi")]), /^<stdin>:2: expected a Context/],
    [`${toJsonLines([user("hi")])}{"role":`, /^<stdin>:2: invalid JSON/],
    [
      `${toJsonLines([user(7)])}{\n${toJsonLines([user(7)])}`,
      /:1: content.*\n.*:2: invalid JSON.*\n.*:3: /,
    ],
    ["", /the file is empty/],
  ])("refuses %j with the place and the cause", async (text, cause) => {
    expect(await lint(text)).toEqual({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(cause),
    });
    expect((await lint(text, "--fix")).status).toBe(1);
    const { findings } = JSON.parse((await lint(text, "--json")).stdout);
    expect(findings.map(({ line, message }) => `<stdin>:${line}: ${message}`).join("\n")).toMatch(
      cause,
    );
  });
});

describe("a message whose content is under another format's key", () => {
  const tool_calls = [{ id: "a", type: "function", function: { name: "f", arguments: "{}" } }];

  test.each([
    [{ role: "assistant", content: null, tool_calls }, "tool_calls"],
    [{ role: "assistant", content: [{ type: "text", text: "Wait." }], tool_calls }, "tool_calls"],
    [{ role: "assistant", parts: [{ type: "text", text: "Hi" }] }, "parts"],
    [{ role: "assistant", content: [], refusal: "No." }, "refusal"],
    [{ role: "assistant", answer: "Hi" }, "answer"],
    [{ messages: [user("hi"), { role: "assistant", audio: { id: "a" } }] }, "messages[1].audio"],
  ])("is refused, not removed as empty: %j", async (record, path) => {
    const { status, stdout, stderr } = await lint(toJsonLines([record]), "--fix");
    expect([status, stdout]).toEqual([1, ""]);
    expect(stderr).toContain(`<stdin>:1: ${path}: `);
    expect(stderr).toContain("turnwire import");
  });

  test("is not one that has its content here too, or has none", async () => {
    const both = { role: "assistant", content: [{ type: "text", text: "Hi" }], reasoning: "Hm" };
    const empty = [
      { ...silent, tool_calls: [], trace: "t" },
      { role: "assistant", model: "m" },
    ];
    expect(await fix(toJsonLines([user("hi"), both, ...empty]))).toBe(
      toJsonLines([user("hi"), both]),
    );
  });
});

describe("lint --fix", () => {
  test("prints the repaired data, says what it did, and exits 0", async () => {
    const { status, stdout, stderr } = await lint(toJsonLines([caller, silent]), "--fix");
    expect(status).toBe(0);
    expect(parseJsonLines(stdout)).toEqual([caller, expect.objectContaining(STAND_IN)]);
    expect(stderr).toMatch(
      /:2: messages\[1\]: removed it \[empty_message\]\n<stdin>: 2 repairs\n$/,
    );
  });

  test("leaves the numbers of a sound message as they were written", async () => {
    const line = '{"role":"user","content":"hi","timestamp":1.0,"scores":[-0.0,1e-05]}';
    expect(await fix(line)).toBe(`${line}\n`);
    expect(await fix(`{"messages":[${line}]}`)).toBe(`{"messages":[${line}]}\n`);
  });

  test("with --json, lists the repairs as JSON beside the data", async () => {
    const { stdout, stderr } = await lint(toJsonLines([user("hi"), silent]), "--fix", "--json");
    expect(stdout).toBe(toJsonLines([user("hi")]));
    expect(JSON.parse(stderr).repairs).toMatchObject([{ code: "empty_message", line: 2 }]);
  });

  test.each([
    ["JSON Lines", toJsonLines],
    ["an array", (messages) => `${JSON.stringify(messages)}\n`],
    ["an indented array", (messages) => `${JSON.stringify(messages, null, 4)}\n`],
    [
      "a Context",
      (messages) => `${JSON.stringify({ own_key: 1, messages, tools: null }, null, "\t")}\n`,
    ],
  ])("leaves the rest of %s as it was written", async (_name, write) => {
    const rest = [
      user("hi"),
      { role: "assistant", content: [{ type: "text", text: "ok" }], response_id: null, ownKey: 1 },
    ];
    expect(await fix(write([silent, ...rest]))).toBe(write(rest));
  });

  test("writes new and changed messages in the file's spelling", async () => {
    const orphan = {
      role: "toolResult",
      tool_call_id: "x",
      tool_name: "f",
      duration_ms: 5,
      details: { keptAs: 1 },
    };
    const text = await fix(
      JSON.stringify({ system_prompt: "\ud83d", messages: [snakeCaller, orphan] }),
    );
    expect(JSON.parse(text)).toMatchObject({
      system_prompt: "\ufffd",
      messages: [snakeCaller, SNAKE_STAND_IN, { role: "user", duration_ms: 5 }],
    });
    expect(text.match(/"[a-z]+[A-Z]\w*":/g)).toEqual(['"keptAs":']);
  });

  test("takes no hint on spelling from arguments or unknown keys", async () => {
    const message = {
      ...caller,
      trace_id: 1,
      content: [{ ...caller.content[0], arguments: { file_path: 1 } }],
    };
    expect(parseJsonLines(await fix(toJsonLines([message])))[1]).toMatchObject(STAND_IN);
  });

  test("keeps long numbers and unknown keys in a message that it changes", async () => {
    const block = '{"type":"toolCall","id":"","name":"f","arguments":{"n":12345678901234567891}}';
    const text = await fix(
      `{"role":"assistant","content":[${block}],"__proto__":98765432109876543211}`,
    );
    expect(text).toContain(
      '"id":"call_repaired_1","name":"f","arguments":{"n":12345678901234567891}',
    );
    expect(text).toContain('"__proto__":98765432109876543211');
  });

  test("prints an empty list when no message is left", async () => {
    expect(await fix(toJsonLines([silent]))).toBe("[]\n");
  });
});

describe("an agent log", () => {
  const timestamp = "2026-01-01T00:00:00.000Z";
  const header = { type: "session", id: "s", cwd: "/", timestamp };
  const entry = (id, parentId, message) => ({ type: "message", id, parentId, timestamp, message });
  const bash = {
    role: "bashExecution",
    command: "ls",
    output: "",
    cancelled: false,
    truncated: false,
    timestamp: 1,
  };

  test("is read along the last entry's parent chain", async () => {
    const log = toJsonLines([
      { ...header, version: 3 },
      entry("1", null, user("hi")),
      entry("2", "1", caller),
      entry("3", "1", bash),
      { type: "message", id: "4", parent_id: "3", timestamp, message: silent },
      { type: "label", id: "5", parentId: "4", timestamp, targetId: "2" },
    ]);
    expect(await findings(log)).toMatchObject([
      { code: "empty_message", path: ["messages", 2], line: 5 },
    ]);
    const skipped =
      "<stdin>: skipped 4 of 6 entries: 1 session, 1 on other branches, 1 bashExecution message, 1 label\n";
    expect((await lint(log, "--as-recorded")).stderr).toContain(skipped);
    expect(await lint(log, "--fix", "--as-recorded")).toEqual({
      status: 0,
      stdout: toJsonLines([user("hi")]),
      stderr: expect.stringContaining(skipped),
    });
  });

  test("is repaired without what a context edit removed or replaced", async () => {
    const edit = (id, parentId, targetId, replacement) => ({
      type: "context_edit",
      id,
      parentId,
      timestamp,
      targetId,
      replacement,
    });
    const log = toJsonLines([
      entry("1", null, user("PIN 4321")),
      entry("2", "1", user("Card 9876")),
      edit("3", "2", "1", null),
      edit("4", "3", "2", { content: "Card ****" }),
    ]);
    expect(parseJsonLines(await fix(log))).toEqual([user("Card ****")]);
  });

  test("may have a message whose content is null, as pi allows", async () => {
    const log = toJsonLines([entry("1", null, user("hi")), entry("2", "1", user(null))]);
    expect(await findings(log)).toMatchObject([{ code: "empty_message", line: 2 }]);
  });

  test("of version 1 is read in file order", async () => {
    const messages = [user("one"), user("two")];
    const log = [header, ...messages.map((message) => ({ type: "message", timestamp, message }))];
    expect(await fix(toJsonLines(log))).toBe(toJsonLines(messages));
  });

  test("says where the chain breaks off", async () => {
    const { stderr } = await lint(toJsonLines([header, entry("2", "1", user("hi"))]));
    expect(stderr).toContain('<stdin>:2: the parent "1" is not in the log');
  });

  test("is refused if the chain is a circle", async () => {
    const log = toJsonLines([header, entry("1", "2", user("a")), entry("2", "1", user("b"))]);
    expect(await lint(log, "--fix")).toEqual({
      status: 1,
      stdout: "",
      stderr: '<stdin>:2: parentId: the entry "2" is its own ancestor\n',
    });
  });
});

describe.skipIf(noCorpus)("real files", () => {
  test.each([
    ["pi/messages.jsonl", 32, "toolCallId"],
    ["pi/messages.snake.jsonl", 32, "tool_call_id"],
    ["pi/agent-log-v1.jsonl", 32, "toolCallId"],
    ["pi/agent-log-v3.jsonl", 0, "toolCallId"],
  ])("%s has %d findings, and none after --fix", async (name, count, idKey) => {
    const { stdout } = await runCli(["lint", "--json", corpusPath(name)]);
    expect(JSON.parse(stdout).findings).toHaveLength(count);
    const fixed = (await runCli(["lint", "--fix", corpusPath(name)])).stdout;
    expect(await findings(fixed)).toEqual([]);
    expect(await fix(fixed)).toBe(fixed);
    expect(parseJsonLines(fixed).filter((m) => m.role === "toolResult" && !(idKey in m))).toEqual(
      [],
    );
  });

  test("--fix keeps every message that has content", async () => {
    const { stdout } = await runCli(["lint", "--fix", corpusPath("pi/messages.jsonl")]);
    const kept = parseJsonLines(stdout).filter(
      ({ content }) => !content[0].text?.startsWith("No result was recorded"),
    );
    expect(kept).toEqual(
      corpusRecords("pi/messages.jsonl").filter(({ content }) => content.length > 0),
    );
  });
});
