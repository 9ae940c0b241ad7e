import { Ajv, type SchemaObject } from "ajv";
import standalone from "ajv/dist/standalone/index.js";
import { jsonSchemaOf, type Rendering } from "../../model/json-schema.js";
import type { Definition, Field, NamedType } from "../../model/model.js";
import { jsonTypes, nullMeansAbsent, resolve, spellings } from "../../model/query.js";
import type { EmittedFile } from "../emitter.js";
import { KEYWORDS } from "./ajv-keywords.js";
import { toPredicate } from "./ajv-predicate.js";
import { AJV_SUFFIX, CodecModule } from "./codec-module.js";
import { isInherited } from "./syntax.js";

/** Ajv's code for a type's canonical form: camelCase keys only, with every default filled. */
export function ajvFile(type: NamedType, runtimePath: string): Promise<EmittedFile> {
  const module = new CodecModule(type, runtimePath, AJV_SUFFIX);
  const { definition } = type;
  const ajv = new Ajv({
    keywords: KEYWORDS,
    // Flat code, in which `toPredicate` turns each error into a return.
    allErrors: true,
    messages: false,
    strict: false,
    strictNumbers: true,
    meta: false,
    validateSchema: false,
    loopEnum: Number.POSITIVE_INFINITY,
    ownProperties: declaresInheritedKey(definition),
    code: { source: true, esm: true, lines: true },
  });
  const schema =
    definition.kind === "any"
      ? { type: jsonTypes(definition) }
      : jsonSchemaOf(definition, canonicalRendering(module));
  const source = standalone.default(ajv, ajv.compile(schema));
  return module.file(toPredicate(source, module), ["@ts-nocheck: Ajv writes JavaScript"]);
}

function canonicalRendering(module: CodecModule): Rendering {
  const rendering: Rendering = {
    spelling: "camel",
    ref: (type) => ({ call: module.codec("is", type) }),
    union: ({ tag, members }) => ({
      type: "object",
      selector: { key: tag.name, tags: members.map((member) => member.tags) },
      byTag: members.map((member) => rendering.ref(member.type)),
    }),
    either: ({ options }) => ({
      selector: options.map(jsonTypes),
      byType: options.map((option) => jsonSchemaOf(option, rendering)),
    }),
    field(field, schema) {
      if (resolve(field.shape).kind !== "any") return schema;
      const nullIsDropped = nullMeansAbsent(field) && field.default !== null;
      return { type: jsonTypes(field.shape).filter((type) => type !== "null" || !nullIsDropped) };
    },
    refine,
  };
  return rendering;
}

function refine(definition: Definition, schema: SchemaObject): SchemaObject {
  if (definition.kind === "map" && definition.values.kind !== "any") {
    return { ...schema, additionalProperties: { unlessUndefined: schema.additionalProperties } };
  }
  if (definition.kind !== "object") return schema;
  const { fields, closed } = definition;
  const schemasOf = (chosen: Field[]): [string, SchemaObject][] =>
    chosen.map(({ name }) => [name, schema.properties[name]]);
  const optional = fields.filter((field) => field.presence === "optional");
  const snakeKeys = fields.flatMap((field) => spellings(field).slice(1));
  return {
    type: "object",
    requiredProperties: Object.fromEntries(schemasOf(fields.filter((f) => !optional.includes(f)))),
    properties: Object.fromEntries([...schemasOf(optional), ...snakeKeys.map((k) => [k, false])]),
    ...(closed && { onlyKeys: fields.map((field) => field.name) }),
  };
}

function declaresInheritedKey(definition: Definition): boolean {
  if (definition.kind !== "object") return false;
  return definition.fields.flatMap(spellings).some(isInherited);
}
