import { escapeControls } from "@turnwire/validators/internal";
import type { Definition, Json } from "../model/model.js";
import { resolve } from "../model/query.js";

const MAX_QUOTED = 80;

/** A schema's own text or value: short, on one line, and with control characters escaped. */
export function quote(value: Json): string {
  const characters = [...JSON.stringify(value)];
  const cut = characters.length > MAX_QUOTED ? "…" : "";
  return escapeControls(characters.slice(0, MAX_QUOTED).join("")) + cut;
}

/** The kind of value, as a noun phrase: `a string or null`. */
export function describe(definition: Definition): string {
  const options = new Set([resolve(definition)]);
  const nouns = new Set<string>();
  for (const shape of options) {
    if (shape.kind === "either") {
      for (const option of shape.options) options.add(resolve(option));
    } else if (shape.kind === "enum") {
      const { values } = shape;
      nouns.add(values.length > 1 ? `one of ${quote(values)}` : quote(values[0] ?? ""));
    } else {
      const isAnyObject = shape.kind === "map" && resolve(shape.values).kind === "any";
      nouns.add(isAnyObject ? "any object" : NOUNS[shape.kind]);
    }
  }
  return [...nouns].join(" or ");
}

export function describeChange(before: Definition, after: Definition): string {
  return `was ${describe(before)}, is now ${describe(after)}`;
}

const NOUNS = {
  any: "any JSON",
  array: "a list",
  boolean: "a boolean",
  integer: "an integer",
  map: "a map",
  never: "no value",
  null: "null",
  number: "a number",
  object: "an object with fields",
  string: "a string",
  tuple: "a tuple",
  union: "a union of objects",
};
