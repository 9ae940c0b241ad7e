import { otherSpelling } from "./read.js";

export type Fields = Record<string, unknown>;

/** The object's own key for a name, in camelCase or snake_case. */
export function findKey(object: Fields, name: string): string | undefined {
  return [name, otherSpelling(name)].find((key) => Object.hasOwn(object, key));
}

export function withoutUndefined<const T extends object>(object: T): T {
  return Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined)) as T;
}

export function hasKeys(object: object): boolean {
  return Object.keys(object).length > 0;
}
