import type {
  AssistantContentItem,
  AssistantMessage,
  AssistantMessageInput,
  AssistantMessageSnake,
  ToolCall as ChatToolCall,
  Usage,
} from "@turnwire/types/chat";
import type {
  FinishReasonType,
  LLMCompletion,
  LLMOutput,
  ToolCall,
  UsageMetrics,
} from "@turnwire/types/output";
import type { Path } from "@turnwire/validators";
import { AssistantMessageSchema } from "@turnwire/validators/chat";
import { type Converted, createLoss, type Loss } from "../loss.js";
import { inCamelCase } from "../messages/camel-case.js";
import { countTokens } from "../models/usage.js";
import { unreachable } from "../unreachable.js";
import { reportDroppedKeys } from "./dropped-keys.js";
import { FINISH_REASONS, STOP_REASONS } from "./stop-reasons.js";

const NO_PLACE = "an output has no place for it";

/**
 * Turns an assistant message into an output with one completion.
 * `losses` lists what an output cannot hold, such as signatures and cost.
 */
export function messageToOutput(
  input: AssistantMessageInput | AssistantMessageSnake,
): Converted<LLMOutput> {
  const message = inCamelCase(AssistantMessageSchema, input);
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
  reportDroppedKeys({ ...rest, api, provider, timestamp }, [], NO_PLACE, losses);
  return { value, losses };
}

function joinBlocks(content: AssistantContentItem[], losses: Loss[]): LLMCompletion {
  const completion: LLMCompletion = {};
  const toolCalls: ToolCall[] = [];
  for (const [index, block] of content.entries()) {
    const path = ["content", index];
    switch (block.type) {
      case "toolCall":
        toolCalls.push(toToolCall(block, path, losses));
        break;
      case "text": {
        const { type, text, ...rest } = block;
        if (completion.text !== undefined || toolCalls.length > 0) {
          losses.push(
            createLoss(
              "rewritten",
              path,
              "its place is lost: a completion has one text, then calls",
            ),
          );
        }
        completion.text = (completion.text ?? "") + text;
        reportDroppedKeys(rest, path, NO_PLACE, losses);
        break;
      }
      case "thinking": {
        const { type, thinking, redacted, ...rest } = block;
        if (redacted) {
          losses.push(
            createLoss("dropped_content", path, "an output has no place for redacted reasoning"),
          );
          break;
        }
        if ((completion.reasoningTokens ?? completion.text ?? toolCalls[0]) !== undefined) {
          losses.push(
            createLoss(
              "rewritten",
              path,
              "its place is lost: a completion has one reasoning, first",
            ),
          );
        }
        completion.reasoningTokens = (completion.reasoningTokens ?? "") + thinking;
        reportDroppedKeys(rest, path, NO_PLACE, losses);
        break;
      }
      case "file":
      case "provider": {
        const reason = `an output has no place for a ${block.type} part`;
        losses.push(createLoss("dropped_content", path, reason));
        break;
      }
      default:
        unreachable(block);
    }
  }
  return toolCalls.length > 0 ? { ...completion, toolCalls } : completion;
}

function toToolCall(block: ChatToolCall, path: Path, losses: Loss[]): ToolCall {
  const { type, id, name, arguments: args, argumentsError, argumentsText, ...rest } = block;
  const call: ToolCall = { id, function: name, arguments: args, type: "function" };
  if (argumentsError !== undefined) call.parseError = argumentsError;
  if (argumentsText !== undefined) {
    const reason = "an output holds the arguments only with their numbers rounded";
    losses.push(createLoss("dropped_content", [...path, "argumentsText"], reason));
  }
  reportDroppedKeys(rest, path, NO_PLACE, losses);
  return call;
}

function toFinishReason(message: AssistantMessage, losses: Loss[]): FinishReasonType {
  const { stopReason, rawStopReason: raw } = message;
  // The provider's own word is more exact where it fits: `content_filter` says more than `error`.
  if (isFinishReason(raw) && (STOP_REASONS[raw] === stopReason || raw === "refusal")) return raw;
  const nearest = FINISH_REASONS[stopReason];
  if (STOP_REASONS[nearest] !== stopReason) {
    losses.push(createLoss("rewritten", ["stopReason"], `"${stopReason}" became "${nearest}"`));
  }
  reportDroppedKeys({ rawStopReason: raw }, [], NO_PLACE, losses);
  return nearest;
}

function isFinishReason(word: string | undefined): word is FinishReasonType {
  return word !== undefined && Object.hasOwn(STOP_REASONS, word);
}

function toMetrics(usage: Usage, losses: Loss[]): UsageMetrics {
  const { input, output, cacheRead, cacheWrite, totalTokens, cost, ...rest } = usage;
  if (totalTokens && totalTokens !== countTokens(usage)) {
    losses.push(
      createLoss(
        "dropped_metadata",
        ["usage", "totalTokens"],
        "it is not the sum of the four counts",
      ),
    );
  }
  if (Object.values(cost).some(Boolean))
    losses.push(createLoss("dropped_metadata", ["usage", "cost"], NO_PLACE));
  reportDroppedKeys(rest, ["usage"], NO_PLACE, losses);
  return { input, output, cacheRead, cacheWrite };
}
