import { type AnyProblem, recordProblem } from "../problem.js";

/** Half of the longest string that V8 can hold, which leaves a converted record room to grow. */
export const MAX_RECORD_BYTES = 256 * 1024 * 1024;

export const TOO_LARGE: AnyProblem = recordProblem(
  "limit_exceeded",
  `the record is larger than the limit of ${MAX_RECORD_BYTES / 1024 / 1024} MiB`,
);

/** The bytes of one record, or why there are none, and the line where it starts. */
export type Piece =
  | { readonly line: number; readonly bytes: Buffer; readonly index?: number }
  | { readonly line: number; readonly problem: AnyProblem };

/** Cuts a file into records as its chunks arrive. */
export interface Splitter {
  push(chunk: Buffer): Iterable<Piece>;
  end(): Iterable<Piece>;
}

export function invalidJson(detail: string): AnyProblem {
  return recordProblem("invalid_json", detail);
}

/** The start of a record whose end has not arrived. Holds nothing once it is past the limit. */
export class Pending {
  #parts: Buffer[] = [];
  #size = 0;

  /** Returns false for the part that takes the record past the limit. */
  add(part: Buffer): boolean {
    const before = this.#size;
    this.#size += part.length;
    if (this.#size <= MAX_RECORD_BYTES) this.#parts.push(part);
    else this.#parts = [];
    return this.#size <= MAX_RECORD_BYTES || before > MAX_RECORD_BYTES;
  }

  take(): Buffer {
    const parts = this.#parts;
    this.#parts = [];
    this.#size = 0;
    return parts.length === 1 ? (parts[0] as Buffer) : Buffer.concat(parts);
  }
}
