import type { AssistantMessage } from "@turnwire/types/chat";

export type StreamErrorCode =
  | "before_start"
  | "repeated_start"
  | "after_end"
  | "wrong_kind"
  | "bad_index"
  | "after_last_event"
  | "truncated"
  | "invalid_event"
  | "limit_exceeded";

/** What is wrong with an event. `StreamError` adds its position and the message so far. */
export interface StreamFault {
  code: StreamErrorCode;
  detail: string;
}

/** A stream is out of order, cut short or malformed. What arrived before the fault is in `partial`. */
export class StreamError extends Error {
  override readonly name = "StreamError";
  readonly code: StreamErrorCode;
  /** The faulty event's place in the stream, from 0. For `truncated`, the number of events. */
  readonly position: number;
  /** The message that the events before it built. */
  readonly partial: AssistantMessage;

  constructor(code: StreamErrorCode, detail: string, position: number, partial: AssistantMessage) {
    super(`event ${position}: ${detail}`);
    this.code = code;
    this.position = position;
    this.partial = partial;
  }
}
