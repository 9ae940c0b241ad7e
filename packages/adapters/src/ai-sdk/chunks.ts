import { unreachable } from "@turnwire/core/internal";
import { withoutUndefined } from "../shared/fields.js";
import { TOOL_PREFIX } from "./read-part.js";
import type {
  ReasoningUIPart,
  TextUIPart,
  ToolUIPart,
  UIApproval,
  UIMessageChunk,
  UIMessagePart,
  UIToolOutcome,
  UIToolState,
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
  const restart: UIMessageChunk = { type: "tool-input-start", ...call };
  if (part.state === "output-error") {
    const { errorText } = part;
    return [restart, { type: "tool-input-error", toolCallId, toolName, input, errorText }];
  }
  return [
    restart,
    { type: "tool-input-delta", toolCallId, inputTextDelta: JSON.stringify(input) },
    ...("approval" in part && part.approval ? approvalChunks(toolCallId, part.approval) : []),
  ];
}

function approvalChunks(toolCallId: string, approval: UIApproval): UIMessageChunk[] {
  const { id: approvalId, approved, reason, requestReason, descriptor, ...rest } = approval;
  const request = {
    ...rest,
    approvalId,
    toolCallId,
    reason: requestReason,
    approvalDescriptor: descriptor,
  };
  const chunks: UIMessageChunk[] = [{ ...request, type: "tool-approval-request" }];
  if (approved !== undefined)
    chunks.push({ type: "tool-approval-response", approvalId, approved, reason });
  return chunks.map(withoutUndefined);
}

/** Gives a call that the client has its result. A denial that it already shows needs nothing. */
export function resultChunks(
  toolCallId: string,
  part: UIToolOutcome | Pick<UIToolState, "state">,
): UIMessageChunk[] {
  if (part.state === "output-denied") return [{ type: "tool-output-denied", toolCallId }];
  if (!("output" in part || "errorText" in part)) return [];
  const call = withoutUndefined({ toolCallId, providerMetadata: part.resultProviderMetadata });
  return [
    part.state === "output-error"
      ? { type: "tool-output-error", ...call, errorText: part.errorText }
      : { type: "tool-output-available", ...call, output: part.output },
  ];
}

export function isToolPart(part: UIMessagePart): part is ToolUIPart {
  return "toolCallId" in part;
}
