import type { AssistantMessage } from "@turnwire/types/chat";

/** Matches the providers' words for a reply that a filter stopped. */
export const FILTERED =
  /refusal|sensitive|content_filter|guardrail|safety|recitation|blocklist|prohibited|spii|model_armor|jailbreak/i;

/** Whether a filter stopped the reply. A request that was refused with an error body is a plain failure. */
export function wasFiltered(reply: Partial<AssistantMessage>): boolean {
  const { stopReason, rawStopReason = "", error, content = [] } = reply;
  if (stopReason !== "error") return false;
  const hasBegun = rawStopReason !== "" || content.length > 0;
  return FILTERED.test(rawStopReason) || (error?.kind === "content_filter" && hasBegun);
}
