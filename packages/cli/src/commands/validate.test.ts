import { readdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { corpusPath, noCorpus } from "#support/corpus";
import { runCli, scratchFile, toJsonLines } from "#test/run-cli";

const good = { role: "user", content: "Hi", timestamp: 1 };
const bad = { ...good, content: [{ type: "image", data: "", mime_type: 7 }] };
const fault = "content[0].mime_type: expected a string, got 7";

it("prints only a summary, which names the type, for good data", async () => {
  expect(await runCli(["validate", "-"], toJsonLines([good, good]))).toEqual({
    status: 0,
    stdout: "",
    stderr: "<stdin>: 2 valid, 0 invalid (chat/Message)\n",
  });
});

it("prints each fault with its line and path, and goes on", async () => {
  expect(await runCli(["validate", "-"], `oops\n\n${toJsonLines([bad, good])}`)).toEqual({
    status: 1,
    stdout: "",
    stderr: `<stdin>:1: invalid JSON at column 1: unexpected character
<stdin>:3: ${fault}
<stdin>: 1 valid, 2 invalid (chat/Message)
`,
  });
});

it("gives the index of an array's record, and the fault's own line in indented JSON", async () => {
  const records = [good, bad, { role: "user", content: "" }];
  const { stderr } = await runCli(["validate", "-"], JSON.stringify(records, null, 2));
  expect(stderr).toContain(`<stdin>:13: [1].${fault}\n<stdin>:18: [2].timestamp: `);
});

it("asks for --type rather than guess, and then obeys it", async () => {
  const unknown = await runCli(["validate", "-"], "{}");
  expect(unknown.status).toBe(2);
  expect(unknown.stderr).toContain(
    "<stdin>:1: cannot tell this record's type; name it with --type",
  );
  expect((await runCli(["validate", "--type", "Usage", "-"], "{}")).status).toBe(0);
});

it("checks every file, each by its own first record", async () => {
  const files = [scratchFile("a", toJsonLines([bad])), scratchFile("b", '{"messages":[]}')];
  const { status, stderr } = await runCli(["validate", ...files]);
  expect(status).toBe(1);
  expect(stderr).toContain(`${files[1]}: 1 valid, 0 invalid (chat/Context)`);
});

it("goes on past a file that it cannot read or name the type of, and exits 2", async () => {
  const files = ["missing", scratchFile("a", "{}"), "-"];
  const { status, stderr } = await runCli(["validate", ...files], toJsonLines([bad]));
  expect(status).toBe(2);
  expect(stderr).toMatch(/^error: cannot read missing.*\nerror: .*--type.*\n<stdin>:1: content/);
});

describe("a record with none of the type's keys", () => {
  const stdin = toJsonLines([
    { messages: [] },
    { system_prompt: "Hi", id: 1 },
    { Messages: [] },
    {},
  ]);

  it("is valid, with a warning", async () => {
    expect(await runCli(["validate", "-"], stdin)).toMatchObject({
      status: 0,
      stderr: `<stdin>:3: warning: the record has none of the keys of chat/Context
<stdin>: 4 valid, 0 invalid (chat/Context)
`,
    });
  });

  it("fails under --unknown-keys reject, as does any unknown key", async () => {
    const { status, stderr } = await runCli(["validate", "--unknown-keys", "reject", "-"], stdin);
    expect(status).toBe(1);
    expect(stderr).toMatch(/^<stdin>:2: id: .*\n<stdin>:3: Messages: .*\n.*2 valid, 2 invalid/);
  });
});

it.each([
  ["2e500", "timestamp: expected an integer, got 2e500, which is too large for a double"],
  ["1.50", "timestamp: expected an integer, got 1.50"],
  ["3e-500", undefined],
  ["7.000000000000000000001", undefined],
])("gives convert's verdict on %s, and quotes the file", async (number, message) => {
  const line = `{"role":"user","content":"Hi","timestamp":${number}}`;
  for (const command of [["validate"], ["convert", "--to", "snake"]]) {
    const { status, stdout, stderr } = await runCli([...command, "-"], line);
    expect(status).toBe(message ? 1 : 0);
    if (message) expect(stderr).toContain(`<stdin>:1: ${message}\n`);
    else if (stdout) expect(stdout).toBe(`${line}\n`);
  }
});

describe("--json", () => {
  it("is whole even if a later file is missing", async () => {
    const call = ["validate", "--json", "-", "missing"];
    const { status, stdout } = await runCli(call, toJsonLines([bad]));
    expect(status).toBe(2);
    expect(JSON.parse(stdout)).toMatchObject({ invalid: 1, issues: [{ message: fault }] });
  });

  it("counts the records of all files and lists their issues", async () => {
    const file = scratchFile("a", toJsonLines([good, bad]));
    const { status, stdout, stderr } = await runCli(["validate", "--json", file, "-"], "{");
    expect({ status, stderr }).toEqual({ status: 1, stderr: "" });
    expect(JSON.parse(stdout)).toEqual({
      type: "chat/Message",
      valid: 1,
      invalid: 2,
      issues: [
        { file, line: 2, code: "invalid_type", path: ["content", 0, "mime_type"], message: fault },
        { file: "<stdin>", line: 1, code: "invalid_json", path: [], message: expect.any(String) },
      ],
    });
  });

  it("names the given type even when there are no records", async () => {
    const { status, stdout } = await runCli(["validate", "--json", "--type", "Model", "-"], "[]");
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toEqual({ type: "chat/Model", valid: 0, invalid: 0, issues: [] });
  });
});

describe.skipIf(noCorpus)("the corpus", () => {
  it.each([
    ["messages.jsonl", "914 valid, 0 invalid (chat/Message)"],
    ["messages.snake.jsonl", "914 valid, 0 invalid (chat/Message)"],
    ["models.jsonl", "1,693 valid, 0 invalid (chat/Model)"],
    ["agent-log-v1.jsonl", " valid, 0 invalid (log/LogEntry)"],
    ["agent-log-v3.jsonl", " valid, 0 invalid (log/LogEntry)"],
  ])("accepts %s", async (name, summary) => {
    const { status, stderr } = await runCli(["validate", corpusPath(`pi/${name}`)]);
    expect(stderr).toContain(summary);
    expect(status).toBe(0);
  });

  it.each(["pi-ai", "pi-llm"])("accepts every event that %s emitted", async (library) => {
    const folder = corpusPath(`pi/streams/${library}`);
    const files = readdirSync(folder).map((name) => `${folder}/${name}`);
    const { stdout } = await runCli(["validate", "--json", ...files]);
    expect(JSON.parse(stdout)).toMatchObject({ type: "chat/AssistantMessageEvent", issues: [] });
  });
});
