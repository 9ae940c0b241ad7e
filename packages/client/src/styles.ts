import { getOwn, isContainer, stringifyExact } from "@turnwire/validators/internal";
import { parseTemplate } from "url-template";
import type { Style, Styles } from "./operation.js";

export const FORM: Style = { style: "form", explode: true };
export const SIMPLE: Style = { style: "simple", explode: false };

const DELIMITERS: Partial<Record<Style["style"], string>> = {
  spaceDelimited: " ",
  pipeDelimited: "|",
  tabDelimited: "\t",
};

type Flat = string | string[] | Record<string, string>;

export function styleOf(styles: Styles | undefined, name: string): Style | undefined {
  return styles && (getOwn(styles, name) as Style | undefined);
}

/** The keys that have a value. A URL, a header and a form have no way to write null. */
export function entriesOf(value: unknown): [string, unknown][] {
  return Object.entries(value ?? {}).filter(([, item]) => item !== undefined && item !== null);
}

/** Throws for a number that JSON would write as null. */
export function jsonText(name: string, value: unknown): string {
  if (!hasOnlyFiniteNumbers(value))
    throw new TypeError(`${name} holds NaN or an infinity, which cannot be sent`);
  return stringifyExact(value);
}

function hasOnlyFiniteNumbers(value: unknown): boolean {
  if (isContainer(value)) return Object.values(value).every(hasOnlyFiniteNumbers);
  return typeof value !== "number" || Number.isFinite(value);
}

export function plainText(name: string, value: unknown): string {
  if (value instanceof Date) return value.toISOString();
  return typeof value === "string" ? value : jsonText(name, value);
}

/** One level of lists and objects is all that a style can write. Anything deeper becomes JSON. */
export function flatten(name: string, value: unknown, { style }: Style): Flat {
  if (style === "json") return jsonText(name, value);
  if (!isContainer(value) || value instanceof Date) return plainText(name, value);
  if (Array.isArray(value)) return value.map((item) => plainText(name, item));
  return Object.fromEntries(entriesOf(value).map(([key, item]) => [key, plainText(name, item)]));
}

/** Joins items by a delimiter that cannot be escaped. */
export function joinItems(name: string, items: string[], delimiter: string): string {
  refuseDelimiter(name, items, delimiter);
  return items.join(delimiter);
}

function refuseDelimiter(name: string, items: string[], delimiter: string): void {
  if (items.some((item) => item.includes(delimiter))) {
    throw new TypeError(
      `an item of ${name} holds ${JSON.stringify(delimiter)}, which separates its items`,
    );
  }
}

export function itemsOf(flat: Exclude<Flat, string>): string[] {
  return Array.isArray(flat) ? flat : Object.entries(flat).flat();
}

/** What stands for `{name}` in a path. */
export function pathText(name: string, value: unknown, style: Style): string {
  if (style.style === "matrix") {
    return queryPairs(name, value, style)
      .map((pair) => `;${pair}`)
      .join("");
  }
  const flat = flatten(name, value, style);
  if (style.style !== "label") return expand(flat, "", style.explode);
  if (style.explode && typeof flat !== "string") refuseDelimiter(name, itemsOf(flat), ".");
  return expand(flat, ".", style.explode);
}

/** The escaped `key=value` pairs of one parameter. */
export function queryPairs(name: string, value: unknown, style: Style): string[] {
  if (style.style === "deepObject" && isContainer(value) && !(value instanceof Date)) {
    return entriesOf(value).flatMap(([key, item]) => queryPairs(`${name}[${key}]`, item, style));
  }
  const pair = (key: string, item: Flat): string => `${expand(key)}=${expand(item)}`;
  const flat = flatten(name, value, style);
  if (typeof flat === "string") return [pair(name, flat)];
  if (style.explode) {
    return Object.entries(flat).map(([key, item]) => pair(Array.isArray(flat) ? name : key, item));
  }
  const [items, delimiter] = [itemsOf(flat), DELIMITERS[style.style]];
  return items.length === 0
    ? []
    : [pair(name, delimiter ? joinItems(name, items, delimiter) : items)];
}

/** OpenAPI's styles are those of RFC 6570's templates. */
function expand(value: Flat, operator = "", explode = false): string {
  return parseTemplate(`{${operator}value${explode ? "*" : ""}}`).expand({ value });
}
