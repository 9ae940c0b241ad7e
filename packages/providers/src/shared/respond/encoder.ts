import type { JsonObject } from "../json.js";
import type {
  Call,
  File,
  PreparedPart,
  PreparedProviderPart,
  Report,
  Text,
  Thinking,
} from "../prepared-parts.js";
import type { ReplyHead } from "./head.js";
import type { PreparedReply } from "./prepare-reply.js";

export type Emit = (event: JsonObject) => void;

/** A block of the target format's stream. A part that had to be split becomes several. */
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
  sendsAtEnd: readonly ("signatures" | "citations" | "parts")[];
  /** Whether thinking may open before its end. By default, or if undefined, it may once it has text. */
  canOpenThinking?(head: Thinking): boolean | undefined;
  /** Whether a call must not open before its end, since its first event has its arguments. */
  holdsCall?(call: Call): boolean;
  /** Whether `close` sends this call whole, so that a change up to then is not lost. */
  sendsWhole?(call: Call): boolean;
  start(head: ReplyHead): void;
  open(block: WireBlock): void;
  add(block: WireBlock, text: string): void;
  /** `whole` has the text that was sent, with the block's signature and citations. */
  close(block: WireBlock, whole: Text | Thinking | Call): void;
  /** In place of `close`, marks an open call as void. */
  abandon?(block: WireBlock): void;
  /** Whether only some of the format's clients read that mark. */
  hasWeakAbandon?: boolean;
  part(part: File | PreparedProviderPart): void;
  /** If the reply failed, blocks may still be open. */
  end(reply: PreparedReply, report: Report | undefined): void;
}

export function isBlock(part: PreparedPart): part is Text | Thinking | Call {
  return part.type !== "file" && part.type !== "provider";
}
