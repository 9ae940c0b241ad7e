// A step of a UI message is one reply, with the results that follow it.
import type { Loss } from "@turnwire/core";
import { createLoss } from "@turnwire/core/internal";
import type {
  AssistantMessage,
  StopReason,
  ToolCall,
  ToolResultMessage,
} from "@turnwire/types/chat";
import type { Path } from "@turnwire/validators";
import { describeValue } from "@turnwire/validators/internal";
import { type Fields, hasKeys } from "../shared/fields.js";
import { approvalOf, denialStateOf } from "./approvals.js";
import { sourceParts } from "./citations.js";
import { customPart, difference, withUIKeys } from "./metadata.js";
import { emptyReply } from "./read-step.js";
import { isDenialOf, writeOutcome, writeUnpairedResult } from "./results.js";
import type { CustomUIPart, ToolUIPart, UIMessagePart, UIToolState } from "./types.js";
import { type CallPlace, type Target, writePart, writeToolCall } from "./write-part.js";

/** After these, a reply's calls may be cut short. */
const UNFINISHED: readonly StopReason[] = ["error", "aborted", "pending"];

interface OpenCall {
  call: ToolCall;
  part: ToolUIPart;
  place: CallPlace;
  position: number;
}

/** A call's part before and after its result, or else a part of the result's own. */
export type WrittenResult =
  { open: ToolUIPart; answered: ToolUIPart } | { unpaired: CustomUIPart; loss: Loss };

export class StepWriter {
  /** The calls with no result yet, by id, the last one first. */
  readonly #openCalls = new Map<string, OpenCall[]>();
  readonly #uiIds = new Set<string>();
  #lastResultPosition = -1;

  /** `uiKeys` are those of the reply's `providerData` that the enclosing UI message holds. */
  writeReply(reply: AssistantMessage, target: Target, uiKeys: Fields = {}): UIMessagePart[] {
    const isFinal = !UNFINISHED.includes(reply.stopReason);
    const parts = reply.content.map((part) =>
      part.type === "toolCall" ? this.#writeCall(part, isFinal, target) : writePart(part, target),
    );
    for (const calls of this.#openCalls.values()) calls.reverse();

    const citations = reply.content.flatMap(
      (item) => (item.type === "text" && item.citations) || [],
    );
    const derived = withUIKeys(emptyReply(this.#uiIds.size > 0 ? "toolUse" : "stop"), uiKeys);
    const stored = difference({ ...reply, content: [] }, derived);
    // A step without content would be read as part of the next one.
    const isImplied = !hasKeys(stored) && reply.content.some(({ type }) => type !== "provider");
    return [
      ...parts,
      ...sourceParts(citations),
      ...(isImplied ? [] : [customPart("reply", stored)]),
    ];
  }

  writeResult(result: ToolResultMessage, path: Path): WrittenResult {
    const open = this.#openCalls.get(result.toolCallId)?.pop();
    const position = Math.max(open?.position ?? 0, this.#lastResultPosition + 1);
    this.#lastResultPosition = position;
    if (!open) {
      const reason = `the result for ${describeValue(result.toolCallId)} answers no open call of the reply before it, so it is kept in a custom part that the UI does not show`;
      return {
        unpaired: writeUnpairedResult(result, position),
        loss: createLoss("rewritten", path, reason),
      };
    }
    // Stored metadata is also what tells a result from the call's own `argumentsError`.
    const isImplied = position === open.position && open.call.argumentsError === undefined;
    const state = answeredState(open.call, result, isImplied ? undefined : position);
    return { open: open.part, answered: writeToolCall(open.call, state, open.place) };
  }

  #writeCall(call: ToolCall, isFinal: boolean, target: Target): ToolUIPart {
    const position = this.#uiIds.size;
    // The UI finds a part by its id, so each needs its own.
    let toolCallId = call.id;
    while (toolCallId === "" || this.#uiIds.has(toolCallId)) toolCallId += `#${position}`;
    this.#uiIds.add(toolCallId);

    const place = { toolCallId, target };
    const part = writeToolCall(call, openState(call, isFinal), place);
    const sameId = this.#openCalls.get(call.id) ?? [];
    sameId.push({ call, part, place, position });
    this.#openCalls.set(call.id, sameId);
    return part;
  }
}

/** A call that must not be run never has the state `input-available`, on which clients run it. */
function openState(call: ToolCall, isFinal: boolean): UIToolState {
  if (!isFinal) return { state: "input-streaming", rawInput: JSON.stringify(call.arguments) };
  if (call.argumentsError !== undefined)
    return { state: "output-error", errorText: call.argumentsError };
  const approval = approvalOf(call);
  if (!approval) return { state: "input-available" };
  const { approved } = approval;
  return typeof approved === "boolean"
    ? { state: "approval-responded", approval: { ...approval, approved } }
    : { state: "approval-requested", approval };
}

/** The SDK allows an output only beside a granted approval. Any other is left to the metadata. */
function answeredState(call: ToolCall, result: ToolResultMessage, position?: number): UIToolState {
  const approval = approvalOf(call);
  const state = denialStateOf(result);
  if (state && approval?.approved === false) {
    const denial = { state, approval: { ...approval, approved: false } } as const;
    if (isDenialOf(result, call, denial)) return denial;
  }
  const outcome = writeOutcome(result, call, position);
  return approval?.approved ? { ...outcome, approval: { ...approval, approved: true } } : outcome;
}
