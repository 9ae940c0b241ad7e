import type { StreamDelta } from "@turnwire/types/chat";
import { ValidationError } from "@turnwire/validators";
import { StreamDeltaSchema } from "@turnwire/validators/chat";
import { createIssue, describeValue } from "@turnwire/validators/internal";
import { createParser } from "eventsource-parser";
import { parseJson } from "../parse-json.js";
import type { AnyDelta } from "./assemble.js";
import type { Source } from "./source.js";

export const MAX_EVENT_LENGTH = 64 * 1024 * 1024;

/**
 * Writes deltas as the body of a `text/event-stream` response, one `data:` line each.
 * It reads them only as fast as the body is read, and closes them if the body is cancelled.
 */
export function toSSE(deltas: Source<AnyDelta>): ReadableStream<Uint8Array> {
  const encoder = new TextEncoder();
  const iterator =
    Symbol.asyncIterator in deltas ? deltas[Symbol.asyncIterator]() : deltas[Symbol.iterator]();
  return new ReadableStream({
    async pull(controller): Promise<void> {
      const { done, value } = await iterator.next();
      if (done) controller.close();
      else controller.enqueue(encoder.encode(`data: ${JSON.stringify(value)}\n\n`));
    },
    async cancel(): Promise<void> {
      await iterator.return?.();
    },
  });
}

/**
 * Reads deltas, in either spelling, from the body of a `text/event-stream` response.
 * Throws `ValidationError` for data that is no delta. Leaving the loop early cancels the body.
 */
export async function* fromSSE(
  body: ReadableStream<Uint8Array>,
): AsyncGenerator<StreamDelta, void> {
  const arrived: string[] = [];
  const parser = createParser({
    maxBufferSize: MAX_EVENT_LENGTH,
    onEvent({ data }): void {
      // Servers and gateways made for OpenAI's clients end every body with `[DONE]`.
      if (!["", "[DONE]"].includes(data.trim())) arrived.push(data);
    },
    onError({ type }): void {
      if (type !== "max-buffer-size-exceeded") return;
      const detail = `a server-sent event is past the limit of ${MAX_EVENT_LENGTH} characters`;
      throw new ValidationError([createIssue("limit_exceeded", [], detail)]);
    },
  });
  for await (const text of readText(body)) {
    parser.feed(text);
    for (const data of arrived.splice(0)) yield parseDelta(data);
  }
  // The last event may lack its blank line. If it lacks more, the connection was cut, and
  // whatever assembles the deltas reports that, with the message so far.
  parser.feed("\n\n");
  for (const data of arrived) if (parseJson(data) !== undefined) yield parseDelta(data);
}

/** Safari's streams are not async iterable. */
async function* readText(body: ReadableStream<Uint8Array>): AsyncGenerator<string, void> {
  const decoder = new TextDecoder();
  const reader = body.getReader();
  try {
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      yield decoder.decode(chunk.value, { stream: true });
    }
  } finally {
    await reader.cancel();
  }
}

function parseDelta(data: string): StreamDelta {
  const value = parseJson(data);
  if (value !== undefined) return StreamDeltaSchema.parse(value);
  const detail = `expected JSON in a server-sent event, got ${describeValue(data)}`;
  throw new ValidationError([createIssue("invalid_json", [], detail)]);
}
