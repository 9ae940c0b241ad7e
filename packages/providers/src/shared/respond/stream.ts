import {
  applyRevision,
  createLoss,
  drive,
  OrderCheck,
  parseArguments,
  type Transformer,
} from "@turnwire/core/internal";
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
import { AssistantMessageSchema, StreamDeltaSchema } from "@turnwire/validators/chat";
import { createIssue, sameJson } from "@turnwire/validators/internal";
import type { ReplyWritingFormat } from "../format.js";
import type { JsonObject } from "../json.js";
import type { ToStream, ToStreamOptions } from "../options.js";
import type { Call, Report, Text, Thinking } from "../outgoing.js";
import { CUT_OFF } from "../read/stream.js";
import { toUsage } from "../read/usage.js";
import { checkIterable, type Source } from "../source.js";
import { checkDepth } from "../write/check-input.js";
import { type Encoder, isBlock } from "./encoder.js";
import { outgoingPart, outgoingReply, type ReplyHead, replyHead } from "./outgoing-reply.js";
import { PendingBlock, Sequencer } from "./sequencer.js";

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
  const { data, issues } = StreamDeltaSchema.safeParse(input);
  if (issues) {
    throw new ValidationError(
      issues.map(({ code, path, detail = "" }) => createIssue(code, [position, ...path], detail)),
    );
  }
  const fault = order.next(data);
  if (fault) throw new ValidationError([createIssue("invalid_value", [position], fault.detail)]);
  if (!("delta" in data)) checkDepth(data);
  return data;
}

/** One block of the source. */
interface Streamed {
  item: AssistantContentItem;
  /** Its deltas, joined. */
  text: string;
  isWhole: boolean;
  block: PendingBlock;
}

/** Losses are reported once, from the final message, and not as each block goes out. */
const ignore: Report = () => {};

