import { escapeControls } from "@turnwire/validators/internal";
import type { Definition, Json } from "../model/model.js";
import { resolve } from "../model/query.js";

const MAX_QUOTED = 80;

/** A schema's own text or value: short, on one line, and inert in a terminal. */
export function quote(value: Json): string {
  const characters = [...JSON.stringify(value)];
  const cut = characters.length > MAX_QUOTED ? "…" : "";
  return escapeControls(characters.slice(0, MAX_QUOTED).join("")) + cut;
}

/** The kind of value, as a noun phrase: `a string or null`. */
export function describe(definition: Definition): string {
  const shape = resolve(definition);
  switch (shape.kind) {
    case "either":
      return shape.options.map(describe).join(" or ");
    case "enum":
      return shape.values.length > 1
        ? `one of ${quote(shape.values)}`
        : quote(shape.values[0] ?? "");
    case "map":
      return resolve(shape.values).kind === "any" ? "any object" : "a map";
    case "tuple":
      return "a tuple";
    case "never":
      return "no value";
    default:
      return NOUNS[shape.kind];
  }
}

export function wasAndIs(before: Definition, after: Definition): string {
  return `was ${describe(before)}, is now ${describe(after)}`;
}

const NOUNS = {
  any: "any JSON",
  array: "a list",
  boolean: "a boolean",
  integer: "an integer",
  null: "null",
  number: "a number",
  object: "an object with fields",
  string: "a string",
  union: "a union of objects",
};
