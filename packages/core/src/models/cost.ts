import type {
  CostBreakdown,
  ModelCostTier,
  ModelInput,
  ModelSnake,
  Usage,
  UsageInput,
  UsageSnake,
} from "@turnwire/types/chat";
import type { Path } from "@turnwire/validators";
import { ModelCostSchema, UsageSchema } from "@turnwire/validators/chat";
import { inCamelCase } from "../messages/camel-case.js";
import { LIST_PRICE_TIERS, WRITE_FACTORS } from "./price-rules.js";

/** A `Model` in either spelling, of which only `cost` and `id` are read. */
export type PricedModel = Partial<ModelInput> | Partial<ModelSnake>;

/** The prices that a `Model` does not hold. Vendors set them by model and change them often. */
export interface CostOptions {
  /** The factor on token prices for each `usage.serviceTier`, such as `{ flex: 0.5 }`. */
  serviceTiers?: Readonly<Record<string, number>> | undefined;
  /** US dollars for one call of each tool in `usage.serverToolCalls`. Only `total` includes it. */
  serverTools?: Readonly<Record<string, number>> | undefined;
  /** The models, found by `id`, that price `usage.otherModels`. */
  otherModels?: readonly PricedModel[] | undefined;
  /** Where the provider stated what it billed, gives that as `total`, not the estimate. */
  preferBilled?: boolean | undefined;
  /** Called with the path in the usage of all that has no price: `[]` for a model without `cost`. */
  onUnpriced?: ((path: Path) => void) | undefined;
}

const TOKEN_KINDS = ["input", "output", "cacheRead", "cacheWrite"] as const;
type TokenCosts = Record<(typeof TOKEN_KINDS)[number], number>;

const TOKENS_PER_RATE = 1_000_000;

/**
 * What `usage` costs at a model's list prices, in US dollars; all zeros if it has no prices.
 * A long prompt moves the whole request to the highest tier that it passes.
 */
export function calculateCost(
  model: PricedModel,
  usage: UsageInput | UsageSnake,
  options: CostOptions = {},
): CostBreakdown {
  const used = inCamelCase(UsageSchema, usage);
  const factor = serviceTierFactor(used, options);
  if (!model.cost) options.onUnpriced?.([]);
  const costs = [
    priceTokens(model, used, options.onUnpriced),
    ...priceOtherModels(model, used, options),
  ];
  const cost = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0, total: 0 };
  for (const kind of TOKEN_KINDS) {
    cost[kind] = costs.reduce((sum, each) => sum + each[kind], 0) * factor;
    cost.total += cost[kind];
  }
  cost.total += priceServerTools(used, options);
  const { total = 0, totalFromProvider } = used.cost ?? {};
  return options.preferBilled && totalFromProvider ? { ...cost, total, totalFromProvider } : cost;
}

export function isListPriceTier(serviceTier: string): boolean {
  return LIST_PRICE_TIERS.includes(serviceTier.toLowerCase());
}

function priceTokens(
  model: PricedModel,
  usage: Partial<Usage>,
  onUnpriced: CostOptions["onUnpriced"],
): TokenCosts {
  const { input = 0, output = 0, cacheRead = 0, cacheWrite = 0 } = usage;
  const prices = inCamelCase(ModelCostSchema, model.cost ?? { input: 0, output: 0 });
  const rates = highestTier(prices.tiers ?? [], input + cacheRead + cacheWrite) ?? prices;

  const images = Math.min(usage.imageOutput ?? output, output);
  const outputCost =
    (output - images) * rates.output + images * (prices.imageOutput ?? rates.output);
  const writes1h = Math.min(usage.cacheWrite1h ?? 0, cacheWrite);
  const writes12h = Math.min(usage.cacheWrite12h ?? 0, cacheWrite - writes1h);
  const shortWrites = cacheWrite - writes1h - writes12h;
  // A rate that is left out is stored as 0, and no model that charges for input caches it for free.
  if (rates.input > 0 && cacheRead > 0 && !rates.cacheRead) onUnpriced?.(["cacheRead"]);
  if (rates.input > 0 && shortWrites > 0 && !rates.cacheWrite) onUnpriced?.(["cacheWrite"]);
  // Audio costs several times as much as text, and a model has no rate for it.
  for (const key of ["audioInput", "audioOutput"] as const) if (usage[key]) onUnpriced?.([key]);
  const writeCost =
    shortWrites * rates.cacheWrite +
    (writes1h * WRITE_FACTORS.cacheWrite1h + writes12h * WRITE_FACTORS.cacheWrite12h) * rates.input;

  return {
    input: (input * rates.input) / TOKENS_PER_RATE,
    output: outputCost / TOKENS_PER_RATE,
    cacheRead: (cacheRead * rates.cacheRead) / TOKENS_PER_RATE,
    cacheWrite: writeCost / TOKENS_PER_RATE,
  };
}

function highestTier(tiers: ModelCostTier[], promptTokens: number): ModelCostTier | undefined {
  return tiers
    .filter((tier) => tier.inputTokensAbove < promptTokens)
    .sort((a, b) => b.inputTokensAbove - a.inputTokensAbove)[0];
}

function priceOtherModels(
  main: PricedModel,
  usage: Partial<Usage>,
  options: CostOptions,
): TokenCosts[] {
  const models = [main, ...(options.otherModels ?? [])];
  return (usage.otherModels ?? []).flatMap((used, index) => {
    const model = models.find(({ id, cost }) => id === used.model && cost);
    const onUnpriced = (path: Path): void => options.onUnpriced?.(["otherModels", index, ...path]);
    if (!model) onUnpriced([]);
    return model ? priceTokens(model, used, onUnpriced) : [];
  });
}

function priceServerTools({ serverToolCalls = {} }: Partial<Usage>, options: CostOptions): number {
  let total = 0;
  for (const [tool, calls] of Object.entries(serverToolCalls)) {
    const price = lookUp(options.serverTools, tool);
    if (price === undefined && calls > 0) options.onUnpriced?.(["serverToolCalls", tool]);
    total += calls * (price ?? 0);
  }
  return total;
}

function serviceTierFactor({ serviceTier }: Partial<Usage>, options: CostOptions): number {
  if (!serviceTier) return 1;
  const factor = lookUp(options.serviceTiers, serviceTier);
  if (factor === undefined && !isListPriceTier(serviceTier)) options.onUnpriced?.(["serviceTier"]);
  return factor ?? 1;
}

function lookUp(
  prices: Readonly<Record<string, number>> | undefined,
  name: string,
): number | undefined {
  return prices && Object.hasOwn(prices, name) ? prices[name] : undefined;
}
