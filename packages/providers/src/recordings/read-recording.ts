import type { Source } from "@turnwire/core";
import { drive, type Transformer } from "@turnwire/core/internal";
import { ValidationError } from "@turnwire/validators";
import { createIssue } from "@turnwire/validators/internal";
import { detectFormat } from "../detect.js";
import { FORMATS, formatNamed } from "../formats.js";
import type { Format, FormatName } from "../shared/format.js";
import type { FromResponseOptions } from "../shared/options.js";
import { isKeepAlive } from "../shared/read/stream.js";
import { checkIterable } from "../shared/source.js";
import { findBatchResult } from "./batch-results.js";
import type { OpenStream, RecordingItem } from "./item.js";
import { kindOf, type RecordKind, readRecordedBody } from "./recorded-body.js";
import { RecordedStream } from "./recorded-stream.js";

export interface RecordingOptions extends FromResponseOptions {
  /** By default it is detected, for each item. */
  from?: FormatName | undefined;
}

/**
 * Reads recorded traffic: requests, responses, rows of batch results and streams, one after another.
 * A record is parsed JSON, the string `[DONE]`, or `undefined` for one that could not be parsed.
 * Sync in gives sync out. Throws `ValidationError`, whose paths start with a record's position.
 */
export function readRecording(
  records: AsyncIterable<unknown>,
  options?: RecordingOptions,
): AsyncGenerator<RecordingItem, void>;
export function readRecording(
  records: Iterable<unknown>,
  options?: RecordingOptions,
): Generator<RecordingItem, void>;
export function readRecording(
  records: Source<unknown>,
  options: RecordingOptions = {},
): Generator<RecordingItem, void> | AsyncGenerator<RecordingItem, void> {
  return drive(checkIterable(records, "parsed records"), new RecordingReader(options));
}

export class RecordingReader implements Transformer<unknown, RecordingItem> {
  readonly #given: Format | undefined;
  readonly #options: FromResponseOptions;
  #count = 0;
  #stream: RecordedStream | undefined;
  /** The latest records, if they are of no known kind. They may be a stream's first events. */
  #unknown: unknown[] = [];

  constructor({ from, ...options }: RecordingOptions) {
    this.#given = from === undefined ? undefined : formatNamed(from, "from");
    this.#options = options;
  }

  get openStream(): OpenStream | undefined {
    return this.#stream?.open;
  }

  *push(record: unknown): Generator<RecordingItem> {
    const position = this.#count++;
    const format = this.#given ?? this.#detect(record);
    const kind = kindOf(format, record);
    if (this.#isTakenByStream(record, format, kind)) return;
    yield* this.#closeStream();
    if (kind === "event") {
      const events = [...this.#unknown.splice(0), record];
      this.#stream = new RecordedStream(format, this.#count - events.length, this.#options, events);
    } else if (kind) {
      this.#refuseUnknown(position);
      yield readRecordedBody(format, kind, record, position, this.#options);
    } else if (detectFormat(record)) this.#refuse(position);
    else this.#unknown.push(record);
  }

  *end(): Generator<RecordingItem> {
    yield* this.#closeStream();
    this.#refuseUnknown(this.#count);
  }

  #detect(record: unknown): Format {
    const current = this.#stream?.format;
    const inCurrent = current && kindOf(current, record);
    if (current && (inCurrent === "event" || inCurrent === "error")) return current;
    const name = detectFormat(record) ?? detectFormat(findBatchResult(record)?.body);
    if (name) return FORMATS[name];
    // Every format reads the common shapes of an error, so the first that reads it will do.
    const reading = Object.values(FORMATS).find((format) => kindOf(format, record));
    return reading ?? current ?? FORMATS["openai-chat"];
  }

  #isTakenByStream(record: unknown, format: Format, kind: RecordKind | undefined): boolean {
    const stream = this.#stream;
    if (stream?.format !== format) return false;
    if (kind === undefined && stream.hasStopped && detectFormat(record)) return false;
    return (kind === undefined || kind === "event" || kind === "error") && stream.take(record);
  }

  *#closeStream(): Generator<RecordingItem> {
    const stream = this.#stream;
    this.#stream = undefined;
    if (stream) yield stream.finish();
  }

  /** No stream has followed the unknown records that end before `end`, so they are not events. */
  #refuseUnknown(end: number): void {
    const records = this.#unknown.splice(0);
    const index = records.findIndex((record) => record !== undefined && !isKeepAlive(record));
    if (index >= 0) this.#refuse(end - records.length + index);
  }

  #refuse(position: number): never {
    const which = this.#given ? `the ${this.#given.title} format` : "any known format";
    const detail = `not a request, response or stream in ${which}`;
    throw new ValidationError([createIssue("invalid_format", [position], detail)]);
  }
}
