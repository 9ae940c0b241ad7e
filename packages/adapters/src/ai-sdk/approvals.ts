// The user's approval of a call is kept in the call's `providerData`, and a denial is also a result.
import type { ToolCall, ToolResultMessage } from "@turnwire/types/chat";
import { asObject } from "@turnwire/validators/internal";
import { DENIED } from "./hints.js";
import { uiKeysOf } from "./metadata.js";
import type { UIApproval, UIDenialState } from "./types.js";

export function approvalOf(call: ToolCall): UIApproval | undefined {
  const approval = asObject(uiKeysOf(call).approval);
  return typeof approval.id === "string" ? { ...approval, id: approval.id } : undefined;
}

export function denialStateOf(result: ToolResultMessage): UIDenialState | undefined {
  const state = uiKeysOf(result)[DENIED];
  return result.isError && (state === "approval-responded" || state === "output-denied")
    ? state
    : undefined;
}
