import type * as chat from "@turnwire/types/chat";

/** The settings of a request that are not JSON, and so are in no schema. */
interface RequestHooks {
  /** Cancels the request. */
  signal?: AbortSignal;
  /** Sees the provider's request body before it is sent, and may return another in its place. */
  onPayload?: (payload: unknown, model: chat.Model) => unknown;
}

/** Settings for one request: those that can be stored, with `signal` and `onPayload`. */
export interface StreamOptions extends chat.StreamOptions, RequestHooks {}

/** `StreamOptions`, with the reasoning effort in terms that every provider shares. */
export interface SimpleStreamOptions extends chat.SimpleStreamOptions, RequestHooks {}
