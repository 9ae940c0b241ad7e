import type { StreamDelta } from "@turnwire/types/chat";
import { describeValue, isRecord } from "@turnwire/validators/internal";
import type { Format } from "../format.js";
import type { FromStream, FromStreamOptions } from "../options.js";
import { Field, type Reading, startReading } from "./field.js";
import { describeThrown, providerError } from "./provider-error.js";
import { Reply } from "./reply.js";
import { refuse } from "./wrong-format.js";

export const CUT_OFF = "The stream ended before the reply was complete";
export const FURTHER_REPLY = "what follows the end of the first reply is left out";

export type Source = Iterable<unknown> | AsyncIterable<unknown>;
export type Deltas = Generator<StreamDelta, void> | AsyncGenerator<StreamDelta, void>;

/** Writes one format's events to a `Reply`. */
export interface Decoder {
  /** Reads an event. If the format has a last event, this finishes the reply on it. */
  read(event: Field): void;
  /**
   * No more events will come.
   * Writes out what was held back, and says whether the reply is whole.
   */
  end?(): boolean;
}

/** `fromStream`, given a format's decoder. */
export function streamReader(format: Format, createDecoder: (reply: Reply) => Decoder): FromStream {
  return ((source: Source, options: FromStreamOptions = {}): Deltas => {
    const reply = new Reply(format, options);
    return readStream(format, createDecoder(reply), reply, source, options);
  }) as FromStream;
}

/** Feeds the events to `decoder`, lazily, and yields what it writes to `reply`. */
export function readStream(
  format: Format,
  decoder: Decoder,
  reply: Reply,
  source: Source,
  { onLoss = (): void => {} }: FromStreamOptions,
): Deltas {
  const run = new Run(format, decoder, reply, startReading(format.eitherCase, onLoss));
  const { [Symbol.asyncIterator]: isAsync, [Symbol.iterator]: isSync } = Object(source);
  if (isAsync) return readAsync(source as AsyncIterable<unknown>, run);
  if (isSync && typeof source !== "string") return readSync(source as Iterable<unknown>, run);
  return run.refuseSource(source);
}

function* readSync(source: Iterable<unknown>, run: Run): Generator<StreamDelta, void> {
  for (const event of untilThrown(source, run)) {
    yield* run.push(event);
    if (run.broken) return;
  }
  yield* run.end();
}

async function* readAsync(
  source: AsyncIterable<unknown>,
  run: Run,
): AsyncGenerator<StreamDelta, void> {
  for await (const event of untilRejected(source, run)) {
    yield* run.push(event);
    if (run.broken) return;
  }
  yield* run.end();
}

/** Catches what the source throws, and only that: a malformed event is for the caller to see. */
function* untilThrown(source: Iterable<unknown>, run: Run): Generator<unknown> {
  try {
    yield* source;
  } catch (thrown) {
    run.fail(...describeThrown(thrown));
  }
}

async function* untilRejected(source: AsyncIterable<unknown>, run: Run): AsyncGenerator<unknown> {
  try {
    yield* source;
  } catch (thrown) {
    run.fail(...describeThrown(thrown));
  }
}

/** One pass over one stream. */
class Run {
  /**
   * After an error nothing more is read.
   * After success the source is drained, so it closes cleanly.
   */
  broken = false;
  readonly #format: Format;
  readonly #decoder: Decoder;
  readonly #reply: Reply;
  readonly #reading: Reading;
  #position = 0;
  #recognized = false;
  #firstUnknown: Field | undefined;

  constructor(format: Format, decoder: Decoder, reply: Reply, reading: Reading) {
    this.#format = format;
    this.#decoder = decoder;
    this.#reply = reply;
    this.#reading = reading;
  }

  push(value: unknown): StreamDelta[] {
    const event = new Field(value, this.#reading, this.#position++);
    const error = providerError(value);
    if (isRecord(value) && this.#format.isEvent(value)) {
      this.#recognized = true;
      if (this.#reply.ended) event.loseOnce(FURTHER_REPLY);
      else this.#decoder.read(event);
    } else if (!error) {
      this.#skip(event);
    }
    if (error) this.fail(error, "error");
    return this.#reply.take();
  }

  fail(message: string, reason: "error" | "aborted"): void {
    this.broken = true;
    if (this.#reply.ended) return;
    this.#decoder.end?.();
    this.#reply.fail(message, reason);
  }

  end(): StreamDelta[] {
    if (!this.#reply.ended) {
      if (!this.#recognized && this.#firstUnknown) {
        refuse(this.#format, this.#firstUnknown, "a stream event");
      }
      if (this.#decoder.end?.()) this.#reply.finish();
      else this.#reply.fail(CUT_OFF);
    }
    return this.#reply.take();
  }

  refuseSource(source: unknown): never {
    const got = source instanceof Promise ? "a promise: await it first" : describeValue(source);
    const detail = `expected an iterable of parsed events, got ${got}`;
    return new Field(source, this.#reading).fail("invalid_type", detail);
  }

  #skip(event: Field): void {
    const type = isRecord(event.value) ? event.value.type : undefined;
    if (type === "ping" || type === "keepalive" || event.value === "[DONE]") return;
    this.#firstUnknown ??= event;
    const which = typeof type === "string" ? `of type ${describeValue(type)}` : "of unknown shape";
    event.loseOnce(`an event ${which} has no counterpart`);
  }
}
