import type { ModelStats, Stats, UsageStats } from "@turnwire/core";
import { formatCount } from "../write/text.js";
import type { Colors } from "./colors.js";
import { formatTable } from "./table.js";

const USAGE_COLUMNS: Readonly<Record<string, (stats: UsageStats) => string>> = {
  Replies: ({ replies }) => formatCount(replies),
  Input: ({ usage }) => formatCount(usage.input),
  Output: ({ usage }) => formatCount(usage.output),
  "Cache read": ({ usage }) => formatCount(usage.cacheRead),
  "Cache write": ({ usage }) => formatCount(usage.cacheWrite),
  "Cache hit": ({ cacheHitRate }) => formatShare(cacheHitRate),
  Cost: formatCost,
};

/** A table of the models with their total, and one of the tools if any was used. */
export function formatStats({ total, models, tools }: Stats, colors: Colors): string {
  const modelRows = [
    ...models.flatMap((row) => usageRows(nameOf(row), row)),
    ...usageRows("Total", total),
  ];
  const modelTable = formatTable(["Model", ...Object.keys(USAGE_COLUMNS)], modelRows, colors);
  if (tools.length === 0) return modelTable;
  const toolRows = tools.map(({ name, calls, failures }) => [
    name,
    formatCount(calls),
    formatCount(failures),
  ]);
  return `${modelTable}\n${formatTable(["Tool", "Calls", "Failures"], toolRows, colors)}`;
}

/** The row of `stats`, then one for each other model that took part in its requests. */
function usageRows(name: string, stats: UsageStats): string[][] {
  const others = (stats.usage.otherModels ?? []).map((other) => [
    `  + ${other.model}`,
    "",
    ...[other.input, other.output, other.cacheRead, other.cacheWrite].map(formatCount),
  ]);
  return [[name, ...Object.values(USAGE_COLUMNS).map((format) => format(stats))], ...others];
}

function nameOf({ provider, model }: ModelStats): string {
  return [provider, model || "(no model named)"].filter(Boolean).join("/");
}

function formatShare(share: number | null): string {
  return share === null ? "-" : `${(share * 100).toFixed(1)}%`;
}

function formatCost({ usage: { cost }, unpriced, estimated }: UsageStats): string {
  if (!cost) return "unknown";
  const [dollars, fraction] = cost.total.toFixed(4).split(".");
  const isTiny = cost.total > 0 && cost.total < 0.00005;
  const amount = isTiny ? "<$0.0001" : `$${formatCount(Number(dollars))}.${fraction}`;
  const known = estimated > 0 ? `~${amount}` : amount;
  return unpriced > 0 ? `${known} + unknown` : known;
}
