import type { FilePart, StopReason } from "@turnwire/types/chat";
import type { BasicEnding, Ending } from "../endings.js";
import type { Thinking } from "../prepared-parts.js";
import type { ErrorWords } from "./failure.js";
import type { UsageDetail } from "./usage.js";

export type ReplyForm = "response" | "stream";

/** What a format's responses can hold of another format's replies. */
export interface ReplyRules {
  /** Starts the id of a reply that has none. */
  idPrefix: string;
  /** The format's word for each ending that it has one for. A failure is an error instead. */
  stopReasons: Record<Exclude<BasicEnding, "failed">, string> & Partial<Record<Ending, string>>;
  /** How the format's readers take one of its words. Undefined for one that they do not know. */
  readStopReason(raw: string): StopReason | undefined;
  errors: ErrorWords;
  takesFile(file: FilePart): boolean;
  takesUrlCitations: boolean;
  takesCitedText?: boolean;
  /** Where a call's arguments travel as text, which keeps the digits of long numbers. */
  argumentsAsText: readonly ReplyForm[];
  /** The hints that make the format write a call as this type, such as `custom`. */
  callHints?(type: string): Record<string, unknown>;
  /** The details of usage that it writes. Any other is reported as a loss. */
  usageDetails: readonly UsageDetail[];
  /** Its word for each service tier that it has. */
  serviceTiers: Record<string, string>;
  /** Puts a wrapper in the opaque field of a thinking block, which a client sends back. */
  holdWrapper(thinking: Thinking, wrapper: string): Thinking;
  /** Whether a message has one place for all its thinking, and so gets one wrapper. */
  joinsThinking?: boolean;
}
