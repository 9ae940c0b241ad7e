import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { migrate } from "@turnwire/core";
import { expect, it } from "vitest";
import { parseJsonLines } from "#support/corpus";
import { runCli, scratchFile } from "#test/run-cli";

const STORED = join(import.meta.dirname, "../../../../test/release/stored");
const FILES = ["0.1.0", "0.2.0"].flatMap((release) =>
  readdirSync(join(STORED, release))
    .filter((name) => /\.(camel|snake)\.jsonl$/.test(name))
    .map((name) => `${release}/${name}`),
);
const old =
  '{"role":"user","content":"See","timestamp":1,"id":12345678901234567891,"extra_parts":[{"type":"file","mime_type":"application/pdf","url":"https://example.com/a"}]}';
const migrated =
  '{"role":"user","content":[{"type":"file","mime_type":"application/pdf","url":"https://example.com/a"},{"type":"text","text":"See"}],"timestamp":1,"id":12345678901234567891}';
const current = '{"role": "user", "content": "caf\\u00e9", "timestamp": 2.0}';

it.each(FILES)("prints what the library gives for %s", async (name) => {
  const file = join(STORED, name);
  const { status, stdout } = await runCli(["migrate", file]);
  expect([status, parseJsonLines(stdout)]).toEqual([
    0,
    [...migrate(parseJsonLines(readFileSync(file, "utf8")))],
  ]);
});

it("keeps the spelling, every digit, and the lines that are current", async () => {
  const file = scratchFile("chat.jsonl", `${old}\r\n${current}\r\n`);
  expect(await runCli(["migrate", file, "-o", file])).toEqual({
    status: 0,
    stdout: "",
    stderr: `${file}: 1 of 2 records migrated\n`,
  });
  expect(readFileSync(file, "utf8")).toBe(`${migrated}\n${current}\n`);
  expect((await runCli(["migrate", "-"], `[${old}]`)).stdout).toBe(`[${migrated}]\n`);
});

it.each(['{"role":"user","cont', '{"role":"user","content":7,"timestamp":0}'])(
  "leaves the file alone after %s",
  async (bad) => {
    const file = scratchFile("chat.jsonl", `${old}\n${bad}\n`);
    const { status, stderr } = await runCli(["migrate", file, "-o", file]);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/:2: .*\n.* was not written\n$/)]);
    expect([readFileSync(file, "utf8"), readdirSync(dirname(file))]).toEqual([
      `${old}\n${bad}\n`,
      ["chat.jsonl"],
    ]);
  },
);

it("says that it does not look inside a record of the user's own", async () => {
  const own = `{"row":1,"saved":${old}}\n`;
  expect(await runCli(["migrate", "-"], own)).toEqual({
    status: 0,
    stdout: own,
    stderr: expect.stringContaining("call migrate in code"),
  });
});

it.each([
  ["convert --to camel", "Message"],
  ["convert --to snake", "AssistantMessageEvent"],
  ["show", "LogEntry"],
  ["stats", "Context"],
  ["lint --fix", "Context"],
  ["export --to anthropic --model m", "Context"],
  ["compact", "AssistantMessageEvent"],
  ["assemble", "StreamDelta"],
])("%s migrates as it reads", async (command, type) => {
  const file = join(STORED, `0.2.0/${type}.snake.jsonl`);
  const { stdout } = await runCli(
    [...command.split(" "), "-"],
    (await runCli(["migrate", file])).stdout,
  );
  expect(await runCli([...command.split(" "), file])).toMatchObject({ status: 0, stdout });
});

it.each([old, '{"role":"user","content":"Hi","timestamp":1,"providerData":"mine"}'])(
  "validate refuses %s, and names migrate",
  async (stdin) => {
    expect(await runCli(["validate", "-"], stdin)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('run "turnwire migrate"'),
    });
  },
);
