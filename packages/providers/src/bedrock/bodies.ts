/** A block has one key, which names its kind: `text`, `image`, `toolUse`, `cachePoint` and so on. */
export type ConverseBlock = Record<string, unknown>;

export interface ConverseMessage {
  role: "user" | "assistant" | "system";
  content: ConverseBlock[];
}

/** The body of `POST /model/{modelId}/converse`, with bytes in base64. */
export interface ConverseRequest {
  system?: ConverseBlock[];
  messages: ConverseMessage[];
  toolConfig?: { tools: ConverseBlock[]; toolChoice?: Record<string, unknown> };
  inferenceConfig?: InferenceConfig;
  additionalModelRequestFields?: Record<string, unknown>;
  [key: string]: unknown;
}

interface InferenceConfig {
  maxTokens?: number;
  temperature?: number;
  topP?: number;
  stopSequences?: string[];
}

type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

type SdkContent =
  | { text: string }
  | { image: { format: "png" | "jpeg" | "gif" | "webp"; source: { bytes: Uint8Array } } };

type SdkBlock =
  | SdkContent
  | { toolUse: { toolUseId: string; name: string; input: Json } }
  | { toolResult: { toolUseId: string; content: SdkContent[]; status?: "error" } }
  | {
      reasoningContent:
        | { reasoningText: { text: string; signature?: string } }
        | { redactedContent: Uint8Array };
    }
  | { cachePoint: { type: "default" } };

/**
 * The input of `ConverseCommand` and `ConverseStreamCommand`, with bytes as `Uint8Array`.
 * The type names only the common blocks, so that it fits the SDK's. The value has all.
 */
export interface SdkRequest {
  modelId: string;
  system?: ({ text: string } | { cachePoint: { type: "default" } })[];
  messages: { role: "user" | "assistant"; content: SdkBlock[] }[];
  toolConfig?: {
    tools: { toolSpec: { name: string; description?: string; inputSchema: { json: Json } } }[];
  };
  inferenceConfig?: InferenceConfig;
}

/** What Converse returns: a message, or an error. */
export type ConverseResponse =
  | {
      output: { message: ConverseMessage };
      stopReason: string;
      usage: { inputTokens: number; outputTokens: number; totalTokens: number };
      [key: string]: unknown;
    }
  | { message: string; output?: undefined };

/** An event of ConverseStream, as the SDK yields it: `{ eventName: payload }`. */
export type ConverseEvent = Record<string, Record<string, unknown>>;
