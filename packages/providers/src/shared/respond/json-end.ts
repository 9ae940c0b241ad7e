/** Tells when JSON that comes in pieces has closed its outermost bracket. It scans each piece once. */
export class JsonEnd {
  isReached = false;
  #depth = 0;
  #inString = false;
  #isEscaped = false;

  push(piece: string): void {
    for (const character of piece) {
      if (this.#isEscaped) this.#isEscaped = false;
      else if (character === '"') this.#inString = !this.#inString;
      else if (this.#inString) this.#isEscaped = character === "\\";
      else if (character === "{") this.#depth++;
      else if (character === "}" && --this.#depth === 0) this.isReached = true;
    }
  }
}
