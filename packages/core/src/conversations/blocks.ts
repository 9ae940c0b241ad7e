import type { AssistantContentItem, Message, UserContentItem } from "@turnwire/types/chat";

export type Block = AssistantContentItem | UserContentItem;

export function isBlank(text: string): boolean {
  return !/\S/.test(text);
}

/** Whether the provider needs the block back exactly as it sent it. */
export function isSigned(block: Block): boolean {
  switch (block.type) {
    case "text":
      return Boolean(block.textSignature);
    case "thinking":
      return Boolean(block.thinkingSignature || block.redacted);
    case "toolCall":
      return Boolean(block.thoughtSignature);
    case "image":
      return false;
  }
}

/** Whether a message tells the model nothing. A tool's result always does, even with no content. */
export function isEmptyMessage(message: Message): boolean {
  if (message.role === "toolResult") return false;
  if (message.role === "system") {
    const { sections = {}, toolsAdded = [], toolsRemoved = [] } = message;
    if (Object.keys(sections).length + toolsAdded.length + toolsRemoved.length > 0) return false;
  }
  const { content } = message;
  return typeof content === "string" ? isBlank(content) : content.every(isEmptyBlock);
}

function isEmptyBlock(block: Block): boolean {
  if (isSigned(block)) return false;
  if (block.type === "text") return isBlank(block.text);
  return block.type === "thinking" && isBlank(block.thinking);
}
