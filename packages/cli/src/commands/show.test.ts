import { Readable } from "node:stream";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { corpusPath, corpusRecords, noCorpus } from "#support/corpus";
import { Capture, runCli, toJsonLines } from "#test/run-cli";
import { run } from "../program.js";
import { Terminal } from "../write/terminal.js";

const text = (words) => ({ type: "text", text: words });
const user = (content, more = {}) => ({ role: "user", content, timestamp: 0, ...more });
const reply = (content, more = {}) => ({ role: "assistant", content, ...more });
const call = (id, args = {}) => ({ type: "toolCall", id, name: "tides", arguments: args });
const result = (toolCallId, words, more = {}) => ({
  role: "toolResult",
  toolCallId,
  toolName: "tides",
  content: [text(words)],
  ...more,
});

const show = async (records, ...flags) =>
  (await runCli(["show", ...flags, "-"], toJsonLines(records))).stdout;

it("prints turns, with each result under its call and errors marked", async () => {
  const messages = [
    user("Brest or\r\nCalais?", { timestamp: 1767225600000 }),
    reply([{ type: "thinking", thinking: "Both." }, call("a", { port: 1 }), call("b"), call("c")], {
      provider: "acme",
      model: "m",
    }),
    result("b", "Closed", { isError: true }),
    result("a", "06:12"),
    result("z", "Stray"),
    reply([text("At")], { stopReason: "error", errorMessage: "Overloaded" }),
  ];
  const tools = [{ name: "tides", description: "", parameters: {} }];
  expect(await show([{ system_prompt: "Be brief.", tools, messages }])).toBe(`system
  Be brief.
  [tools: tides]

user · 2026-01-01 00:00:00 UTC
  Brest or
  Calais?

assistant · acme/m
  [thinking]
    Both.
  → tides {"port":1}
    ← result
      06:12
  → tides {}
    ✗ error
      Closed
  → tides {}
    ← no result

tool · tides · a result without a call
  ← result
    Stray

assistant
  At
  ✗ error
    Overloaded
`);
});

it("pairs by turn where ids repeat", async () => {
  const output = await show([
    reply([call("a")]),
    reply([call("a"), call("a")]),
    result("a", "One"),
  ]);
  expect(output.match(/no result|One/g)).toEqual(["no result", "One", "no result"]);
});

it("names files, images and providers' parts in their place, without their bytes", async () => {
  const content = [
    { type: "file", name: "chart.pdf", mimeType: "application/pdf", data: "QUJD".repeat(500) },
    text("See"),
    { type: "file", url: "https://example.com/a.png" },
    { type: "file", name: "note", text: "é" },
    { type: "image", mimeType: "image/png", data: "QQ==" },
    { type: "provider", format: "anthropic", kind: "container_upload", data: { id: "f" } },
  ];
  expect(await show([user(content)])).toBe(`user
  [file · chart.pdf · application/pdf · 1.5 kB]
  See
  [file · https://example.com/a.png]
  [file · note · 2 B]
  [image · image/png · 1 B]
  [anthropic container_upload]
    {"id":"f"}
`);
});

it("cuts long results and arguments unless --full, and never what was said", async () => {
  const long = `${"row\n".repeat(30)}last`;
  const messages = [user(long), reply([call("a", { wide: "w".repeat(999) })]), result("a", long)];
  const cut = await show(messages);
  expect(cut.match(/last/g)).toHaveLength(1);
  expect(cut).toContain("… 21 more lines (--full shows all)");
  expect(cut).toContain("w… 805 more characters");
  const full = await show(messages, "--full");
  expect(full.match(/last|w{999}|…/g)).toEqual(["last", "w".repeat(999), "last"]);
});

it("prints every digit of an id, and survives a time out of range", async () => {
  const stdin = toJsonLines([reply([call("a", { id: 7 })], { timestamp: 9e15 })]);
  const { stdout } = await runCli(["show", "-"], stdin.replace(":7", ":12345678901234567891"));
  expect(stdout).toMatch(/^assistant\n.*"id":12345678901234567891/);
});

it("lets no text act on the terminal, or pass for a heading", async () => {
  const bad = "\u001b]0;x\u0007\u009b2J\r\u202e\nuser";
  const blocks = [
    { type: "file", name: bad, url: bad },
    { type: "provider", format: bad, kind: bad, data: bad },
    { ...text(bad), citations: [{ title: bad }] },
    { type: "thinking", thinking: bad },
    { ...call("a", { [bad]: bad.repeat(9) }), name: bad, argumentsError: bad },
  ];
  const more = { model: bad, errorMessage: bad };
  const output = await show([reply(blocks, more), result("b", bad, { toolName: bad })]);
  expect(output.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
  expect(output.match(/^\w+/gm)).toEqual(["assistant", "tool"]);
});

it.each([
  [true, "", true],
  [true, "1", false],
  [false, "", false],
])("on a terminal (%s) with NO_COLOR=%j, uses colour: %s", async (isTTY, noColor, hasColor) => {
  vi.stubEnv("NO_COLOR", noColor).stubEnv("TERM", "xterm");
  onTestFinished(() => void vi.unstubAllEnvs());
  const stdin = Readable.from(Buffer.from(toJsonLines([user("Hi")])));
  const stdout = Object.assign(new Capture(), { isTTY });
  await run(["show", "-"], new Terminal({ stdin, stdout, stderr: new Capture() }));
  expect(stdout.text.includes("\u001b[")).toBe(hasColor);
});

it("prints a log's current branch and its events, even if its last line is cut", async () => {
  const entries = [
    { type: "session", id: "s", cwd: "/srv" },
    { type: "message", id: "a", message: user("Hi") },
    { type: "message", id: "b", parentId: "a", message: user("Left") },
    { type: "context_edit", id: "c", parentId: "a", targetId: "a", replacement: null },
    { type: "compaction", id: "d", parentId: "c", summary: "Greeted.", tokensBefore: 1200 },
  ].map((entry) => ({ ...entry, timestamp: "" }));
  expect(await runCli(["show", "-"], `${toJsonLines(entries)}{"type":"mess`)).toEqual({
    status: 1,
    stderr: expect.stringMatching(/^<stdin>:6: invalid JSON/),
    stdout: `· session s in /srv

user
  Hi

· context edit: the entry on line 2 is removed

compaction · 1,200 tokens before
  Greeted.

· not shown: 1 entry on other branches
`,
  });
});

describe.skipIf(noCorpus)("a real log", () => {
  it("shows each of its replies and calls", async () => {
    const { status, stdout } = await runCli(["show", corpusPath("pi/agent-log-v1.jsonl")]);
    const replies = corpusRecords("pi/messages.jsonl").filter(({ role }) => role === "assistant");
    const calls = replies
      .flatMap(({ content }) => content)
      .filter(({ type }) => type === "toolCall");
    expect(status).toBe(0);
    expect(stdout.match(/^assistant/gm)).toHaveLength(replies.length);
    expect(stdout.match(/^ {2}→ (read|bash|edit|write)/gm)).toHaveLength(calls.length);
  });

  it("shows every kind of entry", async () => {
    const { status, stdout } = await runCli(["show", corpusPath("pi/agent-log-v3.jsonl")]);
    expect(status).toBe(0);
    expect(stdout).toMatch(/^system.*^summary of a branch.*^shell.*^extension.*^compaction/ms);
  });
});
