import { isImage } from "../shared/files.js";
import { hash } from "../shared/hash.js";
import { entry, type JsonObject } from "../shared/json.js";
import type { OutgoingPart } from "../shared/outgoing.js";
import { withExtra } from "../shared/provider-data.js";
import { RESPONSES_USAGE } from "../shared/read/openai-usage.js";
import type { OutgoingReply, ReplyHead, ReplyRules } from "../shared/respond/outgoing-reply.js";
import { OPENAI_USAGE_DETAILS, writeOpenAIUsage } from "../shared/respond/usage.js";
import { readStopReason } from "./from-response.js";
import { groupItems, writeItem } from "./write-items.js";

export const REPLY_RULES: ReplyRules = {
  idPrefix: "resp_",
  stopReasons: {
    stop: "completed",
    length: "incomplete.max_output_tokens",
    toolUse: "completed",
    filtered: "incomplete.content_filter",
  },
  readStopReason,
  takesFile: (file) => isImage(file) && file.data !== undefined,
  takesUrlCitations: true,
  argumentsAsText: ["response", "stream"],
  usageDetails: OPENAI_USAGE_DETAILS,
};

/** The item at `index` of a reply's output. One that has no id gets one from its place. */
export function writeOutputItem(
  group: OutgoingPart[],
  replyHash: string,
  index: number,
): JsonObject {
  return writeItem(
    group,
    { takesId: (id) => id !== "" },
    (prefix) => `${prefix}_${replyHash}${index}`,
  );
}

/** A response with no output yet. The keys that repeat the request have their defaults. */
export function writeHead({ id, model, timestamp }: ReplyHead): JsonObject {
  return {
    id,
    object: "response",
    created_at: Math.floor(timestamp / 1000),
    model,
    status: "in_progress",
    output: [],
    error: null,
    incomplete_details: null,
    parallel_tool_calls: true,
    tool_choice: "auto",
    tools: [],
  };
}

export function writeResponse(reply: OutgoingReply): JsonObject {
  const replyHash = hash(reply.id);
  return writeOutcome(
    reply,
    groupItems(reply.parts).map((group, index) => writeOutputItem(group, replyHash, index)),
  );
}

export function writeOutcome(reply: OutgoingReply, output: JsonObject[]): JsonObject {
  const { stopReason, errorMessage, usage, isOwn, response } = reply;
  const [status, reason] = stopReason.includes(".")
    ? stopReason.split(".")
    : [stopReason || "failed"];
  const searches = isOwn && usage.serverToolCalls?.web_search;
  const outcome = {
    status,
    output,
    usage: writeOpenAIUsage(usage, RESPONSES_USAGE, response.usage),
    ...(status === "failed" && { error: { code: "server_error", message: errorMessage } }),
    ...(reason && { incomplete_details: { reason } }),
    ...(searches && { tool_usage: { web_search: { num_requests: searches } } }),
    ...entry("service_tier", isOwn ? usage.serviceTier : undefined),
  };
  return Object.assign(writeHead(reply), withExtra(outcome, response));
}
