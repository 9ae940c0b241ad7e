import { MAX_DEPTH } from "./limits.js";

export type Fields = Record<string, unknown>;

export function isRecord(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The value if it is an object, else an empty one. */
export function asObject(value: unknown): Fields {
  return isRecord(value) ? value : {};
}

/** As `typeof`, but with JSON's "null" and "array". */
export function typeOf(value: unknown): string {
  if (value === null) return "null";
  return Array.isArray(value) ? "array" : typeof value;
}

export function getOwn(source: Fields, key: string): unknown {
  return Object.hasOwn(source, key) ? source[key] : undefined;
}

/** Assigning to `__proto__` would change the object's prototype instead of storing a key. */
export function setOwn(target: object, key: string, value: unknown): void {
  if (key in Object.prototype) {
    const descriptor = { value, enumerable: true, writable: true, configurable: true };
    Object.defineProperty(target, key, descriptor);
  } else {
    (target as Fields)[key] = value;
  }
}

/** Key order and `undefined` values do not count. Past the depth limit, values count as different. */
export function sameJson(a: unknown, b: unknown, depth = 0): boolean {
  if (a === b || Object.is(a, b)) return true;
  if (typeof a === "bigint" && Number.isInteger(b)) return a === BigInt(b as number);
  if (typeof b === "bigint" && Number.isInteger(a)) return b === BigInt(a as number);
  if (depth > MAX_DEPTH || typeof a !== "object" || typeOf(a) !== typeOf(b)) return false;
  const [left, right] = [definedEntries(a as object), definedEntries(b as object)];
  if (left.size !== right.size) return false;
  for (const [key, value] of left) if (!sameJson(value, right.get(key), depth + 1)) return false;
  return true;
}

export function definedEntries(value: object): Map<string, unknown> {
  return new Map(Object.entries(value).filter(([, item]) => item !== undefined));
}

/** Counts code points, as JSON Schema does, without making a copy of the text. */
export function textLength(text: string): number {
  if (!/[\uD800-\uDBFF]/.test(text)) return text.length;
  let length = 0;
  for (const _ of text) length++;
  return length;
}

/** JSON Schema's `uniqueItems`, in linear time. Ajv's own compares every pair of objects. */
export function hasNoDuplicates(list: unknown[]): boolean {
  const texts = list.map((item) => sortedJson(item, 0));
  return new Set(texts).size === texts.length;
}

function sortedJson(value: unknown, depth: number): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "number" || typeof value === "bigint") return String(value);
  if (typeof value !== "object" || value === null || depth > MAX_DEPTH)
    return `${typeOf(value)} ${String(Object(value) === value || value)}`;
  const entries = [...definedEntries(value)].map(
    ([key, item]) => `${JSON.stringify(key)}:${sortedJson(item, depth + 1)}`,
  );
  return `${typeOf(value)}{${entries.sort()}}`;
}
