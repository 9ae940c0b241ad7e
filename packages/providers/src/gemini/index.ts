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
import type { GenerateContentRequest, SdkRequest } from "./request.js";
import type { GenerateContentResponse } from "./response.js";
import { toSdkShape } from "./sdk-shape.js";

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
export type {
  GenerateContentRequest,
  SdkRequest,
} from "./request.js";
export type { GenerateContentResponse } from "./response.js";

/** Reads a generateContent request as a conversation and its settings. Throws `ValidationError` for any other body. */
export function fromRequest(body: unknown, options: FromRequestOptions = {}): ReadRequest {
  return readRequest(REQUESTS, body, options);
}

/**
 * Writes a conversation and its settings as a generateContent request, repaired to meet the API's rules.
 * The model belongs in the URL. For `@google/genai`, use `toSdkRequest`.
 */
export function toRequest(
  context: AnyContext,
  options: ToRequestOptions,
): WrittenRequest<GenerateContentRequest> {
  return writeRequest(REQUESTS, context, options);
}

/** Like `toRequest`, in the shape that `@google/genai` takes. */
export function toSdkRequest(
  context: AnyContext,
  options: ToRequestOptions,
): WrittenRequest<SdkRequest> {
  const written = writeRequest(REQUESTS, context, options);
  return { ...written, value: toSdkShape(written.value, options.model) };
}

/** Reads a generateContent response, or an error body. Throws `ValidationError` for anything else. */
export function fromResponse(
  body: unknown,
  options: FromResponseOptions = {},
): Converted<AssistantMessage> {
  return readResponse(REPLY_READING, body, options);
}

/** Writes a reply as a generateContent response. A failed reply is written as the API's error. */
export function toResponse(
  message: AnyReply,
  options: ToResponseOptions = {},
): WrittenResponse<GenerateContentResponse> {
  return writeResponse(REPLY_WRITING, message, options);
}

/**
 * Turns the events of a generateContent stream into deltas, as they arrive.
 * It ends in `done` only if a finish reason came; an error, a throw or a cut ends it in `error`.
 */
export const fromStream: FromStream = /* @__PURE__ */ streamReader(REPLY_READING);

/** Turns deltas into the events of a generateContent stream, as they arrive. */
export const toStream: ToStream<GenerateContentResponse> =
  /* @__PURE__ */ streamWriter(REPLY_WRITING);

/** Frames the events of `toStream` as a `text/event-stream` body. Cancelling it closes their source. */
export function toSSE(
  events: Iterable<GenerateContentResponse> | AsyncIterable<GenerateContentResponse>,
): ReadableStream<Uint8Array> {
  return writeSSE("gemini", events);
}
