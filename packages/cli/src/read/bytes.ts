export const NEWLINE = 0x0a;
export const COMMA = 0x2c;
const OPEN_LIST = 0x5b;
const CLOSE_LIST = 0x5d;
const OPEN_OBJECT = 0x7b;
export const CLOSE_OBJECT = 0x7d;
const QUOTE = 0x22;
const BACKSLASH = 0x5c;

/** JSON's white space, and the bytes of a byte-order mark. */
const BLANK = new Set(Buffer.from(" \t\r\n\ufeff"));

/** The index of the first byte that is not blank, or -1. */
export function firstContent(bytes: Buffer): number {
  let index = 0;
  while (BLANK.has(bytes[index] as number)) index++;
  return index < bytes.length ? index : -1;
}

export function countNewlines(bytes: Buffer): number {
  let count = 0;
  for (let at = bytes.indexOf(NEWLINE); at >= 0; at = bytes.indexOf(NEWLINE, at + 1)) count++;
  return count;
}

/** Follows the nesting of JSON text without parsing it, from one chunk to the next. */
export class Nesting {
  depth = 0;
  #inString = false;
  #escaped = false;

  /** Moves past the next bracket or comma outside strings, and returns its index, or -1. */
  next(bytes: Buffer, from: number): number {
    for (let index = from; index < bytes.length; index++) {
      const byte = bytes[index];
      if (this.#inString) index = this.#skipString(bytes, index);
      else if (byte === QUOTE) this.#inString = true;
      else if (byte === COMMA) return index;
      else if (byte === OPEN_LIST || byte === OPEN_OBJECT) {
        this.depth++;
        return index;
      } else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) {
        this.depth--;
        return index;
      }
    }
    return -1;
  }

  /** Returns the index of the closing quote, or one past the chunk if the string goes on. */
  #skipString(bytes: Buffer, from: number): number {
    let index = this.#escaped ? from + 1 : from;
    while (index < bytes.length && bytes[index] !== QUOTE)
      index += bytes[index] === BACKSLASH ? 2 : 1;
    this.#inString = index >= bytes.length;
    this.#escaped = index > bytes.length;
    return index;
  }
}

/** Whether the nesting of `bytes` ever reaches `depth`, counting from its first bracket on. */
export function reachesDepth(bytes: Buffer, depth: number): boolean {
  const nesting = new Nesting();
  for (let at = nesting.next(bytes, 0); at >= 0; at = nesting.next(bytes, at + 1)) {
    if (nesting.depth === depth) return true;
  }
  return false;
}
