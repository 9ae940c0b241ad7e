import { type Loss, StreamError } from "@turnwire/core";
import { noteArgumentNumbers } from "@turnwire/core/internal";
import { detectFormat, type RecordingItem, type RecordingOptions } from "@turnwire/providers";
import { FORMATS, type OpenStream, RecordingReader } from "@turnwire/providers/internal";
import { type Issue, ValidationError } from "@turnwire/validators";
import { createProblem, isContainer } from "@turnwire/validators/internal";
import { DataError } from "../errors.js";
import {
  type AnyProblem,
  type FileProblem,
  lossAsProblem,
  recordProblem,
  withPath,
} from "../problem.js";
import type { Terminal } from "../write/terminal.js";
import { HeldRecords } from "./held-records.js";
import { type Input, openInput } from "./input.js";
import type { FileRecord } from "./record.js";

export const RECORDING_HELP =
  "JSON, JSON Lines or server-sent events; may be .gz; - is standard input";

/** More unreadable lines in a row than this are not a damaged recording, but some other text. */
const MAX_UNREADABLE = 1000;
const NOT_A_RECORDING = recordProblem(
  "limit_exceeded",
  `more lines in a row are unreadable than the limit of ${MAX_UNREADABLE}`,
);

/** A file of a provider's traffic. It gives the positions of its records their lines. */
export class RecordingFile {
  /** The records that no finished item has covered yet, by position. */
  readonly #records = new Map<number, FileRecord>();
  readonly #held: HeldRecords;
  #count = 0;
  #unreadable = 0;
  #last: FileRecord = { line: 1 };

  static async open(file: string, terminal: Terminal): Promise<RecordingFile> {
    const input = await openInput(file, terminal, { events: true, exactNumbers: true });
    return new RecordingFile(input, terminal);
  }

  private constructor(
    readonly input: Input,
    private readonly terminal: Terminal,
  ) {
    this.#held = new HeldRecords(input, "the stream");
  }

  /**
   * Runs `onItem` on each item, and `onEvents` whenever a stream has grown. Bad JSON and a cut
   * stream are reported, and the run goes on.
   */
  async forEach(
    options: RecordingOptions,
    onItem: (item: RecordingItem) => Promise<void>,
    onEvents?: (stream: OpenStream) => Promise<void>,
  ): Promise<void> {
    const reader = new RecordingReader(options);
    let isEmpty = true;
    const handle = async (items: Iterable<RecordingItem>): Promise<void> => {
      for (const item of items) {
        isEmpty = false;
        noteArgumentNumbers(item.kind === "request" ? item.value.messages : [item.value]);
        await onItem(item);
        await this.#finish(item);
      }
    };
    try {
      for await (const record of this.input.records()) {
        this.#keep(record);
        if (record.problem) await this.terminal.report(this.input.locate(record, [record.problem]));
        await handle(reader.push(record.isDone ? "[DONE]" : record.value));
        const stream = onEvents && reader.openStream;
        if (stream) await onEvents(stream);
      }
      await handle(reader.end());
    } catch (error) {
      throw this.#withLines(error, options);
    }
    if (!isEmpty || this.#last.problem) return;
    const detail = this.#records.size === 0 ? "the list is empty" : "the file holds no reply";
    throw this.input.error({ line: 1 }, [recordProblem("invalid_format", detail)]);
  }

  /** Gives a line to problems whose paths start at the item: at a key, or at an event's position. */
  locateInItem({ start }: { start: number }, problems: readonly AnyProblem[]): FileProblem[] {
    return this.#locate(
      problems.map((problem) => {
        const [first, ...inEvent] = problem.path;
        const path =
          typeof first === "number" ? [start + first, ...inEvent] : [start, ...problem.path];
        return withPath(problem, path);
      }),
    );
  }

  /** Prints losses, whose paths start with a record's position. */
  warn(losses: readonly Loss[]): Promise<void> {
    return this.terminal.warn(this.#locate(losses.map(lossAsProblem)));
  }

  #keep(record: FileRecord): void {
    if (record.problem?.code === "limit_exceeded") throw this.input.error(record, [record.problem]);
    this.#unreadable = record.problem ? this.#unreadable + 1 : 0;
    if (this.#unreadable > MAX_UNREADABLE) throw this.input.error(record, [NOT_A_RECORDING]);
    this.#held.add(record);
    this.#records.set(this.#count++, record);
    this.#last = record;
  }

  /** Reports a cut stream, and forgets the records up to the item's end. */
  async #finish(item: RecordingItem): Promise<void> {
    const end = item.start + item.records.length;
    if (item.kind === "stream" && item.isCutOff) {
      const cut = recordProblem("invalid_format", "the stream ended before the reply was complete");
      await this.terminal.report(this.#locate([withPath(cut, [end - 1])]));
    }
    for (const [position, record] of this.#records) {
      if (position >= end) return;
      this.#records.delete(position);
      this.#held.remove(record);
    }
  }

  /** Gives problems, whose paths start with a record's position, their line. */
  #locate(problems: readonly AnyProblem[]): FileProblem[] {
    const byRecord = new Map<FileRecord, AnyProblem[]>();
    for (const problem of problems) {
      const [position, ...inRecord] = problem.path;
      const record = this.#records.get(Number(position)) ?? this.#last;
      const group = byRecord.get(record) ?? [];
      byRecord.set(record, group);
      group.push(withPath(problem, inRecord));
    }
    return [...byRecord].flatMap(([record, group]) => this.input.locate(record, group));
  }

  /** Turns the reader's error into a `DataError`, and passes any other on. */
  #withLines(error: unknown, options: RecordingOptions): unknown {
    if (error instanceof StreamError) {
      return this.input.error(this.#last, [recordProblem(error.code, error.message)]);
    }
    if (!(error instanceof ValidationError)) return error;
    return new DataError(this.#locate(error.issues.map((each) => this.#advise(each, options))));
  }

  /** Names the right `--from`, if what was refused is in another format. */
  #advise(issue: Issue, { from }: RecordingOptions): AnyProblem {
    const [position, ...inRecord] = issue.path;
    const refused = inRecord.reduce(
      (value, key) => (isContainer(value) ? value[key] : undefined),
      this.#records.get(Number(position))?.value,
    );
    const other = issue.code === "invalid_format" ? detectFormat(refused) : undefined;
    if (!from || !other || other === from) return issue;
    const advice = `it looks like ${FORMATS[other].title} (--from ${other})`;
    return createProblem(issue.code, issue.path, `${issue.detail}; ${advice}`);
  }
}
