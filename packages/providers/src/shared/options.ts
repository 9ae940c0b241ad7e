import type { AnyDelta, Converted, Loss, OnError } from "@turnwire/core";
import type {
  AssistantMessageInput,
  AssistantMessageSnake,
  Context,
  ContextInput,
  ContextSnake,
  RequestOptions,
  RequestOptionsInput,
  StreamDelta,
  WholePart,
} from "@turnwire/types/chat";

/** A conversation in either spelling. */
export type AnyContext = ContextInput | ContextSnake;
/** A reply in either spelling. */
export type AnyReply = AssistantMessageInput | AssistantMessageSnake;

/** Each renamed tool's original name, by the name that was sent. */
export type ToolNames = Record<string, string>;

export interface FromRequestOptions {
  /** Who serves the format, if not its vendor: `"deepseek"`, say. */
  provider?: string;
  /** The model that was asked for. */
  model?: string;
}

export interface FromResponseOptions extends FromRequestOptions {
  /** In milliseconds since the Unix epoch. By default the reply's own time, or 0 if it has none. */
  timestamp?: number;
  /** Reads a leading `<think>...</think>` in the text as a thinking block. */
  thinkTags?: boolean;
  /** What `toRequest` returned, so that calls get their tools' original names. */
  toolNames?: ToolNames;
  /** The HTTP status that came with the body. Some errors can be told only by it. */
  status?: number;
}

export interface FromStreamOptions extends Omit<FromResponseOptions, "status"> {
  /** Told of what the types cannot hold. The path starts with the event's position. */
  onLoss?: (loss: Loss) => void;
  /** Told of each file or provider part as its `part` delta is sent. */
  onPart?: (part: WholePart) => void;
  /** Told of what the source throws. Its text replaces the plain `errorMessage`. */
  onError?: OnError;
  /** Ends the reply as `aborted`, and closes the source. */
  signal?: AbortSignal;
}

export interface ToRequestOptions extends RequestOptionsInput {
  /** The model to ask. Signatures are sent only to the model that issued them. */
  model: string;
  /** `false` sends the conversation as it is, even if the provider would refuse it. */
  repair?: boolean;
}

export interface ToResponseOptions {
  /** The model to name, in place of the reply's own. */
  model?: string;
}

export interface ToStreamOptions extends ToResponseOptions {
  /** Told of what the format cannot carry. The path points into the final message. */
  onLoss?: (loss: Loss) => void;
  /** Told of what the source throws, by default `console.error`. Its text is what the client is told. */
  onError?: OnError;
}

/** What `fromRequest` returns: the conversation, and the settings apart from it. */
export interface ReadRequest extends Converted<Context> {
  options: RequestOptions;
}

/** What `toRequest` returns. */
export interface WrittenRequest<Body> extends Converted<Body> {
  toolNames: ToolNames;
}

/** What `toResponse` returns. */
export interface WrittenResponse<Body> extends Converted<Body> {
  /** The HTTP status to send it with: 200, or the format's own for the kind of error. */
  status: number;
}

/** Every format's `fromStream`. Sync in gives sync out. */
export interface FromStream {
  (events: AsyncIterable<unknown>, options?: FromStreamOptions): AsyncGenerator<StreamDelta, void>;
  (events: Iterable<unknown>, options?: FromStreamOptions): Generator<StreamDelta, void>;
}

/** Every format's `toStream`. Sync in gives sync out. */
export interface ToStream<Event> {
  (deltas: AsyncIterable<AnyDelta>, options?: ToStreamOptions): AsyncGenerator<Event, void>;
  (deltas: Iterable<AnyDelta>, options?: ToStreamOptions): Generator<Event, void>;
}
