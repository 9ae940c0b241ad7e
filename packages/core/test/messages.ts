import type {
  AssistantContentItem,
  AssistantMessage,
  TextContent,
  ToolCall,
  ToolResultMessage,
  UserMessage,
} from "@turnwire/types/chat";
import { AssistantMessageSchema, ToolResultMessageSchema } from "@turnwire/validators/chat";

export function text(words: string): TextContent {
  return { type: "text", text: words };
}

export function call(id: string, more: Partial<ToolCall> = {}): ToolCall {
  return { type: "toolCall", id, name: "search", arguments: {}, ...more };
}

export function user(content: UserMessage["content"]): UserMessage {
  return { role: "user", content, timestamp: 1 };
}

export function assistant(...content: AssistantContentItem[]): AssistantMessage {
  return { ...AssistantMessageSchema.parse({ timestamp: 2 }), content };
}

export function result(toolCallId: string, words = "found", more = {}): ToolResultMessage {
  const fields = { toolCallId, toolName: "search", content: [text(words)], timestamp: 3 };
  return { ...ToolResultMessageSchema.parse(fields), ...more };
}

/** Makes any write to the value throw. */
export function frozen<T>(value: T): T {
  if (typeof value === "object" && value !== null) Object.values(value).forEach(frozen);
  return Object.freeze(value);
}
