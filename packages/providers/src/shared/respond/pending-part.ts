import { parseArguments } from "@turnwire/core/internal";
import { sameJson } from "@turnwire/validators/internal";
import type { Call, Text, Thinking } from "../prepared-parts.js";
import type { Encoder, WireBlock } from "./encoder.js";
import { JsonEnd } from "./json-end.js";

export type StreamedPart = Text | Thinking | Call;

/** A text, thinking or call that is being sent, with how much of it has gone out. */
export class PendingPart {
  /** As much as is known of it: all, once `ended`. */
  value: StreamedPart;
  ended = false;
  /** Text that has come and has not been sent. */
  held = "";
  /** All that was sent, in every block that it was split into. */
  sent = "";
  wire: WireBlock | undefined;
  /** What it was first opened with, and last closed with. */
  openedAs: StreamedPart | undefined;
  closedAs: StreamedPart | undefined;
  isQueued = false;
  /** Its first character that is not white space. */
  firstCharacter = "";
  readonly argumentsEnd = new JsonEnd();
  #hasWholeArguments: boolean | undefined;

  constructor(value: StreamedPart) {
    this.value = value;
  }

  /** For a call, whether the text that was sent is a JSON object, which may show before its end comes. */
  get hasWholeArguments(): boolean {
    if (!this.argumentsEnd.isReached) return false;
    this.#hasWholeArguments ??= parseArguments(this.sent).argumentsError === undefined;
    return this.#hasWholeArguments;
  }

  /** Whether what was sent is all of `value`. */
  wasSentWhole(encoder: Encoder): boolean {
    const { value, sent } = this;
    if (value.type !== "toolCall")
      return sent === (value.type === "text" ? value.text : value.thinking);
    const isWhole = encoder.sendsWhole?.(value);
    const call = (isWhole ? this.closedAs : this.openedAs) as Call;
    if (call.id !== value.id || call.name !== value.name) return false;
    return sameJson((isWhole ? call : parseArguments(sent)).arguments, value.arguments);
  }

  /** Whether `value` has the signature, or the citations, with which the block was closed. */
  wasClosedWith(detail: keyof typeof DETAILS): boolean {
    const read = DETAILS[detail];
    return !this.closedAs || sameJson(read(this.closedAs), read(this.value));
  }
}

const DETAILS = {
  signatures(value: StreamedPart): unknown {
    if (value.type === "text") return value.textSignature;
    return value.type === "thinking" ? value.thinkingSignature : value.thoughtSignature;
  },
  citations: (value: StreamedPart): unknown =>
    value.type === "text" && value.citations?.length
      ? value.citations.map(({ url }) => url)
      : undefined,
};
