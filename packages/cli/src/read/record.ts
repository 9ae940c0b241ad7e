import { MAX_DEPTH } from "@turnwire/validators/internal";
import { type AnyProblem, recordProblem } from "../problem.js";
import { reachesDepth } from "./bytes.js";
import { invalidJson, type Piece } from "./piece.js";
import { locateSyntaxError } from "./syntax-error.js";

/** One record of a file. */
export interface FileRecord {
  /** The line where it starts, from 1; with a `problem`, the line of that. */
  readonly line: number;
  /** Its place in the file's array, if the file is one. */
  readonly index?: number | undefined;
  readonly value?: unknown;
  /** Why there is no `value`: bad JSON, bad UTF-8 or a limit. */
  readonly problem?: AnyProblem;
  /** The JSON that `value` was read from. */
  readonly text?: string;
  /** `value` is not as `text` has it, since an earlier release stored it. */
  readonly isMigrated?: boolean;
  /** It is the `[DONE]` that ends a Chat stream, and has no `value`. */
  readonly isDone?: boolean;
}

const GZIPPED = invalidJson("the file is gzipped; unpack it, or give it a name that ends in .gz");
const NOT_TEXT = invalidJson("the file is binary or UTF-16; save it as UTF-8 text");
const NOT_UTF8 = invalidJson("the text is not valid UTF-8; save the file as UTF-8");
const TOO_DEEP = recordProblem(
  "limit_exceeded",
  `the record is nested deeper than the limit of ${MAX_DEPTH} levels`,
);

const decoder = new TextDecoder("utf-8", { fatal: true });

/** Why a file that starts with these bytes is not text, if that is plain from them. */
export function checkIsText(start: Buffer): AnyProblem | undefined {
  if (start[0] === 0x1f && start[1] === 0x8b) return GZIPPED;
  return start.subarray(0, 16).includes(0) ? NOT_TEXT : undefined;
}

/** Decodes and parses a piece. */
export function parseRecord(piece: Piece, allowsDone = false): FileRecord {
  if ("problem" in piece) return piece;
  const { line, index, bytes } = piece;
  let text: string;
  try {
    text = decoder.decode(bytes);
  } catch {
    return { line, index, problem: NOT_UTF8 };
  }
  // Before parsing, which would turn a long run of brackets into gigabytes of arrays.
  if (hasBrackets(text, MAX_DEPTH + 1) && reachesDepth(bytes, MAX_DEPTH + 1)) {
    return { line, index, problem: TOO_DEEP };
  }
  try {
    return { line, index, text, value: JSON.parse(text) };
  } catch {
    if (allowsDone && text.trim() === "[DONE]") return { line, isDone: true };
    const { lines, column, cause } = locateSyntaxError(text);
    // An array's item may start anywhere in its line.
    const place = index !== undefined && lines === 0 ? "character" : "column";
    const problem = invalidJson(`invalid JSON at ${place} ${column}: ${cause}`);
    return { line: line + lines, index, problem };
  }
}

/** Whether `text` has `least` opening brackets. Few records do, and this is faster than nesting. */
function hasBrackets(text: string, least: number): boolean {
  let found = 0;
  for (const bracket of text.length < least ? [] : ["{", "["]) {
    for (let at = text.indexOf(bracket); at >= 0; at = text.indexOf(bracket, at + 1)) {
      if (++found === least) return true;
    }
  }
  return false;
}
