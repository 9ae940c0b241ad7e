import { calculateStats } from "@turnwire/core";
import { describe, expect, it } from "vitest";
import { corpusPath, corpusRecords, noCorpus } from "#support/corpus";
import { runCli, scratchFile, toJsonLines } from "#test/run-cli";

const reply = (model, usage, content = []) => ({
  role: "assistant",
  provider: "acme",
  model,
  usage,
  content,
});
const messages = [
  reply("old", { input: 1000, cache_read: 3000, output: 50, cost: { total: 1234.5 } }, [
    { type: "toolCall", id: "a", name: "tides\u001b", arguments: {} },
  ]),
  { role: "toolResult", toolCallId: "a", toolName: "tides\u001b", isError: true },
  reply("new", { input: 2_000_000 }),
];

it("prints aligned tables, in which an unknown price is not 0", async () => {
  expect(await runCli(["stats", "-"], toJsonLines(messages))).toEqual({
    status: 0,
    stdout: `Model     Replies      Input  Output  Cache read  Cache write  Cache hit                   Cost
acme/old        1      1,000      50       3,000            0      75.0%            $1,234.5000
acme/new        1  2,000,000       0           0            0       0.0%                unknown
Total           2  2,001,000      50       3,000            0       0.1%  $1,234.5000 + unknown

Tool         Calls  Failures
tides\\u001b      1         1
`,
    stderr: "no price for 1 request (give prices with --models)\n",
  });
});

describe("a known model without a cost", () => {
  const timestamp = Date.parse("2026-11-01");
  const known = (provider, model, usage) =>
    toJsonLines([{ role: "assistant", provider, model, usage, timestamp }]);
  const totalOf = async (stdin, ...flags) =>
    JSON.parse((await runCli(["stats", "--json", ...flags, "-"], stdin)).stdout).total;

  it("is marked as an estimate", async () => {
    expect(await runCli(["stats", "-"], known("openai", "gpt-5", { input: 1e6 }))).toMatchObject({
      stdout: expect.stringMatching(/^Total .* ~\$1\.2500$/m),
      stderr: "~ is an estimate: 1 request priced from @pydantic/genai-prices\n",
    });
  });

  it.each([
    ["openai", "gpt-5", { output: 1e5, serviceTier: "flex" }, 0.5],
    ["openai", "gpt-5", { output: 1e5, serviceTier: "priority" }, 2],
    ["anthropic", "claude-sonnet-4-5", { input: 1e5, serviceTier: "batch" }, 0.15],
    ["anthropic", "claude-sonnet-4-5", { cacheRead: 1e5, cacheWrite: 1e5 }, 0.405],
    ["anthropic", "claude-sonnet-4-5", { input: 1e6, serverToolCalls: { web_search: 2 } }, 6.02],
  ])("%s/%s with %j costs %d", async (provider, model, usage, total) => {
    expect(await totalOf(known(provider, model, usage))).toMatchObject({
      usage: { cost: { total: expect.closeTo(total, 8) } },
      estimated: 1,
      unpriced: 0,
    });
  });

  it("is unpriced in a tier that has no rates", async () => {
    const stdin = known("anthropic", "claude-sonnet-4-5", { input: 9, serviceTier: "priority" });
    expect(await totalOf(stdin)).toMatchObject({ usage: { cost: null }, unpriced: 1 });
  });

  it("takes the rates of --models, where tokens without a rate are unpriced", async () => {
    const model = {
      id: "gpt-5",
      name: "",
      api: "",
      provider: "openai",
      cost: { input: 7, output: 1 },
    };
    const stdin = known("openai", "gpt-5", { input: 1e6, cacheRead: 5 });
    expect(
      await totalOf(stdin, "--models", scratchFile("models", JSON.stringify(model))),
    ).toMatchObject({
      usage: { cost: { total: 7 } },
      estimated: 0,
      unpriced: 1,
    });
  });
});

it("lists the tokens of a model that took part in another's reply", async () => {
  const stdin = toJsonLines([reply("m", { input: 1, otherModels: [{ model: "x", output: 7 }] })]);
  expect((await runCli(["stats", "-"], stdin)).stdout).toMatch(
    /^acme\/m .*\n {2}\+ x +0 +7 +0 +0$/m,
  );
});

it("totals several files of any shape, at the prices of --models", async () => {
  const model = { id: "new", name: "", api: "", provider: "acme", cost: { input: 3, output: 0 } };
  const log = messages.map((message) => ({ type: "message", timestamp: "", message }));
  const [models, ...files] = [[model], [{ messages }], log].map((records) =>
    scratchFile("file", JSON.stringify(records)),
  );
  const { stdout, stderr } = await runCli(["stats", "--json", "--models", models, ...files]);
  expect(stderr).toBe("");
  expect(JSON.parse(stdout)).toEqual(calculateStats([...messages, ...log], { models: [model] }));
  expect(JSON.parse(stdout).total).toMatchObject({ replies: 4, usage: { cost: { total: 2481 } } });
});

it("totals the rest after a bad record, says so, and exits 1", async () => {
  const { status, stdout, stderr } = await runCli(
    ["stats", "--json", "-"],
    `{\n${toJsonLines([messages[0], reply("m", { input: "7" })])}`.replace("{\n", "{oops\n"),
  );
  expect([status, JSON.parse(stdout).total.replies]).toEqual([1, 1]);
  expect(stderr).toMatch(/:1: invalid JSON.*\n.*:3: usage.input: .*\nthe totals leave out/);
});

it.each([
  [["missing"], 2, "cannot read missing"],
  [["-"], 1, "<stdin>:1: expected a Context"],
  [["--models", "-", "any"], 1, "<stdin>:1: id: missing"],
])("prints no totals for %j", async (args, status, message) => {
  expect(await runCli(["stats", ...args], '{"choices":[]}')).toEqual({
    status,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

it.skipIf(noCorpus).each(["v1", "v3"])("reads a real log of %s", async (version) => {
  const name = `pi/agent-log-${version}.jsonl`;
  const { status, stdout } = await runCli(["stats", "--json", corpusPath(name)]);
  expect([status, JSON.parse(stdout)]).toEqual([0, calculateStats(corpusRecords(name))]);
});
