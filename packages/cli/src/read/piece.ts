import { MAX_EVENT_LENGTH } from "@turnwire/core/internal";
import { type AnyProblem, recordProblem } from "../problem.js";

/** Half of the longest string that V8 can hold, which leaves a converted record room to grow. */
export const MAX_RECORD_BYTES = 256 * 1024 * 1024;

/** The most bytes that one piece of a file may have, and the problem with one that has more. */
export interface SizeLimit {
  readonly bytes: number;
  readonly problem: AnyProblem;
}

export function sizeLimit(what: string, bytes: number): SizeLimit {
  const detail = `${what} is larger than the limit of ${bytes / 1024 / 1024} MiB`;
  return { bytes, problem: recordProblem("limit_exceeded", detail) };
}

export const RECORD_LIMIT: SizeLimit = sizeLimit("the record", MAX_RECORD_BYTES);
export const EVENT_LIMIT: SizeLimit = sizeLimit("the server-sent event", MAX_EVENT_LENGTH);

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

  constructor(private readonly maxBytes: number) {}

  /** Returns false for the part that takes the record past the limit. */
  add(part: Buffer): boolean {
    const before = this.#size;
    this.#size += part.length;
    if (this.#size <= this.maxBytes) this.#parts.push(part);
    else this.#parts = [];
    return this.#size <= this.maxBytes || before > this.maxBytes;
  }

  take(): Buffer {
    const parts = this.#parts;
    this.#parts = [];
    this.#size = 0;
    return parts.length === 1 ? (parts[0] as Buffer) : Buffer.concat(parts);
  }
}
