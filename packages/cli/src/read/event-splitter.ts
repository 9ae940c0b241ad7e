import { EventStreamParser } from "@turnwire/core/internal";
import { ValidationError } from "@turnwire/validators";
import { firstContent } from "./bytes.js";
import { LineSplitter } from "./line-splitter.js";
import { EVENT_LIMIT, type Piece, type Splitter } from "./piece.js";

/** Whether a file's first line is a field or a comment of server-sent events, which JSON never is. */
export function opensEvents(line: string): boolean {
  return /^(data|event|id|retry)?:/.test(line);
}

/** Cuts server-sent events into their data. It feeds the parser line by line, to number them. */
export class EventSplitter implements Splitter {
  readonly #lines = new LineSplitter(EVENT_LIMIT);
  readonly #parser = new EventStreamParser();
  #lastLine = 0;
  /** What the event at hand has so far: a name, the line where its data starts, and how that ends. */
  #event: { hasName?: boolean; dataLine?: number; lastCharacter?: string } = {};

  *push(chunk: Buffer): Generator<Piece> {
    for (const line of this.#lines.push(chunk)) yield* this.#addLine(line);
    // A blank line has ended the event, which must not wait for the next one to arrive.
    if (this.#lines.line > this.#lastLine + 1) yield* this.#endEvent();
  }

  *end(): Generator<Piece> {
    for (const line of this.#lines.end()) yield* this.#addLine(line);
    yield* this.#endEvent();
  }

  *#addLine(piece: Piece): Generator<Piece> {
    if ("problem" in piece) return yield piece;
    // Latin-1 keeps every byte as it is, and leaves the decoding to the record reader.
    const text = piece.bytes.toString("latin1", firstContent(piece.bytes));
    // The line splitter skips blank lines, so they show as gaps in the numbers.
    if (piece.line > this.#lastLine + 1 || this.#startsNextEvent(text)) yield* this.#endEvent();
    this.#lastLine = piece.line;
    if (text.startsWith("event:")) this.#event.hasName = true;
    if (text.startsWith("data:")) {
      this.#event.dataLine ??= piece.line;
      this.#event.lastCharacter = text.trimEnd().slice(-1);
    }
    try {
      // A lone CR also ends a line of events, so this line can hold whole ones.
      yield* this.#feed(`${text}\n`, piece.line);
    } catch (error) {
      if (!(error instanceof ValidationError)) throw error;
      yield { line: piece.line, problem: EVENT_LIMIT.problem };
    }
  }

  /** Finds the end of an event where a tool such as grep has removed the blank lines. */
  #startsNextEvent(line: string): boolean {
    const { hasName = false, lastCharacter = "," } = this.#event;
    if (line.startsWith("event:")) return hasName;
    // Inside JSON, an object can only follow one of these characters.
    return /^data: ?(\{|\[DONE\])/.test(line) && !"[,:".includes(lastCharacter);
  }

  #endEvent(): Piece[] {
    const line = this.#event.dataLine ?? this.#lastLine;
    this.#event = {};
    return this.#feed("\n", line);
  }

  #feed(text: string, line: number): Piece[] {
    return this.#parser
      .push(text)
      .map(({ data }) => ({ line, bytes: Buffer.from(data, "latin1") }));
  }
}
