import type { Loss } from "@turnwire/core";
import { MessageBuilder } from "@turnwire/core/internal";
import { ValidationError } from "@turnwire/validators";
import { createIssue, isRecord } from "@turnwire/validators/internal";
import type { Format } from "../shared/format.js";
import type { FromResponseOptions } from "../shared/options.js";
import { errorIn } from "../shared/read/response.js";
import { isKeepAlive, StreamReader } from "../shared/read/stream.js";
import type { OpenStream, RecordingItem } from "./item.js";
import { mapErrorPaths, mapLossPaths, type PathMapper } from "./positions.js";
import { readRecordedBody } from "./recorded-body.js";

/** Takes the place of an unreadable record, so that later events keep their positions. */
const PLACEHOLDER = { type: "ping" };

/** One stream of a recording. It reads events as they come, and tells where the next one starts. */
export class RecordedStream {
  readonly #records: unknown[] = [];
  readonly #losses: Loss[] = [];
  readonly #reader: StreamReader;
  readonly #builder = new MessageBuilder();
  readonly #beginsReply: (event: unknown) => boolean;
  readonly #toPath: PathMapper;
  #sawDone = false;
  #hasGap = false;

  /** `start` is the position of the first of `events` in the recording. */
  constructor(
    readonly format: Format,
    private readonly start: number,
    private readonly options: FromResponseOptions,
    events: readonly unknown[],
  ) {
    const onLoss = (loss: Loss): void => void this.#losses.push(loss);
    this.#reader = new StreamReader(format, undefined, { ...options, onLoss });
    this.#beginsReply = format.watchReplies();
    this.#toPath = ([position = 0, ...inEvent]) => [start + Number(position), ...inEvent];
    for (const event of events) {
      this.#beginsReply(event);
      this.#read(event);
    }
  }

  /** Whether the provider has said that the reply is over. The usage may still follow. */
  get hasStopped(): boolean {
    const { reply } = this.#reader;
    return this.#sawDone || reply.ended || reply.rawStopReason !== "";
  }

  /** The events so far. Undefined while they could still turn out to be a response. */
  get open(): OpenStream | undefined {
    if (this.#isResponse()) return undefined;
    return {
      format: this.format.name,
      start: this.start,
      records: this.#records,
    };
  }

  /** Reads the next record, or returns false if that starts another reply. */
  take(record: unknown): boolean {
    if (this.#startsOtherReply(record)) return false;
    const isEvent = record !== undefined && !isKeepAlive(record);
    // Reading on would give a reply that looks whole, with a piece of it missing.
    if (this.#hasGap && isEvent && !this.hasStopped) {
      const detail = "the stream goes on after a record that could not be read";
      const path = this.#toPath([this.#records.length]);
      throw new ValidationError([createIssue("invalid_format", path, detail)]);
    }
    this.#hasGap ||= record === undefined;
    this.#sawDone ||= record === "[DONE]";
    this.#read(record);
    return true;
  }

  finish(): RecordingItem {
    const { format, start } = this;
    if (this.#isResponse()) {
      return readRecordedBody(format, "response", this.#records[0], start, this.options);
    }
    for (const delta of mapErrorPaths(this.#toPath, () => this.#reader.end())) {
      this.#builder.push(delta);
    }
    return {
      kind: "stream",
      format: format.name,
      start,
      records: this.#records,
      value: this.#builder.finish(),
      losses: mapLossPaths(this.#toPath, this.#losses),
      isCutOff: this.#reader.isCutOff,
    };
  }

  #read(event: unknown = PLACEHOLDER): void {
    this.#records.push(event);
    for (const delta of mapErrorPaths(this.#toPath, () => this.#reader.push(event))) {
      this.#builder.push(delta);
    }
  }

  #startsOtherReply(record: unknown): boolean {
    const { reply, done: hasFailed } = this.#reader;
    if (this.#beginsReply(record)) return true;
    if (!isRecord(record) || !this.format.isEvent(record)) {
      const isOver = this.#sawDone || reply.ended || this.#isResponse();
      return isOver && errorIn(this.format, record) !== undefined;
    }
    if (this.#sawDone && reply.ended) return true;
    // An error is often followed by the stream's closing events.
    if (reply.ended) return !hasFailed;
    // Without ids, only more content after the finish reason shows that another reply has begun.
    return this.hasStopped && !reply.id && this.#hasContent(record);
  }

  /** Whether the stream is one record that is also a whole response, as Gemini's can be. */
  #isResponse(): boolean {
    const [only] = this.#records;
    const isOnly = this.#records.length === 1 && isRecord(only);
    return isOnly && this.hasStopped && this.format.isResponse(only);
  }

  #hasContent(event: unknown): boolean {
    const reader = new StreamReader(this.format, undefined, {});
    const toPath: PathMapper = ([, ...inEvent]) => this.#toPath([this.#records.length, ...inEvent]);
    return mapErrorPaths(toPath, () => reader.push(event)).some(({ type }) =>
      type.endsWith("_start"),
    );
  }
}
