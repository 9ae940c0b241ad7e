import { entry, type JsonObject, merge } from "../shared/json.js";
import type { Emit, Encoder, WireBlock } from "../shared/respond/encoder.js";
import { writeError } from "./errors.js";
import { NO_OUTCOME, writeHead, writeResponseBlock } from "./to-response.js";
import { writeUsage } from "./usage.js";
import { writeCitation } from "./write-blocks.js";

export function createEncoder(emit: Emit): Encoder {
  let count = 0;
  const start = (content_block: JsonObject): number => {
    emit({ type: "content_block_start", index: count, content_block });
    return count++;
  };
  const send = ({ index }: WireBlock, delta: JsonObject): void =>
    emit({ type: "content_block_delta", index, delta });

  return {
    overlap: "none",
    sendsAtEnd: [],
    start(head): void {
      const usage = writeUsage(head.usage, {});
      emit({
        type: "message_start",
        message: merge(writeHead(head), {
          content: [],
          stop_reason: null,
          usage,
        }),
      });
    },
    open(block): void {
      const { head } = block;
      if (head.type === "toolCall")
        block.index = start(writeResponseBlock(merge(head, { arguments: {} })));
      else if (head.type === "text")
        block.index = start(writeResponseBlock(merge(head, { text: "", citations: undefined })));
      else
        block.index = start(
          writeResponseBlock(
            head.redacted ? head : merge(head, { thinking: "", thinkingSignature: "" }),
          ),
        );
    },
    add(block, text): void {
      const { head } = block;
      if (head.type === "text") send(block, { type: "text_delta", text });
      else if (head.type === "toolCall")
        send(block, { type: "input_json_delta", partial_json: text });
      else if (!head.redacted) send(block, { type: "thinking_delta", thinking: text });
    },
    close(block, whole): void {
      if (whole.type === "thinking" && whole.thinkingSignature && !whole.redacted) {
        send(block, { type: "signature_delta", signature: whole.thinkingSignature });
      }
      for (const citation of (whole.type === "text" && whole.citations) || []) {
        send(block, { type: "citations_delta", citation: writeCitation(citation) });
      }
      emit({ type: "content_block_stop", index: block.index });
    },
    hasWeakAbandon: true,
    abandon: ({ index }) => emit({ type: "content_block_stop", index, incomplete: true }),
    part(part): void {
      emit({ type: "content_block_stop", index: start(writeResponseBlock(part)) });
    },
    end({ stopReason, failure, usage, response }): void {
      if (failure && !stopReason) {
        emit(writeError(failure));
        return;
      }
      const { usage: kept, context_management, ...rest } = response;
      const delta = { stop_reason: stopReason, ...NO_OUTCOME, ...rest };
      emit({
        type: "message_delta",
        delta,
        usage: writeUsage(usage, kept),
        ...entry("context_management", context_management),
      });
      emit({ type: "message_stop" });
    },
  };
}
