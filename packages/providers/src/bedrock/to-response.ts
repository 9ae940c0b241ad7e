import { asObject } from "@turnwire/validators/internal/json";
import { isImage } from "../shared/files.js";
import { asList, entry, type JsonObject } from "../shared/json.js";
import { withExtra } from "../shared/provider-data.js";
import type { Emit, Encoder } from "../shared/respond/encoder.js";
import type { OutgoingReply, ReplyRules } from "../shared/respond/outgoing-reply.js";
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
  },
  readStopReason,
  takesFile: (file) =>
    isImage(file) && file.data !== undefined && mediaFormatOf(file) !== undefined,
  // A cited text is a block of another kind, which clients that read only `text` would miss.
  takesUrlCitations: false,
  argumentsAsText: ["stream"],
  usageDetails: ["cacheWrite", "cacheWrite1h"],
};

export function writeResponse(reply: OutgoingReply): JsonObject {
  const message = withExtra({ role: "assistant", content: writeBlocks(reply.parts) }, reply.extra);
  return withExtra({ output: { message }, stopReason: reply.stopReason }, writeMetadata(reply));
}

function writeMetadata({ usage, isOwn, response }: OutgoingReply): JsonObject {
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
  const tier = isOwn && serviceTier && { serviceTier: { type: serviceTier } };
  return { metrics: { latencyMs: 0 }, ...withExtra({ usage: counts, ...tier }, response) };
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
    restates: [],
    start: () => emit({ messageStart: { role: "assistant" } }),
    open(block): void {
      const { head } = block;
      block.index = count++;
      if (head.type === "toolCall")
        start(
          block.index,
          withExtra({ toolUse: { toolUseId: head.id, name: head.name } }, head.extra),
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
      if (input !== undefined) send(index, { [name]: { input: JSON.stringify(input) } });
      if (source !== undefined) send(index, { [name]: { source } });
      if (name === "toolResult") send(index, { toolResult: asList(content) });
      stop(index);
    },
    end(reply): void {
      if (!reply.stopReason) {
        emit({ modelStreamErrorException: { message: reply.errorMessage } });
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
