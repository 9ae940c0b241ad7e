import { type Fields, getOwn, isRecord, sameJson, setOwn } from "./json.js";

export type UnknownKeys = "keep" | "strip" | "reject";

/** Thrown by readers and mappers. It carries nothing: the issues are worded afterwards. */
export const REFUSED: unique symbol = Symbol();

type Convert<Option> = (value: unknown, option: Option) => unknown;

/** Runs a reader or a mapper, and returns `REFUSED` if it throws that. */
export function attempt<Option>(convert: Convert<Option>, value: unknown, option: Option): unknown {
  try {
    return convert(value, option);
  } catch (error) {
    if (error === REFUSED) return error;
    throw error;
  }
}

/** The one value of a key that may have come in both spellings. */
export function mergeSpellings(first: unknown, second: unknown): unknown {
  // Kept this short so that V8 always inlines it.
  if (first === undefined) return second;
  if (second === undefined) return first;
  return same(first, second);
}

/** As `mergeSpellings`, for a key whose null reads as absent. */
export function mergeSpellingsSkippingNull(first: unknown, second: unknown): unknown {
  if (first == null) return second;
  if (second == null) return first;
  return same(first, second);
}

function same(first: unknown, second: unknown): unknown {
  if (sameJson(first, second)) return first;
  throw REFUSED;
}

export function takeUnknown(result: Fields, source: Fields, key: string, mode: UnknownKeys): void {
  const value = getOwn(source, key);
  if (value === undefined || mode === "strip") return;
  if (mode === "reject") throw REFUSED;
  setOwn(result, key, value);
}

/** Stores a renamed key, but never lets one spelling overwrite the other. */
export function putKey(result: Fields, key: string, value: unknown): void {
  if (value !== undefined)
    setOwn(result, key, mergeSpellingsSkippingNull(getOwn(result, key), value));
}

/** A converted copy of a list. Anything else is left for the validator to judge. */
export function mapItems<Option>(list: unknown, convert: Convert<Option>, option: Option): unknown {
  if (!Array.isArray(list)) return list;
  const result = new Array(list.length);
  for (let index = 0; index < list.length; index++) result[index] = convert(list[index], option);
  return result;
}

/** As `mapItems`, for an object whose keys are data. */
export function mapValues<Option>(map: unknown, convert: Convert<Option>, option: Option): unknown {
  if (!isRecord(map)) return map;
  const result = {};
  for (const [key, value] of Object.entries(map)) putKey(result, key, convert(value, option));
  return result;
}

/** As `mapItems`, with a converter for each of the first items and a last one for the rest. */
export function mapTuple<Option>(
  list: unknown,
  converters: Convert<Option>[],
  option: Option,
): unknown {
  if (!Array.isArray(list)) return list;
  return Array.from(list, (item, index) =>
    (converters[index] ?? converters.at(-1))?.(item, option),
  );
}

export function unchanged(value: unknown): unknown {
  return value;
}
