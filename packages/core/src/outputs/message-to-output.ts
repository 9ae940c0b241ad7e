import type { AssistantContentItem, AssistantMessage, Usage } from "@turnwire/types/chat";
import type {
  FinishReasonType,
  LLMCompletion,
  LLMOutput,
  ToolCall,
  UsageMetrics,
} from "@turnwire/types/output";
import type { Converted, Loss } from "../loss.js";
import { countTokens } from "../models/usage.js";
import { loseLeftovers } from "./leftovers.js";
import { FINISH_REASONS, STOP_REASONS } from "./stop-reasons.js";

const NO_PLACE = "an output has no place for it";

/**
 * Turns an assistant message into an output with one completion.
 * `losses` lists what an output cannot hold, such as signatures and cost.
 */
export function messageToOutput(message: AssistantMessage): Converted<LLMOutput> {
  const { role, content, model, usage, stopReason, rawStopReason, durationMs, ...rest } = message;
  const losses: Loss[] = [];
  const completion = joinBlocks(content, losses);
  completion.finishReason = toFinishReason(message, losses);
  const value: LLMOutput = {
    model,
    completions: [completion],
    errors: FINISH_REASONS[stopReason] === "error" ? ["other"] : [],
    usage: toMetrics(usage, losses),
  };
  if (durationMs !== undefined) value.duration = durationMs / 1000;

  // These three have defaults that stand for "not known".
  const api = rest.api || undefined;
  const provider = rest.provider || undefined;
  const timestamp = rest.timestamp || undefined;
  loseLeftovers({ ...rest, api, provider, timestamp }, [], NO_PLACE, losses);
  return { value, losses };
}

function joinBlocks(content: AssistantContentItem[], losses: Loss[]): LLMCompletion {
  const completion: LLMCompletion = {};
  const toolCalls: ToolCall[] = [];
  for (const [index, block] of content.entries()) {
    const path = ["content", index];
    if (block.type === "toolCall") {
      const { type, id, name, arguments: args, argumentsError, ...rest } = block;
      const call: ToolCall = { id, function: name, arguments: args, type: "function" };
      if (argumentsError !== undefined) call.parseError = argumentsError;
      toolCalls.push(call);
      loseLeftovers(rest, path, NO_PLACE, losses);
    } else if (block.type === "text") {
      const { type, text, ...rest } = block;
      if (completion.text !== undefined || toolCalls.length > 0) {
        losses.push({ path, reason: "its place is lost: a completion has one text, then calls" });
      }
      completion.text = (completion.text ?? "") + text;
      loseLeftovers(rest, path, NO_PLACE, losses);
    } else if (block.redacted) {
      losses.push({ path, reason: "an output has no place for redacted reasoning" });
    } else {
      const { type, thinking, redacted, ...rest } = block;
      if ((completion.reasoningTokens ?? completion.text ?? toolCalls[0]) !== undefined) {
        losses.push({ path, reason: "its place is lost: a completion has one reasoning, first" });
      }
      completion.reasoningTokens = (completion.reasoningTokens ?? "") + thinking;
      loseLeftovers(rest, path, NO_PLACE, losses);
    }
  }
  return toolCalls.length > 0 ? { ...completion, toolCalls } : completion;
}

function toFinishReason(message: AssistantMessage, losses: Loss[]): FinishReasonType {
  const { stopReason, rawStopReason: raw } = message;
  // The provider's own word is the finer one, as `content_filter` is finer than `error`.
  if (isFinishReason(raw) && (STOP_REASONS[raw] === stopReason || raw === "refusal")) return raw;
  const nearest = FINISH_REASONS[stopReason];
  if (STOP_REASONS[nearest] !== stopReason) {
    losses.push({ path: ["stopReason"], reason: `"${stopReason}" became "${nearest}"` });
  }
  loseLeftovers({ rawStopReason: raw }, [], NO_PLACE, losses);
  return nearest;
}

function isFinishReason(word: string | undefined): word is FinishReasonType {
  return word !== undefined && Object.hasOwn(STOP_REASONS, word);
}

function toMetrics(usage: Usage, losses: Loss[]): UsageMetrics {
  const { input, output, cacheRead, cacheWrite, totalTokens, cost, ...rest } = usage;
  if (totalTokens && totalTokens !== countTokens(usage)) {
    losses.push({ path: ["usage", "totalTokens"], reason: "it is not the sum of the four counts" });
  }
  if (Object.values(cost).some(Boolean)) losses.push({ path: ["usage", "cost"], reason: NO_PLACE });
  loseLeftovers(rest, ["usage"], NO_PLACE, losses);
  return { input, output, cacheRead, cacheWrite };
}
