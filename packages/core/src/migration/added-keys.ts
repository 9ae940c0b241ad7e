const BLOCK_KEYS = ["cacheControl", "providerData"];

/** The keys that each type has gained since version 1, where users were free to use those names. */
export const ADDED_KEYS = {
  AssistantMessage: ["error", "providerData"],
  Context: ["systemCacheControl", "providerData"],
  ImageContent: BLOCK_KEYS,
  MessageMeta: ["error", "providerData"],
  SystemMessage: ["providerData"],
  TextContent: ["citations", ...BLOCK_KEYS],
  TextEndDelta: ["citations", ...BLOCK_KEYS],
  TextStartDelta: ["providerData"],
  ThinkingContent: BLOCK_KEYS,
  ThinkingEndDelta: BLOCK_KEYS,
  ThinkingStartDelta: ["providerData"],
  Tool: ["namespace", "strict", ...BLOCK_KEYS],
  ToolCall: ["argumentsText", ...BLOCK_KEYS],
  ToolCallEndDelta: ["contentSignature", ...BLOCK_KEYS],
  ToolCallStartDelta: ["namespace", "providerData"],
  ToolResultMessage: BLOCK_KEYS,
  Usage: [
    "audioInput",
    "audioOutput",
    "cacheWrite12h",
    "cache_write_12h",
    "serviceTier",
    "serverToolCalls",
    "otherModels",
  ],
  UserMessage: ["providerData"],
} as const;

export type GrownType = keyof typeof ADDED_KEYS;

/** The type that each `role` of a message, or `type` of a part or a delta, names. */
export const TYPES_BY_TAG: Readonly<Record<string, GrownType>> = {
  system: "SystemMessage",
  user: "UserMessage",
  assistant: "AssistantMessage",
  toolResult: "ToolResultMessage",
  text: "TextContent",
  thinking: "ThinkingContent",
  image: "ImageContent",
  toolCall: "ToolCall",
  text_start: "TextStartDelta",
  text_end: "TextEndDelta",
  thinking_start: "ThinkingStartDelta",
  thinking_end: "ThinkingEndDelta",
  toolcall_start: "ToolCallStartDelta",
  toolcall_end: "ToolCallEndDelta",
};
