import { firstContent, NEWLINE } from "./bytes.js";
import { Pending, type Piece, RECORD_LIMIT, type SizeLimit, type Splitter } from "./piece.js";

/** Cuts JSON Lines into its lines that are not blank. */
export class LineSplitter implements Splitter {
  readonly #pending: Pending;
  #line = 1;

  constructor(private readonly limit: SizeLimit = RECORD_LIMIT) {
    this.#pending = new Pending(limit.bytes);
  }

  /** The number of the line that has yet to end. */
  get line(): number {
    return this.#line;
  }

  push(chunk: Buffer): Piece[] {
    const pieces: Piece[] = [];
    for (let start = 0; start < chunk.length; ) {
      const newline = chunk.indexOf(NEWLINE, start);
      const end = newline < 0 ? chunk.length : newline;
      if (!this.#pending.add(chunk.subarray(start, end))) {
        pieces.push({ line: this.#line, problem: this.limit.problem });
      }
      if (newline >= 0) pieces.push(...this.end());
      start = end + 1;
    }
    return pieces;
  }

  end(): Piece[] {
    const bytes = this.#pending.take();
    const line = this.#line++;
    return firstContent(bytes) < 0 ? [] : [{ line, bytes }];
  }
}
