import { type BuilderOwner, TextBuilder } from "./builders.js";

const OPENING = "<think>";
const CLOSING = "</think>";

/**
 * A text block that may begin with `<think>...</think>`, which becomes a thinking block before it.
 * It starts only once it has text of its own, and holds back only what could be part of a tag.
 */
export class ThinkTagBuilder extends TextBuilder {
  readonly #start: (block: TextBuilder) => void;
  #state: "before" | "inside" | "after" | "text" = "before";
  #thinking: TextBuilder | undefined;
  #held = "";
  /** White space ahead of a possible tag. It is kept apart, so that no piece is scanned twice. */
  #indent = "";
  /** The text as it came, with its tags. */
  #given = "";

  constructor(owner: BuilderOwner, start: (block: TextBuilder) => void) {
    super("text", owner);
    this.#start = start;
  }

  override append(delta: string): this {
    if (!this.open) return this;
    this.#given += delta;
    if (this.#state === "text") return super.append(delta);
    this.#held += delta;
    if (this.#state === "before") this.#findOpening();
    if (this.#state === "inside") this.#findClosing();
    if (this.#state === "after") this.#held = this.#held.trimStart();
    if (this.#state === "after" && this.#held) this.#startText();
    return this;
  }

  override end(whole = ""): void {
    if (!this.open) return;
    if (whole.startsWith(this.#given)) this.append(whole.slice(this.#given.length));
    if (this.#state === "inside") {
      this.#thinking?.append(this.#held).end();
      this.#held = "";
    }
    const hasOwnData = this.#state === "before" || this.signature || this.citations.length > 0;
    if (this.#state !== "text" && hasOwnData) this.#startText();
    if (this.#state === "text") super.end(this.#thinking ? "" : whole);
    this.open = false;
  }

  #findOpening(): void {
    const text = this.#held.trimStart();
    this.#indent += this.#held.slice(0, this.#held.length - text.length);
    this.#held = text;
    if (text.startsWith(OPENING)) {
      this.#held = text.slice(OPENING.length);
      this.#indent = "";
      this.#state = "inside";
      this.#thinking = new TextBuilder("thinking", this.owner);
      this.#start(this.#thinking);
    } else if (!OPENING.startsWith(text)) this.#startText();
  }

  #findClosing(): void {
    const held = this.#held;
    const end = held.indexOf(CLOSING);
    if (end >= 0) {
      this.#thinking?.append(held.slice(0, end)).end();
      this.#held = held.slice(end + CLOSING.length);
      this.#state = "after";
      return;
    }
    const last = held.lastIndexOf("<");
    const cut = last >= 0 && CLOSING.startsWith(held.slice(last)) ? last : held.length;
    this.#thinking?.append(held.slice(0, cut));
    this.#held = held.slice(cut);
  }

  #startText(): void {
    this.#state = "text";
    this.#start(this);
    super.append(this.#indent + this.#held);
  }
}
