import type { AssistantContentItem, AssistantMessage } from "@turnwire/types/chat";
import type {
  LLMCompletion,
  LLMOutputInput,
  LLMOutputSnake,
  ToolCall,
} from "@turnwire/types/output";
import type { Path } from "@turnwire/validators";
import { AssistantMessageSchema } from "@turnwire/validators/chat";
import { hasNumberTexts, hasRoundedNumber, stringifyExact } from "@turnwire/validators/internal";
import { LLMOutputSchema } from "@turnwire/validators/output";
import { type Converted, createLoss, type Loss } from "../loss.js";
import { inCamelCase } from "../messages/camel-case.js";
import { sumUsage } from "../models/usage.js";
import { reportDroppedKeys } from "./dropped-keys.js";
import { FINISH_REASONS, STOP_REASONS } from "./stop-reasons.js";

const NO_PLACE = "a message has no place for it";
const NO_MESSAGE = "there is no completion, and so no message to hold it";

/**
 * Turns each completion into an assistant message. The first carries the request's usage and
 * duration, so that sums stay right. `losses` lists what messages cannot hold.
 */
export function outputToMessages(
  output: LLMOutputInput | LLMOutputSnake,
): Converted<AssistantMessage[]> {
  const { model, completions, errors, usage, duration, ...rest } = inCamelCase(
    LLMOutputSchema,
    output,
  );
  const { input, output: generated, cacheRead, cacheWrite, ...otherUsage } = usage;
  const losses: Loss[] = [];
  const value = completions.map((completion, index) =>
    toMessage(completion, model, ["completions", index], losses),
  );

  const [first] = value;
  if (first) {
    first.usage = sumUsage([{ input, output: generated, cacheRead, cacheWrite }]);
    if (duration !== undefined) first.durationMs = duration * 1000;
    reportDroppedKeys(otherUsage, ["usage"], NO_PLACE, losses);
  } else {
    reportDroppedKeys({ model, duration }, [], NO_MESSAGE, losses);
    reportDroppedKeys(usage, ["usage"], NO_MESSAGE, losses);
  }

  if (errors.length > 0) {
    const failed = value.find((message) => message.stopReason === "error");
    if (failed) failed.errorMessage = errors.join(", ");
    else
      losses.push(
        createLoss("dropped_metadata", ["errors"], "there is no failed message to hold them"),
      );
  }
  reportDroppedKeys(rest, [], NO_PLACE, losses);
  return { value, losses };
}

function toMessage(
  completion: LLMCompletion,
  model: string,
  path: Path,
  losses: Loss[],
): AssistantMessage {
  const { reasoningTokens, text, toolCalls = [], finishReason, ...rest } = completion;
  const message = AssistantMessageSchema.parse({ model });
  if (reasoningTokens) message.content.push({ type: "thinking", thinking: reasoningTokens });
  if (text) message.content.push({ type: "text", text });
  for (const [index, call] of toolCalls.entries()) {
    message.content.push(toBlock(call, [...path, "toolCalls", index], losses));
  }

  const reason = finishReason ?? (toolCalls.length > 0 ? "tool_calls" : "stop");
  message.stopReason = STOP_REASONS[reason];
  if (FINISH_REASONS[message.stopReason] !== reason) message.rawStopReason = reason;
  reportDroppedKeys(rest, path, NO_PLACE, losses);
  return message;
}

function toBlock(call: ToolCall, path: Path, losses: Loss[]): AssistantContentItem {
  const { id, function: name, arguments: args, type, parseError, ...rest } = call;
  reportDroppedKeys(rest, path, NO_PLACE, losses);
  const error = parseError === undefined ? {} : { argumentsError: parseError };
  const text = hasNumberTexts(args) ? stringifyExact(args) : "";
  const exact = hasRoundedNumber(text) ? { argumentsText: text } : {};
  return { type: "toolCall", id, name, arguments: args, ...error, ...exact };
}
