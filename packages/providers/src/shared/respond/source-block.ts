import { parseArguments } from "@turnwire/core/internal/messages/arguments";
import type {
  AssistantContentItem,
  TextEndDelta,
  ThinkingEndDelta,
  ToolCallEndDelta,
} from "@turnwire/types/chat";
import { merge } from "../json.js";
import type { PendingBlock } from "./pending-block.js";

export type EndDelta = TextEndDelta | ThinkingEndDelta | ToolCallEndDelta;

/** One block as the source streams it. */
export interface SourceBlock {
  item: AssistantContentItem;
  /** Its deltas, joined. */
  text: string;
  isWhole: boolean;
  pending: PendingBlock;
}

/** The block as its deltas have built it so far. */
export function currentItem({ item, text, isWhole }: SourceBlock): AssistantContentItem {
  if (isWhole) return item;
  if (item.type === "toolCall") return merge(item, parseArguments(text));
  return item.type === "text" ? merge(item, { text }) : merge(item, { thinking: text });
}

/** The block with what its last delta states. */
export function endedItem(block: SourceBlock, delta: EndDelta): AssistantContentItem {
  if (delta.type === "toolcall_end") return delta.toolCall ?? currentItem(block);
  const { content = block.text, contentSignature } = delta;
  const stated =
    delta.type === "text_end"
      ? { text: content, textSignature: contentSignature, citations: delta.citations }
      : { thinking: content, thinkingSignature: contentSignature, redacted: delta.redacted };
  return merge(block.item, stated);
}

/** Whether a block of the final message is the one that was streamed. */
export function continues(final: AssistantContentItem, streamed: AssistantContentItem): boolean {
  if (final.type === "toolCall") return streamed.type === "toolCall" && final.id === streamed.id;
  if (final.type === "text")
    return streamed.type === "text" && final.text.startsWith(streamed.text);
  const isSame = streamed.type === "thinking" && final.thinking.startsWith(streamed.thinking);
  return (
    isSame && (streamed.thinkingSignature ?? final.thinkingSignature) === final.thinkingSignature
  );
}
