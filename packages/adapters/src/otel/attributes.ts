// The names are those of the GenAI semantic conventions in @opentelemetry/semantic-conventions.
import type { RequestOptions, StopReason } from "@turnwire/types/chat";

export const ATTRIBUTES = {
  operation: "gen_ai.operation.name",
  provider: "gen_ai.provider.name",
  model: "gen_ai.request.model",
  outputType: "gen_ai.output.type",
  responseId: "gen_ai.response.id",
  responseModel: "gen_ai.response.model",
  finishReasons: "gen_ai.response.finish_reasons",
  errorType: "error.type",
  inputTokens: "gen_ai.usage.input_tokens",
  outputTokens: "gen_ai.usage.output_tokens",
  cacheReadTokens: "gen_ai.usage.cache_read.input_tokens",
  cacheWriteTokens: "gen_ai.usage.cache_creation.input_tokens",
  reasoningTokens: "gen_ai.usage.reasoning.output_tokens",
  instructions: "gen_ai.system_instructions",
  inputMessages: "gen_ai.input.messages",
  outputMessages: "gen_ai.output.messages",
  tools: "gen_ai.tool.definitions",
} as const;

export type AttributeName = keyof typeof ATTRIBUTES;

/** Names from other versions of the conventions. They are read, and never written. */
export const ALIASES: Partial<Record<AttributeName, string>> = {
  provider: "gen_ai.system",
  inputTokens: "gen_ai.usage.prompt_tokens",
  outputTokens: "gen_ai.usage.completion_tokens",
  cacheWriteTokens: "gen_ai.usage.cache_write.input_tokens",
};

/** The settings that an attribute holds as they are. */
export const SETTINGS = {
  temperature: "gen_ai.request.temperature",
  maxTokens: "gen_ai.request.max_tokens",
  topP: "gen_ai.request.top_p",
  topK: "gen_ai.request.top_k",
  stop: "gen_ai.request.stop_sequences",
  seed: "gen_ai.request.seed",
  sessionId: "gen_ai.conversation.id",
} as const satisfies Partial<Record<keyof RequestOptions, string>>;

/** The conventions' name for each provider that Turnwire names differently. */
export const PROVIDER_NAMES: ReadonlyMap<string, string> = new Map([
  ["amazon-bedrock", "aws.bedrock"],
  ["azure", "azure.ai.openai"],
  ["google", "gcp.gemini"],
  ["google-vertex", "gcp.vertex_ai"],
  ["mistral", "mistral_ai"],
  ["xai", "x_ai"],
]);

/** Turnwire's name for each value of the former `gen_ai.system` that the conventions have renamed. */
export const FORMER_PROVIDER_NAMES: ReadonlyMap<string, string> = new Map([
  ["az.ai.openai", "azure"],
  ["gemini", "google"],
  ["vertex_ai", "google-vertex"],
]);

/** The last three have no well-known value, and the conventions allow others. */
export const FINISH_REASONS: Record<StopReason, string> = {
  stop: "stop",
  length: "length",
  toolUse: "tool_call",
  error: "error",
  aborted: "aborted",
  pending: "pending",
  deferred: "deferred",
};

/** The conventions' `error.type` for an error of no known class. */
export const OTHER_ERROR = "_OTHER";

export const CONTENT_FILTER = "content_filter";

/** Providers' own reasons, in lower case, which other instrumentations record as they come. */
export const PROVIDER_FINISH_REASONS: ReadonlyMap<string, StopReason> = new Map([
  ["end_turn", "stop"],
  ["stop_sequence", "stop"],
  ["completed", "stop"],
  ["max_tokens", "length"],
  ["max_output_tokens", "length"],
  ["model_context_window_exceeded", "length"],
  ["tool_calls", "toolUse"],
  ["tool_use", "toolUse"],
  ["function_call", "toolUse"],
]);

/** The `format` of a provider part that holds a span's part with no counterpart. */
export const FORMAT = "otel";
