import { UsageSchema } from "@turnwire/validators/chat";
import { expect, test } from "vitest";
import { frozen } from "#test/messages";
import { sumUsage } from "./usage.js";

test("the sum of nothing is all zeros", () => {
  expect(sumUsage([])).toStrictEqual(UsageSchema.parse({}));
});

test("adds every count and cost, and counts a missing total", () => {
  const usages = frozen([
    { input: 1, output: 2, totalTokens: 4, reasoning: 1, cost: { input: 0.5, total: 0.5 } },
    { input: 10, cacheRead: 20, cacheWrite: 30, audio_tokens: 7, tier: "flex", cost: { total: 2 } },
  ]);
  expect(sumUsage(usages.values())).toStrictEqual({
    input: 11,
    output: 2,
    cacheRead: 20,
    cacheWrite: 30,
    totalTokens: 64,
    reasoning: 1,
    audio_tokens: 7,
    cost: { input: 0.5, output: 0, cacheRead: 0, cacheWrite: 0, total: 2.5 },
  });
});

test("adds both spellings into one", () => {
  expect(sumUsage([{ cacheRead: 1 }, { cache_read: 2, reasoning: null }])).toStrictEqual(
    UsageSchema.parse({ cacheRead: 3, totalTokens: 3 }),
  );
});

test("the total is the provider's only if every part is", () => {
  const billed = { cost: { totalFromProvider: true } };
  expect(sumUsage([billed, billed]).cost.totalFromProvider).toBe(true);
  expect(sumUsage([billed, {}, billed]).cost).not.toHaveProperty("totalFromProvider");
});

test("keys that objects inherit are counts like any other", () => {
  const usage = JSON.parse('{"__proto__":1,"constructor":2}');
  expect(JSON.stringify(sumUsage([usage, usage]))).toContain('"__proto__":2,"constructor":4');
});

test("sums server tools by name and other models by id, and keeps a tier that all share", () => {
  const first = frozen({
    serviceTier: "flex",
    serverToolCalls: { web_search: 1 },
    otherModels: [{ model: "a", input: 5 }],
  });
  const second = frozen({
    service_tier: "flex",
    server_tool_calls: { web_search: 2, web_fetch: 1 },
    other_models: [
      { model: "b", output: 1 },
      { model: "a", input: 2, cache_read: 3 },
    ],
  });
  expect(sumUsage([first, second])).toMatchObject({
    input: 0,
    serviceTier: "flex",
    serverToolCalls: { web_search: 3, web_fetch: 1 },
    otherModels: [
      { model: "a", input: 7, cacheRead: 3 },
      { model: "b", output: 1 },
    ],
  });
  expect(sumUsage([first, {}])).not.toHaveProperty("serviceTier");
});
