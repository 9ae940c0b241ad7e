import type { JsonObject } from "../shared/json.js";
import { withExtra } from "../shared/provider-data.js";
import type { OutgoingReply, ReplyHead, ReplyRules } from "../shared/respond/outgoing-reply.js";
import { readStopReason } from "./from-response.js";
import { writeUsage } from "./usage.js";
import { writeBlock } from "./write-blocks.js";

export const REPLY_RULES: ReplyRules = {
  idPrefix: "msg_",
  stopReasons: { stop: "end_turn", length: "max_tokens", toolUse: "tool_use", filtered: "refusal" },
  readStopReason,
  takesFile: () => false,
  takesUrlCitations: true,
  takesCitedText: true,
  argumentsAsText: ["stream"],
  usageDetails: ["cacheWrite", "cacheWrite1h", "reasoning", "serviceTier", "serverToolCalls"],
};

export function writeHead({ id, model }: ReplyHead): JsonObject {
  return { id, type: "message", role: "assistant", model };
}

export function writeResponse(reply: OutgoingReply): JsonObject {
  const { parts, stopReason, usage, response } = reply;
  const written = {
    content: parts.map(writeBlock),
    stop_reason: stopReason,
    usage: writeUsage(usage, response.usage),
  };
  return { ...writeHead(reply), stop_sequence: null, ...withExtra(written, response) };
}

export function writeError(message: string): JsonObject {
  return { type: "error", error: { type: "api_error", message } };
}
