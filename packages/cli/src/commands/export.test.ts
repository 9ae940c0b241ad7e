import { ContextSchema } from "@turnwire/validators/chat";
import { expect, it } from "vitest";
import { runCli, toJsonLines } from "#test/run-cli";
import {
  assistant,
  call,
  result,
  text,
  thinking,
  tool,
  user,
} from "../../../providers/test/conversations.js";
import { FORMATS } from "../../../providers/test/replies.js";
import { brokenRules } from "../../../providers/test/rules.js";

const NAMES = Object.keys(FORMATS);
const options = { model: "thinker" };
const messages = [
  user("Go"),
  assistant([text("Looking."), call("a", "look", { arguments: { user_id: 7 } })]),
  result("a"),
  assistant([text("Done.")]),
  user("Thanks"),
];
const context = ContextSchema.parse({ systemPrompt: "Be brief.", tools: [tool()], messages });
const exporting = (to, stdin, ...flags) =>
  runCli(["export", "--to", to, "--model", "thinker", ...flags, "-"], stdin);

it.each(NAMES)("writes a Context or a list of messages for %s", async (to) => {
  const body = (given) =>
    toJsonLines([FORMATS[to].toRequest(given, { ...options, maxTokens: 99 }).value]);
  const snake = JSON.stringify(ContextSchema.toSnakeCase(context));
  expect(await exporting(to, snake, "--max-tokens", "99")).toEqual({
    status: 0,
    stdout: body(context),
    stderr: "",
  });
  expect((await exporting(to, toJsonLines(messages), "--max-tokens", "99")).stdout).toBe(
    body({ messages }),
  );
});

it.each(NAMES.flatMap((from) => NAMES.map((to) => [from, to])))(
  "moves a conversation from %s to %s, with every digit",
  async (from, to) => {
    const long = (json) => json.replace(/(?<=user_id\\?":)7/, "12345678901234567891");
    const request = long(JSON.stringify(FORMATS[from].toRequest(context, options).value));
    const { stdout } = await exporting(
      to,
      (await runCli(["import", "--from", from, "-"], request)).stdout,
    );
    expect(stdout).toBe(long(toJsonLines([FORMATS[to].toRequest(context, options).value])));
    expect(brokenRules(to, JSON.parse(stdout), options)).toEqual([]);
  },
);

it("keeps every digit of a result that was JSON", async () => {
  const response = '"response":{"id":12345678901234567891}';
  const parts = ['{"functionCall":{"name":"f"}}', `{"functionResponse":{"name":"f",${response}}}`];
  const request = `{"contents":[{"role":"model","parts":[${parts[0]}]},{"parts":[${parts[1]}]}]}`;
  const imported = await runCli(["import", "--from", "gemini", "-"], request);
  expect((await exporting("gemini", imported.stdout)).stdout).toContain(response);
});

it("puts losses on standard error, at their line, and exits 0", async () => {
  const stdin = toJsonLines([user("Go"), assistant([thinking("Hm", "S"), text("Hi")])]);
  expect(await exporting("gemini", stdin)).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(
      /^<stdin>:2: messages\[1\]\.content\[0\]: thinking with its signature .*\[loss\]\n$/,
    ),
  });
});

it("writes a log as the model would be sent it, or with --as-recorded as it was recorded", async () => {
  const entries = [
    { type: "message", message: user("Wrong") },
    { type: "context_edit", targetId: "0", replacement: null },
    { type: "message", message: user("Right") },
  ];
  const log = toJsonLines(
    entries.map((entry, at) => ({
      ...entry,
      id: `${at}`,
      parentId: at ? `${at - 1}` : null,
      timestamp: "",
    })),
  );
  expect((await exporting("gemini", log, "--as-recorded")).stdout).toContain("Wrong");
  expect(await exporting("gemini", log, "--as-sent")).toEqual(await exporting("gemini", log));
  expect(await exporting("gemini", log)).toEqual({
    status: 0,
    stdout: (await exporting("gemini", toJsonLines([user("Right")]))).stdout,
    stderr: "<stdin>: not sent as recorded: 1 removed by a context edit\n",
  });
});

it("exits 1 for what is no conversation, and 2 for a bad call", async () => {
  expect(await exporting("gemini", '{"role":"user"}')).toMatchObject({ status: 1, stdout: "" });
  const deep = `{"role":"assistant","content":[{"type":"toolCall","id":"a","name":"b","arguments":${'{"a":'.repeat(497)}1${"}".repeat(497)}}]}`;
  expect(await exporting("gemini", deep)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("limit"),
  });
  for (const flags of [
    ["--max-tokens", "0"],
    ["--model", ""],
    ["--to", "claude"],
  ]) {
    expect((await exporting("gemini", "[]", ...flags)).status).toBe(2);
  }
  expect((await runCli(["export", "--to", "gemini", "-"])).status).toBe(2);
});
