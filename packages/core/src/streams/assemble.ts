import type { AssistantMessage, StreamDeltaInput, StreamDeltaSnake } from "@turnwire/types/chat";
import { MessageBuilder } from "./message-builder.js";

/** A delta in either spelling. */
export type AnyDelta = StreamDeltaInput | StreamDeltaSnake;

export interface Assembler {
  /** Applies the next delta. Throws `StreamError` if it is malformed or out of order. */
  push(delta: AnyDelta): void;
  /** The message so far: one object that changes in place, and costs nothing to read. */
  readonly message: AssistantMessage;
  /** The final message. Throws `StreamError` if neither `done` nor `error` has arrived. */
  finish(): AssistantMessage;
}

/**
 * Builds one stream's message from its deltas, in time linear in their size.
 * Tool arguments are parsed as far as they have arrived.
 */
export function createAssembler(): Assembler {
  const builder = new MessageBuilder();
  return {
    push: (delta) => void builder.push(delta),
    message: builder.message,
    finish: () => builder.finish(),
  };
}
