import { isAudio, isImage } from "../shared/files.js";
import { entry, type JsonObject, merge } from "../shared/json.js";
import type { PreparedPart } from "../shared/prepared-parts.js";
import { withKeptKeys } from "../shared/provider-data.js";
import { CHAT_USAGE } from "../shared/read/openai-usage.js";
import type { ReplyHead } from "../shared/respond/head.js";
import { OPENAI_ERRORS } from "../shared/respond/openai-errors.js";
import type { PreparedReply } from "../shared/respond/prepare-reply.js";
import type { ReplyRules } from "../shared/respond/rules.js";
import {
  OPENAI_TIERS,
  OPENAI_USAGE_DETAILS,
  writeOpenAIUsage,
  writeServerToolCalls,
} from "../shared/respond/usage.js";
import { joinTexts } from "../shared/write/turns.js";
import { readStopReason } from "./choice.js";
import { writeReply } from "./write-reply.js";

export const REPLY_RULES: ReplyRules = {
  idPrefix: "chatcmpl-",
  stopReasons: {
    stop: "stop",
    length: "length",
    toolUse: "tool_calls",
    filtered: "content_filter",
    refused: "stop",
  },
  readStopReason,
  takesFile: (file) =>
    isImage(file) ? Boolean(file.data ?? file.url) : Boolean(file.data) && isAudio(file),
  takesUrlCitations: true,
  argumentsAsText: ["response", "stream"],
  usageDetails: OPENAI_USAGE_DETAILS,
  serviceTiers: OPENAI_TIERS,
  errors: OPENAI_ERRORS,
  callHints: (type) => ({ "~custom": type === "custom", "~legacy": type === "legacy" }),
  joinsThinking: true,
  holdWrapper: (part, wrapper) => merge(part, { thinkingSignature: wrapper }),
};

/** A reply with a call in the older form has a finish reason of its own. */
export function finishReasonOf({ stopReason, parts }: PreparedReply): string {
  const isLegacy =
    stopReason === "tool_calls" && parts.some(({ formatData }) => formatData["~legacy"]);
  return isLegacy ? "function_call" : stopReason;
}

export function writeHead({ id, model, timestamp }: ReplyHead, object: string): JsonObject {
  return { id, object, created: Math.floor(timestamp / 1000), model };
}

export function writeResponse(reply: PreparedReply): JsonObject {
  const { parts, formatData, response } = reply;
  const spoken = parts.filter((part) => part.formatData["~transcript"]);
  const audio = parts.flatMap((part) =>
    part.type === "file" && !isImage(part) ? writeSound(part, joinTexts(spoken, "")) : [],
  )[0];
  const rest = audio ? parts.filter((part) => !spoken.includes(part)) : parts;
  const message = { refusal: null, ...writeReply(rest, formatData), ...entry("audio", audio) };
  const choice = withKeptKeys(
    { index: 0, message, finish_reason: finishReasonOf(reply), logprobs: null },
    response.choice,
  );
  return { ...writeHead(reply, "chat.completion"), choices: [choice], ...writeOutcome(reply) };
}

export function writeSound(file: PreparedPart & { type: "file" }, transcript: string): JsonObject {
  return {
    id: "",
    expires_at: 0,
    ...withKeptKeys({ data: file.data, transcript }, file.formatData),
  };
}

/** The usage, and the keys that the reply had beside its choices. */
export function writeOutcome({ usage, response, isOwn }: PreparedReply): JsonObject {
  const { choice, ...rest } = response;
  const counts = writeOpenAIUsage(usage, CHAT_USAGE, rest.usage);
  const toolCalls = isOwn && entry("server_tool_use_details", writeServerToolCalls(usage));
  return withKeptKeys(
    { usage: merge(counts, toolCalls), ...entry("service_tier", usage.serviceTier) },
    rest,
  );
}
