import { createLoss } from "@turnwire/core/internal/loss";
import { drive, type Transformer } from "@turnwire/core/internal/streams/drive";
import { OrderCheck } from "@turnwire/core/internal/streams/order";
import { applyRevision } from "@turnwire/core/internal/streams/revisions";
import type {
  AssistantContentItem,
  AssistantMessage,
  DoneDelta,
  ErrorDelta,
  ExtraPart,
  MessageMeta,
  StreamDelta,
} from "@turnwire/types/chat";
import { ValidationError } from "@turnwire/validators";
import { compactParser } from "@turnwire/validators/internal/compact/parser";
import { describeStreamDelta } from "@turnwire/validators/internal/generated/chat/StreamDelta";
import { createIssue } from "@turnwire/validators/internal/issue";
import type { ReplyWritingFormat } from "../format.js";
import { type JsonObject, merge } from "../json.js";
import type { ToStream, ToStreamOptions } from "../options.js";
import type { Report } from "../outgoing.js";
import { CUT_OFF } from "../read/stream.js";
import { toUsage } from "../read/usage.js";
import { checkIterable, type Source } from "../source.js";
import { checkDepth } from "../write/check-input.js";
import { type Encoder, isBlock } from "./encoder.js";
import { outgoingPart, outgoingReply, type ReplyHead, replyHead } from "./outgoing-reply.js";
import { type BlockValue, PendingBlock } from "./pending-block.js";
import { Sequencer } from "./sequencer.js";
import {
  continues,
  currentItem,
  type EndDelta,
  endedItem,
  type SourceBlock,
} from "./source-block.js";

const parseDelta = /* @__PURE__ */ compactParser<StreamDelta>(describeStreamDelta);

/** Every format's `toStream`. */
export function streamWriter<Event>(format: ReplyWritingFormat): ToStream<Event> {
  return ((source: Source, options: ToStreamOptions = {}) => {
    const writer = new StreamWriter(format, options);
    const order = new OrderCheck();
    let position = 0;
    const checked: Transformer<unknown, JsonObject> = {
      push: (input) => writer.push(checkDelta(input, position++, order)),
      end: () => writer.end(),
    };
    return drive(checkIterable(source, "deltas"), checked);
  }) as ToStream<Event>;
}

function checkDelta(input: unknown, position: number, order: OrderCheck): StreamDelta {
  const data = parseDelta(input, [position]);
  const fault = order.next(data);
  if (fault) throw new ValidationError([createIssue("invalid_value", [position], fault.detail)]);
  if (!("delta" in data)) checkDepth(data);
  return data;
}

/** Turns the well-ordered deltas of one reply into a format's events. */
export class StreamWriter implements Transformer<StreamDelta, JsonObject> {
  readonly #format: ReplyWritingFormat;
  readonly #options: ToStreamOptions;
  readonly #encoder: Encoder;
  /** Losses are reported once, from the final message, and not as each block goes out. */
  readonly #report: Report | undefined;
  readonly #streamed: SourceBlock[] = [];
  readonly #announced: ExtraPart[] = [];
  #events: JsonObject[] = [];
  /** Undefined until the `start` delta. */
  #meta: MessageMeta | undefined;
  #head: ReplyHead;
  #sequencer: Sequencer;
  #ended = false;

  constructor(format: ReplyWritingFormat, options: ToStreamOptions) {
    this.#format = format;
    this.#options = options;
    const { onLoss } = options;
    this.#report = onLoss && ((code, path, reason) => onLoss(createLoss(code, path, reason)));
    this.#encoder = format.createEncoder((event) => this.#events.push(event));
    this.#head = replyHead(format, {}, options);
    this.#sequencer = new Sequencer(this.#encoder, false);
  }

  push(delta: StreamDelta): JsonObject[] {
    this.#apply(delta);
    const events = this.#events;
    this.#events = [];
    return events;
  }

  /** Deltas that just stop give an error event, so that no client takes the reply for whole. */
  end(): JsonObject[] {
    return this.#ended
      ? []
      : this.push({ type: "error", reason: "error", errorMessage: CUT_OFF, usage: toUsage({}) });
  }

