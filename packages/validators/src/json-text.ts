import { checkDepth } from "./depth.js";
import { carryNumbers } from "./exact-numbers/carry-numbers.js";
import { restoreDigits } from "./exact-numbers/exact-integers.js";
import { LONG_NUMBER } from "./exact-numbers/rounding.js";
import { stringifyExact } from "./exact-numbers/stringify-exact.js";
import { createIssue } from "./issue.js";
import type { ParseOptions, Schema } from "./schema.js";
import { ValidationError } from "./validation-error.js";

export interface ToJsonOptions {
  /** The spelling of the declared keys. The default is `"camel"`. */
  case?: "camel" | "snake" | undefined;
}

/**
 * As `schema.parse(JSON.parse(text))`, but no digit is lost. An integer of over 53 bits is a
 * `bigint` where the schema says so or leaves the type open, as inside an opaque value. `toJson`
 * writes any other long number as it came. Throws a `ValidationError`, also for text that is not JSON.
 */
export function parseJson<Value>(
  schema: Schema<Value, unknown, unknown>,
  text: string,
  options?: ParseOptions,
): Value {
  const json = text.replace(/^\uFEFF/, "");
  const value = parseText(json);
  if (!LONG_NUMBER.test(json)) return schema.parse(value, options);
  checkDepth(value);
  const exact = restoreDigits(json, value, schema["~codec"].outline);
  const parsed = schema.parse(exact, options);
  carryNumbers(exact, parsed);
  return parsed;
}

/**
 * As `JSON.stringify`, but with the digits of each `bigint` and of each number that `parseJson`
 * read. It fills no default. Throws a `ValidationError` for a value that `parse` would refuse.
 */
export function toJson<Value, Input>(
  schema: Schema<Value, Input, unknown>,
  value: NoInfer<Value | Input>,
  { case: spelling = "camel" }: ToJsonOptions = {},
): string {
  if (spelling !== "camel" && spelling !== "snake")
    throw new TypeError('case must be "camel" or "snake"');
  checkDepth(value);
  if (!schema.is(value)) schema.parse(value);
  const renamed =
    spelling === "snake" ? schema.toSnakeCase(value as Value) : schema.toCamelCase(value);
  carryNumbers(value, renamed);
  return stringifyExact(renamed);
}

function parseText(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (cause) {
    // The engine's message quotes the text, which may hold a secret.
    throw new ValidationError([createIssue("invalid_json", [], "the text is not JSON")], { cause });
  }
}
