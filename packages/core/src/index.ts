export type {
  Finding,
  LintCode,
  ModelStats,
  Stats,
  ToolStats,
  UsageStats,
} from "@turnwire/types/report";
export {
  type AnyConversation,
  type Conversation,
  type LintOptions,
  lintContext,
  type Repair,
  repairContext,
} from "./conversations/lint.js";
export { logToContext } from "./logs/log-to-context.js";
export type { Converted, Loss, LossCode } from "./loss.js";
export { type CitedSpan, citedSpan } from "./messages/cited-span.js";
export {
  type AnyMessage,
  type Part,
  type PartInput,
  partsOf,
  userMessage,
  withParts,
} from "./messages/parts.js";
export { toPi } from "./messages/to-pi.js";
export { migrate } from "./migration/migrate.js";
export { type CostOptions, calculateCost, type PricedModel } from "./models/cost.js";
export type { SimpleStreamOptions, StreamOptions } from "./models/options.js";
export { sumUsage } from "./models/usage.js";
export {
  type AnyCompletion,
  type AnyOutput,
  didError,
  firstCompletion,
  firstText,
  nonEmpty,
  noText,
} from "./outputs/accessors.js";
export type {
  AsyncEmbeddingStreamingCallback,
  AsyncLLMOutputStreamingCallback,
  AsyncSingleLLMOutputStreamingCallback,
} from "./outputs/callbacks.js";
export {
  CompletionTooLongError,
  ContextWindowError,
  DocentUsageLimitError,
  errorFromId,
  LLMError,
  NoResponseError,
  RateLimitError,
  ValidationFailedError,
} from "./outputs/errors.js";
export {
  type FinalizeOptions,
  finalizeLLMOutputPartial,
  IncompleteToolCallError,
} from "./outputs/finalize.js";
export { messageToOutput } from "./outputs/message-to-output.js";
export { outputToMessages } from "./outputs/output-to-messages.js";
export { calculateStats, type StatsOptions } from "./stats/calculate-stats.js";
export type { EstimateRates, Rates } from "./stats/prices.js";
export { type AnyDelta, type Assembler, createAssembler } from "./streams/assemble.js";
export { checkOrder } from "./streams/check-order.js";
export { type ReplyEnding, ReplyWriter } from "./streams/reply-writer.js";
export type { Source } from "./streams/source.js";
export { fromSSE, type ToSSEOptions, toSSE } from "./streams/sse.js";
export { StreamError, type StreamErrorCode } from "./streams/stream-error.js";
export { causeOf, type OnError } from "./streams/thrown.js";
export { type AnyEvent, toDeltas } from "./streams/to-deltas.js";
export { toEvents } from "./streams/to-events.js";
