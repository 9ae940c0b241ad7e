import type {
  CostBreakdown,
  ModelCostInput,
  ModelCostTier,
  ModelInput,
  UsageInput,
} from "@turnwire/types/chat";

const TOKENS_PER_RATE = 1_000_000;
const UNPRICED: ModelCostInput = { input: 0, output: 0 };

/**
 * What `usage` costs at a model's list prices, in US dollars; all zeros if it has no prices.
 * A long prompt moves the whole request to the highest tier that it passes.
 */
export function calculateCost(model: Partial<ModelInput>, usage: UsageInput): CostBreakdown {
  const { input = 0, output = 0, cacheRead = 0, cacheWrite = 0 } = usage;
  const prices = model.cost ?? UNPRICED;
  // Python's spelling satisfies these types too, and would get its cached tokens for nothing.
  if ("cache_read" in usage || "cache_read" in prices) {
    throw new TypeError("calculateCost got snake_case; parse the model and the usage first");
  }
  const rates = highestTier(prices.tiers ?? [], input + cacheRead + cacheWrite) ?? prices;

  const images = Math.min(usage.imageOutput ?? output, output);
  const outputCost =
    (output - images) * rates.output + images * (prices.imageOutput ?? rates.output);
  const keptAnHour = Math.min(usage.cacheWrite1h ?? 0, cacheWrite);
  const writeCost =
    (cacheWrite - keptAnHour) * (rates.cacheWrite ?? 0) + keptAnHour * 2 * rates.input;

  const cost = {
    input: (input * rates.input) / TOKENS_PER_RATE,
    output: outputCost / TOKENS_PER_RATE,
    cacheRead: (cacheRead * (rates.cacheRead ?? 0)) / TOKENS_PER_RATE,
    cacheWrite: writeCost / TOKENS_PER_RATE,
  };
  return { ...cost, total: cost.input + cost.output + cost.cacheRead + cost.cacheWrite };
}

function highestTier(tiers: ModelCostTier[], promptTokens: number): ModelCostTier | undefined {
  return tiers
    .filter((tier) => tier.inputTokensAbove < promptTokens)
    .sort((a, b) => b.inputTokensAbove - a.inputTokensAbove)[0];
}
