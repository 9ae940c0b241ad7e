import type { Usage } from "@turnwire/types/chat";
import { asObject } from "@turnwire/validators/internal/json";
import type { ReplyWritingFormat } from "../format.js";
import { entry, type JsonObject } from "../json.js";
import type { Report } from "../outgoing.js";
import type { UsageKeys } from "../read/openai-usage.js";

/** What usage may say besides its counts, which every format has. */
export type UsageDetail = Exclude<keyof Usage, "input" | "output" | "cacheRead" | "totalTokens">;

const COUNTS = ["input", "output", "cacheRead", "totalTokens"];

export function reportUsage(
  { title, replyRules }: ReplyWritingFormat,
  usage: Usage,
  report: Report,
): void {
  const written: readonly string[] = replyRules.usageDetails;
  for (const key in usage) {
    const isStated = key === "cost" ? usage.cost.totalFromProvider : Reflect.get(usage, key);
    if (!isStated || COUNTS.includes(key) || written.includes(key)) continue;
    report("dropped_metadata", ["usage", key], `the usage of ${title} does not state this apart`);
  }
}

/** Counts such as `{ web_search: n }` as `web_search_requests`. */
export function writeServerToolCalls({ serverToolCalls }: Usage): JsonObject | undefined {
  const counts = Object.entries(serverToolCalls ?? {});
  if (counts.length === 0) return undefined;
  return Object.fromEntries(counts.map(([tool, count]) => [`${tool}_requests`, count]));
}

/**
 * Both OpenAI formats count alike, under other names. Their input includes the cached tokens.
 * `kept` is the rest of the usage, where the reply came in this format.
 */
export function writeOpenAIUsage(usage: Usage, keys: UsageKeys, kept: unknown): JsonObject {
  const { is_byok, cost_details } = asObject(kept);
  // With the user's own key, OpenRouter's `cost` is only its fee.
  const paidUpstream = is_byok ? Number(asObject(cost_details).upstream_inference_cost) || 0 : 0;
  const { output, cacheRead, cacheWrite, cacheWrite12h, reasoning = 0, imageOutput, cost } = usage;
  const input = usage.input + cacheRead + cacheWrite;
  const lifetimes = cacheWrite12h && {
    ttl_12h_tokens: cacheWrite12h,
    ttl_30m_tokens: cacheWrite - cacheWrite12h,
  };
  // Computed keys in a literal take V8's slow path.
  const written: JsonObject = { total_tokens: input + output };
  written[keys.input] = input;
  written[keys.inputDetails] = {
    cached_tokens: cacheRead,
    ...entry("cache_write_tokens", cacheWrite || undefined),
    ...entry("cache_write_tokens_details", lifetimes || undefined),
  };
  written[keys.output] = output;
  written[keys.outputDetails] = {
    reasoning_tokens: reasoning,
    ...entry("image_tokens", imageOutput),
  };
  if (cost.totalFromProvider) written.cost = cost.total - paidUpstream;
  return written;
}

export const OPENAI_USAGE_DETAILS: readonly UsageDetail[] = [
  "cacheWrite",
  "cacheWrite12h",
  "reasoning",
  "imageOutput",
  "cost",
];
