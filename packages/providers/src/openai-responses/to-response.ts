import { isImage } from "../shared/files.js";
import { hash } from "../shared/hash.js";
import { entry, type JsonObject, merge } from "../shared/json.js";
import type { PreparedPart } from "../shared/prepared-parts.js";
import { withKeptKeys } from "../shared/provider-data.js";
import { RESPONSES_USAGE } from "../shared/read/openai-usage.js";
import type { ReplyHead } from "../shared/respond/head.js";
import { OPENAI_ERRORS } from "../shared/respond/openai-errors.js";
import type { PreparedReply } from "../shared/respond/prepare-reply.js";
import type { ReplyRules } from "../shared/respond/rules.js";
import { OPENAI_TIERS, OPENAI_USAGE_DETAILS, writeOpenAIUsage } from "../shared/respond/usage.js";
import { writeResponseError } from "./errors.js";
import { readStopReason } from "./from-response.js";
import { completeItem, repeatRequest } from "./required-keys.js";
import { reasoningItemOf } from "./signatures.js";
import { groupItems, writeItem } from "./write-items.js";

export const REPLY_RULES: ReplyRules = {
  idPrefix: "resp_",
  stopReasons: {
    stop: "completed",
    length: "incomplete.max_output_tokens",
    toolUse: "completed",
    filtered: "incomplete.content_filter",
    refused: "completed",
  },
  readStopReason,
  takesFile: (file) => isImage(file) && file.data !== undefined,
  takesUrlCitations: true,
  argumentsAsText: ["response", "stream"],
  usageDetails: OPENAI_USAGE_DETAILS,
  serviceTiers: OPENAI_TIERS,
  errors: OPENAI_ERRORS,
  callHints: (type) =>
    type === "function" ? {} : { "~type": type === "custom" ? "custom_tool_call" : type },
  // The format's own reasoning keeps its item.
  holdWrapper: (part, encrypted_content) =>
    merge(part, {
      thinkingSignature: part.thinkingSignature
        ? JSON.stringify(merge(reasoningItemOf(part), { encrypted_content }))
        : encrypted_content,
    }),
};

/** The item at `index` of a reply's output. One that has no id gets one from its place. */
export function writeOutputItem(
  group: PreparedPart[],
  replyHash: string,
  index: number,
): JsonObject {
  return completeItem(
    writeItem(group, { takesId: (id) => id !== "" }, (prefix) => `${prefix}_${replyHash}${index}`),
  );
}

/** A response with no output yet. */
export function writeHead({ id, model, timestamp, request }: ReplyHead): JsonObject {
  return {
    id,
    object: "response",
    created_at: Math.floor(timestamp / 1000),
    model,
    status: "in_progress",
    output: [],
    error: null,
    incomplete_details: null,
    access_programs: null,
    ...repeatRequest(request),
  };
}

export function writeResponse(reply: PreparedReply): JsonObject {
  const replyHash = hash(reply.id);
  return writeOutcome(
    reply,
    groupItems(reply.parts).map((group, index) => writeOutputItem(group, replyHash, index)),
  );
}

export function writeOutcome(reply: PreparedReply, output: JsonObject[]): JsonObject {
  const { stopReason, failure, usage, isOwn, response } = reply;
  const [status, reason] = stopReason.includes(".")
    ? stopReason.split(".")
    : [stopReason || "failed"];
  const searches = isOwn && usage.serverToolCalls?.web_search;
  const outcome = {
    status,
    output,
    usage: writeOpenAIUsage(usage, RESPONSES_USAGE, response.usage),
    ...(status === "failed" && failure && { error: writeResponseError(failure) }),
    ...(reason && { incomplete_details: { reason } }),
    ...(searches && { tool_usage: { web_search: { num_requests: searches } } }),
    ...entry("service_tier", usage.serviceTier),
  };
  return Object.assign(writeHead(reply), withKeptKeys(outcome, response));
}
