import { asObject } from "@turnwire/validators/internal";
import { entry, type JsonObject, merge } from "../shared/json.js";
import { withKeptKeys } from "../shared/provider-data.js";
import type { Emit, Encoder } from "../shared/respond/encoder.js";
import type { ReplyHead } from "../shared/respond/head.js";
import type { PreparedReply } from "../shared/respond/prepare-reply.js";
import type { ReplyRules } from "../shared/respond/rules.js";
import { ERRORS, writeError } from "./errors.js";
import { readStopReason } from "./from-response.js";
import { writeGrounding } from "./grounding.js";
import { writePart } from "./write-parts.js";

export const REPLY_RULES: ReplyRules = {
  idPrefix: "",
  stopReasons: {
    stop: "STOP",
    length: "MAX_TOKENS",
    toolUse: "STOP",
    filtered: "SAFETY",
    malformedCall: "MALFORMED_FUNCTION_CALL",
  },
  readStopReason,
  takesFile: ({ text }) => text === undefined,
  takesUrlCitations: true,
  argumentsAsText: [],
  usageDetails: ["reasoning", "imageOutput", "audioInput", "audioOutput"],
  serviceTiers: { standard: "standard", flex: "flex", priority: "priority" },
  errors: ERRORS,
  holdWrapper: (part, wrapper) => merge(part, { thinkingSignature: wrapper }),
};

export function writeResponse(reply: PreparedReply): JsonObject {
  return writeLast(
    reply,
    reply.parts.map((part) => writePart(part)),
    false,
  );
}

/** Each event is a small response. A call goes out whole, since only Vertex AI streams arguments. */
export function createEncoder(emit: Emit): Encoder {
  let labels: JsonObject = {};
  const send = (part: JsonObject): void =>
    emit({ candidates: [{ content: { role: "model", parts: [part] }, index: 0 }], ...labels });
  return {
    overlap: "none",
    sendsAtEnd: ["citations"],
    sendsWhole: () => true,
    start(head): void {
      labels = writeLabels(head);
    },
    open(): void {},
    add({ head, text: sent }, text): void {
      if (head.type === "toolCall") return;
      const part = head.type === "text" ? { text } : { text, thought: true };
      send(sent.length === text.length ? withKeptKeys(part, head.formatData) : part);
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
        reply.failure && !reply.stopReason
          ? writeError(reply.failure)
          : writeLast(reply, [{ text: "" }], true),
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
function writeLast(reply: PreparedReply, parts: JsonObject[], isStream: boolean): JsonObject {
  const { candidate: kept, ...rest } = reply.response;
  const usageMetadata = writeUsage(reply);
  if (reply.isOwn && reply.formatData["~promptBlocked"])
    return withKeptKeys(
      { promptFeedback: { blockReason: reply.stopReason }, usageMetadata, ...writeLabels(reply) },
      rest,
    );
  const candidate = {
    content: withKeptKeys({ role: "model", parts }, reply.formatData),
    finishReason: reply.stopReason,
    ...(reply.failure && { finishMessage: reply.failure.message }),
    ...entry(
      "groundingMetadata",
      writeGrounding(reply.parts, asObject(kept).groundingMetadata, isStream),
    ),
    index: 0,
  };

  return withKeptKeys(
    { candidates: [withKeptKeys(candidate, kept)], usageMetadata, ...writeLabels(reply) },
    rest,
  );
}

function writeUsage({ usage, isOwn, response }: PreparedReply): JsonObject {
  const {
    input,
    output,
    cacheRead,
    cacheWrite,
    imageOutput,
    audioInput,
    audioOutput,
    serviceTier,
  } = usage;
  const thoughts = Math.min(usage.reasoning ?? 0, output);
  const prompt = input + cacheRead + cacheWrite;
  return {
    promptTokenCount: prompt,
    candidatesTokenCount: output - thoughts,
    totalTokenCount: prompt + output,
    ...(cacheRead > 0 && { cachedContentTokenCount: cacheRead }),
    ...(thoughts > 0 && { thoughtsTokenCount: thoughts }),
    ...(!asObject(response.usageMetadata).trafficType && entry("serviceTier", serviceTier)),
    // Toward its own format the lists are kept as they came.
    ...(!isOwn && entry("promptTokensDetails", modalities({ AUDIO: audioInput }))),
    ...(!isOwn &&
      entry("candidatesTokensDetails", modalities({ IMAGE: imageOutput, AUDIO: audioOutput }))),
  };
}

function modalities(counts: Record<string, number | undefined>): JsonObject[] {
  return Object.entries(counts).flatMap(([modality, tokenCount]) =>
    tokenCount ? { modality, tokenCount } : [],
  );
}
