import type { Loss } from "@turnwire/core";
import type { ContextInput, ContextSnake, StreamDelta } from "@turnwire/types/chat";

/** A conversation in either spelling. */
export type AnyContext = ContextInput | ContextSnake;

export interface FromRequestOptions {
  /** Who serves the format, if not its vendor: `"deepseek"`, say. */
  provider?: string;
  /** The model that was asked for. */
  model?: string;
}

export interface FromResponseOptions extends FromRequestOptions {
  /** In milliseconds since the Unix epoch. By default the reply's own time, or 0 if it has none. */
  timestamp?: number;
}

export interface FromStreamOptions extends FromResponseOptions {
  /** Told of what the types cannot hold. The path starts with the event's position. */
  onLoss?: (loss: Loss) => void;
}

export interface ToRequestOptions {
  /** The model to ask. Signatures are sent only to the model that issued them. */
  model: string;
  /** Who serves the format, if not its vendor: `"deepseek"`, say. */
  provider?: string;
  /** The most tokens to generate. */
  maxTokens?: number;
}

/** Every format's `fromStream`. Sync in gives sync out. */
export interface FromStream {
  (events: AsyncIterable<unknown>, options?: FromStreamOptions): AsyncGenerator<StreamDelta, void>;
  (events: Iterable<unknown>, options?: FromStreamOptions): Generator<StreamDelta, void>;
}
