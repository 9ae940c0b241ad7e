import { parseArguments, stringifyArguments } from "@turnwire/core/internal";
import { sameJson } from "@turnwire/validators/internal";
import type { Call, File, Raw, Text, Thinking } from "../outgoing.js";
import type { Encoder, WireBlock } from "./encoder.js";
import { JsonEnd } from "./json-end.js";

type Value = Text | Thinking | Call;

/** A streamed block on its way to the wire. */
export class PendingBlock {
  /** As much as is known of it: all, once `ended`. */
  value: Value;
  ended = false;
  /** Text that has come and has not been sent. */
  held = "";
  /** All that was sent, over every stretch. */
  sent = "";
  wire: WireBlock | undefined;
  /** What the last stretch was closed with. */
  closedAs: Value | undefined;
  isQueued = false;
  /** What its first stretch was opened with. */
  openedAs: Value | undefined;
  /** For a call, whether its arguments are complete, which may show before its end comes. */
  readonly argumentsEnd = new JsonEnd();

  constructor(value: Value) {
    this.value = value;
  }

  /** Whether what was sent is all of `value`. */
  matches(value: Value, encoder: Encoder): boolean {
    if (value.type !== "toolCall") return this.sent === textOf(value);
    const sent = encoder.sendsWhole?.(value)
      ? (this.closedAs as Call)
      : { ...(this.openedAs as Call), ...parseArguments(this.sent) };
    return (["id", "name", "arguments"] as const).every((key) => sameJson(sent[key], value[key]));
  }
}

export function textOf(value: Value): string {
  if (value.type === "toolCall") return stringifyArguments(value);
  return value.type === "text" ? value.text : value.thinking;
}

/**
 * Sends blocks as their deltas come, as far as the format lets them overlap. Text and thinking
 * give way to another block, and go on in a new one. A call cannot be split, so others wait for it.
 */
export class Sequencer {
  readonly #encoder: Encoder;
  readonly #open = new Set<PendingBlock>();
  readonly #queue: (PendingBlock | File | Raw)[] = [];
  #next = 0;
  /** The texts that have not ended, in order. Only the first may be sent, or their words would mix. */
  readonly #texts = new Set<PendingBlock>();
  /** Toward its own format a block is never split, since that would part it from its signature. */
  readonly #keepsBlocks: boolean;

  constructor(encoder: Encoder, isOwn: boolean) {
    this.#encoder = encoder;
    this.#keepsBlocks = isOwn;
  }

