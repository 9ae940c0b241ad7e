import type { AssistantContentItem, BlockRevision } from "@turnwire/types/chat";
import { sameJson } from "@turnwire/validators/internal";

/** The shortest revision that turns the streamed block into the final one. */
export function createRevision(
  contentIndex: number,
  streamed: AssistantContentItem | undefined,
  final: AssistantContentItem,
): BlockRevision {
  const rest = streamed && subtract(final, streamed);
  return rest ? { contentIndex, block: rest, append: true } : { contentIndex, block: final };
}

export function applyRevision(
  streamed: AssistantContentItem | undefined,
  { block, append }: BlockRevision,
): AssistantContentItem {
  if (!append) return block;
  if (block.type === "text" && streamed?.type === "text") {
    return { ...block, text: streamed.text + block.text };
  }
  if (block.type === "thinking" && streamed?.type === "thinking") {
    return { ...block, thinking: streamed.thinking + block.thinking };
  }
  if (block.type === "toolCall" && streamed?.type === "toolCall") {
    return { ...block, arguments: { ...streamed.arguments, ...block.arguments } };
  }
  return block;
}

/** `final` without the text or arguments of `streamed`; undefined if it does not begin with them. */
function subtract(
  final: AssistantContentItem,
  streamed: AssistantContentItem,
): AssistantContentItem | undefined {
  if (final.type === "text" && streamed.type === "text") {
    if (!final.text.startsWith(streamed.text)) return undefined;
    return { ...final, text: final.text.slice(streamed.text.length) };
  }
  if (final.type === "thinking" && streamed.type === "thinking") {
    if (!final.thinking.startsWith(streamed.thinking)) return undefined;
    return { ...final, thinking: final.thinking.slice(streamed.thinking.length) };
  }
  if (final.type === "toolCall" && streamed.type === "toolCall") {
    return sameJson(final.arguments, streamed.arguments) ? { ...final, arguments: {} } : undefined;
  }
  return undefined;
}
