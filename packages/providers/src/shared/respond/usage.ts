import type { Usage } from "@turnwire/types/chat";
import { asObject, getOwn } from "@turnwire/validators/internal";
import type { ReplyWritingFormat } from "../format.js";
import { entry, type JsonObject } from "../json.js";
import type { Report } from "../prepared-parts.js";
import type { UsageKeys } from "../read/openai-usage.js";

/** What usage may say besides its counts, which every format has. */
export type UsageDetail = Exclude<keyof Usage, "input" | "output" | "cacheRead" | "totalTokens">;

const COUNTS = ["input", "output", "cacheRead", "totalTokens"];

/** The providers' words for the tier that a request gets when it asks for none. */
const STANDARD_TIERS = ["standard", "default", "auto", "on_demand"];

function tierIn({ replyRules }: ReplyWritingFormat, tier: string): string | undefined {
  const word = getOwn(replyRules.serviceTiers, STANDARD_TIERS.includes(tier) ? "standard" : tier);
  return typeof word === "string" ? word : undefined;
}

/** The usage with its service tier in the format's own word, or without one. */
export function withServiceTier(format: ReplyWritingFormat, usage: Usage, isOwn: boolean): Usage {
  const { serviceTier } = usage;
  // A batch's rows get that tier when they are read, whatever the format.
  if (!serviceTier || (isOwn && serviceTier !== "batch")) return usage;
  return { ...usage, serviceTier: tierIn(format, serviceTier) };
}

export function reportUsage(format: ReplyWritingFormat, usage: Usage, report: Report): void {
  const written: readonly string[] = format.replyRules.usageDetails;
  const { serviceTier, cost, ...counts } = usage;
  const stated = {
    ...counts,
    cost: cost.totalFromProvider,
    serviceTier: serviceTier && !tierIn(format, serviceTier),
  };
  for (const [key, value] of Object.entries(stated)) {
    if (!value || COUNTS.includes(key) || written.includes(key)) continue;
    report(
      "dropped_metadata",
      ["usage", key],
      `the usage of ${format.title} does not state this apart`,
    );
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
    cache_write_tokens: cacheWrite,
    ...entry("audio_tokens", usage.audioInput),
    ...entry("cache_write_tokens_details", lifetimes || undefined),
  };
  written[keys.output] = output;
  written[keys.outputDetails] = {
    reasoning_tokens: reasoning,
    ...entry("image_tokens", imageOutput),
    ...entry("audio_tokens", usage.audioOutput),
  };
  if (cost.totalFromProvider) written.cost = cost.total - paidUpstream;
  return written;
}

export const OPENAI_USAGE_DETAILS: readonly UsageDetail[] = [
  "cacheWrite",
  "cacheWrite12h",
  "reasoning",
  "imageOutput",
  "audioInput",
  "audioOutput",
  "cost",
];

export const OPENAI_TIERS = {
  standard: "default",
  flex: "flex",
  scale: "scale",
  priority: "priority",
  fast: "fast",
};
