import { wasFiltered } from "@turnwire/core/internal";
import type { AssistantMessage, StopReason } from "@turnwire/types/chat";
import { asObject } from "@turnwire/validators/internal";
import type { HasProviderData } from "./provider-data.js";

/** The endings that every format can express. */
export type BasicEnding = "stop" | "length" | "toolUse" | "filtered" | "failed";

/** The endings that only some formats have a word for, and what the others say instead. */
export const FALLBACKS = {
  stopSequence: "stop",
  paused: "stop",
  refused: "stop",
  contextWindow: "length",
  malformedCall: "failed",
} as const;

export type Ending = BasicEnding | keyof typeof FALLBACKS;

/** The providers' words for those endings. */
const WORDS = new Map<string, keyof typeof FALLBACKS>([
  ["stop_sequence", "stopSequence"],
  ["pause_turn", "paused"],
  ["compaction", "paused"],
  ["model_context_window_exceeded", "contextWindow"],
  ["model_length", "contextWindow"],
  ["malformed_tool_use", "malformedCall"],
  ["MALFORMED_FUNCTION_CALL", "malformedCall"],
]);

/** Claude's words for an ending that is no failure. Its other hosts pass them on. */
export const CLAUDE_STOP_REASONS: [string, StopReason][] = [
  ["end_turn", "stop"],
  ["stop_sequence", "stop"],
  ["tool_use", "stop"],
  ["pause_turn", "stop"],
  ["max_tokens", "length"],
  ["model_context_window_exceeded", "length"],
];

export function isPause(raw: string): boolean {
  return WORDS.get(raw) === "paused";
}

/** Whether a part has this hint, from any format. */
export function hasHint({ providerData = {} }: HasProviderData, hint: string): boolean {
  return Object.values(providerData).some((data) => asObject(data)[hint] === true);
}

export function endingOf(message: AssistantMessage): Ending {
  const { stopReason, rawStopReason: raw = "", content } = message;
  const isNormal = stopReason === "stop" || stopReason === "length" || stopReason === "toolUse";
  const basic = isNormal ? stopReason : "failed";
  const named = WORDS.get(raw);
  if (named && FALLBACKS[named] === basic) return named;
  if (basic === "stop" && content.some((part) => hasHint(part, "~refusal"))) return "refused";
  return wasFiltered(message) ? "filtered" : basic;
}
