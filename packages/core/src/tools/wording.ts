import type { Schema } from "@cfworker/json-schema";
import type { IssueCode } from "@turnwire/validators";
import { escapeControls } from "@turnwire/validators/internal";

const MAX_CHOICES = 50;

const TYPE_NAMES: Record<string, string> = {
  array: "a list",
  boolean: "a boolean",
  integer: "an integer",
  number: "a number",
  object: "an object",
  string: "a string",
};

type Wording = [code: IssueCode, expected: (schema: Schema) => string];

/** For each keyword that judges a value as a whole: its code, and what would have satisfied it. */
export const KEYWORDS: Record<string, Wording> = {
  type: ["invalid_type", (s) => describeSchema(s) ?? "another type"],
  const: ["invalid_value", (s) => choices([s.const])],
  enum: ["invalid_value", (s) => choices(s.enum ?? [])],
  minimum: [
    "out_of_range",
    (s) => `${s.exclusiveMinimum === true ? "more than" : "at least"} ${s.minimum}`,
  ],
  maximum: [
    "out_of_range",
    (s) => `${s.exclusiveMaximum === true ? "less than" : "at most"} ${s.maximum}`,
  ],
  exclusiveMinimum: ["out_of_range", (s) => `more than ${s.exclusiveMinimum}`],
  exclusiveMaximum: ["out_of_range", (s) => `less than ${s.exclusiveMaximum}`],
  multipleOf: ["out_of_range", (s) => `a multiple of ${s.multipleOf}`],
  minLength: ["out_of_range", (s) => `at least ${count(s.minLength, "character")}`],
  maxLength: ["out_of_range", (s) => `at most ${count(s.maxLength, "character")}`],
  minItems: ["out_of_range", (s) => `at least ${count(s.minItems, "item")}`],
  maxItems: ["out_of_range", (s) => `at most ${count(s.maxItems, "item")}`],
  minProperties: ["out_of_range", (s) => `at least ${count(s.minProperties, "key")}`],
  maxProperties: ["out_of_range", (s) => `at most ${count(s.maxProperties, "key")}`],
  format: ["invalid_format", (s) => `a string in the format ${json(s.format)}`],
  pattern: ["invalid_format", (s) => `a string that matches /${escapeControls(s.pattern ?? "")}/`],
  uniqueItems: ["invalid_value", () => "items that all differ"],
  contains: ["invalid_value", (s) => `an item that matches ${json(s.contains)}`],
  minContains: [
    "out_of_range",
    (s) => `at least ${count(s.minContains, "item")} matching ${json(s.contains)}`,
  ],
  maxContains: [
    "out_of_range",
    (s) => `at most ${count(s.maxContains, "item")} matching ${json(s.contains)}`,
  ],
  not: ["invalid_value", (s) => `a value that does not match ${json(s.not)}`],
};

/** What any of the schemas asks for, in a few words, if their values or types say so. */
export function describeSchema(...schemas: Schema[]): string | undefined {
  const words = schemas.flatMap(
    (schema) =>
      allowedValues(schema)?.map(json) ??
      [schema.type ?? []].flat().map((type) => TYPE_NAMES[type] ?? type),
  );
  return words.length > 0 ? either(words) : undefined;
}

export function allowedValues(schema: Schema): unknown[] | undefined {
  return schema.const === undefined ? schema.enum : [schema.const];
}

/** Values in full, since the model must be able to copy one. */
export function choices(values: readonly unknown[]): string {
  return either(values.map(json));
}

function either(words: readonly string[]): string {
  const shown = [...new Set(words)];
  const last =
    shown.length > MAX_CHOICES ? `${shown.splice(MAX_CHOICES).length} more` : shown.pop();
  return shown.length > 0 ? `${shown.join(", ")} or ${last}` : (last ?? "nothing");
}

export function count(amount: number | undefined, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

function json(value: unknown): string {
  return escapeControls(JSON.stringify(value));
}
