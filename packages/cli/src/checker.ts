import type { Fault } from "./fault.js";
import { type NamedType, typeOfFirst } from "./find-type.js";
import { formatCount } from "./help.js";
import type { Checked, Input } from "./read/input.js";
import type { FileRecord } from "./read/record.js";

/** Checks the records of one file against one type, and keeps count. */
export class Checker {
  valid = 0;
  invalid = 0;

  /** Without a `type`, the first readable record decides it. */
  constructor(
    private readonly input: Input,
    public type: NamedType | undefined,
  ) {}

  check(record: FileRecord): Checked<unknown> {
    if (record.problem) return this.#refuse(this.input.faults(record, [record.problem]));
    this.type ??= typeOfFirst(this.input, record);
    const result = this.input.safeParse(record, this.type.schema);
    if (result.faults) return this.#refuse(result.faults);
    this.valid++;
    return result;
  }

  /** `chat.jsonl: 912 valid, 2 invalid (chat/Message)` */
  summary(): string {
    const [valid, invalid] = [this.valid, this.invalid].map(formatCount);
    const type = this.type ? ` (${this.type.name})` : "";
    return `${this.input.name}: ${valid} valid, ${invalid} invalid${type}`;
  }

  #refuse(faults: Fault[]): Checked<never> {
    this.invalid++;
    return { faults };
  }
}
