import type { AssistantMessage, Model, Usage } from "@turnwire/types/chat";
import type { LogEntry, LogMessage } from "@turnwire/types/log";
import { countTokens } from "../models/usage.js";
import { type ModelName, PriceList } from "./prices.js";
import { type UsageStats, UsageTotals } from "./usage-totals.js";

export interface ModelStats extends UsageStats {
  provider: string;
  /** Empty for usage that names no model, such as that of a log's summaries or of a tool. */
  model: string;
}

export interface ToolStats {
  name: string;
  calls: number;
  /** The results that have `isError`. */
  failures: number;
}

export interface Stats {
  total: UsageStats;
  /** The costliest first. */
  models: ModelStats[];
  /** The most called first. */
  tools: ToolStats[];
}

const NO_MODEL: ModelName = { provider: "", model: "" };

/** Totals parsed messages and log entries, holding one row for each model and each tool. */
export class StatsCollector {
  readonly #prices: PriceList;
  /** By provider, then by model. */
  readonly #models = new Map<string, Map<string, UsageTotals>>();
  readonly #tools = new Map<string, ToolStats>();

  constructor(models: readonly Model[]) {
    this.#prices = new PriceList(models);
  }

  /** Every entry counts, on whichever branch it is, since all of them were paid for. */
  addEntry(entry: LogEntry): void {
    if (entry.type === "message") this.addMessage(entry.message);
    else if (entry.type === "usage") this.#addUsage(entry, entry.usage);
    else if ((entry.type === "compaction" || entry.type === "branch_summary") && entry.usage) {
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
    this.#addUsage(reply, reply.usage).replies++;
    for (const block of reply.content) {
      if (block.type === "toolCall") this.#tool(block.name).calls++;
    }
  }

  #addUsage(name: ModelName, usage: Usage): UsageTotals {
    const totals = this.#totals(name);
    if (usage.cost.total !== 0 || usage.cost.totalFromProvider) {
      totals.hasPriced = true;
      totals.add(usage);
    } else if (countTokens(usage) + usage.totalTokens > 0) {
      const { cost, isWhole } = this.#prices.price(name, usage);
      if (cost) totals.hasPriced = true;
      if (!isWhole) totals.unpriced++;
      totals.add(cost ? { ...usage, cost } : usage);
    }
    return totals;
  }

  #totals({ provider, model, responseModel }: ModelName): UsageTotals {
    const byModel = getOrAdd(this.#models, provider, () => new Map<string, UsageTotals>());
    return getOrAdd(byModel, model || (responseModel ?? ""), () => new UsageTotals());
  }

  #tool(name: string): ToolStats {
    return getOrAdd(this.#tools, name, () => ({ name, calls: 0, failures: 0 }));
  }
}

function getOrAdd<T>(map: Map<string, T>, key: string, create: () => T): T {
  if (!map.has(key)) map.set(key, create());
  return map.get(key) as T;
}
