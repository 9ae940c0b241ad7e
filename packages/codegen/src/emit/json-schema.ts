import type { SchemaObject } from "ajv";
import { renameKeys } from "../model/canonical.js";
import { memoize } from "../model/graph.js";
import { jsonSchemaOf, type Rendering } from "../model/json-schema.js";
import type {
  Definition,
  Family,
  Field,
  Json,
  Model,
  NamedType,
  Spelling,
} from "../model/model.js";
import {
  allTypes,
  jsonTypes,
  nullMeansAbsent,
  reachableTypes,
  referencedTypes,
  spellings,
  typeId,
} from "../model/query.js";
import { banner, type EmittedFile, type Emitter } from "./emitter.js";

/** A folder's types each get a self-contained schema. A single file gets one document. */
export const emitJsonSchemas: Emitter = ({ families }) =>
  (["camel", "snake"] as const).flatMap((spelling) =>
    families.flatMap((family) =>
      family.document
        ? jsonFile(`${spelling}/${family.name}`, familyDocument(family, spelling))
        : family.types.map((type) =>
            jsonFile(`${spelling}/${typeId(type)}`, selfContainedSchema(type, spelling)),
          ),
    ),
  );

/** About how many bytes a folder's self-contained schemas take. Counting stops past `limit`. */
export function selfContainedBytes(model: Model, limit: number): number {
  const ref = (type: NamedType): SchemaObject => ({ $ref: `#/$defs/${type.name}` });
  const bytes = memoize(
    (type: NamedType) => JSON.stringify([[describedSchema(type, "snake", ref)]], null, 2).length,
  );
  let total = 0;
  for (const type of allTypes(model).filter(({ family }) => !family.document)) {
    for (const each of [type, ...reachableTypes(type.definition)]) total += 2 * bytes(each);
    if (total > limit) break;
  }
  return total;
}

/** One standard JSON Schema, with no `x-` keyword and with all that it refers to in `$defs`. */
export function selfContainedSchema(root: NamedType, spelling: Spelling): SchemaObject {
  return schemaDocument(root.family, root.file, root, reachableTypes(root.definition), spelling);
}

function familyDocument(family: Family, spelling: Spelling): SchemaObject {
  const types = new Set(family.types);
  for (const type of types) for (const next of referencedTypes(type.definition)) types.add(next);
  return schemaDocument(
    family,
    family.document?.file ?? family.name,
    family.document?.root,
    [...types],
    spelling,
  );
}

function schemaDocument(
  family: Family,
  source: string,
  root: NamedType | undefined,
  types: readonly NamedType[],
  spelling: Spelling,
): SchemaObject {
  const ref = (type: NamedType): SchemaObject => ({
    $ref: type === root ? "#" : `#/$defs/${definitionKey(type, family)}`,
  });
  const refine = refuseRemovedKeys;
  const definitions = types
    .filter((type) => type !== root)
    .map((type) => [definitionKey(type, family), describedSchema(type, spelling, ref, refine)]);
  return {
    $schema: "https://json-schema.org/draft/2020-12/schema",
    $comment: banner(source),
    ...(root && {
      ...describedSchema(root, spelling, ref, refine),
      ...examples(root.examples, root.definition, spelling),
    }),
    ...(definitions.length > 0 && { $defs: Object.fromEntries(definitions) }),
  };
}

/** `x-removed`, in standard keywords. */
export function refuseRemovedKeys(definition: Definition, schema: SchemaObject): SchemaObject {
  if (definition.kind !== "object" || definition.removed.length === 0) return schema;
  const refused = definition.removed.flatMap((removed) =>
    spellings(removed).map((key) => [key, { description: removed.advice, not: {} }]),
  );
  return { ...schema, properties: { ...schema.properties, ...Object.fromEntries(refused) } };
}

/** The key of a type under `$defs`, in a schema of the given family. */
export function definitionKey({ family, name }: NamedType, home: Family): string {
  return family === home ? name : `${family.external ? "turnwire." : ""}${family.name}.${name}`;
}

/** A type's schema with its descriptions and defaults. */
export function describedSchema(
  type: NamedType,
  spelling: Spelling,
  ref: Rendering["ref"],
  refine?: Rendering["refine"],
): SchemaObject {
  // Python writes null for an absent key. A snake_case source already says where it does.
  const addsNull = spelling === "snake" && type.family.sourceCase === "camel";
  const field = (each: Field, schema: SchemaObject): SchemaObject =>
    describedField(each, addsNull ? withNull(each, schema) : schema, spelling);
  return {
    title: type.name,
    ...annotations(type),
    ...jsonSchemaOf(type.definition, { spelling, ref, field, refine }),
  };
}

function describedField(field: Field, schema: SchemaObject, spelling: Spelling): SchemaObject {
  const { shape, default: fallback = field.documentedDefault } = field;
  return {
    ...annotations(field),
    ...schema,
    ...(fallback !== undefined && { default: renameKeys(shape, fallback, spelling) }),
    ...examples(field.examples, shape, spelling),
    ...(field.readOnly && { readOnly: true }),
    ...(field.secret && { writeOnly: true }),
  };
}

function withNull(field: Field, schema: SchemaObject): SchemaObject {
  if (!nullMeansAbsent(field) || jsonTypes(field.shape).includes("null")) return schema;
  const isPlainChoice = schema.anyOf && Object.keys(schema).length === 1;
  return { anyOf: [...(isPlainChoice ? schema.anyOf : [schema]), { type: "null" }] };
}

function annotations({ description, deprecated }: Field | NamedType): SchemaObject {
  return { ...(description !== undefined && { description }), ...(deprecated && { deprecated }) };
}

function examples(values: Json[], shape: Definition, spelling: Spelling): SchemaObject {
  return values.length > 0
    ? { examples: values.map((value) => renameKeys(shape, value, spelling)) }
    : {};
}

function jsonFile(stem: string, schema: SchemaObject): EmittedFile {
  return { path: `${stem}.schema.json`, text: `${JSON.stringify(schema, null, 2)}\n` };
}
