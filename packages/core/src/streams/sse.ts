import type { ErrorDelta, StreamDelta } from "@turnwire/types/chat";
import { ValidationError } from "@turnwire/validators";
import { StreamDeltaSchema, UsageSchema } from "@turnwire/validators/chat";
import { createIssue, describeValue, isRecord } from "@turnwire/validators/internal";
import { parseJson } from "../parse-json.js";
import type { AnyDelta } from "./assemble.js";
import { drive } from "./drive.js";
import {
  EventStreamParser,
  quote,
  type ServerSentEvent,
  writeEventStream,
} from "./event-stream.js";
import type { Source } from "./source.js";
import { endingFor, logThrown, type OnError, reportCause } from "./thrown.js";

export interface ToSSEOptions {
  /**
   * Called with what the source throws, even where an earlier step such as `fromStream` caught it.
   * The stream ends with an `error` delta that has the returned text. By default the cause goes to
   * `console.error`, and the client is told only that the reply failed.
   */
  onError?: OnError | undefined;
}

/**
 * Writes deltas as the body of a `text/event-stream` response, one `data:` line each.
 * It reads them only as fast as the body is read, and closes them if the body is cancelled.
 */
export function toSSE(
  deltas: Source<AnyDelta>,
  { onError = logThrown }: ToSSEOptions = {},
): ReadableStream<Uint8Array> {
  let hasEnded = false;
  let usage: unknown;
  const events = drive(deltas, {
    push(delta): ServerSentEvent[] {
      hasEnded = delta.type === "done" || delta.type === "error";
      if (delta.type === "start") usage = delta.meta?.usage;
      return [{ data: JSON.stringify(reportCause(delta, onError)) }];
    },
    end: () => [],
    fail(thrown): ServerSentEvent[] {
      const delta: ErrorDelta = {
        type: "error",
        ...endingFor(thrown, onError),
        usage: UsageSchema.parse(usage ?? {}),
      };
      return hasEnded ? [] : [{ data: JSON.stringify(delta) }];
    },
  });
  return writeEventStream(events);
}

/**
 * Reads deltas, in either spelling, from the body of a `text/event-stream` response.
 * Throws `ValidationError` for any other body or data. Leaving the loop early cancels the body.
 */
export function fromSSE(body: ReadableStream<Uint8Array>): AsyncGenerator<StreamDelta, void> {
  const decoder = new TextDecoder();
  const parser = new EventStreamParser();
  return drive(body, {
    push: (chunk) => parseDeltas(parser.push(decoder.decode(chunk, { stream: true }))),
    // Data that is cut short is left out. The assembler reports that, with the message so far.
    end: () => parseDeltas(parser.end().filter(({ data }) => parseJson(data) !== undefined)),
  });
}

/** Lazy, so that the deltas before a faulty one are still delivered. */
function* parseDeltas(events: ServerSentEvent[]): Generator<StreamDelta, void> {
  for (const { event, data } of events) {
    // Servers and gateways made for OpenAI's clients end every body with `[DONE]`.
    if (data.trim() === "[DONE]") continue;
    const value = parseJson(data);
    const { data: delta, issues } = StreamDeltaSchema.safeParse(value);
    if (delta) yield delta;
    else if (isRecord(value) && value.type === "ping") continue;
    else if (event === "error" || (isRecord(value) && value.error)) {
      fail("invalid_value", `expected a delta, got the error ${quote(data)}`);
    } else if (value === undefined) {
      fail("invalid_json", `expected JSON in a server-sent event, got ${describeValue(data)}`);
    } else throw new ValidationError(issues);
  }
}

function fail(code: "invalid_value" | "invalid_json", detail: string): never {
  throw new ValidationError([createIssue(code, [], detail)]);
}
