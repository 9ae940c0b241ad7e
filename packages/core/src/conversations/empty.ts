import type { Message } from "@turnwire/types/chat";
import type { Part } from "../messages/parts.js";

export function isBlank(text: string): boolean {
  return text.trim() === "";
}

/** Whether the provider needs the part back exactly as it sent it. */
export function isSigned(part: Part): boolean {
  switch (part.type) {
    case "text":
      return Boolean(part.textSignature);
    case "thinking":
      return Boolean(part.thinkingSignature || part.redacted);
    case "toolCall":
      return Boolean(part.thoughtSignature);
    case "provider":
      return true;
    case "image":
    case "file":
      return false;
    default:
      part satisfies never;
      return false;
  }
}

/** Whether a message tells the model nothing. A tool result is never empty: it answers a call. */
export function isEmptyMessage(message: Message): boolean {
  if (message.role === "toolResult") return false;
  if (message.role === "system") {
    const { sections = {}, toolsAdded = [], toolsRemoved = [] } = message;
    if (Object.keys(sections).length + toolsAdded.length + toolsRemoved.length > 0) return false;
  }
  const { content } = message;
  return typeof content === "string" ? isBlank(content) : content.every(isEmptyPart);
}

function isEmptyPart(part: Part): boolean {
  if (isSigned(part)) return false;
  if (part.type === "text") return isBlank(part.text);
  return part.type === "thinking" && isBlank(part.thinking);
}
