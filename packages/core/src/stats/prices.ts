import type { CostBreakdown, Model, Usage } from "@turnwire/types/chat";
import { calculateCost } from "../models/cost.js";

/** Who was asked. `responseModel` is the name under which the provider says that it answered. */
export interface ModelName {
  readonly provider: string;
  readonly model: string;
  readonly responseModel?: string | undefined;
}

export interface Price {
  readonly cost?: CostBreakdown;
  /** False if the price of all or part of the request is unknown. */
  readonly isWhole: boolean;
}

/** The models that have list prices, by name. */
export class PriceList {
  readonly #byId = new Map<string, Model[]>();

  constructor(models: readonly Model[]) {
    for (const model of models) {
      // A router whose price depends on the request lists it as negative.
      if (!model.cost || model.cost.input < 0 || model.cost.output < 0) continue;
      const namesakes = this.#byId.get(model.id) ?? [];
      this.#byId.set(model.id, namesakes);
      namesakes.push(model);
    }
  }

  /** What `usage` costs at list prices, as far as those are known. */
  price({ provider, model, responseModel }: ModelName, usage: Usage): Price {
    const found = this.#find(provider, responseModel) ?? this.#find(provider, model);
    if (!found) return { isWhole: false };
    let isWhole = true;
    const cost = calculateCost(found, usage, {
      otherModels: usage.otherModels?.flatMap((other) => this.#find(provider, other.model) ?? []),
      onUnpriced: ([key]) => {
        // A service tier only scales the list price, where a tool or a model adds to it.
        isWhole &&= key === "serviceTier";
      },
    });
    return { cost, isWhole };
  }

  #find(provider: string, id = ""): Model | undefined {
    const namesakes = this.#byId.get(id);
    if (provider) return namesakes?.find((model) => model.provider === provider);
    // Providers charge different prices for one model, so none of several is picked.
    return namesakes?.length === 1 ? namesakes[0] : undefined;
  }
}
