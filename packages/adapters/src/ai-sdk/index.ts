export { type FromUIOptions, fromUIMessages } from "./from-messages.js";
export { type ToUIOptions, toUIMessages } from "./to-messages.js";
export { toUIMessageStream, type UIStreamItem, type UIStreamOptions } from "./to-stream.js";
export type { UIMessage, UIMessageChunk, UIMessagePart } from "./types.js";
