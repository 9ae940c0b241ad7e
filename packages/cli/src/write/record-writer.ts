import type { Layout } from "../read/layout.js";
import type { Sink } from "./terminal.js";
import { escapeLines, toJson } from "./text.js";

/** Writes records in the layout of the input: in an array or one after another, indented alike. */
export class RecordWriter {
  #isEmpty = true;

  constructor(
    private readonly layout: Layout,
    private readonly sink: Sink,
  ) {}

  /** `text` is the JSON that an unchanged record was read from. A line is then kept as it was. */
  write(record: unknown, text?: string): Promise<void> {
    const { isArray, isLines, indent } = this.layout;
    if (isLines && text) return this.sink.write(`${escapeLines(text.replaceAll("\r", ""))}\n`);
    if (!isArray) return this.sink.write(`${toJson(record, indent)}\n`);

    const opening = this.#isEmpty ? "[" : ",";
    this.#isEmpty = false;
    return this.sink.write(opening + toJson([record], indent).slice(1, indent ? -2 : -1));
  }

  /** Closes the array, if there is one. */
  async end(): Promise<void> {
    const { isArray, indent } = this.layout;
    if (isArray) await this.sink.write(this.#isEmpty ? "[]\n" : indent ? "\n]\n" : "]\n");
  }
}
