import { accepts, type Codec } from "./codec.js";
import { type Fields, getOwn, setOwn } from "./json.js";
import { putKey, takeUnknown, type UnknownKeys } from "./read.js";

/** An object's `patternProperties` and `additionalProperties`. Such keys are never renamed. */
export interface Entries {
  /** The fields' keys, to which none of this applies. */
  declared: Set<string>;
  patterns: [RegExp, Codec][];
  rest?: Codec;
  closed?: boolean;
}

function codecAt({ patterns, rest }: Entries, key: string): Codec | undefined {
  return patterns.find(([pattern]) => pattern.test(key))?.[1] ?? rest;
}

/** The first pattern that matches gives a value its form, and the value must fit the others too. */
export function hasValidEntries(entries: Entries, object: Fields): boolean {
  for (const key of Object.keys(object)) {
    const value = object[key];
    if (value === undefined || entries.declared.has(key)) continue;
    const own = codecAt(entries, key);
    if (own ? !own.is(value) : entries.closed) return false;
    for (const [pattern, other] of entries.patterns) {
      if (other !== own && pattern.test(key) && !accepts(other, value)) return false;
    }
  }
  return true;
}

export function readEntry(
  entries: Entries,
  result: Fields,
  source: Fields,
  key: string,
  mode: UnknownKeys,
): void {
  const [codec, value] = [codecAt(entries, key), getOwn(source, key)];
  if (!codec) takeUnknown(result, source, key, mode);
  else if (value !== undefined) setOwn(result, key, codec.read(value, mode));
}

export function renameEntry(
  entries: Entries,
  result: Fields,
  source: Fields,
  key: string,
  snake: boolean,
): void {
  const codec = codecAt(entries, key);
  putKey(result, key, codec ? codec.rename(source[key], snake) : source[key]);
}
