import type { StopReason } from "@turnwire/types/chat";
import type { FinishReasonType } from "@turnwire/types/output";

/** The nearest finish reason. Where `STOP_REASONS` does not lead back, it is not an exact one. */
export const FINISH_REASONS: Record<StopReason, FinishReasonType> = {
  stop: "stop",
  length: "length",
  toolUse: "tool_calls",
  error: "error",
  aborted: "error",
  pending: "streaming",
  deferred: "streaming",
};

/** The nearest stop reason. Where `FINISH_REASONS` does not lead back, it is not an exact one. */
export const STOP_REASONS: Record<FinishReasonType, StopReason> = {
  stop: "stop",
  length: "length",
  tool_calls: "toolUse",
  function_call: "toolUse",
  error: "error",
  content_filter: "error",
  refusal: "stop",
  streaming: "pending",
};
