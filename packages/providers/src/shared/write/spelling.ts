import { hash } from "../hash.js";

/** What a provider takes as an id or a name. */
export interface Spelling {
  pattern: RegExp;
  maxLength: number;
}

/** Letters, digits, `_` and `-`. */
export function plain(maxLength: number): Spelling {
  return { pattern: /^[\w-]+$/, maxLength };
}

export function isLegal(text: string, { pattern, maxLength }: Spelling): boolean {
  return text.length <= maxLength && pattern.test(text);
}

/**
 * Gives each of `originals` a legal spelling of its own. One that is legal already keeps it. The
 * others depend only on the original, unless two collide, so a growing conversation keeps its ids.
 * `wished` gives the spelling to try first.
 */
export function respell(
  originals: readonly string[],
  spelling: Spelling,
  wished = (original: string): string => original,
): Map<string, string> {
  const taken = new Set(originals.filter((original) => isLegal(original, spelling)));
  const spelled = new Map([...taken].map((legal) => [legal, legal]));
  for (const original of originals) {
    if (spelled.has(original)) continue;
    for (const candidate of candidates(original, wished(original), spelling.maxLength)) {
      if (taken.has(candidate) || !isLegal(candidate, spelling)) continue;
      taken.add(candidate);
      spelled.set(original, candidate);
      break;
    }
  }
  return spelled;
}

function* candidates(original: string, wished: string, maxLength: number): Generator<string> {
  const cleaned = wished.replace(/[^\w-]/g, "_");
  yield cleaned;
  for (let attempt = 0; ; attempt++) {
    const mark = hash(`${attempt}:${original}`);
    yield `${cleaned.slice(0, Math.max(0, maxLength - mark.length - 1))}_${mark}`;
    yield mark;
  }
}
