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

export function hasNumberTexts(value: unknown): boolean {
  if (!isContainer(value)) return false;
  if (value[NUMBER_TEXTS]) return true;
  return (Array.isArray(value) ? value : Object.values(value)).some(hasNumberTexts);
}

/** As `JSON.stringify`, but a number whose text was noted is written as that text. */
export function stringifyExact(value: unknown, indent = ""): string {
  if (!isContainer(value) || !hasNumberTexts(value)) return JSON.stringify(value, null, indent);
  return writeContainer(value, indent, indent && "\n");
}

function writeContainer(container: Container, indent: string, margin: string): string {
  const inner = margin + indent;
  const isList = Array.isArray(container);
  const items: string[] = [];
  for (const key of isList ? container.keys() : Object.keys(container)) {
    const item = container[key];
    const json: string | undefined = isContainer(item)
      ? writeContainer(item, indent, inner)
      : (numberText(container, key) ?? JSON.stringify(item));
    if (isList) items.push(json ?? "null");
    else if (json !== undefined) items.push(`${JSON.stringify(key)}:${indent && " "}${json}`);
  }
  const body = items.length > 0 ? inner + items.join(`,${inner}`) + margin : "";
  return isList ? `[${body}]` : `{${body}}`;
}
