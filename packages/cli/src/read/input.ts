import type { Schema } from "@turnwire/validators";
import { DataError } from "../errors.js";
import { atIndex, type Fault, type Problem } from "../fault.js";
import { type Replacer, toJson } from "../write/json.js";
import type { Terminal } from "../write/terminal.js";
import { displayName, readChunks } from "./chunks.js";
import { ArraySplitter, ValueSplitter } from "./document-splitter.js";
import { type Layout, readLayout } from "./layout.js";
import { LineSplitter } from "./line-splitter.js";
import { linesOfPaths } from "./locate.js";
import { LongNumbers } from "./long-numbers.js";
import { invalidJson, type Piece, type Splitter } from "./piece.js";
import { type FileRecord, NOT_TEXT, parseRecord } from "./record.js";

const EMPTY = invalidJson("the file is empty");

export type Checked<T> =
  | { readonly data: T; readonly faults?: never }
  | { readonly data?: never; readonly faults: Fault[] };

/** Opens a FILE argument: one JSON value, a JSON array of records, or JSON Lines; `-` is stdin. */
export function openInput(file: string, terminal: Terminal): Promise<Input> {
  return Input.from(displayName(file), readChunks(file, terminal));
}

/** A file of records, to be read once. Only the record at hand is in memory. */
export class Input {
  /** The digits that `stringify` puts back. Set it to undefined if no data will be printed. */
  numbers: LongNumbers | undefined = new LongNumbers();

  /** Reads records from any source of bytes. Commands that take JSON use `openInput`. */
  static async from(name: string, chunks: AsyncGenerator<Buffer, void>): Promise<Input> {
    const { layout, head } = await readLayout(chunks);
    return new Input(name, layout, head, chunks);
  }

  private constructor(
    readonly name: string,
    readonly layout: Layout,
    private readonly head: Buffer[],
    private readonly rest: AsyncGenerator<Buffer, void>,
  ) {}

  /**
   * Every record, with a `value` or a `problem`. JSON Lines go on after a problem; other layouts
   * end there, as nothing tells where the next record starts. An empty file is a problem.
   */
  async *records(): AsyncGenerator<FileRecord, void> {
    let isFirst = true;
    for await (const pieces of this.#pieces()) {
      for (const piece of pieces) {
        if (isFirst && "bytes" in piece && piece.bytes.subarray(0, 16).includes(0)) {
          return yield { line: piece.line, problem: NOT_TEXT };
        }
        isFirst = false;
        const record = parseRecord(piece, this.numbers);
        yield record;
        if (record.problem && !this.layout.isLines) return;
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

  /** The record as `schema` parses it, or its faults. */
  safeParse<T>(record: FileRecord, schema: Schema<T, unknown, unknown>): Checked<T> {
    if (record.problem) return { faults: this.faults(record, [record.problem]) };
    const result = schema.safeParse(record.value);
    return result.success ? result : { faults: this.faults(record, result.issues) };
  }

  /** The record as `schema` parses it, or a `DataError` with its faults. */
  parse<T>(record: FileRecord, schema: Schema<T, unknown, unknown>): T {
    const result = this.safeParse(record, schema);
    if (result.faults) throw new DataError(result.faults);
    return result.data;
  }

  /** Places problems, whose paths start at `record`, in the file; for `Terminal.report`. */
  faults(record: FileRecord, problems: readonly Problem[]): Fault[] {
    const { text, index } = record;
    const paths = problems.map((problem) => problem.path);
    const lines = text?.includes("\n") ? linesOfPaths(text, paths) : [];
    return problems.map((problem, at) => {
      const { code, path, message } = index === undefined ? problem : atIndex(index, problem);
      return { file: this.name, line: record.line + (lines[at] ?? 0), code, path, message };
    });
  }

  /** An error to throw, which prints the problems as faults and exits 1. */
  error(record: FileRecord, problems: readonly Problem[]): DataError {
    return new DataError(this.faults(record, problems));
  }

  /** JSON, with no newline, in which numbers read from this file have all their digits. */
  stringify(value: unknown, indent = "", replacer?: Replacer): string {
    const json = toJson(value, indent, replacer);
    return this.numbers?.restore(json) ?? json;
  }

  async *#pieces(): AsyncGenerator<Iterable<Piece>, void> {
    const splitter = createSplitter(this.layout);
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
}

function createSplitter({ isLines, isArray }: Layout): Splitter {
  if (isLines) return new LineSplitter();
  return isArray ? new ArraySplitter() : new ValueSplitter();
}
