import { entry, type JsonObject, merge } from "../shared/json.js";
import { toUsage } from "../shared/read/usage.js";
import type { Emit, Encoder, WireBlock } from "../shared/respond/encoder.js";
import { writeError, writeHead } from "./to-response.js";
import { writeUsage } from "./usage.js";
import { writeBlock, writeCitation } from "./write-blocks.js";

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
    restates: [],
    start(head): void {
      const usage = writeUsage(head.usage ?? toUsage({}), {});
      emit({
        type: "message_start",
        message: merge(writeHead(head), {
          content: [],
          stop_reason: null,
          stop_sequence: null,
          usage,
        }),
      });
    },
    open(block): void {
      const { head } = block;
      if (head.type === "toolCall") block.index = start(writeBlock(merge(head, { arguments: {} })));
      else if (head.type === "text")
        block.index = start(writeBlock(merge(head, { text: "", citations: undefined })));
      else
        block.index = start(
          writeBlock(head.redacted ? head : merge(head, { thinking: "", thinkingSignature: "" })),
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
    abandon: ({ index }) => emit({ type: "content_block_stop", index, incomplete: true }),
    part(part): void {
      emit({ type: "content_block_stop", index: start(writeBlock(part)) });
    },
    end({ stopReason, errorMessage, usage, response }): void {
      if (!stopReason) {
        emit(writeError(errorMessage));
        return;
      }
      const { usage: kept, context_management, ...rest } = response;
      const delta = { stop_sequence: null, ...rest, stop_reason: stopReason };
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
