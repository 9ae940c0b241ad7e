import type { Part } from "@turnwire/core";
import type { Field } from "@turnwire/core/internal";
import { storeParts } from "@turnwire/core/internal";
import type { AssistantMessage, Message, StopReason } from "@turnwire/types/chat";
import { AssistantMessageSchema } from "@turnwire/validators/chat";
import { applyDifference, FORMAT, readMetadata, withUIKeys } from "./metadata.js";
import { readToolCall } from "./read-part.js";
import { type PositionedResult, readResult, readUnpairedResult } from "./results.js";

/** A reply of which the UI's own fields say no more than why it ended. */
export function emptyReply(stopReason: StopReason): AssistantMessage {
  return AssistantMessageSchema.parse({ stopReason });
}

/** Collects the parts of one step, and gives its reply and the results that follow it. */
export class StepReader {
  readonly #parts: Part[] = [];
  readonly #results: (PositionedResult & { position: number })[] = [];
  #replyPart: Field | undefined;
  #callCount = 0;
  #wasCut = false;
  #hasContent = false;

  /** False while it holds only the UI's own parts, such as data that was sent before a reply. */
  get hasContent(): boolean {
    return this.#hasContent || this.#replyPart !== undefined || this.#results.length > 0;
  }

  addPart(part: Part, source: Field): void {
    const state = source.get("state").value;
    this.#wasCut ||= state === "streaming" || state === "input-streaming";
    this.#hasContent ||= part.type !== "provider" || part.format !== FORMAT;
    this.#parts.push(part);
  }

  addTool(source: Field): void {
    const call = readToolCall(source);
    this.addPart(call, source);
    const answer = readResult(source, call);
    if (answer) this.#results.push({ ...answer, position: answer.position ?? this.#callCount });
    this.#callCount++;
  }

  addUnpairedResult(source: Field): void {
    const { result, position = this.#results.length } = readUnpairedResult(source);
    this.#results.push({ result, position });
  }

  setReplyPart(source: Field): void {
    this.#replyPart = source;
  }

  messages(): Message[] {
    const results = this.#results
      .sort((a, b) => a.position - b.position)
      .map(({ result }) => result);
    const hasReply = this.#parts.length > 0 || this.#replyPart !== undefined;
    return hasReply ? [storeParts<Message>(this.#reply(), this.#parts), ...results] : results;
  }

  #reply(): AssistantMessage {
    const ending = this.#callCount > 0 ? "toolUse" : "stop";
    if (!this.#replyPart) return emptyReply(this.#wasCut ? "aborted" : ending);
    const { stored, others } = readMetadata(this.#replyPart, "providerMetadata");
    const fields = applyDifference(emptyReply(ending), stored);
    return withUIKeys(stored.parse(AssistantMessageSchema, fields), others);
  }
}
