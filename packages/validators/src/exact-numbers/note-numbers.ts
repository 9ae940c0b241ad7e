import { setOwn } from "../json.js";
import { type Container, isContainer, NUMBER_TEXTS } from "./number-texts.js";

type Key = string | number;
export type Step = [container: Container | undefined, key: Key];

/** Matches in all JSON that holds a number other than a short integer, and in little else. */
const MAY_NEED_TEXTS = /[:,[]\s*(?:-0|-?(?:\d{16}|\d{1,15}[.eE]))/;

const NUMBER = /-?\d[\d.eE+-]*/y;

/**
 * Notes on `value`, which was parsed from `json`, each number that JavaScript would write another
 * way. `stringifyExact` then writes it as it was. `json` may be cut short.
 * A parser such as lossless-json is slower, and its number objects would not validate.
 */
export function noteNumbers(json: string, value: unknown): void {
  if (!MAY_NEED_TEXTS.test(json)) return;
  forEachNumber(json, { 0: value }, noteNumber);
}

/** `outer` leads from the top to `container`. */
type Visit = (container: Container, key: Key, text: string, outer: readonly Step[]) => void;

/** Visits each number in `json`, with its place in `box[0]`, which was parsed from that text. */
export function forEachNumber(json: string, box: Container, visit: Visit): void {
  const outer: Step[] = [];
  let container: Container | undefined = box;
  let key: Key = 0;
  for (let at = 0, stringStart = 0; at < json.length; at++) {
    switch (json[at]) {
      case " ":
        break;
      case '"':
        stringStart = at;
        at = closingQuote(json, at);
        break;
      case ":":
        key = readKey(json.slice(stringStart, at));
        break;
      case ",":
        if (typeof key === "number") key++;
        break;
      case "{":
      case "[":
        outer.push([container, key]);
        container = childAt(container, key);
        key = 0;
        break;
      case "}":
      case "]":
        [container, key] = outer.pop() ?? [undefined, 0];
        break;
      default:
        NUMBER.lastIndex = at;
        if (!NUMBER.test(json)) break;
        if (container) visit(container, key, json.slice(at, NUMBER.lastIndex), outer);
        at = NUMBER.lastIndex - 1;
    }
  }
}

function closingQuote(json: string, opening: number): number {
  for (let at = json.indexOf('"', opening + 1); at >= 0; at = json.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (json[at - backslashes - 1] === "\\") backslashes++;
    if (backslashes % 2 === 0) return at;
  }
  return json.length;
}

function readKey(quoted: string): string {
  if (!quoted.includes("\\")) return quoted.trimEnd().slice(1, -1);
  try {
    return JSON.parse(quoted);
  } catch {
    return quoted;
  }
}

/** The text and the value can differ in shape, since of two equal keys only the last is parsed. */
function childAt(container: Container | undefined, key: Key): Container | undefined {
  const child = container && Object.hasOwn(container, key) ? container[key] : undefined;
  return isContainer(child) ? child : undefined;
}

export function noteNumber(container: Container, key: Key, text: string): void {
  const value = container[key];
  if (typeof value !== "number") return;
  // Formatting a double is slow, so once a container has one text it gets all that follow.
  if (!container[NUMBER_TEXTS] && String(value) === text) return;
  container[NUMBER_TEXTS] ??= {};
  if (typeof key === "number") container[NUMBER_TEXTS][key] = text;
  else setOwn(container[NUMBER_TEXTS], key, text);
}
