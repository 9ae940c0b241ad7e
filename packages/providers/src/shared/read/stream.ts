import type { OnError } from "@turnwire/core";
import { drive, endingFor, type Transformer, withCause } from "@turnwire/core/internal";
import type { StreamDelta } from "@turnwire/types/chat";
import { asObject, describeValue, isRecord } from "@turnwire/validators/internal";
import type { Decoder, ReplyReadingFormat } from "../format.js";
import type { FromStream, FromStreamOptions } from "../options.js";
import { checkIterable, type Source } from "../source.js";
import { Field, httpShape, type Reading, startReading } from "./field.js";
import { errorThrownBy, type ReportedError } from "./provider-error.js";
import { Reply } from "./reply.js";
import { errorIn } from "./response.js";
import { refuse } from "./wrong-format.js";

export const CUT_OFF = "The stream ended before the reply was complete";

const CANCELLED = "The stream was cancelled";

export type Deltas = Generator<StreamDelta, void> | AsyncGenerator<StreamDelta, void>;

/** Every format's `fromStream`. */
export function streamReader(format: ReplyReadingFormat): FromStream {
  return ((source: Source, options: FromStreamOptions = {}): Deltas =>
    readStream(new StreamReader(format, source, options), source, options.signal)) as FromStream;
}

export function readStream(reader: StreamReader, source: Source, signal?: AbortSignal): Deltas {
  return drive(checkIterable(source, "parsed events"), reader, signal);
}

/** Turns the events of one stream into deltas. */
export class StreamReader implements Transformer<unknown, StreamDelta> {
  /** After an error nothing more is read. After success the source is drained, to close it cleanly. */
  done = false;
  /** Whether the events stopped, or another reply began, before this one was complete. */
  isCutOff = false;
  readonly reply: Reply;
  readonly #format: ReplyReadingFormat;
  readonly decoder: Decoder;
  readonly #reading: Reading;
  readonly #beginsReply: (event: unknown) => boolean;
  readonly #signals: (AbortSignal | undefined)[];
  readonly #onError: OnError | undefined;
  #position = 0;
  #recognized = false;
  #firstUnknown: Field | undefined;

  constructor(
    format: ReplyReadingFormat,
    source: unknown,
    options: FromStreamOptions,
    createDecoder = format.createDecoder,
  ) {
    this.reply = new Reply(format, options, "stream");
    this.#format = format;
    this.decoder = createDecoder(this.reply);
    this.#reading = startReading(format, options.onLoss);
    this.#beginsReply = format.watchReplies();
    this.#onError = options.onError;
    // When OpenAI's and Anthropic's streams are cancelled they just end. Their controller tells.
    this.#signals = [options.signal, Object(source).controller?.signal];
  }

  push(value: unknown): StreamDelta[] {
    const event = new Field(httpShape(this.#format, value), this.#reading, this.#position++);
    const error = errorIn(this.#format, value);
    if (this.#beginsReply(value)) this.#close("Another reply began before this one was complete");
    if (!this.reply.ended) this.reply.sources.begin(event);
    if (isRecord(value) && this.#format.isEvent(value)) {
      this.#recognized = true;
      if (!this.reply.ended) this.decoder.read(event);
      else
        event.loseOnce(
          "further reply",
          "dropped_content",
          "what follows the end of the first reply is left out",
        );
    } else if (!error) {
      this.#skip(event);
    }
    if (error) this.#break(error);
    return this.reply.take();
  }

  fail(thrown: unknown): StreamDelta[] {
    const { status } = asObject(thrown);
    const httpStatus = typeof status === "number" ? status : undefined;
    const error = errorIn(this.#format, errorThrownBy(thrown), httpStatus);
    if (this.#signals[0]?.aborted) this.#break(CANCELLED, "aborted");
    else if (error) this.#break(error);
    else {
      const { reason, errorMessage } = endingFor(thrown, this.#onError);
      this.#break(errorMessage, reason);
    }
    return this.reply
      .take()
      .map((delta) => (delta.type === "error" && !error ? withCause(delta, thrown) : delta));
  }

  end(): StreamDelta[] {
    if (!this.reply.ended && !this.#recognized && this.#firstUnknown) {
      refuse(this.#format, this.#firstUnknown, "a stream event");
    }
    if (this.#signals.some((signal) => signal?.aborted)) this.#close(CANCELLED, "aborted");
    else this.#close(CUT_OFF);
    return this.reply.take();
  }

  /** Finishes the reply if it is whole, and fails it if not. */
  #close(message: string, reason: "error" | "aborted" = "error"): void {
    if (this.reply.ended) return;
    this.isCutOff = !this.decoder.end();
    if (this.isCutOff) this.reply.fail(message, reason);
    else this.reply.finish();
  }

  #break(cause: ReportedError | string, reason: "error" | "aborted" = "error"): void {
    this.done = true;
    if (this.reply.ended) return;
    this.decoder.end();
    if (typeof cause === "string") this.reply.fail(cause, reason);
    else this.reply.failWith(cause);
  }

  #skip(event: Field): void {
    if (isKeepAlive(event.value)) return;
    const type = isRecord(event.value) ? event.value.type : undefined;
    this.#firstUnknown ??= event;
    const which = typeof type === "string" ? `of type ${describeValue(type)}` : "of unknown shape";
    event.loseOnce(`event ${which}`, "dropped_content", `an event ${which} has no counterpart`);
  }
}

/** Whether an event says nothing about the reply: a ping, or the `[DONE]` after it. */
export function isKeepAlive(event: unknown): boolean {
  const type = isRecord(event) ? event.type : undefined;
  return type === "ping" || type === "keepalive" || event === "[DONE]";
}

/**
 * For formats with a first event: a further reply begins at the next one. Some gateways send it
 * twice in a row, so an immediate repeat with the same id does not count.
 */
export function watchFirstEvents(type: string, replyKey: string): (event: unknown) => boolean {
  let last: { id: unknown; isPrevious: boolean } | undefined;
  return (event) => {
    if (!isRecord(event) || isKeepAlive(event)) return false;
    const before = last;
    if (event.type !== type) {
      if (before) before.isPrevious = false;
      return false;
    }
    last = { id: asObject(event[replyKey]).id, isPrevious: true };
    return before !== undefined && !(before.isPrevious && before.id === last.id);
  };
}
