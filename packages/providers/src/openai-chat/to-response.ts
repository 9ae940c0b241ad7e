import { isImage, mediaTypeOf } from "../shared/files.js";
import { entry, type JsonObject } from "../shared/json.js";
import type { OutgoingPart } from "../shared/outgoing.js";
import { withExtra } from "../shared/provider-data.js";
import { CHAT_USAGE } from "../shared/read/openai-usage.js";
import type { OutgoingReply, ReplyHead, ReplyRules } from "../shared/respond/outgoing-reply.js";
import {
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
  },
  readStopReason,
  takesFile: (file) =>
    isImage(file)
      ? Boolean(file.data ?? file.url)
      : Boolean(file.data) && mediaTypeOf(file).startsWith("audio/"),
  takesUrlCitations: true,
  argumentsAsText: ["response", "stream"],
  usageDetails: OPENAI_USAGE_DETAILS,
};

export function writeHead({ id, model, timestamp }: ReplyHead, object: string): JsonObject {
  return { id, object, created: Math.floor(timestamp / 1000), model };
}

export function writeResponse(reply: OutgoingReply): JsonObject {
  const { parts, extra, stopReason, response } = reply;
  const spoken = parts.filter((part) => part.extra["~transcript"]);
  const audio = parts.flatMap((part) =>
    part.type === "file" && !isImage(part) ? writeSound(part, joinTexts(spoken, "")) : [],
  )[0];
  const rest = audio ? parts.filter((part) => !spoken.includes(part)) : parts;
  const message = { refusal: null, ...writeReply(rest, extra), ...entry("audio", audio) };
  const choice = withExtra(
    { index: 0, message, finish_reason: stopReason, logprobs: null },
    response.choice,
  );
  return { ...writeHead(reply, "chat.completion"), choices: [choice], ...writeOutcome(reply) };
}

export function writeSound(file: OutgoingPart & { type: "file" }, transcript: string): JsonObject {
  return { id: "", expires_at: 0, ...withExtra({ data: file.data, transcript }, file.extra) };
}

/** The usage, and the keys that the reply had beside its choices. */
export function writeOutcome({ usage, response, isOwn }: OutgoingReply): JsonObject {
  const { choice, ...rest } = response;
  const counts = writeOpenAIUsage(usage, CHAT_USAGE, rest.usage);
  if (!isOwn) return { usage: counts };
  const toolCalls = entry("server_tool_use_details", writeServerToolCalls(usage));
  return withExtra(
    { usage: { ...counts, ...toolCalls }, ...entry("service_tier", usage.serviceTier) },
    rest,
  );
}

export function writeError(message: string): JsonObject {
  return { error: { message, type: "server_error", param: null, code: null } };
}
