import type { ParseOptions } from "@turnwire/validators";
import { isRecord } from "@turnwire/validators/internal";
import { type NamedType, typeOfFirst } from "./find-type.js";
import { type FileProblem, recordProblem } from "./problem.js";
import type { Checked, Input } from "./read/input.js";
import type { FileRecord } from "./read/record.js";
import { formatCount } from "./write/text.js";

/** Checks the records of one file against one type, and keeps count. */
export class Checker {
  valid = 0;
  invalid = 0;
  /** The type's keys that have been met so far, in either spelling. */
  readonly #knownKeys = new Set<string>();

  /** Without a `type`, the first readable record decides it. */
  constructor(
    private readonly input: Input,
    public type: NamedType | undefined,
    private readonly options?: ParseOptions,
  ) {}

  check(record: FileRecord): Checked<unknown> {
    if (record.problem) {
      this.invalid++;
      return { problems: this.input.locate(record, [record.problem]) };
    }
    this.type ??= typeOfFirst(this.input, record);
    const result = this.input.safeParse(record, this.type.schema, this.options);
    if (result.problems) this.invalid++;
    else this.valid++;
    return result;
  }

  /** A warning for a valid record that has none of the type's keys, and so is likely something else. */
  warningsOf(record: FileRecord): FileProblem[] | undefined {
    const { value } = record;
    if (!this.type || !isRecord(value)) return undefined;
    for (const key in value) if (this.#knownKeys.has(key)) return undefined;
    const keys = Object.keys(value);
    if (keys.length === 0 || keys.some((key) => this.#isKnown(key, value[key]))) return undefined;
    const detail = `warning: the record has none of the keys of ${this.type.name}`;
    return this.input.locate(record, [recordProblem("unknown_key", detail)]);
  }

  /** `chat.jsonl: 912 valid, 2 invalid (chat/Message)` */
  summary(): string {
    const [valid, invalid] = [this.valid, this.invalid].map(formatCount);
    const type = this.type ? ` (${this.type.name})` : "";
    return `${this.input.name}: ${valid} valid, ${invalid} invalid${type}`;
  }

  #isKnown(key: string, value: unknown): boolean {
    const issues = this.type?.schema.safeParse({ [key]: value }, { unknownKeys: "reject" }).issues;
    if (issues?.some(({ code, path }) => code === "unknown_key" && path.length === 1)) return false;
    // A map takes any key, so the set needs a bound.
    if (this.#knownKeys.size < 100) this.#knownKeys.add(key);
    return true;
  }
}
