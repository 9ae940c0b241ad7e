// A double rounds Python's long integers, so their digits travel as notes beside the values.
import { parseJson } from "@turnwire/core/internal";
import {
  carryNumbers,
  isContainer,
  noteNumber,
  noteNumbers,
  numberText,
  stringifyExact,
} from "@turnwire/validators/internal";

interface LongInteger {
  container: Record<string, unknown>;
  key: string;
  integer: number;
}

/** Reads and writes the JSON of one call or one stream, in which long integers keep their digits. */
export class ExactJson {
  /** The digits last read for a rounded value, and for it under a key. A stream may give it back much later. */
  readonly #digits = new Map<number | string, string>();

  read(json: string): unknown {
    const value: unknown = JSON.parse(json);
    if (!hasLongInteger(value)) return value;
    noteNumbers(json, value);
    for (const { container, key, integer } of longIntegersIn(value)) {
      const digits = numberText(container, key) ?? String(integer);
      this.#digits.set(integer, digits).set(`${key}:${integer}`, digits);
    }
    return value;
  }

  /** `inputs` are what the answer was made from. */
  write(answer: object, inputs: unknown[]): string {
    if (!hasLongInteger(answer)) return JSON.stringify(answer);
    carryNumbers([...inputs, ...jsonInStrings([inputs, answer])], answer);
    for (const { container, key, integer } of longIntegersIn(answer)) {
      const earlier = this.#digits.get(`${key}:${integer}`) ?? this.#digits.get(integer);
      if (earlier && numberText(container, key) === undefined) noteNumber(container, key, earlier);
    }
    // QuickJS keeps joined strings as a rope, which Python cannot read. `String` flattens it.
    return String(stringifyExact(answer));
  }
}

function isLongInteger(value: unknown): value is number {
  return typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER;
}

/** It walks the value, since QuickJS searches text slowly and an image is megabytes of it. */
function hasLongInteger(value: unknown): boolean {
  if (!isContainer(value)) return false;
  const items = Array.isArray(value) ? value : Object.values(value);
  for (let index = 0; index < items.length; index++) {
    const item: unknown = items[index];
    if (typeof item === "object" && hasLongInteger(item)) return true;
    if (typeof item === "number" && isLongInteger(item)) return true;
  }
  return false;
}

function* longIntegersIn(value: unknown): Generator<LongInteger> {
  if (!isContainer(value)) return;
  for (const [key, item] of Object.entries(value)) {
    if (isLongInteger(item)) yield { container: value, key, integer: item };
    else yield* longIntegersIn(item);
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
