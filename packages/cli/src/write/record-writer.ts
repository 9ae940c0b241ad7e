import type { Input } from "../read/input.js";
import type { Sink } from "./terminal.js";

/** Writes records as `input` holds them: in an array or one after another, indented alike. */
export class RecordWriter {
  #isEmpty = true;

  constructor(
    private readonly input: Input,
    private readonly sink: Sink,
  ) {}

  write(record: unknown): Promise<void> {
    const { isArray, indent } = this.input.layout;
    if (!isArray) return this.sink.write(`${this.input.stringify(record, indent)}\n`);

    const opening = this.#isEmpty ? "[" : ",";
    this.#isEmpty = false;
    const listed = this.input.stringify([record], indent);
    return this.sink.write(opening + listed.slice(1, indent ? -2 : -1));
  }

  /** Closes the array, if there is one. */
  async end(): Promise<void> {
    const { isArray, indent } = this.input.layout;
    if (isArray) await this.sink.write(this.#isEmpty ? "[]\n" : indent ? "\n]\n" : "]\n");
  }
}
