import type { StandardJSONSchemaV1 } from "@standard-schema/spec";
import { type Fields, isRecord } from "./json.js";
import type { Schema } from "./schema.js";

/** One type's JSON Schema, in camelCase. It refers to each of `uses` as `#/$defs/<name>`. */
export interface JsonSchemaPart {
  name: string;
  schema: Keywords;
  /** The keys that parsing fills in, which the output therefore always has. */
  filled?: string[];
  uses?: (() => JsonSchemaPart)[];
}

/** A validator that is also a Standard JSON Schema, as tool-calling libraries take. */
export type SchemaWithJsonSchema<Value, Input, Snake> = Schema<Value, Input, Snake> &
  StandardJSONSchemaV1<Input, Value>;

export function withJsonSchema<Value, Input, Snake>(
  schema: Schema<Value, Input, Snake>,
  root: () => JsonSchemaPart,
): SchemaWithJsonSchema<Value, Input, Snake> {
  const jsonSchema: StandardJSONSchemaV1.Converter = {
    input: ({ target }) => inDialect(target, assemble(root(), false)),
    output: ({ target }) => inDialect(target, assemble(root(), true)),
  };
  return { ...schema, "~standard": { ...schema["~standard"], jsonSchema } };
}

function assemble(root: JsonSchemaPart, isOutput: boolean): Fields {
  const schemaOf = ({ schema, filled }: JsonSchemaPart): Fields =>
    isOutput && filled ? { ...schema, required: [schema.required ?? [], filled].flat() } : schema;
  const definitions: [string, Fields][] = [];
  const used = new Set(root.uses);
  for (const get of used) {
    const part = get();
    definitions.push([part.name, schemaOf(part)]);
    for (const next of part.uses ?? []) used.add(next);
  }
  return { ...schemaOf(root), ...(used.size > 0 && { $defs: Object.fromEntries(definitions) }) };
}

function inDialect(target: string, schema: Fields): Fields {
  if (target === "draft-2020-12") return schema;
  if (target === "draft-07") return toDraft7(schema) as Fields;
  throw new TypeError(
    `the JSON Schema target must be "draft-2020-12" or "draft-07", not "${target}"`,
  );
}

type Keywords = Fields & { items?: unknown; allOf?: unknown; required?: unknown };

const HOLDS_VALUES = /^(const|enum|default|examples)$/;
const HOLDS_KEYS = /^(properties|patternProperties|dependentSchemas|dependentRequired|\$defs)$/;

function toDraft7(schema: unknown): unknown {
  if (Array.isArray(schema)) return schema.map(toDraft7);
  if (!isRecord(schema)) return schema;
  const mapValues = (object: Fields, convert: (value: unknown, key: string) => unknown): Fields =>
    Object.fromEntries(Object.entries(object).map(([key, value]) => [key, convert(value, key)]));
  const { prefixItems, dependentRequired, dependentSchemas, ...kept }: Keywords = mapValues(
    schema,
    (value, keyword) => {
      if (HOLDS_VALUES.test(keyword)) return value;
      return HOLDS_KEYS.test(keyword) ? mapValues(value as Fields, toDraft7) : toDraft7(value);
    },
  );
  if (prefixItems) Object.assign(kept, { items: prefixItems, additionalItems: kept.items ?? true });
  const dependencies = [dependentRequired, dependentSchemas]
    .filter(Boolean)
    .map((each) => ({ dependencies: each }));
  return dependencies.length > 0
    ? { ...kept, allOf: [kept.allOf ?? [], dependencies].flat() }
    : kept;
}