  #apply(delta: StreamDelta): void {
    switch (delta.type) {
      case "start":
        this.#begin(delta.meta);
        break;
      case "text_start":
        this.#start({ type: "text", text: "" }, delta);
        break;
      case "thinking_start":
        this.#start({ type: "thinking", thinking: "" }, delta);
        break;
      case "toolcall_start":
        this.#start({ type: "toolCall", id: delta.id, name: delta.toolName, arguments: {} }, delta);
        break;
      case "text_delta":
      case "thinking_delta":
      case "toolcall_delta": {
        const streamed = this.#streamed[delta.contentIndex] as SourceBlock;
        streamed.text += delta.delta;
        if (delta.delta) this.#sequencer.add(streamed.pending, delta.delta);
        break;
      }
      case "text_end":
      case "thinking_end":
      case "toolcall_end":
        this.#end(delta);
        break;
      case "done":
      case "error":
        this.#finish(delta);
        break;
      default:
        delta satisfies never;
    }
  }

  #begin(meta: MessageMeta = {}): void {
    this.#meta = meta;
    this.#head = replyHead(this.#format, meta, this.#options);
    this.#sequencer = new Sequencer(this.#encoder, this.#head.isOwn);
    this.#encoder.start(this.#head);
  }

  #start(
    empty: AssistantContentItem,
    { extraParts = [], providerData }: Pick<MessageMeta, "extraParts" | "providerData">,
  ): void {
    for (const part of extraParts) {
      this.#announced.push(merge(part, { at: this.#streamed.length }));
      this.#sendPart(part);
    }
    const item = providerData ? merge(empty, { providerData }) : empty;
    const block = new PendingBlock(this.#outgoing(item));
    this.#streamed.push({ item, text: "", isWhole: false, pending: block });
    this.#sequencer.start(block);
  }

  #end(delta: EndDelta): void {
    const streamed = this.#streamed[delta.contentIndex] as SourceBlock;
    streamed.item = endedItem(streamed, delta);
    streamed.isWhole = true;
    this.#sequencer.end(streamed.pending, this.#outgoing(streamed.item));
  }

  #finish(delta: DoneDelta | ErrorDelta): void {
    // An error may come without a start, and still have content.
    if (!this.#meta && (delta.revisions || delta.meta?.extraParts)) this.#begin(delta.meta);
    const content = this.#streamed.map(currentItem);
    for (const revision of delta.revisions ?? []) {
      content[revision.contentIndex] = applyRevision(content[revision.contentIndex], revision);
    }
    if (delta.contentLength !== undefined) content.length = delta.contentLength;
    const ending = {
      usage: delta.usage,
      extraParts: this.#announced,
      stopReason: delta.reason,
      errorMessage: delta.type === "error" ? delta.errorMessage : undefined,
    };
    const message = {
      role: "assistant",
      ...this.#meta,
      ...ending,
      ...delta.meta,
    } as AssistantMessage;
    message.content = content;
    const reply = outgoingReply(this.#format, message, this.#head, "stream", this.#report);
    this.#reconcile(content, reply.ending === "failed");
    for (const [index, part] of (message.extraParts ?? []).entries()) {
      if (index < this.#announced.length) continue;
      const isLate = (part.at ?? 0) < content.length;
      if (this.#sendPart(part) && isLate)
        this.#report?.(
          "rewritten",
          ["extraParts", index],
          "it came too late for its place, so it is sent last",
        );
    }
    this.#encoder.end(reply, this.#report);
    this.#ended = true;
  }

  /** Brings the wire into line with the final content, and reports what cannot be taken back. */
  #reconcile(content: AssistantContentItem[], hasFailed: boolean): void {
    const hasRemovals = content.length < this.#streamed.length;
    let next = 0;
    for (const [index, streamed] of this.#streamed.entries()) {
      const item = content[next];
      const isKept =
        item?.type === streamed.item.type &&
        (!hasRemovals || continues(item, currentItem(streamed)));
      if (isKept || !hasRemovals) next++;
      if (isKept) this.#settle(streamed, item, next - 1, hasFailed);
      else {
        if (streamed.pending.openedAs)
          this.#report?.(
            "warning",
            ["content", index],
            "the block was sent before the reply took it back",
          );
        this.#sequencer.drop(streamed.pending);
        if (item && !hasRemovals) this.#sendWhole(item);
      }
    }
    for (const item of content.slice(next)) this.#sendWhole(item);
  }

  #settle(
    streamed: SourceBlock,
    item: AssistantContentItem,
    index: number,
    hasFailed: boolean,
  ): void {
    const { pending } = streamed;
    // A call that was cut off is never closed, so that no client runs it.
    if (hasFailed && item.type === "toolCall" && !pending.ended) return;
    if (item !== streamed.item) this.#sequencer.end(pending, this.#outgoing(item));
    if (!pending.closedAs || !this.#report) return;
    const path = ["content", index];
    if (!pending.wasSentWhole(this.#encoder))
      this.#report("dropped_content", path, "the block was revised after it was sent");
    for (const key of ["signatures", "citations"] as const) {
      if (this.#encoder.restates.includes(key) || pending.wasClosedWith(key)) continue;
      this.#report("dropped_metadata", path, `its ${key} came after the block was closed`);
    }
  }

  #sendWhole(item: AssistantContentItem): void {
    const block = new PendingBlock(this.#outgoing(item));
    this.#sequencer.end(block, block.value);
  }

  /** Says whether the format has a place for it. */
  #sendPart(part: ExtraPart): boolean {
    const outgoing = outgoingPart(this.#format, part, [], this.#head.isOwn, undefined);
    if (outgoing?.type === "text") this.#sendWhole({ type: "text", text: outgoing.text });
    else if (outgoing && !isBlock(outgoing)) this.#sequencer.part(outgoing);
    return outgoing !== undefined;
  }

  #outgoing(item: AssistantContentItem): BlockValue {
    const part = outgoingPart(this.#format, item, [], this.#head.isOwn, undefined);
    // Thinking that has no text to pass on.
    return part && isBlock(part) ? part : { type: "thinking", thinking: "", path: [], extra: {} };
  }
}
