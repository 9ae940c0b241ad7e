import { jsonSchemaOf } from "../model/json-schema.js";
import type { NamedType } from "../model/model.js";
import type { DiffContext } from "./context.js";

/** Two integers past 2^53 can round to one number, and then only their digits show the edit. */
export function compareLargeIntegers(at: DiffContext, old: NamedType, next: NamedType): void {
  if (old.family.exactIntegers.size + next.family.exactIntegers.size === 0) return;
  const kept = largeIntegersOf(next);
  for (const number of largeIntegersOf(old)) {
    const [was, is] = [old, next].map(
      ({ family }) => `${family.exactIntegers.get(number) ?? number}`,
    );
    if (kept.has(number) && was !== is) at.report("large-integer-changed", `${was} is now ${is}`);
  }
}

function largeIntegersOf({ definition }: NamedType): Set<number> {
  const found = new Set<number>();
  JSON.stringify(
    jsonSchemaOf(definition, { spelling: "camel", ref: () => ({}) }),
    (_key, value) => {
      if (Number.isInteger(value) && !Number.isSafeInteger(value)) found.add(value);
      return value;
    },
  );
  return found;
}
