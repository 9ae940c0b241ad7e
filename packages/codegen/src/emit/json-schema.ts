import type { SchemaObject } from "ajv";
import { canonical } from "../model/canonical.js";
import { jsonSchemaOf, type Rendering } from "../model/json-schema.js";
import type { Field, NamedType, Spelling } from "../model/model.js";
import {
  allTypes,
  keyIn,
  nullMeansAbsent,
  reachableTypes,
  resolve,
  typeId,
} from "../model/query.js";
import { banner, type Emitter } from "./emitter.js";

export const emitJsonSchemas: Emitter = (model) =>
  (["camel", "snake"] as const).flatMap((spelling) =>
    allTypes(model).map((type) => ({
      path: `${spelling}/${typeId(type)}.schema.json`,
      text: `${JSON.stringify(selfContainedSchema(type, spelling), null, 2)}\n`,
    })),
  );

/** One standard JSON Schema, with no `x-` keyword and with all that it refers to in `$defs`. */
export function selfContainedSchema(root: NamedType, spelling: Spelling): SchemaObject {
  const keyOf = ({ family, name }: NamedType): string => {
    if (family === root.family) return name;
    return `${family.external ? "turnwire." : ""}${family.name}.${name}`;
  };
  const rendering: Rendering = {
    spelling,
    ref: (type) => ({ $ref: type === root ? "#" : `#/$defs/${keyOf(type)}` }),
    union: ({ tag, members }) => ({
      type: "object",
      properties: { [keyIn(spelling, tag)]: { enum: members.flatMap((member) => member.tags) } },
      required: [keyIn(spelling, tag)],
      oneOf: members.map((member) => rendering.ref(member.type)),
    }),
    field: (field, schema) => annotatedField(field, schema, spelling),
  };
  const describe = (type: NamedType): SchemaObject => ({
    title: type.name,
    ...annotations(type),
    ...jsonSchemaOf(type.definition, rendering),
  });

  const needed = reachableTypes(root.definition).filter((type) => type !== root);
  const examples = root.examples.map((example) => canonical(root.definition, example, spelling));
  return {
    $schema: "https://json-schema.org/draft/2020-12/schema",
    $comment: banner(root.file),
    ...describe(root),
    ...(examples.length > 0 && { examples }),
    ...(needed.length > 0 && {
      $defs: Object.fromEntries(needed.map((type) => [keyOf(type), describe(type)])),
    }),
  };
}

function annotatedField(field: Field, schema: SchemaObject, spelling: Spelling): SchemaObject {
  const pythonWritesNull =
    spelling === "snake" && nullMeansAbsent(field) && resolve(field.shape).kind !== "any";
  return {
    ...annotations(field),
    ...(pythonWritesNull ? { anyOf: [...(schema.anyOf ?? [schema]), { type: "null" }] } : schema),
    ...(field.default !== undefined && {
      default: canonical(field.shape, field.default, spelling),
    }),
    ...(field.secret && { writeOnly: true }),
  };
}

function annotations({ description, deprecated }: Field | NamedType): SchemaObject {
  return { ...(description !== undefined && { description }), ...(deprecated && { deprecated }) };
}
