import type { AssistantMessage, Model, Usage } from "@turnwire/types/chat";
import type { LogEntry, LogMessage } from "@turnwire/types/log";
import type { ModelStats, Stats, ToolStats } from "@turnwire/types/report";
import { asObject } from "@turnwire/validators/internal";
import { BATCH_ROW } from "../messages/hints.js";
import { countTokens } from "../models/usage.js";
import { type EstimateRates, type PricedRequest, PriceList } from "./prices.js";
import { UsageTotals } from "./usage-totals.js";

const NO_MODEL: PricedRequest = { provider: "", model: "" };

/** Totals parsed messages and log entries, holding one row for each model and each tool. */
export class StatsCollector {
  readonly #prices: PriceList;
  /** By provider, then by model. */
  readonly #models = new Map<string, Map<string, UsageTotals>>();
  readonly #tools = new Map<string, ToolStats>();

  constructor(models: readonly Model[], estimate?: EstimateRates) {
    this.#prices = new PriceList(models, estimate);
  }

  /** Every entry counts, on whichever branch it is, since all of them were paid for. */
  addEntry(entry: LogEntry): void {
    if (entry.type === "message") this.addMessage(entry.message);
    else if (entry.type === "usage") {
      this.#addUsage({ ...entry, timestamp: Date.parse(entry.timestamp) || 0 }, entry.usage);
    } else if ((entry.type === "compaction" || entry.type === "branch_summary") && entry.usage) {
      this.#addUsage(NO_MODEL, entry.usage);
    }
  }

  addMessage(message: LogMessage): void {
    if (message.role === "assistant") this.#addReply(message);
    else if (message.role === "toolResult") {
      if (message.isError) this.#tool(message.toolName).failures++;
      if (message.usage) this.#addUsage(NO_MODEL, message.usage);
    }
  }

  toStats(): Stats {
    const total = new UsageTotals();
    const models: ModelStats[] = [];
    for (const [provider, byModel] of this.#models) {
      for (const [model, totals] of byModel) {
        total.include(totals);
        models.push({ provider, model, ...totals.toStats() });
      }
    }
    const cost = ({ usage }: ModelStats): number => usage.cost?.total ?? 0;
    return {
      total: total.toStats(),
      models: models.sort((a, b) => cost(b) - cost(a) || b.usage.totalTokens - a.usage.totalTokens),
      tools: [...this.#tools.values()].sort((a, b) => b.calls - a.calls),
    };
  }

  #addReply(reply: AssistantMessage): void {
    // A batch's reply that 0.2 stored has its row, but not the tier.
    const usage = isFromBatch(reply) ? { ...reply.usage, serviceTier: "batch" } : reply.usage;
    this.#addUsage(reply, usage).replies++;
    for (const block of reply.content) {
      if (block.type === "toolCall") this.#tool(block.name).calls++;
    }
  }

  #addUsage(request: PricedRequest, usage: Usage): UsageTotals {
    const totals = this.#totals(request);
    if (usage.cost.total !== 0 || usage.cost.totalFromProvider) {
      totals.hasPriced = true;
      totals.add(usage);
    } else if (countTokens(usage) + usage.totalTokens > 0) {
      const { cost, isWhole, isEstimate } = this.#prices.price(request, usage);
      if (cost) totals.hasPriced = true;
      if (!isWhole) totals.unpriced++;
      if (isEstimate) totals.estimated++;
      totals.add(cost ? { ...usage, cost } : usage);
    }
    return totals;
  }

  #totals({ provider, model, responseModel }: PricedRequest): UsageTotals {
    const byModel = getOrAdd(this.#models, provider, () => new Map<string, UsageTotals>());
    return getOrAdd(byModel, model || (responseModel ?? ""), () => new UsageTotals());
  }

  #tool(name: string): ToolStats {
    return getOrAdd(this.#tools, name, () => ({ name, calls: 0, failures: 0 }));
  }
}

function isFromBatch({ providerData = {} }: AssistantMessage): boolean {
  return Object.values(providerData).some((data) => BATCH_ROW in asObject(data));
}

function getOrAdd<T>(map: Map<string, T>, key: string, create: () => T): T {
  if (!map.has(key)) map.set(key, create());
  return map.get(key) as T;
}
