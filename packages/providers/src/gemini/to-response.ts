import type { Usage } from "@turnwire/types/chat";
import { asObject } from "@turnwire/validators/internal/json";
import { entry, type JsonObject } from "../shared/json.js";
import { withExtra } from "../shared/provider-data.js";
import type { Emit, Encoder } from "../shared/respond/encoder.js";
import type { OutgoingReply, ReplyHead, ReplyRules } from "../shared/respond/outgoing-reply.js";
import { readStopReason } from "./from-response.js";
import { writeGrounding } from "./grounding.js";
import { writePart } from "./write-parts.js";

export const REPLY_RULES: ReplyRules = {
  idPrefix: "",
  stopReasons: { stop: "STOP", length: "MAX_TOKENS", toolUse: "STOP", filtered: "SAFETY" },
  readStopReason,
  takesFile: ({ text }) => text === undefined,
  takesUrlCitations: true,
  argumentsAsText: [],
  usageDetails: ["reasoning", "imageOutput"],
};

export function writeResponse(reply: OutgoingReply): JsonObject {
  return writeLast(
    reply,
    reply.parts.map((part) => writePart(part)),
    false,
  );
}

export function writeError(message: string): JsonObject {
  return { error: { code: 500, message, status: "INTERNAL" } };
}

/** Each event is a small response. A call goes out whole, since only Vertex AI streams arguments. */
export function createEncoder(emit: Emit): Encoder {
  let labels: JsonObject = {};
  const send = (part: JsonObject): void =>
    emit({ candidates: [{ content: { role: "model", parts: [part] }, index: 0 }], ...labels });
  return {
    overlap: "none",
    restates: ["citations"],
    sendsWhole: () => true,
    start(head): void {
      labels = writeLabels(head);
    },
    open(): void {},
    add({ head, text: sent }, text): void {
      if (head.type === "toolCall") return;
      const part = head.type === "text" ? { text } : { text, thought: true };
      send(sent.length === text.length ? withExtra(part, head.extra) : part);
    },
    close(_, whole): void {
      if (whole.type === "toolCall") send(writePart(whole));
      else if (whole.type === "text" && whole.textSignature)
        send({ text: "", thoughtSignature: whole.textSignature });
      else if (whole.type === "thinking" && whole.thinkingSignature)
        send({ text: "", thought: true, thoughtSignature: whole.thinkingSignature });
    },
    abandon(): void {},
    part: (part) => send(writePart(part)),
    end: (reply) =>
      emit(
        reply.stopReason ? writeLast(reply, [{ text: "" }], true) : writeError(reply.errorMessage),
      ),
  };
}

function writeLabels({ id, model, timestamp }: ReplyHead): JsonObject {
  return {
    responseId: id,
    ...entry("modelVersion", model),
    ...(timestamp > 0 && entry("createTime", new Date(timestamp).toJSON() ?? undefined)),
  };
}

/** A whole response, or the last event of a stream. */
function writeLast(reply: OutgoingReply, parts: JsonObject[], isStream: boolean): JsonObject {
  const { candidate: kept, ...rest } = reply.response;
  const hasFailed = reply.ending === "filtered" || reply.ending === "failed";
  const candidate = {
    content: withExtra({ role: "model", parts }, reply.extra),
    finishReason: reply.stopReason,
    ...(hasFailed && { finishMessage: reply.errorMessage }),
    ...entry(
      "groundingMetadata",
      writeGrounding(reply.parts, asObject(kept).groundingMetadata, isStream),
    ),
    index: 0,
  };
  const usageMetadata = writeUsage(reply.usage, reply.isOwn);
  return withExtra(
    { candidates: [withExtra(candidate, kept)], usageMetadata, ...writeLabels(reply) },
    rest,
  );
}

function writeUsage(usage: Usage, isOwn: boolean): JsonObject {
  const { input, output, cacheRead, cacheWrite, imageOutput, serviceTier } = usage;
  const thoughts = Math.min(usage.reasoning ?? 0, output);
  const prompt = input + cacheRead + cacheWrite;
  return {
    promptTokenCount: prompt,
    candidatesTokenCount: output - thoughts,
    totalTokenCount: prompt + output,
    ...(cacheRead > 0 && { cachedContentTokenCount: cacheRead }),
    ...(thoughts > 0 && { thoughtsTokenCount: thoughts }),
    ...(isOwn
      ? entry("serviceTier", serviceTier)
      : imageOutput && {
          candidatesTokensDetails: [{ modality: "IMAGE", tokenCount: imageOutput }],
        }),
  };
}
