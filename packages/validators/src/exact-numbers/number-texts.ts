/**
 * A reader of JSON may note, on an object or a list, how the numbers in it were written: `1.0`, or
 * an id with more digits than a double holds. The values stay plain numbers for all other code.
 */
export const NUMBER_TEXTS: unique symbol = Symbol("number texts");

export interface Container {
  [key: string | number]: unknown;
  [NUMBER_TEXTS]?: Record<string | number, string | undefined>;
}

export function isContainer(value: unknown): value is Container {
  return typeof value === "object" && value !== null;
}

/** The noted text of the number at `key`, unless that number has been changed since. */
export function numberText(container: Container, key: string | number): string | undefined {
  const text = container[NUMBER_TEXTS]?.[key];
  return text !== undefined && Number(text) === container[key] ? text : undefined;
}

/** Whether `JSON.stringify` cannot write the value as it was read: it has notes, or a bigint. */
export function hasNumberTexts(value: unknown): boolean {
  if (!isContainer(value)) return typeof value === "bigint";
  if (value[NUMBER_TEXTS]) return true;
  return (Array.isArray(value) ? value : Object.values(value)).some(hasNumberTexts);
}
