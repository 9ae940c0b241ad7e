import { UsageSchema } from "@turnwire/validators/chat";
import { expect, test } from "vitest";
import { corpusRecords, noCorpus } from "#support/corpus";
import { frozen } from "#test/messages";
import { calculateCost } from "./cost.js";

const MILLION = 1_000_000;
const rates = (input) => ({
  input,
  output: input * 5,
  cacheRead: input / 4,
  cacheWrite: input * 1.25,
});
const price = (cost, usage) => calculateCost(frozen({ cost }), frozen(usage));

test("charges each kind of token at its rate per million", () => {
  const usage = {
    input: MILLION,
    output: 2 * MILLION,
    cacheRead: 3 * MILLION,
    cacheWrite: 4 * MILLION,
  };
  expect(price(rates(4), usage)).toStrictEqual({
    input: 4,
    output: 40,
    cacheRead: 3,
    cacheWrite: 20,
    total: 67,
  });
});

test("a model with no prices costs nothing, whatever the usage says", () => {
  expect(price(undefined, { input: 9, cost: { total: 1 } })).toStrictEqual({
    ...rates(0),
    total: 0,
  });
});

test.each([
  [{ input: 100 }, 5],
  [{ input: 101 }, 10],
  [{ input: 1, cacheRead: 50, cacheWrite: 50 }, 10],
  [{ input: 201 }, 15],
])("a prompt of %j prices output at %d", (prompt, rate) => {
  const tiers = [
    { inputTokensAbove: 200, ...rates(3) },
    { inputTokensAbove: 100, ...rates(2) },
  ];
  for (const ordered of [tiers, tiers.toReversed()]) {
    expect(price({ ...rates(1), tiers: ordered }, { ...prompt, output: MILLION }).output).toBe(
      rate,
    );
  }
});

test("writes kept for an hour cost twice the tier's input rate", () => {
  const cost = { ...rates(1), tiers: [{ inputTokensAbove: 10, ...rates(4) }] };
  expect(price(cost, { cacheWrite: 3 * MILLION, cacheWrite1h: MILLION }).cacheWrite).toBe(
    2 * 5 + 8,
  );
});

test.each([
  [30, MILLION, 5 + 30],
  [30, undefined, 60],
  [30, 0, 10],
  [30, 9 * MILLION, 60],
  [undefined, MILLION, 10],
])(
  "at an image rate of %s, %s image tokens of two million cost %d",
  (rate, imageOutput, expected) => {
    expect(
      price({ ...rates(1), imageOutput: rate }, { output: 2 * MILLION, imageOutput }).output,
    ).toBe(expected);
  },
);

test.skipIf(noCorpus)("agrees with the costs that a real agent recorded", () => {
  // The catalogue has this model only as Bedrock serves it, at the same prices.
  const model = corpusRecords("pi/models.jsonl").find(({ id }) =>
    id.startsWith("global.anthropic.claude-sonnet-4-5-"),
  );
  const replies = corpusRecords("pi/messages.jsonl").filter(
    (message) => message.model === "claude-sonnet-4-5",
  );
  expect(replies.length).toBeGreaterThan(400);
  for (const { usage } of replies)
    expect(calculateCost(model, usage).total).toBeCloseTo(usage.cost.total, 12);
});

const model = { id: "main", cost: { input: 4, output: 20, cacheRead: 1, cacheWrite: 5 } };

test("reads snake_case alike", () => {
  const tiers = [{ input_tokens_above: 1, input: 8, output: 0, cache_read: 2, cache_write: 10 }];
  const cost = { input: 4, output: 0, tiers };
  expect(price(cost, { cache_write: 2 * MILLION, cache_write_1h: MILLION }).total).toBe(26);
  expect(price({ input: 4, output: 0, cache_read: 1 }, { cache_read: MILLION }).total).toBe(1);
});

test("charges each length of cache write at its own rate", () => {
  const usage = { cacheWrite: 3 * MILLION, cacheWrite1h: MILLION, cacheWrite12h: MILLION };
  expect(calculateCost(model, usage).cacheWrite).toBe(5 + 8 + 10);
});

const extras = {
  input: MILLION,
  serviceTier: "flex",
  serverToolCalls: { web_search: 2, constructor: 0 },
  otherModels: [{ model: "advisor", output: MILLION }],
};

test("prices the tier, server tools and other models at the rates that it is given", () => {
  const cost = calculateCost(model, extras, {
    serviceTiers: { flex: 0.5 },
    serverTools: { web_search: 0.25 },
    otherModels: [{ id: "advisor", cost: { input: 0, output: 100 } }],
    onUnpriced: () => expect.unreachable(),
  });
  expect(cost).toEqual({ input: 2, output: 50, cacheRead: 0, cacheWrite: 0, total: 52.5 });
});

test("reads every key of a usage alike in snake_case, and null as absent", () => {
  const usage = UsageSchema.parse({
    ...extras,
    cacheWrite: 9,
    cacheWrite12h: 4,
    otherModels: [{ model: "main", cacheRead: MILLION }],
    cost: { total: 7, totalFromProvider: true },
  });
  const snake = { ...UsageSchema.toSnakeCase(usage), image_output: null };
  for (const preferBilled of [false, true]) {
    const options = { serviceTiers: { flex: 0.5 }, serverTools: { web_search: 1 }, preferBilled };
    expect(calculateCost(model, snake, options)).toEqual(calculateCost(model, usage, options));
  }
  expect(calculateCost(model, { other_models: null, server_tool_calls: null }).total).toBe(0);
});

test("names what it has no price for", () => {
  const paths = [];
  const onUnpriced = (path) => paths.push(path.join("."));
  calculateCost(model, { serviceTier: "default" }, { onUnpriced });
  expect(calculateCost(model, extras, { onUnpriced }).total).toBe(4);
  expect(paths).toEqual(["serviceTier", "otherModels.0", "serverToolCalls.web_search"]);
});

test("gives the billed total only when asked", () => {
  const usage = { input: MILLION, cost: { total: 3.5, totalFromProvider: true } };
  expect(calculateCost(model, usage).total).toBe(4);
  expect(calculateCost(model, usage, { preferBilled: true })).toMatchObject({
    input: 4,
    ...usage.cost,
  });
  expect(calculateCost(model, { input: MILLION }, { preferBilled: true }).total).toBe(4);
});

test("audio tokens are unpriced, since a model's rates are for text", () => {
  const paths = [];
  const usage = { input: 10, output: 980, audioInput: 0, audioOutput: 960 };
  calculateCost({ cost: { input: 1, output: 2 } }, usage, {
    onUnpriced: (path) => paths.push(path),
  });
  expect(paths).toEqual([["audioOutput"]]);
});
