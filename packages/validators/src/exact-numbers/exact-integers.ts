import { type Descriptor, keysOf, memberFor } from "../descriptor.js";
import { isRecord } from "../json.js";
import { forEachNumber, noteNumber, type Step } from "./note-numbers.js";
import { isRounded } from "./rounding.js";

type Describe = () => Descriptor;

/**
 * Puts back into `value` the digits of `json` that `JSON.parse` lost. An integer becomes a bigint,
 * unless the schema wants a number there. Such a number gets its text noted, as a long fraction does.
 */
export function restoreDigits(json: string, value: unknown, describe: Describe): unknown {
  const box = { 0: value };
  forEachNumber(json, box, (container, key, text, outer) => {
    const number = Number(text);
    // Of two equal keys, only the last was parsed.
    if (!isSameNumber(container[key], number)) return;
    const isLongInteger = !Number.isSafeInteger(number) && /^-?\d+$/.test(text);
    if (isLongInteger && takesBigint(describe, [...outer, [container, key]]))
      container[key] = BigInt(text);
    else if (isRounded(text)) noteNumber(container, key, text);
  });
  return box[0];
}

function isSameNumber(value: unknown, number: number): boolean {
  return (typeof value === "bigint" ? Number(value) : value) === number;
}

/** Whether the schema has a bigint at the end of the path, or no number. */
function takesBigint(describe: Describe, path: Step[]): boolean {
  let descriptors: Descriptor[] = [{ items: { ref: describe } }];
  for (const [container, key] of path) {
    const inner = descriptors.flatMap((descriptor) => descriptorAt(descriptor, key) ?? []);
    descriptors = withAlternatives(inner, container?.[key]);
  }
  if (descriptors.some(({ type }) => type === "bigint")) return true;
  return !descriptors.some(takesNumber);
}

function takesNumber({ type, enum: values }: Descriptor): boolean {
  return type === "number" || type === "integer" || values !== undefined;
}

function descriptorAt(descriptor: Descriptor, key: string | number): Descriptor | undefined {
  const { prefixItems, fields, patterns, items } = descriptor;
  if (typeof key === "number") return prefixItems?.[key] ?? items;
  const field = fields?.find((each) => keysOf(each).includes(key));
  return field ?? patterns?.find(([pattern]) => pattern.test(key))?.[1] ?? items;
}

/** Adds whatever the value may be read as: what references name, options, and its tag's member. */
function withAlternatives(descriptors: Descriptor[], value: unknown): Descriptor[] {
  const found = new Set(descriptors);
  for (const descriptor of found) {
    const next = descriptor.ref ?? (isRecord(value) && memberFor(descriptor, value));
    if (next) found.add(described(next));
    for (const option of descriptor.options ?? []) found.add(option);
  }
  return [...found];
}

const descriptorsByType = /* @__PURE__ */ new WeakMap<Describe, Descriptor>();

/** One object for each type, so that a set holds it once. */
function described(describe: Describe): Descriptor {
  const descriptor = descriptorsByType.get(describe) ?? describe();
  descriptorsByType.set(describe, descriptor);
  return descriptor;
}
