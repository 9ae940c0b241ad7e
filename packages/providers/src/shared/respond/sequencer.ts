import { parseArguments, stringifyArguments } from "@turnwire/core/internal";
import { sameJson } from "@turnwire/validators/internal";
import { merge } from "../json.js";
import type { File, PreparedProviderPart } from "../prepared-parts.js";
import type { Encoder, WireBlock } from "./encoder.js";
import { PendingPart, type StreamedPart } from "./pending-part.js";

/**
 * Sends blocks as their deltas come, as far as the format lets them overlap. Text and thinking
 * give way to another block, and go on in a new one. A call cannot be split, so others wait for it.
 */
export class Sequencer {
  readonly #encoder: Encoder;
  readonly #open = new Set<PendingPart>();
  readonly #queue: (PendingPart | File | PreparedProviderPart)[] = [];
  #next = 0;
  /** The texts that have not ended, in order. Only the first may be sent, or their words would mix. */
  readonly #texts = new Set<PendingPart>();
  /** Toward its own format a block is never split, since that would part it from its signature. */
  readonly #keepsBlocks: boolean;

  constructor(encoder: Encoder, isOwn: boolean) {
    this.#encoder = encoder;
    this.#keepsBlocks = isOwn;
  }

  start(pending: PendingPart): void {
    const { overlap } = this.#encoder;
    const { value } = pending;
    const holdsPlace =
      overlap === "all" ||
      value.type === "toolCall" ||
      (value.type === "thinking" && this.#encoder.canOpenThinking?.(value)) ||
      (this.#keepsBlocks && overlap === "none");
    if (holdsPlace) this.#enqueue(pending);
    else if (pending.value.type === "text") this.#texts.add(pending);
  }

  add(pending: PendingPart, text: string): void {
    const isCall = pending.value.type === "toolCall";
    if (pending.wire && !pending.held && (!isCall || pending.sent)) {
      this.#send(pending, pending.wire, text);
      if (isCall && this.#next < this.#queue.length) this.#flush();
      return;
    }
    pending.held += text;
    pending.firstCharacter ||= text.trimStart().charAt(0);
    if (pending.wire) this.#sendHeld(pending, pending.wire);
    else if (!(isCall && pending.closedAs)) this.#enqueue(pending);
  }

  /** Takes the whole block. What it has beyond the text that was sent still goes out, if it can. */
  end(pending: PendingPart, value: StreamedPart): void {
    pending.value = value;
    pending.ended = true;
    pending.held = unsentText(pending);
    if (pending.wire) this.#finish(pending, pending.wire);
    else if (this.#hasMore(pending)) this.#enqueue(pending);
    this.#releaseTexts();
  }

  /** Leaves out a block that the final message does not have. */
  drop(pending: PendingPart): void {
    const { wire, value } = pending;
    pending.ended = true;
    pending.held = "";
    pending.isQueued = false;
    this.#texts.delete(pending);
    if (wire && value.type === "toolCall" && this.#encoder.abandon) {
      this.#open.delete(pending);
      this.#encoder.abandon(wire);
    } else if (wire) this.#close(pending, wire);
    this.#releaseTexts();
  }

  part(part: File | PreparedProviderPart): void {
    this.#queue.push(part);
    this.#flush();
  }

  /** A block without text is sent for its signature, and toward its own format in any case. */
  #hasMore({ held, ended, openedAs, value }: PendingPart): boolean {
    const isSigned = value.type === "thinking" && Boolean(value.thinkingSignature);
    return held !== "" || (ended && !openedAs && (this.#keepsBlocks || isSigned));
  }

  #releaseTexts(): void {
    for (const pending of this.#texts) {
      if (!pending.wire && this.#hasMore(pending)) this.#enqueue(pending);
      if (!pending.ended) break;
      this.#texts.delete(pending);
    }
    this.#flush();
  }

  #enqueue(pending: PendingPart): void {
    if (this.#texts.has(pending) && pending !== this.#texts.values().next().value) return;
    if (!pending.isQueued) this.#queue.push(pending);
    pending.isQueued = true;
    this.#flush();
  }

  #flush(): void {
    for (let head = this.#queue[this.#next]; head; head = this.#queue[++this.#next]) {
      if (head instanceof PendingPart && !head.isQueued) continue;
      if (head instanceof PendingPart && !this.#canOpen(head)) return;
      if (!this.#makeRoom(head instanceof PendingPart ? head.value.type : "part")) return;
      if (head instanceof PendingPart) this.#openBlock(head);
      else this.#encoder.part(head);
    }
  }

  /** A call needs its id and name. Thinking needs text or its end, which may show it to be redacted. */
  #canOpen({ value, held, ended }: PendingPart): boolean {
    if (ended) return true;
    if (value.type === "toolCall")
      return Boolean(value.id && value.name) && !this.#encoder.holdsCall?.(value);
    return value.type === "text" || (this.#encoder.canOpenThinking?.(value) ?? held !== "");
  }

  #makeRoom(kind: StreamedPart["type"] | "part"): boolean {
    const { overlap } = this.#encoder;
    if (overlap === "all") return true;
    for (const pending of this.#open) {
      const { type } = pending.value;
      if (overlap === "kinds" && type !== kind) continue;
      const givesWay = type !== "toolCall" || pending.hasWholeArguments;
      if (!givesWay || (this.#keepsBlocks && overlap === "none")) return false;
      if (overlap === "none" && pending.wire) this.#close(pending, pending.wire);
      else this.#open.delete(pending);
    }
    return true;
  }

  #openBlock(pending: PendingPart): void {
    const wire: WireBlock = { head: pending.value, text: "", index: -1 };
    pending.isQueued = false;
    pending.wire = wire;
    pending.openedAs ??= pending.value;
    this.#open.add(pending);
    this.#encoder.open(wire);
    if (pending.ended) this.#finish(pending, wire);
    else this.#sendHeld(pending, wire);
  }

  /** Arguments that are not an object's text, such as `null`, wait to be replaced at the call's end. */
  #sendHeld(pending: PendingPart, wire: WireBlock): void {
    const waits =
      pending.value.type === "toolCall" && !pending.ended && pending.firstCharacter !== "{";
    if (waits || !pending.held) return;
    this.#send(pending, wire, pending.held);
    pending.held = "";
  }

  #send(pending: PendingPart, wire: WireBlock, text: string): void {
    pending.sent += text;
    wire.text += text;
    if (wire.head.type === "toolCall") pending.argumentsEnd.push(text);
    this.#encoder.add(wire, text);
  }

  #finish(pending: PendingPart, wire: WireBlock): void {
    this.#sendHeld(pending, wire);
    this.#close(pending, wire);
  }

  #close(pending: PendingPart, wire: WireBlock): void {
    const { value, ended } = pending;
    let whole: StreamedPart;
    if (value.type === "toolCall") whole = ended ? value : merge(value, parseArguments(wire.text));
    else if (value.type === "text") whole = merge(value, { text: wire.text });
    else whole = merge(value, { thinking: wire.text });
    pending.wire = undefined;
    pending.closedAs = whole;
    this.#open.delete(pending);
    this.#encoder.close(wire, whole);
  }
}

/** What an ended block has beyond the text that was sent; nothing if it no longer begins with that. */
function unsentText({ value, sent, held, closedAs }: PendingPart): string {
  const rest = (whole: string): string =>
    whole.length > sent.length && whole.startsWith(sent) ? whole.slice(sent.length) : "";
  if (value.type !== "toolCall") return rest(value.type === "text" ? value.text : value.thinking);
  if (closedAs) return "";
  if (value.argumentsError !== undefined) return held;
  // A call keeps the model's own text where that says the same.
  const [given, whole] = [sent + held, stringifyArguments(value)];
  const isSame =
    given === whole ||
    (given.trimStart().startsWith("{") && sameJson(parseArguments(given), parseArguments(whole)));
  return isSame ? held : rest(whole);
}
