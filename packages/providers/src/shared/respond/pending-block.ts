import { parseArguments } from "@turnwire/core/internal/messages/arguments";
import { sameJson } from "@turnwire/validators/internal/json";
import type { Call, Text, Thinking } from "../outgoing.js";
import type { Encoder, WireBlock } from "./encoder.js";
import { JsonEnd } from "./json-end.js";

export type BlockValue = Text | Thinking | Call;

/** A streamed block on its way to the wire. */
export class PendingBlock {
  /** As much as is known of it: all, once `ended`. */
  value: BlockValue;
  ended = false;
  /** Text that has come and has not been sent. */
  held = "";
  /** All that was sent, over every stretch. */
  sent = "";
  wire: WireBlock | undefined;
  /** What the first stretch was opened with, and what the last was closed with. */
  openedAs: BlockValue | undefined;
  closedAs: BlockValue | undefined;
  isQueued = false;
  /** Its first character that is not white space. */
  firstCharacter = "";
  /** For a call, whether its arguments are complete, which may show before its end comes. */
  readonly argumentsEnd = new JsonEnd();

  constructor(value: BlockValue) {
    this.value = value;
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
  signatures(value: BlockValue): unknown {
    if (value.type === "text") return value.textSignature;
    return value.type === "thinking" ? value.thinkingSignature : value.thoughtSignature;
  },
  citations: (value: BlockValue): unknown =>
    value.type === "text" && value.citations?.length
      ? value.citations.map(({ url }) => url)
      : undefined,
};
