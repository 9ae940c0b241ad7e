import { CLOSE_OBJECT, COMMA, countNewlines, firstContent, NEWLINE, Nesting } from "./bytes.js";
import { invalidJson, Pending, type Piece, RECORD_LIMIT, type Splitter } from "./piece.js";

/** Cuts JSON whose values span lines, where only brackets tell the end of a record. */
abstract class DocumentSplitter implements Splitter {
  protected readonly nesting = new Nesting();
  readonly #pending = new Pending(RECORD_LIMIT.bytes);
  protected line = 1;

  /** Whether the bracket or comma just passed ends a piece. */
  protected abstract isBoundary(byte: number | undefined): boolean;
  /** The pieces in `bytes`, which end with a boundary. */
  protected abstract cut(bytes: Buffer): Iterable<Piece>;
  /** The pieces in what follows the last boundary. */
  protected abstract cutRest(bytes: Buffer): Iterable<Piece>;

  *push(chunk: Buffer): Generator<Piece> {
    for (let start = 0; start < chunk.length; ) {
      let at = this.nesting.next(chunk, start);
      while (at >= 0 && !this.isBoundary(chunk[at])) at = this.nesting.next(chunk, at + 1);
      const end = at < 0 ? chunk.length : at + 1;
      if (!this.#pending.add(chunk.subarray(start, end))) {
        yield { line: this.line, problem: RECORD_LIMIT.problem };
      } else if (at >= 0) yield* this.cut(this.#pending.take());
      start = end;
    }
  }

  end(): Iterable<Piece> {
    return this.cutRest(this.#pending.take());
  }

  /** Counts the lines of `bytes`, and returns them from the first that is not blank. */
  protected advance(bytes: Buffer): { line: number; bytes: Buffer } {
    const content = firstContent(bytes);
    const start = content < 0 ? 0 : bytes.lastIndexOf(NEWLINE, content) + 1;
    const line = this.line + countNewlines(bytes.subarray(0, start));
    this.line += countNewlines(bytes);
    return { line, bytes: bytes.subarray(start) };
  }
}

/** One indented object, or several in a row as `jq` prints them. */
export class ValueSplitter extends DocumentSplitter {
  protected isBoundary(): boolean {
    return this.nesting.depth <= 0;
  }

  protected cut(bytes: Buffer): Piece[] {
    return [this.advance(bytes)];
  }

  protected cutRest(bytes: Buffer): Piece[] {
    return firstContent(bytes) < 0 ? [] : this.cut(bytes);
  }
}

/** The items of one array, so that it is never in memory whole. */
export class ArraySplitter extends DocumentSplitter {
  #state: "before" | "inside" | "after" = "before";
  #index = 0;

  protected isBoundary(byte: number | undefined): boolean {
    return this.#state !== "inside" || this.nesting.depth === (byte === COMMA ? 1 : 0);
  }

  protected *cut(bytes: Buffer): Generator<Piece> {
    if (this.#state === "after") return yield* this.cutRest(bytes);
    // A stray brace stays in the item, where the parser will point at it.
    const item = this.advance(bytes.at(-1) === CLOSE_OBJECT ? bytes : bytes.subarray(0, -1));
    const isOpening = this.#state === "before";
    this.#state = this.nesting.depth === 0 ? "after" : "inside";
    if (isOpening) return;
    if (firstContent(item.bytes) >= 0) yield { ...item, index: this.#index++ };
    else if (this.#index > 0 || this.#state === "inside") {
      yield { line: item.line, problem: invalidJson("invalid JSON: the array has a stray comma") };
    }
  }

  protected *cutRest(bytes: Buffer): Generator<Piece> {
    const rest = this.advance(bytes);
    const hasContent = firstContent(bytes) >= 0;
    if (this.#state === "inside") {
      if (hasContent) yield { ...rest, index: this.#index };
      const problem = invalidJson(
        "invalid JSON: the array is never closed; is the file cut short?",
      );
      yield { line: rest.line, problem };
    } else if (hasContent) {
      yield { line: rest.line, problem: invalidJson("invalid JSON: text follows the array's end") };
    }
  }
}
