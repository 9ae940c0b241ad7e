// All data crosses between Python and the engine as JSON text.
import { parseJson } from "@turnwire/core/internal";
import { toBase64 } from "@turnwire/providers/internal";
import type { Path } from "@turnwire/validators";
import {
  carryNumbers,
  isContainer,
  noteNumbers,
  stringifyExact,
} from "@turnwire/validators/internal";

/** Parses what Python sent, and notes the digits of its long integers. */
export function readJson(json: string): unknown {
  const value: unknown = JSON.parse(json);
  if (hasLongInteger(value)) noteNumbers(json, value);
  return value;
}

/** Writes an answer in which long integers have the digits that they had in `input`. */
export function writeJson(answer: object, input: unknown): string {
  if (!hasLongInteger(answer)) return JSON.stringify(answer);
  carryNumbers([input, ...jsonInStrings([input, answer])], answer);
  // QuickJS keeps joined strings as a rope, which Python cannot read. `String` flattens it.
  return String(stringifyExact(answer));
}

/** It walks the value, since QuickJS searches text slowly and an image is megabytes of it. */
function hasLongInteger(value: unknown): boolean {
  if (typeof value === "number") return Math.abs(value) > Number.MAX_SAFE_INTEGER;
  return isContainer(value) && Object.values(value).some(hasLongInteger);
}

/** Some formats hold a call's arguments as JSON text. */
function* jsonInStrings(value: unknown): Generator<unknown> {
  if (isContainer(value)) for (const item of Object.values(value)) yield* jsonInStrings(item);
  if (typeof value !== "string" || !/\d{16}/.test(value)) return;
  const parsed = parseJson(value);
  noteNumbers(value, parsed);
  yield parsed;
}

/** Replaces each array of bytes with its base64, in place, and returns where they were. */
export function encodeBytes(value: unknown, path: Path = []): Path[] {
  if (!isContainer(value)) return [];
  return Object.entries(value).flatMap(([name, item]) => {
    const key = Array.isArray(value) ? Number(name) : name;
    if (!(item instanceof Uint8Array)) return encodeBytes(item, [...path, key]);
    value[key] = toBase64(item);
    return [[...path, key]];
  });
}
