import type { Loss } from "@turnwire/core";
import type {
  AssistantContentItem,
  AssistantMessage,
  Message,
  TextContent,
  ToolCall,
  UserContentItem,
} from "@turnwire/types/chat";
import { describeValue } from "@turnwire/validators/internal";
import type { ToRequestOptions } from "../options.js";
import { isOwnReply } from "./same-model.js";
import type { Target } from "./target.js";

/** A call, and whether it goes back to the model that made it. */
export type MarkedCall = ToolCall & { own?: boolean };

type Lose = (path: Loss["path"], reason: string) => void;

/**
 * Takes out what the target cannot be sent, and reports it. Every message and block keeps its
 * index, so that the repairs which follow also point into the caller's conversation.
 */
export function admit(
  messages: readonly Message[],
  target: Target,
  options: ToRequestOptions,
  losses: Loss[],
): Message[] {
  const firstTurn = messages.findIndex(({ role }) => role !== "system");
  return messages.map((message, index) => {
    const lose: Lose = (path, reason) =>
      losses.push({ path: ["messages", index, ...path], reason });
    switch (message.role) {
      case "assistant":
        return { ...message, content: admitReply(message, target, options, lose) };
      case "system":
        if (!target.takesLateInstructions && firstTurn !== -1 && index > firstTurn) {
          lose([], "instructions given part-way are moved to the system prompt");
        }
        return message;
      case "toolResult":
        if (message.isError && !target.marksErrors) {
          lose(["isError"], `${target.format.name} cannot mark a result as an error`);
        }
        return { ...message, content: admitImages(message.content, target, lose) };
      default:
        if (typeof message.content === "string") return message;
        return { ...message, content: admitImages(message.content, target, lose) };
    }
  });
}

function admitReply(
  message: AssistantMessage,
  target: Target,
  options: ToRequestOptions,
  lose: Lose,
): AssistantContentItem[] {
  const own = isOwnReply(message, target.format, options);
  const replayable = own ? target.replayable(message.content) : [];
  const why = own
    ? "the provider would not take it back"
    : "it came from another provider or model";
  return message.content.map((block, index): AssistantContentItem | MarkedCall => {
    if (replayable[index]) return block.type === "toolCall" ? { ...block, own: true } : block;
    const leaveOut = (what: string, ...key: string[]): void =>
      lose(["content", index, ...key], `${what} is left out: ${why}`);
    switch (block.type) {
      case "thinking":
        if (block.thinkingSignature) leaveOut("thinking with its signature");
        else if (block.thinking.trim()) leaveOut("thinking");
        return text("");
      case "text":
        if (block.textSignature) leaveOut("a signature", "textSignature");
        return text(block.text);
      default:
        if (block.thoughtSignature) leaveOut("a signature", "thoughtSignature");
        if (block.namespace) leaveOut("a tool's namespace", "namespace");
        return { type: "toolCall", id: block.id, name: block.name, arguments: block.arguments };
    }
  });
}

function admitImages(content: UserContentItem[], target: Target, lose: Lose): UserContentItem[] {
  return content.map((item, index) => {
    if (item.type === "text") return text(item.text);
    const mimeType = item.mimeType.toLowerCase().replace("image/jpg", "image/jpeg");
    if (item.data && target.imageTypes.includes(mimeType)) return { ...item, mimeType };
    const which = item.data ? `of type ${describeValue(item.mimeType)}` : "without data";
    lose(["content", index], `${target.format.name} takes no image ${which}`);
    return text("(image left out)");
  });
}

function text(value: string): TextContent {
  return { type: "text", text: value };
}
