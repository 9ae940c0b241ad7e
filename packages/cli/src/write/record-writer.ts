import type { Input } from "../read/input.js";
import type { FileRecord } from "../read/record.js";
import { isContainer } from "../spelling.js";
import type { Sink } from "./terminal.js";

/** Writes records as `input` holds them: in an array or one after another, indented alike. */
export class RecordWriter {
  #isEmpty = true;
  /** For each object or list that was read, a copy whose numbers will print as they were written. */
  readonly #twins = new WeakMap<object, unknown>();

  constructor(
    private readonly input: Input,
    private readonly sink: Sink,
  ) {}

  /**
   * Lets the parts of a record that come through unchanged, such as tool arguments, keep `1.0`.
   * JavaScript would write `1`, which Python reads as another type.
   */
  keepNumbersOf({ text = "", value }: FileRecord): void {
    const json = this.input.numbers?.protectSpellings(text) ?? text;
    if (json !== text) this.#pair(value, JSON.parse(json));
  }

  write(record: unknown): Promise<void> {
    const { isArray, indent } = this.input.layout;
    if (!isArray) return this.sink.write(`${this.#stringify(record)}\n`);

    const opening = this.#isEmpty ? "[" : ",";
    this.#isEmpty = false;
    const listed = this.#stringify([record]);
    return this.sink.write(opening + listed.slice(1, indent ? -2 : -1));
  }

  /** Closes the array, if there is one. */
  async end(): Promise<void> {
    const { isArray, indent } = this.input.layout;
    if (isArray) await this.sink.write(this.#isEmpty ? "[]\n" : indent ? "\n]\n" : "]\n");
  }

  #pair(value: unknown, twin: unknown): void {
    if (!isContainer(value) || !isContainer(twin)) return;
    this.#twins.set(value, twin);
    for (const key of Object.keys(value)) this.#pair(value[key], twin[key]);
  }

  #stringify(record: unknown): string {
    return this.input.stringify(
      record,
      this.input.layout.indent,
      (_, value) => this.#twins.get(value as object) ?? value,
    );
  }
}
