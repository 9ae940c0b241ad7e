// Values that ask for what a provider does anyway. Leaving one out is no loss.
import type { RequestOptions } from "@turnwire/types/chat";
import { isRecord, sameJson } from "@turnwire/validators/internal";
import { isEmpty } from "../json.js";

const OPTIONS: { [Option in keyof RequestOptions]?: RequestOptions[Option][] } = {
  temperature: [1],
  topP: [1],
  frequencyPenalty: [0],
  presencePenalty: [0],
  stop: [[]],
  metadata: [{}],
  toolChoice: ["auto"],
  parallelToolCalls: [true],
  verbosity: ["medium"],
  reasoningSummary: ["none"],
  serviceTier: ["auto", "default"],
  store: [false],
};

/** The formats' own keys, at any depth of their settings. */
const KEYS: Record<string, unknown[]> = {
  n: [1],
  logprobs: [false],
  top_logprobs: [0],
  modalities: [["text"]],
  response_format: [{ type: "text" }],
  format: [{ type: "text" }],
  prompt_cache_retention: ["in_memory", "in-memory"],
  background: [false],
  truncation: ["disabled"],
  // What a model needs back travels with every reply.
  include: [["reasoning.encrypted_content"]],
  context: ["auto"],
  mode: ["standard", "MODE_UNSPECIFIED"],
  speed: ["standard"],
  anthropic_version: ["bedrock-2023-05-31", "vertex-2023-10-16"],
  candidateCount: [1],
  responseLogprobs: [false],
  responseMimeType: ["text/plain"],
  responseModalities: [["TEXT"]],
  thinkingBudget: [-1],
  performanceConfig: [{ latency: "standard" }],
};

export function statesDefault(options: RequestOptions, option: unknown): boolean {
  return isListed(OPTIONS, String(option), Reflect.get(options, String(option)));
}

/** For a key of a format's own. */
export function keyStatesDefault(key: string, value: unknown): boolean {
  const isBlank = value === "" || sameJson(value, []) || (isRecord(value) && isEmpty(value));
  return isBlank || isListed(KEYS, key, value);
}

function isListed(table: Record<string, unknown[]>, key: string, value: unknown): boolean {
  return Object.hasOwn(table, key) && (table[key] ?? []).some((each) => sameJson(each, value));
}
