import type { Schema } from "@turnwire/validators";

/**
 * Returns `value` with camelCase keys and its defaults; the same object if it already has both.
 * A value that its schema refuses only has its keys renamed: validation is the caller's choice.
 */
export function inCamelCase<Value, Input, Snake>(
  schema: Schema<Value, Input, Snake>,
  value: NoInfer<Value | Input | Snake>,
): Value {
  if (schema.is(value)) return value;
  return schema.safeParse(value).data ?? schema.toCamelCase(value as Snake);
}
