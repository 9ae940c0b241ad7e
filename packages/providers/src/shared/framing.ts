import { drive } from "@turnwire/core/internal/streams/drive";
import {
  type ServerSentEvent,
  writeEventStream,
} from "@turnwire/core/internal/streams/event-stream";

/** A `text/event-stream` body of a format's events. `last` follows them, where the format has one. */
export function toEventStream<Event>(
  events: Iterable<Event> | AsyncIterable<Event>,
  frame: (event: Event) => ServerSentEvent,
  last?: ServerSentEvent,
): ReadableStream<Uint8Array> {
  return writeEventStream(
    drive(events, { push: (event) => [frame(event)], end: () => (last ? [last] : []) }),
  );
}
