import type { CostBreakdown, Usage } from "@turnwire/types/chat";
import { sumUsage } from "../models/usage.js";

export interface UsageStats {
  /** The assistant messages. */
  replies: number;
  /** The sums. `cost` covers only the priced requests, and is null if none was priced. */
  usage: Omit<Usage, "cost"> & { cost: CostBreakdown | null };
  /** The share of prompt tokens that were read from the cache; null without prompt tokens. */
  cacheHitRate: number | null;
  /** The requests that used tokens, and whose price is unknown in whole or in part. */
  unpriced: number;
}

/** Adds up usage in constant memory. */
export class UsageTotals {
  replies = 0;
  unpriced = 0;
  hasPriced = false;
  #usages: Usage[] = [];

  add(usage: Usage): void {
    // Summing in batches spares most of the work on the running total.
    if (this.#usages.push(usage) === 64) this.#usages = [sumUsage(this.#usages)];
  }

  include(other: UsageTotals): void {
    this.replies += other.replies;
    this.unpriced += other.unpriced;
    this.hasPriced ||= other.hasPriced;
    for (const usage of other.#usages) this.add(usage);
  }

  toStats(): UsageStats {
    const usage = sumUsage(this.#usages);
    const prompt = usage.input + usage.cacheRead + usage.cacheWrite;
    return {
      replies: this.replies,
      usage: { ...usage, cost: this.unpriced > 0 && !this.hasPriced ? null : usage.cost },
      cacheHitRate: prompt > 0 ? usage.cacheRead / prompt : null,
      unpriced: this.unpriced,
    };
  }
}