/** Turns the well-ordered deltas of one reply into a format's events. */
export class StreamWriter implements Transformer<StreamDelta, JsonObject> {
  readonly #format: ReplyWritingFormat;
  readonly #options: ToStreamOptions;
  readonly #encoder: Encoder;
  readonly #report: Report;
  readonly #streamed: Streamed[] = [];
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
    this.#report = (code, path, reason) => options.onLoss?.(createLoss(code, path, reason));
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
        const streamed = this.#streamed[delta.contentIndex] as Streamed;
        streamed.text += delta.delta;
        if (delta.delta) this.#sequencer.add(streamed.block, delta.delta);
        break;
      }
      case "text_end":
        this.#end(delta.contentIndex, {
          text: delta.content,
          textSignature: delta.contentSignature,
          citations: delta.citations,
        });
        break;
      case "thinking_end":
        this.#end(delta.contentIndex, {
          thinking: delta.content,
          thinkingSignature: delta.contentSignature,
          redacted: delta.redacted,
        });
        break;
      case "toolcall_end":
        this.#end(delta.contentIndex, delta.toolCall ?? {});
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
      this.#announced.push({ ...part, at: this.#streamed.length });
      this.#sendPart(part);
    }
    const item = providerData ? { ...empty, providerData } : empty;
    const block = new PendingBlock(this.#outgoing(item));
    this.#streamed.push({ item, text: "", isWhole: false, block });
    this.#sequencer.start(block);
  }

  #end(index: number, stated: JsonObject | AssistantContentItem): void {
    const streamed = this.#streamed[index] as Streamed;
    const given = Object.entries(stated).filter(([, value]) => value !== undefined);
    const whole = "type" in stated ? stated : { ...built(streamed), ...Object.fromEntries(given) };
    streamed.item = whole as AssistantContentItem;
    streamed.isWhole = true;
    this.#sequencer.end(streamed.block, this.#outgoing(streamed.item));
  }

  #finish(delta: DoneDelta | ErrorDelta): void {
    // An error may come without a start, and still have content.
    if (!this.#meta && (delta.revisions || delta.meta?.extraParts)) this.#begin(delta.meta);
    const content = this.#streamed.map(built);
    for (const revision of delta.revisions ?? []) {
      content[revision.contentIndex] = applyRevision(content[revision.contentIndex], revision);
    }
    content.length = delta.contentLength ?? content.length;
    const errorMessage = delta.type === "error" ? delta.errorMessage : undefined;
    const outcome = { usage: delta.usage, stopReason: delta.reason, errorMessage };
    const message: AssistantMessage = AssistantMessageSchema.parse({
      ...this.#meta,
      extraParts: this.#announced,
      ...outcome,
      ...delta.meta,
      content,
    });
    const reply = outgoingReply(this.#format, message, this.#head, "stream", this.#report);
    this.#reconcile(content, reply.ending === "failed");
    for (const [index, part] of (message.extraParts ?? []).entries()) {
      if (index < this.#announced.length) continue;
      const isLate = (part.at ?? 0) < content.length;
      if (this.#sendPart(part) && isLate)
        this.#report(
          "rewritten",
          ["extraParts", index],
          "it came too late for its place, so it is sent last",
        );
    }
    this.#encoder.end(reply);
    this.#ended = true;
  }

  /** Brings the wire into line with the final content, and reports what cannot be taken back. */
  #reconcile(content: AssistantContentItem[], hasFailed: boolean): void {
    const hasRemovals = content.length < this.#streamed.length;
    let next = 0;
    for (const [index, streamed] of this.#streamed.entries()) {
      const { block } = streamed;
      const item = content[next];
      const isKept =
        item?.type === streamed.item.type && (!hasRemovals || continues(item, built(streamed)));
      if (isKept || !hasRemovals) next++;
      if (isKept) this.#settle(block, this.#outgoing(item), next - 1, hasFailed);
      else {
        if (block.openedAs)
          this.#report(
            "warning",
            ["content", index],
            "the block was sent before the reply took it back",
          );
        this.#sequencer.drop(block);
        if (item && !hasRemovals) this.#sendWhole(item);
      }
    }
    for (const item of content.slice(next)) this.#sendWhole(item);
  }

  #settle(
    block: PendingBlock,
    value: Text | Thinking | Call,
    index: number,
    hasFailed: boolean,
  ): void {
    // A call that was cut off is never closed, so that no client runs it.
    if (hasFailed && value.type === "toolCall" && !block.ended) return;
    this.#sequencer.end(block, value);
    const { closedAs } = block;
    if (!closedAs) return;
    const path = ["content", index];
    if (!block.matches(value, this.#encoder))
      this.#report("dropped_content", path, "the block was revised after it was sent");
    const { restates } = this.#encoder;
    const [before, after] = [closedAs, value].map((each) => ({
      signatures:
        each.type === "text"
          ? each.textSignature
          : each.type === "thinking"
            ? each.thinkingSignature
            : each.thoughtSignature,
      citations:
        each.type === "text" && each.citations?.length
          ? each.citations.map(({ url }) => url)
          : undefined,
    }));
    for (const key of ["signatures", "citations"] as const) {
      if (restates.includes(key) || sameJson(before?.[key], after?.[key])) continue;
      this.#report("dropped_metadata", path, `its ${key} came after the block was closed`);
    }
  }

  #sendWhole(item: AssistantContentItem): void {
    const block = new PendingBlock(this.#outgoing(item));
    this.#sequencer.end(block, block.value);
  }

  /** Says whether the format has a place for it. */
  #sendPart(part: ExtraPart): boolean {
    const [outgoing] = [outgoingPart(this.#format, part, [], this.#head.isOwn, ignore)].flat();
    if (outgoing?.type === "text") this.#sendWhole({ type: "text", text: outgoing.text });
    else if (outgoing && !isBlock(outgoing)) this.#sequencer.part(outgoing);
    return outgoing !== undefined;
  }

  #outgoing(item: AssistantContentItem): Text | Thinking | Call {
    const [part] = [outgoingPart(this.#format, item, [], this.#head.isOwn, ignore)].flat();
    // Thinking that has no text to pass on.
    return part && isBlock(part) ? part : { type: "thinking", thinking: "", path: [], extra: {} };
  }
}

/** A block as its deltas have built it. */
function built({ item, text, isWhole }: Streamed): AssistantContentItem {
  if (isWhole) return item;
  if (item.type === "toolCall") return { ...item, ...parseArguments(text) };
  return item.type === "text" ? { ...item, text } : { ...item, thinking: text };
}

/** Whether a block of the final message is the one that was streamed. */
function continues(final: AssistantContentItem, streamed: AssistantContentItem): boolean {
  if (final.type === "toolCall") return streamed.type === "toolCall" && final.id === streamed.id;
  if (final.type === "text")
    return streamed.type === "text" && final.text.startsWith(streamed.text);
  const isSame = streamed.type === "thinking" && final.thinking.startsWith(streamed.thinking);
  return (
    isSame && (streamed.thinkingSignature ?? final.thinkingSignature) === final.thinkingSignature
  );
}
