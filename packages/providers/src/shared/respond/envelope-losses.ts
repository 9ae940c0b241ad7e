// Reports what a response said around its message, where the target format has no place for it.
import type { AssistantMessage } from "@turnwire/types/chat";
import type { Path } from "@turnwire/validators";
import { asObject, describeValue, isContainer, isRecord } from "@turnwire/validators/internal";
import type { FormatName } from "../format.js";
import type { Report } from "../prepared-parts.js";

/** The keys that hold further keys of the response. */
const GROUPS = new Set(["choice", "candidate", "message", "usage", "usageMetadata", "x_groq"]);

/** They say how the request was served, or say again what a typed field holds. */
const BOOKKEEPING = new Set(
  `id request_id seed system_fingerprint provider native_finish_reason finishMessage channel metadata
  metrics amazon-bedrock-invocationMetrics sla_metrics time_info queue_time prompt_time
  completion_time total_time avgLogprobs trafficType is_byok cost_details usage_breakdown
  prompt_cache_miss_tokens total_tokens promptTokensDetails cacheTokensDetails
  candidatesTokensDetails toolUsePromptTokensDetails cacheDetails`.split(/\s+/),
);

/** Values that state only the default. */
const DEFAULTS = new Map<string, unknown[]>([
  ["inference_geo", ["global", "not_available"]],
  ["speed", ["standard"]],
  ["latency", ["standard"]],
  ["payer", ["developer"]],
]);

/** A filter's verdicts, which some providers give on every reply. They matter once one is a hit. */
const VERDICTS = new Set([
  "safetyRatings",
  "content_filter_results",
  "prompt_filter_results",
  "content_filters",
]);
const HIT = /"(filtered|blocked|detected)":true/;

/** `kept` is the format whose keys are written, if the reply came in it. */
export function reportEnvelope(
  { providerData = {} }: AssistantMessage,
  kept: FormatName | undefined,
  report: Report,
): void {
  function visit(group: unknown, path: Path, owner: string): void {
    for (const [key, value] of Object.entries(asObject(group))) {
      if (GROUPS.has(key) && isRecord(value)) visit(value, [...path, key], owner);
      else if (saysSomething(key, value)) {
        const reason = `${describeValue(key)} is left out: it goes only to ${describeValue(owner)}`;
        report("dropped_metadata", [...path, key], reason);
      }
    }
  }
  for (const [name, data] of Object.entries(providerData)) {
    if (name !== kept)
      visit(asObject(data)["~response"], ["providerData", name, "~response"], name);
  }
}

function saysSomething(key: string, value: unknown): boolean {
  if (value === null || BOOKKEEPING.has(key) || DEFAULTS.get(key)?.includes(value)) return false;
  if (VERDICTS.has(key)) return HIT.test(JSON.stringify(value));
  if (!isContainer(value)) return true;
  return Object.entries(value).some(([inner, item]) =>
    DEFAULTS.has(inner) || isContainer(item) ? saysSomething(inner, item) : item !== null,
  );
}
