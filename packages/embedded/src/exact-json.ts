// A double rounds Python's long integers, so their digits travel as notes beside the values.
import { parseJson } from "@turnwire/core/internal";
import {
  carryNumbers,
  isContainer,
  noteNumbers,
  numberText,
  stringifyExact,
} from "@turnwire/validators/internal";

/** Reads and writes the JSON of one call or one stream, in which long integers keep their digits. */
export class ExactJson {
  /** By its rounded value, the last input that held each. A stream may give it back much later. */
  readonly #holders = new Map<number, unknown>();

  read(json: string): unknown {
    const value: unknown = JSON.parse(json);
    const integers = longIntegersIn(value);
    if (integers.length === 0) return value;
    noteNumbers(json, value);
    for (const integer of integers) this.#holders.set(integer, value);
    return value;
  }

  /** `inputs` are what the answer was made from. */
  write(answer: object, inputs: unknown[]): string {
    if (longIntegersIn(answer).length === 0) return JSON.stringify(answer);
    carryNumbers([...inputs, ...jsonInStrings([inputs, answer])], answer);
    const earlier = Array.from(withoutDigits(answer), (integer) => this.#holders.get(integer));
    carryNumbers([...new Set(earlier)], answer);
    // QuickJS keeps joined strings as a rope, which Python cannot read. `String` flattens it.
    return String(stringifyExact(answer));
  }
}

function isLongInteger(value: unknown): value is number {
  return typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER;
}

/** It walks the value, since QuickJS searches text slowly and an image is megabytes of it. */
function longIntegersIn(value: unknown, found: number[] = []): number[] {
  if (!isContainer(value)) return found;
  const items = Array.isArray(value) ? value : Object.values(value);
  for (let index = 0; index < items.length; index++) {
    const item: unknown = items[index];
    if (typeof item === "object") longIntegersIn(item, found);
    else if (typeof item === "number" && isLongInteger(item)) found.push(item);
  }
  return found;
}

/** The long integers that have no note. */
function* withoutDigits(value: unknown): Generator<number> {
  if (!isContainer(value)) return;
  for (const [key, item] of Object.entries(value)) {
    if (!isLongInteger(item)) yield* withoutDigits(item);
    else if (numberText(value, key) === undefined) yield item;
  }
}

/** Some formats hold a call's arguments as JSON text. */
function* jsonInStrings(value: unknown): Generator<unknown> {
  if (isContainer(value)) for (const item of Object.values(value)) yield* jsonInStrings(item);
  if (typeof value !== "string" || !/\d{16}/.test(value)) return;
  const parsed = parseJson(value);
  noteNumbers(value, parsed);
  yield parsed;
}
