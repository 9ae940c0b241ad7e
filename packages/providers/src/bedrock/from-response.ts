import type { StopReason } from "@turnwire/types/chat";
import { CLAUDE_STOP_REASONS } from "../shared/endings.js";
import type { Field } from "../shared/read/field.js";
import type { Reply } from "../shared/read/reply.js";
import { toUsage, usageRest } from "../shared/read/usage.js";
import { readReplyBlock } from "./read-blocks.js";

const STOP_REASONS = new Map<string, StopReason>([
  ...CLAUDE_STOP_REASONS,
  ["content_filtered", "error"],
  ["guardrail_intervened", "error"],
  ["malformed_model_output", "error"],
  ["malformed_tool_use", "error"],
  ["refusal", "error"],
]);

export function readStopReason(raw: string): StopReason | undefined {
  return STOP_REASONS.get(raw);
}

export function readResponse(body: Field, reply: Reply): void {
  const message = body.get("output").get("message");
  for (const block of message.get("content").items()) readReplyBlock({ block, mark: {} }, reply);
  message.skip(["role"]);
  reply.formatData = message.rest();
  message.take();
  readOutcome(body, reply);
  reply.distrustLastCall();
}

/** What a response has beside its message. A stream has it in its last two events. */
export function readOutcome(source: Field, reply: Reply): void {
  const raw = source.get("stopReason").string("");
  if (raw) reply.stopAt(source.get("stopReason"), raw, readStopReason(raw));
  const usage = source.get("usage");
  if (usage.present) {
    const count = (key: string): number => usage.get(key).count(0);
    const hour = usage
      .get("cacheDetails")
      .items()
      .find((each) => each.get("ttl").value === "1h");
    usage.skip(["totalTokens", "cacheReadInputTokenCount", "cacheWriteInputTokenCount"]);
    reply.usage = toUsage({
      input: count("inputTokens"),
      output: count("outputTokens"),
      cacheRead: count("cacheReadInputTokens"),
      cacheWrite: count("cacheWriteInputTokens"),
      cacheWrite1h: hour?.get("inputTokens").count(0),
      serviceTier: source.get("serviceTier").get("type").string(""),
    });
    reply.keep(usageRest("usage", usage));
  }
  // The SDK adds `$metadata`, and the stream pads its events with `p`.
  source.skip(["$metadata", "p"]);
  reply.keep(source.rest());
}
