import type { AssistantMessage } from "@turnwire/types/chat";

export const STREAM_ERROR_CODES = {
  before_start: "The stream has not started, or the block has not.",
  repeated_start: "The stream or the block has already started.",
  after_end: "The block has already ended.",
  wrong_kind: "The block is of another kind, such as a `text_delta` for a tool call.",
  bad_index: "The index is negative, not an integer or past the limit, or a new block skips one.",
  after_last_event: "Something follows `done` or `error`.",
  truncated: "The stream stops without `done` or `error`.",
  invalid_event: "The event does not match its schema.",
  limit_exceeded: "The event or a call's arguments nest past the limit.",
} as const;

export type StreamErrorCode = keyof typeof STREAM_ERROR_CODES;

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
