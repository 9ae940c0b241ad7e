import { asObject, stringifyExact } from "@turnwire/validators/internal";
import { isImage } from "../shared/files.js";
import { asList, entry, type JsonObject } from "../shared/json.js";
import { withKeptKeys } from "../shared/provider-data.js";
import type { Emit, Encoder } from "../shared/respond/encoder.js";
import type { PreparedReply } from "../shared/respond/prepare-reply.js";
import type { ReplyRules } from "../shared/respond/rules.js";
import { holdAsSignature } from "../shared/signatures/signer.js";
import { ERRORS, writeErrorEvent } from "./errors.js";
import { readStopReason } from "./from-response.js";
import { mediaFormatOf } from "./media.js";
import { writeBlocks, writeCitation } from "./write-blocks.js";

export const REPLY_RULES: ReplyRules = {
  idPrefix: "",
  stopReasons: {
    stop: "end_turn",
    length: "max_tokens",
    toolUse: "tool_use",
    filtered: "content_filtered",
    stopSequence: "stop_sequence",
    contextWindow: "model_context_window_exceeded",
    malformedCall: "malformed_tool_use",
  },
  readStopReason,
  takesFile: (file) =>
    isImage(file) && file.data !== undefined && mediaFormatOf(file) !== undefined,
  // A cited text is a block of another kind, which clients that read only `text` would miss.
  takesUrlCitations: false,
  argumentsAsText: ["stream"],
  usageDetails: ["cacheWrite", "cacheWrite1h"],
  serviceTiers: { standard: "default", flex: "flex", priority: "priority", reserved: "reserved" },
  errors: ERRORS,
  holdWrapper: holdAsSignature,
};

export function writeResponse(reply: PreparedReply): JsonObject {
  const message = withKeptKeys(
    { role: "assistant", content: writeBlocks(reply.parts) },
    reply.formatData,
  );
  return withKeptKeys({ output: { message }, stopReason: reply.stopReason }, writeMetadata(reply));
}

function writeMetadata({ usage, response }: PreparedReply): JsonObject {
  const { input, output, cacheRead, cacheWrite, cacheWrite1h, serviceTier } = usage;
  const lifetimes = cacheWrite1h && [
    { ttl: "1h", inputTokens: cacheWrite1h },
    { ttl: "5m", inputTokens: Math.max(0, cacheWrite - cacheWrite1h) },
  ];
  const counts = {
    inputTokens: input,
    outputTokens: output,
    totalTokens: input + output + cacheRead + cacheWrite,
    ...(cacheRead + cacheWrite > 0 && {
      cacheReadInputTokens: cacheRead,
      cacheWriteInputTokens: cacheWrite,
    }),
    ...(lifetimes && { cacheDetails: lifetimes }),
  };
  const tier = serviceTier && { serviceTier: { type: serviceTier } };
  return { metrics: { latencyMs: 0 }, ...withKeptKeys({ usage: counts, ...tier }, response) };
}

export function createEncoder(emit: Emit): Encoder {
  let count = 0;
  const start = (contentBlockIndex: number, start: JsonObject): void =>
    emit({ contentBlockStart: { contentBlockIndex, start } });
  const send = (contentBlockIndex: number, delta: JsonObject): void =>
    emit({ contentBlockDelta: { contentBlockIndex, delta } });
  const stop = (contentBlockIndex: number): void =>
    emit({ contentBlockStop: { contentBlockIndex } });

  return {
    overlap: "none",
    sendsAtEnd: [],
    start: () => emit({ messageStart: { role: "assistant" } }),
    open(block): void {
      const { head } = block;
      block.index = count++;
      if (head.type === "toolCall")
        start(
          block.index,
          withKeptKeys({ toolUse: { toolUseId: head.id, name: head.name } }, head.formatData),
        );
    },
    add({ head, index }, text): void {
      if (head.type === "text") send(index, { text });
      else if (head.type === "toolCall") send(index, { toolUse: { input: text } });
      else if (!head.redacted) send(index, { reasoningContent: { text } });
    },
    close({ index }, whole): void {
      if (whole.type === "thinking" && whole.thinkingSignature) {
        send(index, {
          reasoningContent: {
            [whole.redacted ? "redactedContent" : "signature"]: whole.thinkingSignature,
          },
        });
      }
      for (const citation of (whole.type === "text" && whole.citations) || [])
        send(index, { citation: writeCitation(citation) });
      stop(index);
    },
    part(part): void {
      const [[name, body] = ["unknown", {}]] = Object.entries(writeBlocks([part])[0] ?? {});
      const { input, content, source, ...head } = asObject(body);
      const index = count++;
      start(index, {
        [name]: name === "toolResult" ? head : { ...head, ...entry("content", content) },
      });
      if (input !== undefined) send(index, { [name]: { input: stringifyExact(input) } });
      if (source !== undefined) send(index, { [name]: { source } });
      if (name === "toolResult") send(index, { toolResult: asList(content) });
      stop(index);
    },
    end(reply): void {
      if (reply.failure && !reply.stopReason) {
        emit(writeErrorEvent(reply.failure));
        return;
      }
      const { additionalModelResponseFields, ...metadata } = writeMetadata(reply);
      emit({
        messageStop: {
          stopReason: reply.stopReason,
          ...entry("additionalModelResponseFields", additionalModelResponseFields),
        },
      });
      emit({ metadata });
    },
  };
}
