import { StreamError } from "@turnwire/core";
import { Migration } from "@turnwire/core/internal";
import type { ParseOptions, Schema } from "@turnwire/validators";
import { noteNumbers } from "@turnwire/validators/internal";
import { DataError } from "../errors.js";
import { type AnyProblem, type FileProblem, recordProblem, withPath } from "../problem.js";
import type { Terminal } from "../write/terminal.js";
import { type Chunks, displayName, readChunks } from "./chunks.js";
import { ArraySplitter, ValueSplitter } from "./document-splitter.js";
import { EventSplitter } from "./event-splitter.js";
import { type Layout, readLayout } from "./layout.js";
import { LineSplitter } from "./line-splitter.js";
import { locateProblems } from "./locate.js";
import { invalidJson, type Piece, type Splitter } from "./piece.js";
import { checkIsText, type FileRecord, parseRecord } from "./record.js";

const EMPTY = invalidJson("the file is empty");

export type Checked<T> =
  | { readonly data: T; readonly problems?: never }
  | { readonly data?: never; readonly problems: FileProblem[] };

export interface InputOptions {
  /** Notes how numbers were written, for a command that prints them again. */
  readonly exactNumbers?: boolean;
  /** Also takes server-sent events, where each one's data is a record, and `[DONE]`. */
  readonly events?: boolean;
  /** Brings records that an earlier release stored up to date. One may become several. */
  readonly migrate?: boolean;
}

/** Opens a FILE argument: one JSON value, a JSON array of records, or JSON Lines; `-` is stdin. */
export function openInput(
  file: string,
  terminal: Terminal,
  options?: InputOptions,
): Promise<Input> {
  return Input.from(displayName(file), readChunks(file, terminal), options);
}

/** A file of records, to be read once. Only the record at hand is in memory. */
export class Input {
  /** Reads records from any source of bytes. Commands use `openInput`. */
  static async from(name: string, chunks: Chunks, options: InputOptions = {}): Promise<Input> {
    const { layout, head } = await readLayout(chunks);
    return new Input(name, layout, options, head, chunks);
  }

  private constructor(
    readonly name: string,
    readonly layout: Layout,
    private readonly options: InputOptions,
    private readonly head: Buffer[],
    private readonly rest: Chunks,
  ) {}

  /**
   * Every record, with a `value` or a `problem`. JSON Lines go on after a problem; other layouts
   * end there, as nothing tells where the next record starts. An empty file is a problem.
   */
  async *records(): AsyncGenerator<FileRecord, void> {
    const { exactNumbers, events } = this.options;
    const migration = this.options.migrate ? new Migration() : undefined;
    let isFirst = true;
    for await (const pieces of this.#pieces()) {
      for (const piece of pieces) {
        const problem = isFirst && "bytes" in piece && checkIsText(piece.bytes);
        if (problem) return yield { line: piece.line, problem };
        isFirst = false;
        const record = parseRecord(piece, events);
        if (exactNumbers && record.text) noteNumbers(record.text, record.value);
        for (const each of migration ? migrateRecord(record, migration) : [record]) yield each;
        if (record.problem && !this.#canGoOn(piece)) return;
      }
    }
    if (isFirst && !this.layout.isArray) yield { line: 1, problem: EMPTY };
  }

  /** Every record, for commands that cannot go on after a bad one: that throws a `DataError`. */
  async *values(): AsyncGenerator<FileRecord, void> {
    for await (const record of this.records()) {
      if (record.problem) throw this.error(record, [record.problem]);
      yield record;
    }
  }

  /** The record as `schema` parses it, or its problems. */
  safeParse<T>(
    record: FileRecord,
    schema: Schema<T, unknown, unknown>,
    options?: ParseOptions,
  ): Checked<T> {
    if (record.problem) return { problems: this.locate(record, [record.problem]) };
    const result = schema.safeParse(record.value, options);
    return result.success ? result : { problems: this.locate(record, result.issues) };
  }

  /** The record as `schema` parses it, or a `DataError` with its problems. */
  parse<T>(record: FileRecord, schema: Schema<T, unknown, unknown>): T {
    const result = this.safeParse(record, schema);
    if (result.problems) throw new DataError(result.problems);
    return result.data;
  }

  /** Gives problems, whose paths start at `record`, their file and line. */
  locate(record: FileRecord, problems: readonly AnyProblem[]): FileProblem[] {
    const { text = "", index } = record;
    return locateProblems(text, problems).map(({ problem, lineOffset }) => ({
      ...(index === undefined ? problem : withPath(problem, [index, ...problem.path])),
      file: this.name,
      line: record.line + lineOffset,
    }));
  }

  /** An error to throw, which prints the problems and exits 1. */
  error(record: FileRecord, problems: readonly AnyProblem[]): DataError {
    return new DataError(this.locate(record, problems));
  }

  async *#pieces(): AsyncGenerator<Iterable<Piece>, void> {
    const splitter = this.#createSplitter();
    try {
      for (let chunk = this.head.shift(); chunk; chunk = this.head.shift()) {
        yield splitter.push(chunk);
      }
      for await (const chunk of this.rest) yield splitter.push(chunk);
      yield splitter.end();
    } finally {
      await this.rest.return();
    }
  }

  /** Whether the next record can be found after a bad one. An event parser stops at its limit. */
  #canGoOn(piece: Piece): boolean {
    return this.layout.isLines && !(this.layout.isEvents && "problem" in piece);
  }

  #createSplitter(): Splitter {
    const { isEvents, isLines, isArray } = this.layout;
    if (isEvents && this.options.events) return new EventSplitter();
    if (isLines) return new LineSplitter();
    return isArray ? new ArraySplitter() : new ValueSplitter();
  }
}

function migrateRecord(record: FileRecord, migration: Migration): FileRecord[] {
  if (record.problem) return [record];
  try {
    return migration
      .push(record.value)
      .map((value) => (value === record.value ? record : { ...record, value, isMigrated: true }));
  } catch (error) {
    if (!(error instanceof StreamError)) throw error;
    return [
      { line: record.line, index: record.index, problem: recordProblem(error.code, error.message) },
    ];
  }
}
