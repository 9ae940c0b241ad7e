import {
  drive,
  type ServerSentEvent,
  type Transformer,
  writeEventStream,
} from "@turnwire/core/internal";
import { stringifyExact } from "@turnwire/validators/internal";
import type { FormatName } from "./format.js";
import type { JsonObject } from "./json.js";

export type SSEFormatName = Exclude<FormatName, "bedrock">;

const NAMED_EVENTS: Transformer<JsonObject, ServerSentEvent> = {
  push: (event) => [{ event: String(event.type), data: stringifyExact(event) }],
  end: () => [],
};

/** How each format turns its events into server-sent events. */
export const SSE_FRAMINGS: Record<SSEFormatName, Transformer<JsonObject, ServerSentEvent>> = {
  anthropic: NAMED_EVENTS,
  "openai-responses": NAMED_EVENTS,
  "openai-chat": {
    push: (event) => [{ data: stringifyExact(event) }],
    end: () => [{ data: "[DONE]" }],
  },
  gemini: { push: (event) => [{ data: stringifyExact(event) }], end: () => [] },
};

/** A `text/event-stream` body of a format's events. */
export function writeSSE(
  format: SSEFormatName,
  events: Iterable<object> | AsyncIterable<object>,
): ReadableStream<Uint8Array> {
  return writeEventStream(drive<object, ServerSentEvent>(events, SSE_FRAMINGS[format]));
}
