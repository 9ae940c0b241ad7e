// A step of a UI message is one reply, with the results that follow it.
import type { Loss } from "@turnwire/core";
import { createLoss } from "@turnwire/core/internal/loss";
import { locateParts } from "@turnwire/core/internal/messages/parts";
import type {
  AssistantMessage,
  StopReason,
  ToolCall,
  ToolResultMessage,
} from "@turnwire/types/chat";
import type { Path } from "@turnwire/validators";
import { describeValue } from "@turnwire/validators/internal/describe";
import { type Fields, hasKeys } from "../shared/fields.js";
import { sourceParts } from "./citations.js";
import { customPart, difference, withUIKeys } from "./metadata.js";
import { emptyReply } from "./read-step.js";
import { writeOutcome, writeUnpairedResult } from "./results.js";
import type { CustomUIPart, ToolUIPart, UIMessagePart, UIToolOutcome } from "./types.js";
import { type Target, writePart, writeToolCall } from "./write-part.js";

/** After these, a reply's calls may be cut short. */
const UNFINISHED: readonly StopReason[] = ["error", "aborted", "pending"];

interface OpenCall {
  call: ToolCall;
  part: ToolUIPart;
  position: number;
}

export type WrittenResult =
  { call: ToolUIPart; outcome: UIToolOutcome } | { unpaired: CustomUIPart; loss: Loss };

export class StepWriter {
  /** The calls with no result yet, by id, the last one first. */
  readonly #openCalls = new Map<string, OpenCall[]>();
  readonly #uiIds = new Set<string>();
  #resultCount = 0;

  /** `uiKeys` are those of the reply's `providerData` that the enclosing UI message holds. */
  writeReply(reply: AssistantMessage, target: Target, uiKeys: Fields = {}): UIMessagePart[] {
    const isFinal = !UNFINISHED.includes(reply.stopReason);
    const parts = locateParts(reply).map(({ part }) =>
      part.type === "toolCall" ? this.#writeCall(part, isFinal, target) : writePart(part, target),
    );
    for (const calls of this.#openCalls.values()) calls.reverse();

    const citations = reply.content.flatMap(
      (item) => (item.type === "text" && item.citations) || [],
    );
    const { extraParts, ...ownKeys } = reply;
    const derived = withUIKeys(emptyReply(this.#uiIds.size > 0 ? "toolUse" : "stop"), uiKeys);
    const stored = difference({ ...ownKeys, content: [] }, derived);
    // A step without content would be read as part of the next one.
    const isImplied = !hasKeys(stored) && reply.content.length > 0;
    return [
      ...parts,
      ...sourceParts(citations),
      ...(isImplied ? [] : [customPart("reply", stored)]),
    ];
  }

  writeResult(result: ToolResultMessage, path: Path): WrittenResult {
    const position = this.#resultCount++;
    const open = this.#openCalls.get(result.toolCallId)?.pop();
    if (!open) {
      const reason = `the result for ${describeValue(result.toolCallId)} answers no open call of the reply before it, so it is kept in a custom part that the UI does not show`;
      return {
        unpaired: writeUnpairedResult(result, position),
        loss: createLoss("rewritten", path, reason),
      };
    }
    // Stored metadata is also what tells a result from the call's own `argumentsError`.
    const isImplied = position === open.position && open.call.argumentsError === undefined;
    return {
      call: open.part,
      outcome: writeOutcome(result, open.call, isImplied ? undefined : position),
    };
  }

  #writeCall(call: ToolCall, isFinal: boolean, target: Target): ToolUIPart {
    const position = this.#uiIds.size;
    // The UI finds a part by its id, so each needs its own.
    let toolCallId = call.id;
    while (toolCallId === "" || this.#uiIds.has(toolCallId)) toolCallId += `#${position}`;
    this.#uiIds.add(toolCallId);

    const part = writeToolCall(call, { toolCallId, isFinal, target });
    const sameId = this.#openCalls.get(call.id) ?? [];
    sameId.push({ call, part, position });
    this.#openCalls.set(call.id, sameId);
    return part;
  }
}
