// Turns the body of a streamed response into its parsed events, as the vendors' SDKs do.
import {
  drive,
  EventStreamParser,
  MAX_EVENT_LENGTH,
  parseJsonExact,
  quote,
  type ServerSentEvent,
  type Transformer,
} from "@turnwire/core/internal";
import { type IssueCode, ValidationError } from "@turnwire/validators";
import { asObject, createIssue, describeValue } from "@turnwire/validators/internal";

/** A response's body, as `fetch` or Node gives it. */
export type ByteSource<Chunk = Uint8Array> =
  ReadableStream<Chunk> | AsyncIterable<Chunk> | Iterable<Chunk> | null;

/**
 * Reads a `text/event-stream` body as parsed events, for `fromStream` or `translateStream`.
 * A JSON body in its place, such as an error, is one event. Leaving early cancels the body.
 * Throws `ValidationError` for any other body, and for data that is not JSON.
 */
export function fromSSE(body: ByteSource<Uint8Array | string>): AsyncGenerator<unknown, void> {
  return decodeBody(body, new SSEDecoder());
}

export function decodeBody<Chunk>(
  body: ByteSource<Chunk>,
  decoder: Transformer<Chunk, unknown>,
): AsyncGenerator<unknown, void> {
  const source = Object(body ?? []);
  if (Symbol.asyncIterator in source || "getReader" in source)
    return drive(source as AsyncIterable<Chunk>, decoder);
  if (!(Symbol.iterator in source)) {
    refuseBody(
      "invalid_type",
      `expected a response's body, such as response.body, got ${describeValue(body)}`,
    );
  }
  // A text or an array of bytes is iterable too, but is the whole body and not a list of chunks.
  const chunks = typeof body === "string" || body instanceof Uint8Array ? [body] : source;
  return (async function* (): AsyncGenerator<unknown, void> {
    yield* drive(chunks as Iterable<Chunk>, decoder);
  })();
}

export class SSEDecoder implements Transformer<Uint8Array | string, unknown> {
  readonly #text = new TextDecoder();
  readonly #parser = new EventStreamParser();
  #isAtStart = true;
  #json: JsonBody | undefined;

  push(chunk: Uint8Array | string): Iterable<unknown> {
    let text = typeof chunk === "string" ? chunk : this.#text.decode(chunk, { stream: true });
    if (this.#isAtStart) {
      text = text.trimStart();
      this.#isAtStart = text === "";
      if (/^[[{]/.test(text)) this.#json = new JsonBody();
    }
    return this.#json ? this.#json.push(text) : parseEvents(this.#parser.push(text));
  }

  end(): Iterable<unknown> {
    if (this.#json) return this.#json.end();
    // Data that is cut short is left out. `fromStream` then reports the reply as incomplete.
    return parseEvents(this.#parser.end().filter(({ data }) => parseJsonExact(data) !== undefined));
  }
}

/** Lazy, so that the events before a faulty one are still delivered. */
function* parseEvents(events: ServerSentEvent[]): Generator<unknown, void> {
  for (const { event, data } of events) {
    const value = parseJsonExact(data);
    const { error, type } = asObject(value);
    // Some servers say only in the event's name that it is an error.
    if (event === "error" && !error && type !== "error") yield { error: value ?? data };
    else if (value !== undefined) yield value;
    else if (data.trim() !== "[DONE]") {
      refuseBody("invalid_json", `expected JSON in a server-sent event, got ${quote(data)}`);
    }
  }
}

/** JSON that came in place of a stream: an error, or Gemini's list of events without `alt=sse`. */
export class JsonBody {
  #text = "";

  push(text: string): never[] {
    this.#text += text;
    if (this.#text.length <= MAX_EVENT_LENGTH) return [];
    return refuseBody(
      "limit_exceeded",
      `a JSON body is past the limit of ${MAX_EVENT_LENGTH} characters`,
    );
  }

  end(): unknown[] {
    const value = parseJsonExact(this.#text);
    if (value === undefined)
      refuseBody("invalid_json", `expected a stream of events, got ${quote(this.#text)}`);
    return Array.isArray(value) ? value : [value];
  }
}

export function refuseBody(code: IssueCode, detail: string): never {
  throw new ValidationError([createIssue(code, [], detail)]);
}
