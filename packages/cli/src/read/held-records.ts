import { recordProblem } from "../problem.js";
import { formatCount } from "../write/text.js";
import type { Input } from "./input.js";
import { MAX_RECORD_BYTES, type SizeLimit, sizeLimit } from "./piece.js";
import type { FileRecord } from "./record.js";

/** Several times the events of the longest reply that a model can write. */
const MAX_RECORDS = 500_000;

/** Counts the records that a command keeps in memory, and refuses an input that has no end. */
export class HeldRecords {
  readonly #limit: SizeLimit;
  #count = 0;
  #size = 0;

  /** `what` names the whole that the records make up, such as "the stream". */
  constructor(
    private readonly input: Input,
    private readonly what: string,
  ) {
    this.#limit = sizeLimit(what, MAX_RECORD_BYTES);
  }

  add(record: FileRecord): void {
    this.#size += record.text?.length ?? 0;
    if (this.#size > this.#limit.bytes) throw this.input.error(record, [this.#limit.problem]);
    if (++this.#count <= MAX_RECORDS) return;
    const detail = `${this.what} is longer than the limit of ${formatCount(MAX_RECORDS)} records`;
    throw this.input.error(record, [recordProblem("limit_exceeded", detail)]);
  }

  remove(record: FileRecord): void {
    this.#size -= record.text?.length ?? 0;
    this.#count--;
  }
}
