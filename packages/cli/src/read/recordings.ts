import { type Loss, StreamError } from "@turnwire/core";
import { noteArgumentNumbers } from "@turnwire/core/internal/exact-numbers/argument-numbers";
import { isContainer } from "@turnwire/core/internal/exact-numbers/number-texts";
import {
  detectFormat,
  type RecordingItem,
  type RecordingOptions,
  readRecording,
} from "@turnwire/providers";
import { FORMATS } from "@turnwire/providers/internal/formats";
import { type Issue, ValidationError } from "@turnwire/validators";
import { createProblem } from "@turnwire/validators/internal/issue";
import { DataError } from "../errors.js";
import {
  type AnyProblem,
  type FileProblem,
  lossAsProblem,
  recordProblem,
  withPath,
} from "../problem.js";
import type { Terminal } from "../write/terminal.js";
import { type Input, openInput } from "./input.js";
import type { FileRecord } from "./record.js";

export const RECORDING_HELP =
  "JSON, JSON Lines or server-sent events; may be .gz; - is standard input";

/** A file of a provider's traffic. It gives `readRecording`'s positions their lines. */
export class RecordingFile {
  /** The records that no finished item has covered yet, by position. */
  readonly #records = new Map<number, FileRecord>();
  #last: FileRecord = { line: 1 };

  static async open(file: string, terminal: Terminal): Promise<RecordingFile> {
    const input = await openInput(file, terminal, { events: true, exactNumbers: true });
    return new RecordingFile(input, terminal);
  }

  private constructor(
    readonly input: Input,
    private readonly terminal: Terminal,
  ) {}

  /** Runs `task` on each item. Bad JSON and a cut stream are reported, and the run goes on. */
  async forEach(
    options: RecordingOptions,
    task: (item: RecordingItem) => Promise<void>,
  ): Promise<void> {
    let isEmpty = true;
    for await (const item of this.#items(options)) {
      isEmpty = false;
      const end = item.start + item.records.length;
      noteArgumentNumbers(item.kind === "request" ? item.value.messages : [item.value]);
      await task(item);
      if (item.kind === "stream" && item.isCutOff) {
        const cut = recordProblem(
          "invalid_format",
          "the stream ended before the reply was complete",
        );
        await this.terminal.report(this.#locate([withPath(cut, [end - 1])]));
      }
      for (let position = item.start; position < end; position++) this.#records.delete(position);
    }
    if (!isEmpty || this.#last.problem) return;
    const detail = this.#records.size === 0 ? "the list is empty" : "the file holds no reply";
    throw this.input.error({ line: 1 }, [recordProblem("invalid_format", detail)]);
  }

  /**
   * Gives a line to problems whose paths start at `item`. One that starts with an event's position
   * gets that event's; any other may lead into the converted value, and gets the item's first line.
   */
  locateInItem({ start }: RecordingItem, problems: readonly AnyProblem[]): FileProblem[] {
    const { line } = this.#records.get(start) ?? this.#last;
    return problems.flatMap((problem) => {
      const [position, ...inEvent] = problem.path;
      if (typeof position !== "number") return { ...problem, file: this.input.name, line };
      return this.#locate([withPath(problem, [start + position, ...inEvent])]);
    });
  }

  /** Prints losses, whose paths start with a record's position. */
  warn(losses: readonly Loss[]): Promise<void> {
    return this.terminal.warn(this.#locate(losses.map(lossAsProblem)));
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

  async *#items(options: RecordingOptions): AsyncGenerator<RecordingItem, void> {
    try {
      yield* readRecording(this.#values(), options);
    } catch (error) {
      if (error instanceof StreamError) {
        throw this.input.error(this.#last, [recordProblem(error.code, error.message)]);
      }
      if (!(error instanceof ValidationError)) throw error;
      throw new DataError(this.#locate(error.issues.map((each) => this.#advise(each, options))));
    }
  }

  async *#values(): AsyncGenerator<unknown, void> {
    let position = 0;
    for await (const record of this.input.records()) {
      this.#records.set(position++, record);
      this.#last = record;
      if (record.problem) await this.terminal.report(this.input.locate(record, [record.problem]));
      yield record.isDone ? "[DONE]" : record.value;
    }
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
