import type { Schema } from "@cfworker/json-schema";
import type { Path } from "@turnwire/validators";
import type { Checker } from "./checker.js";
import { type Subschema, schemasForItems, schemasForKey } from "./subschemas.js";

/** Whether any schema that may apply at `path`, or above it, is `writeOnly`. */
export function isSecret(checker: Checker, path: Path): boolean {
  let schemas = withInPlaceSchemas(checker, [checker.root]);
  for (const key of path) {
    if (schemas.some(isWriteOnly)) return true;
    schemas = withInPlaceSchemas(
      checker,
      schemas.flatMap((schema) => schemasAt(schema, key)),
    );
  }
  return schemas.some(isWriteOnly);
}

/** Whether any part of a tool's parameters is `writeOnly`. */
export function hasSecrets(parameters: object): boolean {
  return JSON.stringify(parameters).includes('"writeOnly":true');
}

function isWriteOnly(schema: Schema): boolean {
  return schema.writeOnly === true;
}

function schemasAt(schema: Schema, key: string | number): (Subschema | undefined)[] {
  if (typeof key === "string") {
    const declared = schemasForKey(schema, key);
    return declared.length > 0 ? declared : [schema.unevaluatedProperties];
  }
  const [tuple, others] = schemasForItems(schema);
  return [tuple[key] ?? others ?? schema.unevaluatedItems, schema.contains];
}

/** The schemas, with all that they refer to or combine. */
function withInPlaceSchemas(checker: Checker, schemas: (Subschema | undefined)[]): Schema[] {
  const found = new Set(schemas.filter(isObjectSchema));
  for (const schema of found) {
    const dependent = Object.values({ ...schema.dependencies, ...schema.dependentSchemas });
    const inner = [
      checker.target(schema),
      schema.allOf,
      schema.anyOf,
      schema.oneOf,
      schema.then,
      schema.else,
      dependent,
    ];
    for (const each of inner.flat().filter(isObjectSchema)) found.add(each);
  }
  return [...found];
}

function isObjectSchema(schema: unknown): schema is Schema {
  return typeof schema === "object" && schema !== null;
}
