import { once } from "node:events";
import type { Writable } from "node:stream";
import { escapeControls } from "@turnwire/validators/internal";
import { type Fault, formatFault } from "../fault.js";

/** Where data goes: the terminal's standard output, or the file of `-o`. */
export interface Sink {
  /** Settles once there is room for more, so that a slow reader slows us and fills no memory. */
  write(text: string): Promise<void>;
}

type OutputStream = Writable & { readonly isTTY?: boolean; readonly columns?: number };

export interface Streams {
  readonly stdin: AsyncIterable<Buffer>;
  readonly stdout: OutputStream;
  readonly stderr: OutputStream;
}

const CLEAR_LINE = "\r\u001b[K";

/** A run's standard streams and exit status. Data goes to `write`, all else to standard error. */
export class Terminal implements Sink {
  #status = 0;
  #showsProgress = false;

  constructor(readonly streams: Streams) {}

  /** The exit status so far. */
  get status(): number {
    return this.#status;
  }

  /** Blames the data (1) or the call (2). The call's fault outranks the data's. */
  fail(status: 1 | 2): void {
    this.#status = Math.max(this.#status, status);
  }

  /** Prints what is wrong with the call. The run exits 2. */
  refuse(message: string): void {
    this.fail(2);
    this.note(`error: ${message}`);
  }

  /** Writes to standard output as given. Make JSON with `Input.stringify` or `toJson`. */
  async write(text: string): Promise<void> {
    const { stdout } = this.streams;
    if (stdout.isTTY) this.clearProgress();
    if (!stdout.write(text)) await once(stdout, "drain");
  }

  /** Prints one line on standard error. Control characters, newlines included, are escaped. */
  note(line: string): void {
    this.clearProgress();
    this.streams.stderr.write(`${escapeControls(line)}\n`);
  }

  /** Prints faults on standard error. If there are any, the run exits 1. */
  async report(faults: readonly Fault[]): Promise<void> {
    for (const fault of faults) {
      this.fail(1);
      this.note(formatFault(fault));
    }
    if (this.streams.stderr.writableNeedDrain) await once(this.streams.stderr, "drain");
  }

  /** Shows a passing line, if standard error is a terminal. The next output replaces it. */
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
