import type { Converted } from "@turnwire/core";
import { toReadableStream } from "@turnwire/core/internal";
import type { AssistantMessage } from "@turnwire/types/chat";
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
import type { ConverseEvent, ConverseRequest, ConverseResponse, SdkRequest } from "./bodies.js";
import { toSdkShape } from "./bytes.js";
import { frameEvent } from "./event-stream.js";
import { REPLY_READING, REPLY_WRITING, REQUESTS } from "./format.js";

export type { ByteSource } from "../shared/from-bytes.js";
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
export type {
  ConverseBlock,
  ConverseEvent,
  ConverseMessage,
  ConverseRequest,
  ConverseResponse,
  SdkRequest,
} from "./bodies.js";
export { fromEventStream } from "./from-event-stream.js";

/** Reads a Converse request as a conversation and its settings. Throws `ValidationError` for any other body. */
export function fromRequest(body: unknown, options: FromRequestOptions = {}): ReadRequest {
  return readRequest(REQUESTS, body, options);
}

/**
 * Writes a conversation and its settings as a Converse request, repaired to meet the API's rules.
 * The model belongs in the URL, and bytes are base64. For the AWS SDK, use `toSdkRequest`.
 */
export function toRequest(
  context: AnyContext,
  options: ToRequestOptions,
): WrittenRequest<ConverseRequest> {
  return writeRequest(REQUESTS, context, options);
}

/** Like `toRequest`, as the input of the AWS SDK's commands: with `modelId`, and bytes as `Uint8Array`. */
export function toSdkRequest(
  context: AnyContext,
  options: ToRequestOptions,
): WrittenRequest<SdkRequest> {
  const written = writeRequest(REQUESTS, context, options);
  return { ...written, value: toSdkShape(written.value, options.model) };
}

/** Reads a Converse response, or an error body. Throws `ValidationError` for anything else. */
export function fromResponse(
  body: unknown,
  options: FromResponseOptions = {},
): Converted<AssistantMessage> {
  return readResponse(REPLY_READING, body, options);
}

/** Writes a reply as a Converse response. A failed reply is written as the API's error. */
export function toResponse(
  message: AnyReply,
  options: ToResponseOptions = {},
): WrittenResponse<ConverseResponse> {
  return writeResponse(REPLY_WRITING, message, options);
}

/**
 * Turns the events of a Converse stream into deltas, as they arrive.
 * It ends in `done` only if `messageStop` came; an error, a throw or a cut ends it in `error`.
 */
export const fromStream: FromStream = /* @__PURE__ */ streamReader(REPLY_READING);

/** Turns deltas into the events of a Converse stream, as they arrive. */
export const toStream: ToStream<ConverseEvent> = /* @__PURE__ */ streamWriter(REPLY_WRITING);

/** Frames the events of `toStream` as an `application/vnd.amazon.eventstream` body. Cancelling it closes their source. */
export function toEventStream(
  events: Iterable<ConverseEvent> | AsyncIterable<ConverseEvent>,
): ReadableStream<Uint8Array> {
  return toReadableStream(events, frameEvent);
}
