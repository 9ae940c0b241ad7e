import { MessageSchema } from "@turnwire/validators/chat";
import { expect, it } from "vitest";
import { corpusRecords, noCorpus } from "#support/corpus";
import { call, frozen, result, user } from "#test/messages";
import { sumUsage } from "../models/usage.js";
import { calculateStats } from "./calculate-stats.js";

const MILLION = 1_000_000;
const reply = (model, usage, more = {}) =>
  frozen({ role: "assistant", provider: "acme", model, usage, ...more });
const priced = (id, input, provider = "acme") => ({
  id,
  name: id,
  api: "any",
  provider,
  cost: { input, output: 0 },
});
const costOf = (message, ...models) =>
  calculateStats([message], { models }).total.usage.cost?.total;

it("totals by model and by tool, in either spelling", () => {
  const messages = [
    user("Go"),
    reply("small", { input: 10, cacheRead: 30, cost: { total: 1 } }, { content: [call("a")] }),
    result("a", "no", { isError: true }),
    reply("large", { input: 20, cacheWrite: 20, output: 5, cost: { total: 4 } }),
    reply("small", { cost: { total: 1 } }, { content: [call("b"), call("c", { name: "read" })] }),
  ];
  const stats = calculateStats(messages);
  expect(stats).toMatchObject({
    total: { replies: 3, usage: { totalTokens: 85, cost: { total: 6 } }, cacheHitRate: 0.375 },
    models: [
      { provider: "acme", model: "large", replies: 1, cacheHitRate: 0 },
      { model: "small", replies: 2, cacheHitRate: 0.75, usage: { cost: { total: 2 } } },
    ],
    tools: [
      { name: "search", calls: 2, failures: 1 },
      { name: "read", calls: 1, failures: 0 },
    ],
  });
  expect(calculateStats(messages.map(MessageSchema.toSnakeCase))).toEqual(stats);
});

it("never gives an unknown price as 0", () => {
  const unknown = reply("new", { input: 5 });
  expect(calculateStats([unknown, reply("new", {})]).total).toMatchObject({
    usage: { cost: null },
    unpriced: 1,
  });
  expect(calculateStats([unknown, reply("old", { cost: { total: 2 } })])).toMatchObject({
    total: { usage: { cost: { total: 2 } }, unpriced: 1 },
    models: [{ unpriced: 0 }, { usage: { cost: null } }],
  });
  expect(costOf(reply("free", { input: 5, cost: { totalFromProvider: true } }))).toBe(0);
});

it("prices only the replies that have no cost, at their own provider's prices", () => {
  const usage = { input: MILLION };
  const models = [priced("m", 7, "other"), priced("m", 3)];
  expect(costOf(reply("m", usage), ...models)).toBe(3);
  expect(costOf(reply("m", { ...usage, cost: { total: 1 } }), ...models)).toBe(1);
  expect(costOf(reply("auto", usage, { responseModel: "m" }), ...models)).toBe(3);
  expect(costOf(reply("m", usage), models[0])).toBeUndefined();
  expect(costOf(reply("m", usage), priced("m", -1))).toBeUndefined();
  expect(costOf(reply("m", usage), { ...models[1], cost: undefined })).toBeUndefined();
  expect(costOf(reply("m", usage, { provider: "" }), models[0])).toBe(7);
  expect(costOf(reply("m", usage, { provider: "" }), ...models)).toBeUndefined();
});

it("prices another model's tokens at its prices, or marks the cost as partial", () => {
  const otherModels = [{ model: "x", input: MILLION }];
  const message = reply("m", { input: MILLION, otherModels });
  const total = (...models) => calculateStats([message], { models }).total;
  expect(total(priced("m", 1), priced("x", 5))).toMatchObject({
    usage: { input: MILLION, otherModels, cost: { total: 6 } },
    unpriced: 0,
  });
  expect(total(priced("m", 1))).toMatchObject({ usage: { cost: { total: 1 } }, unpriced: 1 });
});

it.each(["flex", "priority", "batch"])(
  "does not price the %s tier at list prices",
  (serviceTier) => {
    const messages = [serviceTier, "default"].map((tier) =>
      reply("m", { input: MILLION, serviceTier: tier }),
    );
    expect(calculateStats(messages, { models: [priced("m", 3)] }).total).toMatchObject({
      usage: { cost: { total: 3 } },
      unpriced: 1,
    });
  },
);

it.each([
  ["a total alone", reply("m", { totalTokens: 500 })],
  ["a batch's row", reply("m", { input: 1 }, { providerData: { gemini: { "~batch": {} } } })],
  ["cached tokens at a rate of 0", reply("m", { cacheRead: MILLION })],
])("counts %s as unpriced", (_, message) => {
  const models = [{ ...priced("m", 3), cost: { input: 3, output: 15, cacheRead: 0 } }];
  expect(calculateStats([message], { models }).total.unpriced).toBe(1);
});

it("estimates only what has neither a cost nor a list price", () => {
  const usage = { input: MILLION };
  const messages = [
    reply("a", { ...usage, cost: { total: 100 } }),
    reply("b", usage),
    reply("c", usage),
  ];
  const options = {
    models: [priced("b", 20)],
    estimate: () => ({ cost: { input: 3, output: 0 } }),
  };
  expect(calculateStats(messages, options).total).toMatchObject({
    usage: { cost: { total: 123 } },
    estimated: 1,
    unpriced: 0,
  });
});

it("counts what a log spent outside its replies", () => {
  const usage = { input: 1, cost: { total: 1 } };
  const entries = [
    { type: "message", message: reply("m", usage) },
    { type: "usage", kind: "title", provider: "acme", model: "m", usage },
    { type: "compaction", summary: "", tokensBefore: 1, usage },
    { type: "branch_summary", summary: "", fromId: "a", usage },
    { type: "message", message: result("a", "", { usage }) },
  ].map((entry) => ({ ...entry, timestamp: "" }));
  expect(calculateStats(entries).models).toMatchObject([
    { model: "", replies: 0, usage: { input: 3 } },
    { model: "m", replies: 1, usage: { input: 2 } },
  ]);
});

it("names the record that is malformed", () => {
  expect(() => calculateStats([user("a"), reply("m", { input: "5" })])).toThrow("[1].usage.input");
});

it.skipIf(noCorpus)("agrees with sumUsage on a real log", () => {
  const replies = corpusRecords("pi/messages.jsonl").filter(({ role }) => role === "assistant");
  const { cost, ...tokens } = sumUsage(replies.map(({ usage }) => usage));
  expect(calculateStats(corpusRecords("pi/agent-log-v1.jsonl")).total).toMatchObject({
    replies: replies.length,
    usage: { ...tokens, cost: { total: expect.closeTo(cost.total, 8) } },
  });
});
