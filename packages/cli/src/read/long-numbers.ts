/** JSON's white space, however many times it was escaped by putting the JSON in a string. */
const SPACE = String.raw`[ \t\r\n\\trn]*`;
const NUMBER = String.raw`-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?`;

/** Finds whole numbers that start like `start`, also in strings, which may hold tool arguments. */
function numbersLike(start: RegExp): RegExp {
  return new RegExp(`([:,[]${SPACE})((?=${start.source})${NUMBER})(?=${SPACE}[,}\\]])`, "g");
}

/** What a double may not hold: 16 digits or more, or a three-digit exponent. */
const LONG_NUMBER = numbersLike(/-?(?:\d{16}|[\d.]{16}[0.]*[1-9]|[\d.]+[eE][+-]?\d{3})/);

/** What JavaScript may spell another way, such as `1.0`, `-0` and `1e+16`. */
const FLOAT = numbersLike(/-0|-?\d+[.eE]/);

/** Far enough from zero that doubles still have all their digits. */
const SMALLEST = 1e-300;

/**
 * Carries numbers such as 19-digit ids through code that knows only doubles. Each is read as a
 * stand-in, the nearest double that no other long number has, and gets its digits back on output.
 * A lossless parser would not do: validators refuse its number objects.
 */
export class LongNumbers {
  readonly #standIns = new Map<string, string>();
  readonly #originals = new Map<string, string>();
  #steps = 0;

  /** `json`, with stand-ins for its long numbers. */
  protect(json: string): string {
    return json.replace(LONG_NUMBER, (_, before, digits) => before + this.#standInFor(digits));
  }

  /** Like `protect`, also for short numbers such as `1.0`. Not for validators: it changes them. */
  protectSpellings(json: string): string {
    return this.protect(json).replace(FLOAT, (match, before, digits) =>
      String(Number(digits)) === digits ? match : before + this.#standInFor(digits),
    );
  }

  /** `json`, with the digits that its stand-ins stand for. */
  restore(json: string): string {
    if (this.#originals.size === 0) return json;
    return json.replace(
      LONG_NUMBER,
      (_, before, standIn) => before + (this.#originals.get(standIn) ?? standIn),
    );
  }

  /** Joins the pieces of a streamed string. A number may have been split between them. */
  join(pieces: readonly string[]): string {
    return this.protect(pieces.map((piece) => this.restore(piece)).join(""));
  }

  /** Forgets the numbers so far. Call it once they are written, and memory stays constant. */
  clear(): void {
    if (this.#originals.size === 0) return;
    this.#standIns.clear();
    this.#originals.clear();
    this.#steps = 0;
  }

  #standInFor(digits: string): string {
    const known = this.#standIns.get(digits);
    if (known) return known;
    const size = Math.min(Math.max(Math.abs(Number(digits)), SMALLEST), Number.MAX_VALUE);
    const nearest = digits.startsWith("-") ? -size : size;
    let standIn = String(nearest);
    // A short stand-in could be mistaken for an ordinary number. The step never starts again from
    // zero, or a run of neighbouring ids would take quadratic time.
    while (this.#originals.has(standIn) || `[${standIn}]`.search(LONG_NUMBER) < 0) {
      standIn = String(nearest * (1 - ++this.#steps * Number.EPSILON));
    }
    this.#standIns.set(digits, standIn);
    this.#originals.set(standIn, digits);
    return standIn;
  }
}
