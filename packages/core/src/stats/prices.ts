import type { CostBreakdown, Model, ModelCostInput, Usage } from "@turnwire/types/chat";
import { type CostOptions, calculateCost, type PricedModel } from "../models/cost.js";
import { countTokens } from "../models/usage.js";

/** Who was asked, and when. `responseModel` is the name under which the provider answered. */
export interface PricedRequest {
  readonly provider: string;
  readonly model: string;
  readonly responseModel?: string | undefined;
  readonly timestamp?: number | undefined;
}

/** The rates that apply to one request, with its service tier already taken into account. */
export interface Rates extends Pick<CostOptions, "serverTools"> {
  cost: ModelCostInput;
}

/** Looks up the rates of a model that has no list prices. `timestamp` is 0 if it is unknown. */
export type EstimateRates = (request: {
  provider: string;
  model: string;
  timestamp: number;
  usage: Usage;
}) => Rates | undefined;

export interface Price {
  readonly cost?: CostBreakdown;
  /** False if the price of all or part of the request is unknown. */
  readonly isWhole: boolean;
  readonly isEstimate?: boolean;
}

const UNKNOWN: Price = { isWhole: false };

/** Prices requests by the models' list prices, or else by an estimate. */
export class PriceList {
  readonly #byId = new Map<string, Model[]>();
  readonly #estimate: EstimateRates | undefined;

  constructor(models: readonly Model[], estimate?: EstimateRates) {
    this.#estimate = estimate;
    for (const model of models) {
      // A router whose price depends on the request lists it as negative.
      if (!model.cost || model.cost.input < 0 || model.cost.output < 0) continue;
      const namesakes = this.#byId.get(model.id) ?? [];
      this.#byId.set(model.id, namesakes);
      namesakes.push(model);
    }
  }

  price(request: PricedRequest, usage: Usage): Price {
    // A total alone does not say which rates apply.
    if (countTokens(usage) === 0) return UNKNOWN;
    const { provider, timestamp = 0 } = request;
    const ids = [request.responseModel ?? "", request.model].filter(Boolean);
    const listed = (id: string): Model | undefined => this.#find(provider, id);
    const estimated = (model: string): (Rates & { id: string }) | undefined => {
      const rates = this.#estimate?.({ provider, model, timestamp, usage });
      return rates && { ...rates, id: model };
    };
    const others = usage.otherModels?.map(({ model }) => model) ?? [];

    const model = ids.map(listed).find(Boolean);
    if (model)
      return priceWith(model, usage, { otherModels: others.flatMap((id) => listed(id) ?? []) });
    const rates = ids.map(estimated).find(Boolean);
    if (!rates) return UNKNOWN;
    const price = priceWith(rates, usage, {
      serviceTiers: { [usage.serviceTier ?? ""]: 1 },
      serverTools: rates.serverTools,
      otherModels: others.flatMap((id) => listed(id) ?? estimated(id) ?? []),
    });
    return { ...price, isEstimate: true };
  }

  #find(provider: string, id: string): Model | undefined {
    const namesakes = this.#byId.get(id);
    if (provider) return namesakes?.find((model) => model.provider === provider);
    // Providers charge different prices for one model, so none of several is picked.
    return namesakes?.length === 1 ? namesakes[0] : undefined;
  }
}

function priceWith(model: PricedModel, usage: Usage, options: CostOptions): Price {
  const unpriced: unknown[] = [];
  const cost = calculateCost(model, usage, {
    ...options,
    onUnpriced: ([key]) => unpriced.push(key),
  });
  // Other unknown prices add to the known part. A service tier can also lower it, so nothing is known.
  return unpriced.includes("serviceTier") ? UNKNOWN : { cost, isWhole: unpriced.length === 0 };
}
