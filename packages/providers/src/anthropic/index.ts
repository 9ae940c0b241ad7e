import type { Converted } from "@turnwire/core";
import type { AssistantMessage } from "@turnwire/types/chat";
import { writeSSE } from "../shared/framing.js";
import type {
  AnyContext,
  AnyReply,
  FromRequestOptions,
  FromResponseOptions,
  FromStream,
  ReadRequest,
  ToRequestOptions,
  ToResponseOptions,
  ToStream,
  WrittenRequest,
  WrittenResponse,
} from "../shared/options.js";
import { readRequest } from "../shared/read/request.js";
import { readResponse } from "../shared/read/response.js";
import { streamReader } from "../shared/read/stream.js";
import { writeResponse } from "../shared/respond/response.js";
import { streamWriter } from "../shared/respond/to-stream.js";
import { writeRequest } from "../shared/write/plan.js";
import { REPLY_READING, REPLY_WRITING, REQUESTS } from "./format.js";
import type { MessagesRequest } from "./request.js";
import type { MessagesEvent, MessagesResponse } from "./response.js";

export { type ByteSource, fromSSE } from "../shared/from-bytes.js";
export type {
  AnyContext,
  AnyReply,
  FromRequestOptions,
  FromResponseOptions,
  FromStream,
  FromStreamOptions,
  ReadRequest,
  ToolNames,
  ToRequestOptions,
  ToResponseOptions,
  ToStream,
  ToStreamOptions,
  WrittenRequest,
  WrittenResponse,
} from "../shared/options.js";
export type { MessagesRequest } from "./request.js";
export type { MessagesEvent, MessagesResponse } from "./response.js";

/** Reads a Messages request as a conversation and its settings. Throws `ValidationError` for any other body. */
export function fromRequest(body: unknown, options: FromRequestOptions = {}): ReadRequest {
  return readRequest(REQUESTS, body, options);
}

/**
 * Writes a conversation and its settings as a Messages request, repaired to meet the API's rules.
 * `max_tokens` is 4096, beyond any budget for thinking, unless `maxTokens` is given.
 */
export function toRequest(
  context: AnyContext,
  options: ToRequestOptions,
): WrittenRequest<MessagesRequest> {
  return writeRequest(REQUESTS, context, options);
}

/** Reads a Messages response, or an error body. Throws `ValidationError` for anything else. */
export function fromResponse(
  body: unknown,
  options: FromResponseOptions = {},
): Converted<AssistantMessage> {
  return readResponse(REPLY_READING, body, options);
}

/** Writes a reply as a Messages response. A failed reply is written as the API's error. */
export function toResponse(
  message: AnyReply,
  options: ToResponseOptions = {},
): WrittenResponse<MessagesResponse> {
  return writeResponse(REPLY_WRITING, message, options);
}

/**
 * Turns the events of a Messages stream into deltas, as they arrive.
 * It ends in `done` only on `message_stop`; an error, a throw or a cut ends it in `error`.
 */
export const fromStream: FromStream = /* @__PURE__ */ streamReader(REPLY_READING);

/** Turns deltas into the events of a Messages stream, as they arrive. */
export const toStream: ToStream<MessagesEvent> = /* @__PURE__ */ streamWriter(REPLY_WRITING);

/** Frames the events of `toStream` as a `text/event-stream` body. Cancelling it closes their source. */
export function toSSE(
  events: Iterable<MessagesEvent> | AsyncIterable<MessagesEvent>,
): ReadableStream<Uint8Array> {
  return writeSSE("anthropic", events);
}
