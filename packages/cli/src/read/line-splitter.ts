import { firstContent, NEWLINE } from "./bytes.js";
import { Pending, type Piece, type Splitter, TOO_LARGE } from "./piece.js";

/** Cuts JSON Lines into its lines that are not blank. */
export class LineSplitter implements Splitter {
  readonly #pending = new Pending();
  #line = 1;

  push(chunk: Buffer): Piece[] {
    const pieces: Piece[] = [];
    for (let start = 0; start < chunk.length; ) {
      const newline = chunk.indexOf(NEWLINE, start);
      const end = newline < 0 ? chunk.length : newline;
      if (!this.#pending.add(chunk.subarray(start, end))) {
        pieces.push({ line: this.#line, problem: TOO_LARGE });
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
