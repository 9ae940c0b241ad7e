import { parseArguments, stringifyArguments } from "@turnwire/core/internal/messages/arguments";
import { sameJson } from "@turnwire/validators/internal/json";
import { merge } from "../json.js";
import type { File, Raw } from "../outgoing.js";
import type { Encoder, WireBlock } from "./encoder.js";
import { type BlockValue, PendingBlock } from "./pending-block.js";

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
    const { value } = block;
    const holdsPlace =
      overlap === "all" ||
      value.type === "toolCall" ||
      (value.type === "thinking" && this.#encoder.canOpenThinking?.(value)) ||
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
    block.firstCharacter ||= text.trimStart().charAt(0);
    if (block.wire) this.#sendHeld(block, block.wire);
    else if (!(isCall && block.closedAs)) this.#enqueue(block);
  }

  /** Takes the whole block. What it has beyond the text that was sent still goes out, if it can. */
  end(block: PendingBlock, value: BlockValue): void {
    block.value = value;
    block.ended = true;
    block.held = unsentText(block);
    if (block.wire) this.#finish(block, block.wire);
    else if (this.#hasMore(block)) this.#enqueue(block);
    this.#releaseTexts();
  }

  /** Leaves out a block that the final message does not have. */
  drop(block: PendingBlock): void {
    const { wire, value } = block;
    block.ended = true;
    block.held = "";
    block.isQueued = false;
    this.#texts.delete(block);
    if (wire && value.type === "toolCall" && this.#encoder.abandon) {
      this.#open.delete(block);
      this.#encoder.abandon(wire);
    } else if (wire) this.#close(block, wire);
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
    if (this.#texts.has(block) && block !== this.#texts.values().next().value) return;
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

  #makeRoom(kind: BlockValue["type"] | "part"): boolean {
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
    const waits = block.value.type === "toolCall" && !block.ended && block.firstCharacter !== "{";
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
    let whole: BlockValue;
    if (value.type === "toolCall") whole = ended ? value : merge(value, parseArguments(wire.text));
    else if (value.type === "text") whole = merge(value, { text: wire.text });
    else whole = merge(value, { thinking: wire.text });
    block.wire = undefined;
    block.closedAs = whole;
    this.#open.delete(block);
    this.#encoder.close(wire, whole);
  }
}

/** What an ended block has beyond the text that was sent; nothing if it no longer begins with that. */
function unsentText({ value, sent, held, closedAs }: PendingBlock): string {
  const rest = (whole: string): string =>
    whole.length > sent.length && whole.startsWith(sent) ? whole.slice(sent.length) : "";
  if (value.type !== "toolCall") return rest(value.type === "text" ? value.text : value.thinking);
  if (closedAs) return "";
  // A call keeps the model's own text where that says the same.
  const [given, whole] = [sent + held, stringifyArguments(value)];
  const isSame =
    given === whole ||
    (given.trimStart().startsWith("{") && sameJson(parseArguments(given), parseArguments(whole)));
  return isSame ? held : rest(whole);
}
