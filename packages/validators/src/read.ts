import { type Fields, isRecord, sameJson, setOwn } from "./json.js";

export type UnknownKeys = "keep" | "strip" | "reject";

/**
 * Readers never fail. They leave this where they find a fault, and since it is of no JSON type,
 * the validator that runs on their result refuses it.
 */
export const REFUSED: unique symbol = Symbol();

/** The one value of a key that may have come in both spellings. */
export function agree(earlier: unknown, value: unknown): unknown {
  if (earlier === undefined) return value;
  return value === undefined || sameJson(earlier, value) ? earlier : REFUSED;
}

/** As `agree`, for a key whose null reads as absent. */
export function agreeUnlessNull(earlier: unknown, value: unknown): unknown {
  return earlier == null ? value : agree(earlier, value ?? undefined);
}

export function withUnknownKeys(
  result: Fields,
  source: Fields,
  keys: string[],
  unknownKeys: UnknownKeys,
): unknown {
  if (unknownKeys === "strip") return result;
  for (const key of keys) {
    if (source[key] === undefined || !Object.hasOwn(source, key)) continue;
    if (unknownKeys === "reject") return REFUSED;
    setOwn(result, key, source[key]);
  }
  return result;
}

type Convert<Option> = (value: unknown, option: Option) => unknown;

/** A converted copy of a list. Anything else is left for the validator to judge. */
export function mapItems<Option>(list: unknown, convert: Convert<Option>, option: Option): unknown {
  if (!Array.isArray(list)) return list;
  const result = list.slice();
  for (let index = 0; index < result.length; index++) result[index] = convert(list[index], option);
  return result;
}

/** As `mapItems`, for an object whose keys are data. */
export function mapValues<Option>(map: unknown, convert: Convert<Option>, option: Option): unknown {
  if (!isRecord(map)) return map;
  const result = {};
  for (const [key, value] of Object.entries(map)) {
    if (value !== undefined) setOwn(result, key, convert(value, option));
  }
  return result;
}

export function unchanged(value: unknown): unknown {
  return value;
}
