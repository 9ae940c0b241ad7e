import type { JsonObject } from "../json.js";
import type { Call, File, OutgoingPart, Raw, Report, Text, Thinking } from "../outgoing.js";
import type { OutgoingReply, ReplyHead } from "./outgoing-reply.js";

export type Emit = (event: JsonObject) => void;

/** A block on the wire. It may be only a stretch of a streamed block, where that had to be split. */
export interface WireBlock {
  /** What was known of it when it opened, without its text. */
  head: Text | Thinking | Call;
  /** The text, or the arguments' JSON, that has been sent. */
  text: string;
  /** For the encoder's use: its index in the format's own numbering. */
  index: number;
}

/** Writes one format's events. The `Sequencer` calls it in an order that the format can take. */
export interface Encoder {
  /** Which blocks may be open at once: none, those of different kinds, or all. */
  overlap: "none" | "kinds" | "all";
  /** What `end` writes from the final message, so that it is not lost if it came late. */
  restates: readonly ("signatures" | "citations")[];
  /** Whether thinking may open before its end. By default, or if undefined, it may once it has text. */
  canOpenThinking?(head: Thinking): boolean | undefined;
  /** Whether `close` sends this call whole, so that a change up to then is not lost. */
  sendsWhole?(call: Call): boolean;
  start(head: ReplyHead): void;
  open(block: WireBlock): void;
  add(block: WireBlock, text: string): void;
  /** `whole` has the text that was sent, with the block's signature and citations. */
  close(block: WireBlock, whole: Text | Thinking | Call): void;
  /** In place of `close`, for an open call that the reply took back, so that no client runs it. */
  abandon?(block: WireBlock): void;
  part(part: File | Raw): void;
  /** If the reply failed, blocks may still be open. */
  end(reply: OutgoingReply, report: Report | undefined): void;
}

export function isBlock(part: OutgoingPart): part is Text | Thinking | Call {
  return part.type !== "file" && part.type !== "provider";
}
