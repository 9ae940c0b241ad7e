import { isRecord } from "@turnwire/validators/internal";

export type JsonObject = Record<string, unknown>;

export function isEmpty(object: object): boolean {
  for (const _ in object) return false;
  return true;
}

/** Stored `providerData` may be any JSON, so a wrong type gives an empty list. */
export function asList(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

/** Whether `list` is a list with an object in it that passes `test`. */
export function hasItem(list: unknown, test: (item: JsonObject) => unknown): boolean {
  return Array.isArray(list) && list.some((item) => isRecord(item) && test(item));
}

/** `{ [key]: value }` to spread into a body, or nothing if the value is absent, `""` or `[]`. */
export function entry(key: string, value: unknown): JsonObject | undefined {
  const isAbsent = value === undefined || value === "" || (Array.isArray(value) && !value.length);
  return isAbsent ? undefined : single(key, value);
}

/** `nest(["a", "b"], 1)` is `{ a: { b: 1 } }`. */
export function nest(path: readonly string[], value: unknown): JsonObject {
  let nested = value;
  for (let index = path.length; index-- > 0; ) nested = single(path[index] as string, nested);
  return nested as JsonObject;
}

function single(key: string, value: unknown): JsonObject {
  const object: JsonObject = {};
  object[key] = value;
  return object;
}

/**
 * `{ ...first, ...second }`, for code that runs on every part or reply. On Node 20, a literal
 * such as `{ ...part, path }` is much slower than this call.
 */
export function merge<First extends object, Second extends object>(
  first: First,
  second: Second | undefined | false | "",
): First & Second {
  return { ...first, ...second } as First & Second;
}
