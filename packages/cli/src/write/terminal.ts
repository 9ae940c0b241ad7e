import { once } from "node:events";
import { fstatSync, type Stats } from "node:fs";
import type { Writable } from "node:stream";
import { escapeControls } from "@turnwire/validators/internal";
import { type FileProblem, formatProblem } from "../problem.js";

/** Where data goes: the terminal's standard output, or the file of `-o`. */
export interface Sink {
  /** Resolves once there is room for more, so that a slow reader does not fill the memory. */
  write(data: string | Buffer): Promise<void>;
}

export type OutputStream = Writable & {
  readonly fd?: number;
  readonly isTTY?: boolean;
  readonly columns?: number;
};

export interface Streams {
  readonly stdin: AsyncIterable<Buffer> & { readonly fd?: number };
  readonly stdout: OutputStream;
  readonly stderr: OutputStream;
}

const CLEAR_LINE = "\r\u001b[K";

/** The file behind a standard stream, if it has one. */
export function statsOf({ fd }: { readonly fd?: number }): Stats | undefined {
  return fd === undefined ? undefined : fstatSync(fd);
}

/** A run's standard streams and exit status. Data goes to `write`, all else to standard error. */
export class Terminal implements Sink {
  #status = 0;
  #showsProgress = false;
  #stderrFailed = false;

  constructor(readonly streams: Streams) {
    streams.stderr.once("error", () => {
      this.#stderrFailed = true;
    });
  }

  /** The exit status so far. */
  get status(): number {
    return this.#status;
  }

  /** Sets the exit status: 1 for bad data, 2 for a bad call. The higher one is kept. */
  fail(status: 1 | 2): void {
    this.#status = Math.max(this.#status, status);
  }

  /** Prints what is wrong with the call. The run exits 2. */
  usageError(message: string): void {
    this.fail(2);
    this.note(`error: ${message}`);
  }

  /** Writes to standard output as given. Make JSON with `toJson`. */
  async write(data: string | Buffer): Promise<void> {
    const { stdout } = this.streams;
    if (stdout.isTTY) this.clearProgress();
    if (!stdout.write(data)) await once(stdout, "drain");
  }

  /** Prints one line on standard error. Control characters, newlines included, are escaped. */
  note(line: string): void {
    this.clearProgress();
    if (!this.#stderrFailed) this.streams.stderr.write(`${escapeControls(line)}\n`);
  }

  /** Prints problems on standard error, and leaves the exit status as it is. */
  async warn(problems: readonly FileProblem[]): Promise<void> {
    for (const problem of problems) this.note(formatProblem(problem));
    const { stderr } = this.streams;
    if (this.#stderrFailed || !(stderr.writableNeedDrain || stderr.errored)) return;
    // This rejects if standard error fails, which must not end the run.
    await once(stderr, "drain").catch(() => {});
  }

  /** Prints problems on standard error. If there are any, the run exits 1. */
  report(problems: readonly FileProblem[]): Promise<void> {
    if (problems.length > 0) this.fail(1);
    return this.warn(problems);
  }

  /** Standard output or standard error, if it leads to this file. */
  streamTo(file: Stats): OutputStream | undefined {
    return [this.streams.stdout, this.streams.stderr].find((stream) => {
      const target = statsOf(stream);
      return file.ino !== 0 && target?.ino === file.ino && target.dev === file.dev;
    });
  }

  /** Shows a progress line, if standard error is a terminal. The next output replaces it. */
  showProgress(line: string): void {
    const { stderr } = this.streams;
    if (!stderr.isTTY) return;
    // A line that wraps could not be cleared.
    stderr.write(CLEAR_LINE + escapeControls(line).slice(1 - (stderr.columns || 80)));
    this.#showsProgress = true;
  }

  clearProgress(): void {
    if (this.#showsProgress) this.streams.stderr.write(CLEAR_LINE);
    this.#showsProgress = false;
  }
}
