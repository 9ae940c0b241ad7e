import type { CostBreakdown, Model, Usage } from "@turnwire/types/chat";
import { calculateCost } from "../models/cost.js";

/** Who was asked. `responseModel` is the name under which the provider says that it answered. */
export interface ModelName {
  readonly provider: string;
  readonly model: string;
  readonly responseModel?: string | undefined;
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

  /** What `usage` costs at list prices, or undefined if those are not known. */
  costOf({ provider, model, responseModel }: ModelName, usage: Usage): CostBreakdown | undefined {
    const found = this.#find(provider, responseModel) ?? this.#find(provider, model);
    return found && calculateCost(found, usage);
  }

  #find(provider: string, id = ""): Model | undefined {
    const namesakes = this.#byId.get(id);
    if (provider) return namesakes?.find((model) => model.provider === provider);
    // Providers charge different prices for one model, so none of several is picked.
    return namesakes?.length === 1 ? namesakes[0] : undefined;
  }
}
