import { ValidationError } from "@turnwire/validators";
import { createIssue, escapeControls } from "@turnwire/validators/internal";
import { createParser, type EventSourceParser } from "eventsource-parser";
import { MAX_EVENT_LENGTH, QUOTED_LENGTH } from "./limits.js";
import { toReadableStream } from "./readable-stream.js";
import type { Source } from "./source.js";

const KEEP_ALIVE = /^(ping|heartbeat|keep[-_]?alive)$/i;

export interface ServerSentEvent {
  event?: string | undefined;
  data: string;
}

/** Splits the text of a `text/event-stream` body into events, and skips keep-alives. */
export class EventStreamParser {
  readonly #parser: EventSourceParser;
  readonly #events: ServerSentEvent[] = [];
  #head = "";
  #sawEvent = false;
  #sawOtherText = false;

  constructor(maxLength = MAX_EVENT_LENGTH) {
    this.#parser = createParser({
      maxBufferSize: maxLength,
      onEvent: ({ event, data }): void => {
        // The parser limits only what it has to hold between two pieces of text.
        if (data.length > maxLength) refuseLongEvent(maxLength);
        this.#sawEvent = true;
        if (data.trim() && !KEEP_ALIVE.test(event ?? "")) this.#events.push({ event, data });
      },
      onError: ({ type }): void => {
        this.#sawOtherText ||= type === "unknown-field";
        if (type === "max-buffer-size-exceeded") refuseLongEvent(maxLength);
      },
    });
  }

  /** The events that this text completes. Throws `ValidationError` for one that is too long. */
  push(text: string): ServerSentEvent[] {
    this.#head += text.slice(0, QUOTED_LENGTH + 1 - this.#head.length);
    this.#parser.feed(text);
    return this.#events.splice(0);
  }

  /**
   * The last event, if it lacks its blank line; its data may be cut short.
   * Throws `ValidationError` if the body was something else, such as a JSON or HTML error.
   */
  end(): ServerSentEvent[] {
    this.#parser.feed("\n\n");
    const isCutFieldName = ["data", "event", "id", "retry"].some((name) =>
      name.startsWith(this.#head),
    );
    if (this.#sawEvent || !this.#sawOtherText || isCutFieldName) return this.#events.splice(0);
    const detail = `expected server-sent events, got ${quote(this.#head)}`;
    throw new ValidationError([createIssue("invalid_json", [], detail)]);
  }
}

function refuseLongEvent(maxLength: number): never {
  const detail = `a server-sent event is past the limit of ${maxLength} characters`;
  throw new ValidationError([createIssue("limit_exceeded", [], detail)]);
}

/** The start of what a server sent, on one line: long enough to hold its error message. */
export function quote(text: string): string {
  const start = text.slice(0, QUOTED_LENGTH).trim().replace(/\s+/g, " ");
  return escapeControls(text.length > QUOTED_LENGTH ? `${start}…` : start);
}

/**
 * Writes events as a `text/event-stream` body. It reads them one ahead of the body's reader,
 * and closes their source if the body is cancelled.
 */
export function writeEventStream(events: Source<ServerSentEvent>): ReadableStream<Uint8Array> {
  const encoder = new TextEncoder();
  return toReadableStream(events, (event) => encoder.encode(formatEvent(event)));
}

/** A line break in the name or the data must not start a field of its own. */
export function formatEvent({ event, data }: ServerSentEvent): string {
  const name = event === undefined ? "" : `event: ${event.replace(/[\r\n]/g, " ")}\n`;
  return `${name}data: ${data.replace(/\r\n?|\n/g, "\ndata: ")}\n\n`;
}
