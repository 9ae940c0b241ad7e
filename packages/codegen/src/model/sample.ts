import { admits } from "./admits.js";
import { isJsonObject } from "./canonical.js";
import type { Definition, Json, NamedType, NumberShape, StringShape } from "./model.js";

/** A made-up list or string is never longer than this. */
const MAX_LENGTH = 100;

/**
 * The type's first example, or else a small valid value made up from its shape.
 * There is none where a required string has a pattern that plain text does not match.
 */
export function sampleOf(type: NamedType, inside: NamedType[] = []): Json | undefined {
  if (type.examples.length > 0) return type.examples[0];
  return inside.includes(type) ? undefined : makeUp(type.definition, [...inside, type]);
}

function makeUp(shape: Definition, inside: NamedType[]): Json | undefined {
  switch (shape.kind) {
    case "ref":
      return sampleOf(shape.target, inside);
    case "object": {
      const entries: [string, Json][] = [];
      for (const field of shape.fields) {
        const value = field.presence === "required" ? makeUp(field.shape, inside) : field.default;
        if (value !== undefined) entries.push([field.name, value]);
        else if (field.presence === "required") return undefined;
      }
      return Object.fromEntries(entries);
    }
    case "union":
      return firstOf(shape.members, ({ type, tags: [tag = ""] }) => {
        const member = sampleOf(type, inside);
        return isJsonObject(member) ? { [shape.tag.name]: tag, ...member } : undefined;
      });
    case "either":
      return firstOf(shape.options, (option) => makeUp(option, inside));
    case "array": {
      const { minItems = 0 } = shape;
      if (minItems === 0) return [];
      const item = minItems > MAX_LENGTH ? undefined : makeUp(shape.items, inside);
      return item === undefined ? undefined : Array<Json>(minItems).fill(item);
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
    default:
      return guesses(shape).find((guess) => admits(shape, guess));
  }
}

function guesses(shape: StringShape | NumberShape): (string | number)[] {
  if (shape.kind === "string") {
    const length = Math.min(shape.minLength ?? 1, MAX_LENGTH);
    return ["text", ...["a", "A", "1"].map((character) => character.repeat(length)), ""];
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
