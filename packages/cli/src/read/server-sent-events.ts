import { createParser, type EventSourceParser } from "eventsource-parser";
import { firstContent } from "./bytes.js";
import { LineSplitter } from "./line-splitter.js";
import { MAX_RECORD_BYTES, type Piece, type Splitter, TOO_LARGE } from "./piece.js";

/** Whether a file's first line is a field or a comment of server-sent events. No JSON starts so. */
export function opensEvents(line: string): boolean {
  return /^(data|event|id|retry)?:/.test(line);
}

/** Cuts server-sent events into their data. It feeds the parser by lines, to know their numbers. */
export class EventSplitter implements Splitter {
  readonly #lines = new LineSplitter();
  readonly #pieces: Piece[] = [];
  /** The lines of the current event's `data` fields. */
  #dataLines: number[] = [];
  #hasName = false;
  #lastLine = 0;
  #isTooLarge = false;

  readonly #parser: EventSourceParser = createParser({
    maxBufferSize: MAX_RECORD_BYTES,
    onEvent: ({ event, data }) => this.#addEvent(event, data),
    onError: ({ type }) => {
      if (type === "max-buffer-size-exceeded") this.#stop(this.#lastLine);
    },
  });

  push(chunk: Buffer): Piece[] {
    this.#feed(this.#lines.push(chunk));
    return this.#pieces.splice(0);
  }

  end(): Piece[] {
    this.#feed(this.#lines.end());
    if (!this.#isTooLarge) this.#parser.feed("\n");
    return this.#pieces.splice(0);
  }

  #feed(lines: Piece[]): void {
    for (const piece of lines) {
      if ("problem" in piece) this.#stop(piece.line);
      if ("problem" in piece || this.#isTooLarge) return;
      // Latin-1 keeps every byte as it is, and leaves the decoding to the record reader.
      const text = piece.bytes.toString("latin1", firstContent(piece.bytes));
      // The line splitter skips blank lines. If a tool has removed them, a new name ends an event.
      const isNext =
        piece.line > this.#lastLine + 1 || (text.startsWith("event:") && this.#hasName);
      if (isNext) this.#endEvent();
      this.#hasName ||= text.startsWith("event:");
      if (text.startsWith("data")) this.#dataLines.push(piece.line);
      this.#lastLine = piece.line;
      this.#parser.feed(`${text}\n`);
    }
  }

  #endEvent(): void {
    this.#parser.feed("\n");
    this.#dataLines = [];
    this.#hasName = false;
  }

  #addEvent(name: string | undefined, data: string): void {
    // A named event that holds no JSON object is a server's or a proxy's keep-alive.
    if (name && name !== "message" && name !== "error" && !/^\s*[{[]/.test(data)) return;
    let row = 0;
    // With the blank lines removed, the data of several unnamed events has been joined.
    for (const record of data.split(/(?<=\}|^\[DONE\])\n(?=\{|\[DONE\])/m)) {
      const line = this.#dataLines[row] ?? this.#lastLine;
      row += record.split("\n").length;
      if (record.trim()) this.#pieces.push({ line, bytes: Buffer.from(record, "latin1") });
    }
  }

  #stop(line: number): void {
    this.#isTooLarge = true;
    this.#pieces.push({ line, problem: TOO_LARGE });
  }
}
