import { addProviderData, parseArguments } from "@turnwire/core/internal";
import type { AssistantContentItem, AssistantMessage, ToolCall } from "@turnwire/types/chat";
import { sameJson } from "@turnwire/validators/internal";
import { endingOf } from "../endings.js";
import type { PreparedPart, Report, Thinking } from "../prepared-parts.js";
import { hasWrapper } from "../signatures/wrapper.js";
import { type Encoder, isBlock } from "./encoder.js";
import { PendingPart, type StreamedPart } from "./pending-part.js";
import { preparePart, type Recipient } from "./prepare-part.js";
import { BROKEN_CALL } from "./prepare-reply.js";
import { Sequencer } from "./sequencer.js";

/** Sends the parts of a message as it grows, and at its end brings the wire into line with it. */
export class PartSender {
  readonly recipient: Recipient;
  readonly #message: AssistantMessage;
  readonly #encoder: Encoder;
  readonly #sequencer: Sequencer;
  /** By content index. A file or a provider's part has none. */
  #pendingParts: (PendingPart | undefined)[] = [];
  #hasUnsafeCall = false;

  constructor(message: AssistantMessage, recipient: Recipient, encoder: Encoder) {
    this.recipient = recipient;
    this.#message = message;
    this.#encoder = encoder;
    this.#sequencer = new Sequencer(encoder, recipient.head.isOwn);
  }

