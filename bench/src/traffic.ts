import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { FormatName } from "turnwire/providers";

/** One recorded exchange with a provider's API. */
export interface Exchange {
  provider?: string;
  model: string;
  request?: Record<string, unknown>;
  events?: unknown[];
}

/** The recordings of one format. None without a corpus. */
export function loadTraffic(format: FormatName): Exchange[] {
  const corpus = process.env.TURNWIRE_CORPUS;
  if (!corpus) return [];
  const lines = readFileSync(join(corpus, "traffic", `${format}.jsonl`), "utf8")
    .trim()
    .split("\n");
  return lines.map((line) => JSON.parse(line));
}
