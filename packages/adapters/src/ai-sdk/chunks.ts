import { unreachable } from "@turnwire/core/internal/unreachable";
import { withoutUndefined } from "../shared/fields.js";
import { TOOL_PREFIX } from "./read-part.js";
import type {
  ReasoningUIPart,
  TextUIPart,
  ToolUIPart,
  UIMessageChunk,
  UIMessagePart,
  UIToolOutcome,
} from "./types.js";

/** The chunks from which the SDK builds a whole part. */
export function partChunks(part: UIMessagePart, id: string): UIMessageChunk[] {
  if (isToolPart(part)) return callChunks(part, false);
  switch (part.type) {
    case "text":
    case "reasoning":
      return [{ type: `${part.type}-start`, id }, ...textEndChunks(part, id, "")];
    case "step-start":
      return [{ type: "start-step" }];
    case "file":
    case "source-url":
    case "source-document":
    case "custom":
      return [part];
    default:
      return unreachable(part);
  }
}

/** Completes a part whose text begins with what was sent. */
export function textEndChunks(
  part: TextUIPart | ReasoningUIPart,
  id: string,
  sent: string,
): UIMessageChunk[] {
  const { type, text, state, ...fields } = part;
  const end: UIMessageChunk = { type: `${type}-end`, id, ...fields };
  const delta = text.slice(sent.length);
  return delta ? [{ type: `${type}-delta`, id, delta }, end] : [end];
}

/** Completes a call. The SDK updates the part that has its id, or else adds one. */
export function callChunks(part: ToolUIPart, hasStarted: boolean): UIMessageChunk[] {
  const { toolCallId, input, callProviderMetadata: providerMetadata } = part;
  const toolName =
    part.type === "dynamic-tool" ? part.toolName : part.type.slice(TOOL_PREFIX.length);
  const call = withoutUndefined({ toolCallId, toolName, providerMetadata });
  if (part.state === "input-available") {
    const available: UIMessageChunk = { type: "tool-input-available", ...call, input };
    return hasStarted
      ? [available]
      : [{ type: "tool-input-start", toolCallId, toolName }, available];
  }
  // Starting again is the only way to give the call its metadata without having it run.
  return [
    { type: "tool-input-start", ...call },
    part.state === "output-error"
      ? { type: "tool-input-error", toolCallId, toolName, input, errorText: part.errorText }
      : { type: "tool-input-delta", toolCallId, inputTextDelta: JSON.stringify(input) },
  ];
}

export function outcomeChunk(toolCallId: string, outcome: UIToolOutcome): UIMessageChunk {
  const call = withoutUndefined({ toolCallId, providerMetadata: outcome.resultProviderMetadata });
  return outcome.state === "output-error"
    ? { type: "tool-output-error", ...call, errorText: outcome.errorText }
    : { type: "tool-output-available", ...call, output: outcome.output };
}

export function isToolPart(part: UIMessagePart): part is ToolUIPart {
  return "toolCallId" in part;
}
