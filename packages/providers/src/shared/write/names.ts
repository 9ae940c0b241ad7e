import { hash } from "../hash.js";

/** What a provider takes as an id or a name. */
export interface NameRule {
  pattern: RegExp;
  maxLength: number;
}

/** The legal name for each original that is not. */
export type Names = ReadonlyMap<string, string>;

const PLAIN = /^[\w-]+$/;
const NO_NAMES: Names = /* @__PURE__ */ new Map();

/** Letters, digits, `_` and `-`. */
export function plainName(maxLength: number): NameRule {
  return { pattern: PLAIN, maxLength };
}

export function isLegal(text: string, { pattern, maxLength }: NameRule): boolean {
  return text.length <= maxLength && pattern.test(text);
}

/**
 * Maps each original that is not legal to a distinct legal name. A new name depends only
 * on its original, unless two collide, so a growing conversation keeps its ids.
 * `preferred` gives the name to try first.
 */
export function legalNames(
  originals: readonly string[],
  rule: NameRule,
  preferred = (original: string): string => original,
): Names {
  const illegal = originals.filter((original) => !isLegal(original, rule));
  if (illegal.length === 0) return NO_NAMES;
  const names = new Map<string, string>();
  const taken = new Set(originals);
  for (const original of illegal) {
    if (names.has(original)) continue;
    for (const candidate of candidates(original, preferred(original), rule.maxLength)) {
      if (taken.has(candidate) || !isLegal(candidate, rule)) continue;
      taken.add(candidate);
      names.set(original, candidate);
      break;
    }
  }
  return names;
}

function* candidates(original: string, preferred: string, maxLength: number): Generator<string> {
  const cleaned = preferred.replace(/[^\w-]/g, "_");
  yield cleaned;
  for (let attempt = 0; ; attempt++) {
    const mark = hash(`${attempt}:${original}`);
    yield `${cleaned.slice(0, Math.max(0, maxLength - mark.length - 1))}_${mark}`;
    yield mark;
  }
}
