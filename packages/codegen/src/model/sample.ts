import { renameKeys } from "./canonical.js";
import { isJsonObject } from "./json.js";
import type { Definition, Json, NamedType, NumberShape, StringShape } from "./model.js";
import { firstError } from "./validate.js";

/** A made-up list or string is never longer than this. */
const MAX_LENGTH = 100;
/** Making up a value gives up after this many shapes. */
const MAX_STEPS = 500;

/**
 * The type's first example, or else a small valid value made up from its shape, in camelCase.
 * There is none where guessing fails, as it does for most patterns.
 */
export function sampleOf(root: NamedType): Json | undefined {
  let steps = 0;

  function ofType(type: NamedType, inside: NamedType[]): Json | undefined {
    const [example] = type.examples;
    if (example === undefined) {
      return inside.includes(type) ? undefined : makeUp(type.definition, [...inside, type]);
    }
    const isCamel = type.family.sourceCase === "camel";
    return isCamel ? example : renameKeys(type.definition, example, "camel");
  }

  function makeUp(shape: Definition, inside: NamedType[]): Json | undefined {
    if (++steps > MAX_STEPS) return undefined;
    switch (shape.kind) {
      case "ref":
        return ofType(shape.target, inside);
      case "object": {
        const entries: [string, Json][] = [];
        for (const { name, shape: inner, presence, default: fallback } of shape.fields) {
          if (fallback !== undefined) entries.push([name, renameKeys(inner, fallback, "camel")]);
          if (presence !== "required") continue;
          const value = makeUp(inner, inside);
          if (value === undefined) return undefined;
          entries.push([name, value]);
        }
        return Object.fromEntries(entries);
      }
      case "union":
        return firstOf(shape.members, ({ type, tags: [tag = ""] }) => {
          const member = ofType(type, inside);
          return isJsonObject(member) ? { [shape.tag.name]: tag, ...member } : undefined;
        });
      case "either":
        return firstOf(shape.options, (option) => makeUp(option, inside));
      case "array":
      case "tuple": {
        const prefix = shape.kind === "tuple" ? shape.prefixItems : [];
        const length = Math.min(shape.minItems ?? 0, MAX_LENGTH);
        const items = Array.from({ length }, (_, at) => makeUp(prefix[at] ?? shape.items, inside));
        return items.every((item) => item !== undefined) ? items : undefined;
      }
      case "enum":
        return shape.values[0];
      case "boolean":
        return true;
      case "null":
        return null;
      case "map":
      case "any":
        return {};
      case "never":
        return undefined;
      case "string":
      case "number":
      case "integer":
        return guesses(shape).find((guess) => !firstError(shape, guess, "camel"));
    }
  }

  const sample = ofType(root, []);
  const isValid = root.examples.length > 0 || !firstError(root.definition, sample ?? null, "camel");
  return isValid ? sample : undefined;
}

const FORMATTED_TEXTS = [
  "2026-01-31T12:00:00Z",
  "2026-01-31",
  "00000000-0000-4000-8000-000000000000",
  "https://example.com",
  "name@example.com",
];

function guesses(shape: StringShape | NumberShape): (string | number)[] {
  if (shape.kind === "string") {
    const length = Math.min(shape.minLength ?? 1, MAX_LENGTH);
    const runs = ["a", "A", "1"].map((character) => character.repeat(length));
    return ["text", ...runs, "", ...FORMATTED_TEXTS];
  }
  const low = shape.minimum ?? shape.exclusiveMinimum ?? 0;
  const high = shape.maximum ?? shape.exclusiveMaximum ?? 0;
  return [1, low, high, Math.floor(low) + 1, Math.ceil(high) - 1, (low + high) / 2];
}

function firstOf<Item>(items: Item[], make: (item: Item) => Json | undefined): Json | undefined {
  for (const item of items) {
    const value = make(item);
    if (value !== undefined) return value;
  }
  return undefined;
}
