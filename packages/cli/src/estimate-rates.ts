import { calcPrice, type ModelPrice, type PriceContext } from "@pydantic/genai-prices";
import type { EstimateRates, Rates } from "@turnwire/core";
import { isListPriceTier } from "@turnwire/core/internal";
import type { Usage } from "@turnwire/types/chat";
import { sameJson } from "@turnwire/validators/internal";

/** Some prices change with the time of day, on the half hour. */
const PRICE_PERIOD_MS = 30 * 60 * 1000;

/** Rates from the data that is bundled with `@pydantic/genai-prices`. Nothing is fetched. */
export function bundledRates(): EstimateRates {
  // A look-up is slow, and a log asks for one model many times in a row.
  const latest = new Map<string, { period: number; prices: ModelPrice | undefined }>();
  return ({ provider, model, timestamp, usage }) => {
    const time = new Date(timestamp || Number.NaN).getTime() || Date.now();
    const period = Math.floor(time / PRICE_PERIOD_MS);
    const key = JSON.stringify([provider, model, usage.serviceTier]);
    let found = latest.get(key);
    if (found?.period !== period) {
      found = { period, prices: findPrices(provider, model, new Date(time), usage.serviceTier) };
      latest.set(key, found);
    }
    return found.prices && toRates(found.prices, usage);
  };
}

function findPrices(
  providerId: string,
  model: string,
  timestamp: Date,
  tier = "",
): ModelPrice | undefined {
  const lookUp = (priceContext: PriceContext): ModelPrice | undefined =>
    calcPrice({}, model, { providerId, timestamp, priceContext })?.model_price;
  const listPrices = lookUp({});
  if (!tier || isListPriceTier(tier)) return listPrices;
  const name = tier.toLowerCase();
  const prices = lookUp(name === "batch" ? { processing: name } : { service_tier: name });
  // For a tier that it does not know, the package gives the list prices.
  return sameJson(prices, listPrices) ? undefined : prices;
}

function toRates(prices: ModelPrice, usage: Usage): Rates | undefined {
  const promptTokens = usage.input + usage.cacheRead + usage.cacheWrite;
  const rate = (key: string): number | undefined => {
    const price = prices[key];
    if (typeof price !== "object") return price;
    return price.tiers.findLast(({ start }) => promptTokens > start)?.price ?? price.base;
  };
  const [input, output] = [rate("input_mtok"), rate("output_mtok")];
  // A fee for each request has no place among the rates.
  if (input === undefined || output === undefined || rate("requests_kcount")) return undefined;
  const search = rate("web_searches_kcount");
  return {
    cost: {
      input,
      output,
      // In this data, cached tokens without a rate of their own cost the same as other input.
      cacheRead: rate("cache_read_mtok") ?? input,
      cacheWrite: rate("cache_write_mtok") ?? input,
      imageOutput: usage.imageOutput ? rate("output_image_mtok") : undefined,
    },
    serverTools: search === undefined ? undefined : { web_search: search / 1000 },
  };
}
