import type { Schema } from "@cfworker/json-schema";

export type Subschema = Schema | boolean;

/** The schemas that the value under `key` must fit. */
export function schemasForKey(schema: Schema, key: string): Subschema[] {
  const { properties = {}, patternProperties = {}, additionalProperties } = schema;
  const found = Object.entries(patternProperties)
    .filter(([pattern]) => matches(key, pattern))
    .map(([, subschema]) => subschema);
  if (Object.hasOwn(properties, key)) found.push(properties[key] ?? true);
  return found.length > 0 || additionalProperties === undefined ? found : [additionalProperties];
}

/** The schemas for a list's first items, and the one for all others, as any draft spells them. */
export function schemasForItems(schema: Schema): [tuple: Subschema[], others?: Subschema] {
  return Array.isArray(schema.items)
    ? [schema.items, schema.additionalItems]
    : [schema.prefixItems ?? [], schema.items];
}

/** JSON Schema asks for the `u` flag, which refuses the `\-` and `[\w-.]` that people write daily. */
export function matches(text: string, pattern: string): boolean {
  // pydantic writes a pattern's flags before it.
  const [prefix = "", flags = ""] = /^\(\?([ims]+)\)/.exec(pattern) ?? [];
  const source = pattern.slice(prefix.length);
  try {
    return new RegExp(source, `${flags}u`).test(text);
  } catch {
    return new RegExp(source, flags).test(text);
  }
}