  start(block: PendingBlock): void {
    const { overlap } = this.#encoder;
    const holdsPlace =
      overlap === "all" ||
      block.value.type === "toolCall" ||
      (this.#keepsBlocks && overlap === "none");
    if (holdsPlace) this.#enqueue(block);
    else if (block.value.type === "text") this.#texts.add(block);
  }

  add(block: PendingBlock, text: string): void {
    const isCall = block.value.type === "toolCall";
    if (block.wire && !block.held && (!isCall || block.sent)) {
      this.#send(block, block.wire, text);
      if (isCall && this.#next < this.#queue.length) this.#flush();
      return;
    }
    block.held += text;
    if (block.wire) this.#sendHeld(block, block.wire);
    else if (!(isCall && block.closedAs)) this.#enqueue(block);
  }

  /** Takes the whole block. What it has beyond the text that was sent still goes out, if it can. */
  end(block: PendingBlock, value: Value): void {
    block.value = value;
    block.ended = true;
    const whole = textOf(value);
    const continues =
      whole.startsWith(block.sent) && !(value.type === "toolCall" && block.closedAs);
    // A call keeps the model's own text where that says the same.
    const isSame =
      value.type === "toolCall" &&
      (block.sent + block.held).trimStart().startsWith("{") &&
      sameJson(parseArguments(block.sent + block.held), parseArguments(whole));
    if (!isSame) block.held = continues ? whole.slice(block.sent.length) : "";
    if (block.wire) this.#finish(block, block.wire);
    else if (this.#hasMore(block)) this.#enqueue(block);
    this.#releaseTexts();
  }

  /** Leaves out a block that the final message does not have, as far as it is not sent yet. */
  drop(block: PendingBlock): void {
    block.ended = true;
    block.held = "";
    block.isQueued = false;
    this.#texts.delete(block);
    if (block.wire) this.#close(block, block.wire);
    this.#releaseTexts();
  }

  part(part: File | Raw): void {
    this.#queue.push(part);
    this.#flush();
  }

  /** Toward its own format even an empty block is sent, for its signature. */
  #hasMore({ held, ended, openedAs }: PendingBlock): boolean {
    return held !== "" || (this.#keepsBlocks && ended && !openedAs);
  }

  #releaseTexts(): void {
    for (const block of this.#texts) {
      if (!block.wire && this.#hasMore(block)) this.#enqueue(block);
      if (!block.ended) break;
      this.#texts.delete(block);
    }
    this.#flush();
  }

  #enqueue(block: PendingBlock): void {
    const [firstText] = this.#texts;
    if (this.#texts.has(block) && block !== firstText) return;
    if (!block.isQueued) this.#queue.push(block);
    block.isQueued = true;
    this.#flush();
  }

  #flush(): void {
    for (let head = this.#queue[this.#next]; head; head = this.#queue[++this.#next]) {
      if (head instanceof PendingBlock && !head.isQueued) continue;
      if (head instanceof PendingBlock && !this.#canOpen(head)) return;
      if (!this.#makeRoom(head instanceof PendingBlock ? head.value.type : "part")) return;
      if (head instanceof PendingBlock) this.#openBlock(head);
      else this.#encoder.part(head);
    }
  }

  /** A call needs its id and name. Thinking needs text or its end, which may show it to be redacted. */
  #canOpen({ value, held, ended }: PendingBlock): boolean {
    if (ended) return true;
    if (value.type === "toolCall") return Boolean(value.id && value.name);
    return value.type === "text" || (this.#encoder.canOpenThinking?.(value) ?? held !== "");
  }

  #makeRoom(kind: Value["type"] | "part"): boolean {
    const { overlap } = this.#encoder;
    if (overlap === "all") return true;
    for (const block of this.#open) {
      const { type } = block.value;
      if (overlap === "kinds" && type !== kind) continue;
      const givesWay = type !== "toolCall" || block.argumentsEnd.isReached;
      if (!givesWay || (this.#keepsBlocks && overlap === "none")) return false;
      if (overlap === "none" && block.wire) this.#close(block, block.wire);
      else this.#open.delete(block);
    }
    return true;
  }

  #openBlock(block: PendingBlock): void {
    const wire: WireBlock = { head: block.value, text: "", index: -1 };
    block.isQueued = false;
    block.wire = wire;
    block.openedAs ??= block.value;
    this.#open.add(block);
    this.#encoder.open(wire);
    if (block.ended) this.#finish(block, wire);
    else this.#sendHeld(block, wire);
  }

  /** Arguments that are not an object's text, such as `null`, wait to be replaced at the call's end. */
  #sendHeld(block: PendingBlock, wire: WireBlock): void {
    const waits =
      block.value.type === "toolCall" && !block.sent && !block.ended && !/^\s*\{/.test(block.held);
    if (waits || !block.held) return;
    this.#send(block, wire, block.held);
    block.held = "";
  }

  #send(block: PendingBlock, wire: WireBlock, text: string): void {
    block.sent += text;
    wire.text += text;
    if (wire.head.type === "toolCall") block.argumentsEnd.push(text);
    this.#encoder.add(wire, text);
  }

  #finish(block: PendingBlock, wire: WireBlock): void {
    this.#sendHeld(block, wire);
    this.#close(block, wire);
  }

  #close(block: PendingBlock, wire: WireBlock): void {
    const { value, ended } = block;
    let whole: Value;
    if (value.type === "toolCall")
      whole = ended ? value : { ...value, ...parseArguments(wire.text) };
    else
      whole =
        value.type === "text" ? { ...value, text: wire.text } : { ...value, thinking: wire.text };
    block.wire = undefined;
    block.closedAs = whole;
    this.#open.delete(block);
    this.#encoder.close(wire, whole);
  }
}