  start(index: number): void {
    const head = preparePart(this.#item(index), index, { isStart: true, ...this.recipient });
    const pending = new PendingPart(head as StreamedPart);
    this.#pendingParts[index] = pending;
    this.#sequencer.start(pending);
  }

  add(index: number, text: string): void {
    if (text) this.#sequencer.add(this.#pendingParts[index] as PendingPart, text);
  }

  end(index: number): void {
    const [item, pending] = [this.#item(index), this.#pendingParts[index] as PendingPart];
    if (item.type === "toolCall" && item.argumentsError !== undefined)
      keepUnreadText(item, pending.sent + pending.held, this.recipient);
    const part = this.#prepare(index);
    if (part && isBlock(part)) this.#sequencer.end(pending, part);
    // A call that has opened waits for the reply's ending, which decides how to void it.
    else if (!pending.openedAs) this.#sequencer.drop(pending);
  }

  sendWhole(index: number): void {
    const part = this.#prepare(index);
    if (part && isBlock(part)) this.#pendingParts[index] = this.#sendBlock(part);
    else if (part) this.#sequencer.part(part);
  }

  /** `streamed` is the content as it was before the last delta. */
  finish(
    streamed: AssistantContentItem[],
    report: Report | undefined,
  ): { carrier: Thinking | undefined; hasUnsafeCall: boolean } {
    const { content } = this.#message;
    const pendingParts = this.#pendingParts;
    const hasRemovals = content.length < streamed.length;
    const hasFailed = endingOf(this.#message) === "failed";
    this.#pendingParts = [];
    let next = 0;
    for (const [index, before] of streamed.entries()) {
      const [item, pending] = [content[next], pendingParts[index]];
      if (item?.type === before.type && (!hasRemovals || continues(item, before))) {
        this.#pendingParts[next] = pending;
        if (item.type === "toolCall" && pending) this.#settleCall(next, item !== before, hasFailed);
        else if (isTextual(item) && (item !== before || !pending?.ended)) this.end(next);
        this.#reportUnsent(next++, before, report);
        continue;
      }
      this.#takeBack(pending, index, report);
      if (item && !hasRemovals) this.sendWhole(next++);
    }
    for (; next < content.length; next++) this.sendWhole(next);
    const carrier = hasFailed
      ? undefined
      : this.recipient.head.signer?.carrier((index) => this.#wasSigned(index));
    if (carrier) this.#sendBlock(carrier);
    return { carrier, hasUnsafeCall: this.#hasUnsafeCall };
  }

  #item(index: number): AssistantContentItem {
    return this.#message.content[index] as AssistantContentItem;
  }

  /** A whole part, with its wrapper. */
  #prepare(index: number): PreparedPart | undefined {
    const part = preparePart(this.#item(index), index, this.recipient);
    return (part?.type === "thinking" && this.recipient.head.signer?.sign(part, index)) || part;
  }

  #sendBlock(part: StreamedPart): PendingPart {
    const pending = new PendingPart(part);
    this.#sequencer.end(pending, part);
    return pending;
  }

  /** Ends or voids a call. One that a failure cut off is never closed, so that no client runs it. */
  #settleCall(index: number, isChanged: boolean, hasFailed: boolean): void {
    const [call, pending] = [
      this.#item(index) as ToolCall,
      this.#pendingParts[index] as PendingPart,
    ];
    const { stopReason } = this.#message;
    if (hasFailed && !pending.ended) return;
    const lacksArguments =
      stopReason === "error" || (stopReason === "length" && !(pending.sent + pending.held).trim());
    if (!pending.ended && lacksArguments && !pending.hasWholeArguments)
      call.argumentsError ??= BROKEN_CALL;
    if (isChanged || !pending.ended) this.end(index);
    if (call.argumentsError === undefined || !pending.openedAs) return;
    if (pending.closedAs) {
      this.#hasUnsafeCall ||= (pending.closedAs as ToolCall).argumentsError === undefined;
      return;
    }
    const { abandon, hasWeakAbandon } = this.#encoder;
    // A client of the same format gets what the provider itself sends when it runs out of tokens.
    const isAsItCame = this.recipient.head.isOwn && stopReason === "length";
    if (isAsItCame || (abandon && !hasWeakAbandon)) this.#sequencer.drop(pending);
    else this.#hasUnsafeCall = true;
  }

  #takeBack(pending: PendingPart | undefined, index: number, report: Report | undefined): void {
    if (!pending || pending.openedAs)
      report?.("warning", ["content", index], "the block was sent before the reply took it back");
    if (!pending) return;
    const isOut = pending.closedAs
      ? !this.recipient.head.isOwn
      : pending.openedAs && !this.#encoder.abandon;
    if (pending.value.type === "toolCall" && isOut) this.#hasUnsafeCall = true;
    else this.#sequencer.drop(pending);
  }

  #wasSigned(index: number): boolean {
    const { closedAs } = this.#pendingParts[index] ?? {};
    if (closedAs?.type !== "thinking" || !hasWrapper(closedAs.thinkingSignature)) return false;
    return closedAs.thinkingSignature === (this.#prepare(index) as Thinking).thinkingSignature;
  }

  #reportUnsent(index: number, before: AssistantContentItem, report: Report | undefined): void {
    const [item, pending, path] = [
      this.#item(index),
      this.#pendingParts[index],
      ["content", index],
    ];
    if (!report || (item.type === "toolCall" && item.argumentsError !== undefined)) return;
    const isWhole = pending
      ? !pending.closedAs || pending.wasSentWhole(this.#encoder)
      : sameJson(item, before) || this.#endHasParts();
    if (!isWhole) report("dropped_content", path, "the block was revised after it was sent");
    for (const key of this.recipient.head.signer
      ? (["citations"] as const)
      : (["signatures", "citations"] as const)) {
      if (!pending || this.#encoder.sendsAtEnd.includes(key) || pending.wasClosedWith(key))
        continue;
      report("dropped_metadata", path, `its ${key} came after the block was closed`);
    }
  }

  /** Whether a revised provider's part is no loss: the last event has it, or it was never sent. */
  #endHasParts(): boolean {
    return !this.recipient.head.isOwn || this.#encoder.sendsAtEnd.includes("parts");
  }
}

/** Gives a call the text that could not be read as its arguments, for the formats that can send it. */
export function keepUnreadText(
  call: ToolCall,
  text: string,
  { format }: Pick<Recipient, "format">,
): void {
  if (parseArguments(text).argumentsError)
    addProviderData(call, format.name, { "~arguments": text });
}

function isTextual({ type }: AssistantContentItem): boolean {
  return type === "text" || type === "thinking";
}

/** Whether a part of the final message is the one that was streamed. */
function continues(final: AssistantContentItem, streamed: AssistantContentItem): boolean {
  if (final.type === "toolCall" && streamed.type === "toolCall") return final.id === streamed.id;
  if (final.type === "text" && streamed.type === "text")
    return final.text.startsWith(streamed.text);
  if (final.type !== "thinking" || streamed.type !== "thinking") return sameJson(final, streamed);
  return (
    final.thinking.startsWith(streamed.thinking) &&
    (streamed.thinkingSignature ?? final.thinkingSignature) === final.thinkingSignature
  );
}
