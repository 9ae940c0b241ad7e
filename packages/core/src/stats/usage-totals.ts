import type { Usage } from "@turnwire/types/chat";
import type { UsageStats } from "@turnwire/types/report";
import { sumUsage } from "../models/usage.js";

/** Adds up usage in constant memory. */
export class UsageTotals {
  replies = 0;
  unpriced = 0;
  estimated = 0;
  hasPriced = false;
  #usages: Usage[] = [];

  add(usage: Usage): void {
    // Summing in batches spares most of the work on the running total.
    if (this.#usages.push(usage) === 64) this.#usages = [sumUsage(this.#usages)];
  }

  include(other: UsageTotals): void {
    this.replies += other.replies;
    this.unpriced += other.unpriced;
    this.estimated += other.estimated;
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
      estimated: this.estimated,
    };
  }
}
