import type {
  CostBreakdown,
  ModelCost,
  ModelCostTier,
  ModelInput,
  ModelSnake,
  Usage,
  UsageInput,
  UsageSnake,
} from "@turnwire/types/chat";
import type { Path } from "@turnwire/validators";
import { camelCase } from "@turnwire/validators/internal/key-case";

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
  /** Called with the path in the usage of each tier, tool and model that has no price here. */
  onUnpriced?: ((path: Path) => void) | undefined;
}

const TOKEN_KINDS = ["input", "output", "cacheRead", "cacheWrite"] as const;
type TokenCosts = Record<(typeof TOKEN_KINDS)[number], number>;

const TOKENS_PER_RATE = 1_000_000;
/** What a longer cache write costs, as a multiple of the input rate: Anthropic's, then OpenAI's. */
const WRITE_FACTORS = { cacheWrite1h: 2, cacheWrite12h: 2.5 };
/** The names that vendors give the tier to which list prices apply. */
const LIST_PRICE_TIER = /^(auto|default|on_demand|standard)$/i;

/**
 * What `usage` costs at a model's list prices, in US dollars; all zeros if it has no prices.
 * A long prompt moves the whole request to the highest tier that it passes.
 */
export function calculateCost(
  model: PricedModel,
  usage: UsageInput | UsageSnake,
  options: CostOptions = {},
): CostBreakdown {
  const used = withCamelKeys<Partial<Usage>>(usage);
  const factor = serviceTierFactor(used, options);
  const costs = [priceTokens(model, used), ...priceOtherModels(model, used, options)];
  const cost = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0, total: 0 };
  for (const kind of TOKEN_KINDS) {
    cost[kind] = costs.reduce((sum, each) => sum + each[kind], 0) * factor;
    cost.total += cost[kind];
  }
  cost.total += priceServerTools(used, options);
  const { total = 0, totalFromProvider } = withCamelKeys<Partial<CostBreakdown>>(used.cost ?? {});
  return options.preferBilled && totalFromProvider ? { ...cost, total, totalFromProvider } : cost;
}

function priceTokens(model: PricedModel, usage: Partial<Usage>): TokenCosts {
  const { input = 0, output = 0, cacheRead = 0, cacheWrite = 0 } = usage;
  const prices = withCamelKeys<ModelCost>(model.cost ?? { input: 0, output: 0 });
  const rates = highestTier(prices.tiers ?? [], input + cacheRead + cacheWrite) ?? prices;

  const images = Math.min(usage.imageOutput ?? output, output);
  const outputCost =
    (output - images) * rates.output + images * (prices.imageOutput ?? rates.output);
  const writes1h = Math.min(usage.cacheWrite1h ?? 0, cacheWrite);
  const writes12h = Math.min(usage.cacheWrite12h ?? 0, cacheWrite - writes1h);
  const writeCost =
    (cacheWrite - writes1h - writes12h) * (rates.cacheWrite ?? 0) +
    (writes1h * WRITE_FACTORS.cacheWrite1h + writes12h * WRITE_FACTORS.cacheWrite12h) * rates.input;

  return {
    input: (input * rates.input) / TOKENS_PER_RATE,
    output: outputCost / TOKENS_PER_RATE,
    cacheRead: (cacheRead * (rates.cacheRead ?? 0)) / TOKENS_PER_RATE,
    cacheWrite: writeCost / TOKENS_PER_RATE,
  };
}

function highestTier(tiers: ModelCostTier[], promptTokens: number): ModelCostTier | undefined {
  return tiers
    .map(withCamelKeys<ModelCostTier>)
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
    if (!model) options.onUnpriced?.(["otherModels", index]);
    return model ? priceTokens(model, withCamelKeys(used)) : [];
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
  if (factor === undefined && !LIST_PRICE_TIER.test(serviceTier))
    options.onUnpriced?.(["serviceTier"]);
  return factor ?? 1;
}

function lookUp(
  prices: Readonly<Record<string, number>> | undefined,
  name: string,
): number | undefined {
  return prices && Object.hasOwn(prices, name) ? prices[name] : undefined;
}

/**
 * Renames one object's snake_case keys, and leaves out Python's nulls.
 * The generated mappers would do it too, but triple the size of a bundle that only prices.
 */
function withCamelKeys<T>(object: object): T {
  const entries = Object.entries(object)
    .filter(([, value]) => value != null)
    .map(([key, value]) => [camelCase(key), value]);
  return Object.fromEntries(entries);
}
