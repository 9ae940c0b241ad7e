import { type Schema, ValidationError } from "@turnwire/validators";

/**
 * Returns `value` with camelCase keys and its defaults; the same object if it already has both.
 * A value that its schema refuses only has its keys renamed: validation is the caller's choice.
 * The exception is a record that needs `migrate`, which would be read with a part missing.
 */
export function inCamelCase<Value, Input, Snake>(
  schema: Schema<Value, Input, Snake>,
  value: NoInfer<Value | Input | Snake>,
): Value {
  if (schema.is(value)) return value;
  const { data, issues = [] } = schema.safeParse(value);
  const removed = issues.filter(({ code }) => code === "removed_key");
  if (removed.length > 0) throw new ValidationError(removed);
  return data ?? schema.toCamelCase(value as Snake);
}
