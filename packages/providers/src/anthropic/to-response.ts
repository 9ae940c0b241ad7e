import type { JsonObject } from "../shared/json.js";
import type { PreparedPart } from "../shared/prepared-parts.js";
import { withKeptKeys } from "../shared/provider-data.js";
import type { ReplyHead } from "../shared/respond/head.js";
import type { PreparedReply } from "../shared/respond/prepare-reply.js";
import type { ReplyRules } from "../shared/respond/rules.js";
import { holdAsSignature } from "../shared/signatures/signer.js";
import { ERRORS } from "./errors.js";
import { readStopReason } from "./from-response.js";
import { writeUsage } from "./usage.js";
import { writeBlock } from "./write-blocks.js";

export const REPLY_RULES: ReplyRules = {
  idPrefix: "msg_",
  stopReasons: {
    stop: "end_turn",
    length: "max_tokens",
    toolUse: "tool_use",
    filtered: "refusal",
    refused: "refusal",
    stopSequence: "stop_sequence",
    paused: "pause_turn",
    contextWindow: "model_context_window_exceeded",
  },
  readStopReason,
  takesFile: () => false,
  takesUrlCitations: true,
  takesCitedText: true,
  argumentsAsText: ["stream"],
  usageDetails: ["cacheWrite", "cacheWrite1h", "reasoning", "serverToolCalls"],
  serviceTiers: { standard: "standard", priority: "priority", batch: "batch" },
  errors: ERRORS,
  holdWrapper: holdAsSignature,
};

/** The keys of how a message ended, which the API always sends. */
export const NO_OUTCOME = { stop_sequence: null, stop_details: null, container: null };

/** A block of a response has some keys that one of a request may lack. */
export function writeResponseBlock(part: PreparedPart): JsonObject {
  const block = writeBlock(part);
  if (part.type === "text") block.citations ??= null;
  if (part.type === "toolCall") block.caller ??= { type: "direct" };
  return block;
}

export function writeHead({ id, model }: ReplyHead): JsonObject {
  return { id, type: "message", role: "assistant", model, diagnostics: null, ...NO_OUTCOME };
}

export function writeResponse(reply: PreparedReply): JsonObject {
  const { parts, stopReason, usage, response } = reply;
  const written = {
    content: parts.map(writeResponseBlock),
    stop_reason: stopReason,
    usage: writeUsage(usage, response.usage),
  };
  return { ...writeHead(reply), ...withKeptKeys(written, response) };
}
