import type { SchemaObject } from "ajv";
import { isCheckedFormat } from "../../model/formats.js";
import { jsonSchemaOf, type Rendering } from "../../model/json-schema.js";
import type {
  Definition,
  EitherShape,
  Field,
  NumberShape,
  ObjectShape,
  Shape,
  StringShape,
  UnionShape,
} from "../../model/model.js";
import {
  acceptedKeys,
  isRecursive,
  jsonTypes,
  nullMeansAbsent,
  overlaps,
  resolve,
  spellings,
} from "../../model/query.js";
import { setTest } from "./ajv-keywords.js";
import { compilePredicate } from "./ajv-predicate.js";
import { bigintTest, mustBeSafe } from "./bigints.js";
import { checkFunction } from "./check-functions.js";
import { choiceOf, entriesOf, hasEntries } from "./choices.js";
import type { CodecModule } from "./codec-module.js";
import { caseLabels } from "./convert.js";
import { formatTest } from "./formats.js";
import { isInherited, literal } from "./syntax.js";

/** Ajv's code for a shape's parsed form: camelCase keys only, with every default filled. */
export function isFunction(module: CodecModule, name: string, definition: Definition): string {
  if (definition.kind === "union") return unionFunction(module, name, definition);
  const schema = jsonSchemaOf(definition, parsedForm(module));
  const typed = definition.kind === "any" ? { ...schema, hasType: jsonTypes(definition) } : schema;
  const hasInheritedKey =
    definition.kind === "object" &&
    [...definition.fields.map((field) => field.name), ...refusedKeys(definition)].some(isInherited);
  return compilePredicate(module, name, typed, hasInheritedKey);
}

/** The name of the `is` function for any shape. */
export function predicate(module: CodecModule, shape: Shape): string {
  if (shape.kind === "ref") return module.codec("is", shape.target);
  return module.helper("is", shape, (name) => isFunction(module, name, shape));
}

/** Each member tests that the value is an object, so this need not. */
function unionFunction(module: CodecModule, name: string, union: UnionShape): string {
  const cases = union.members.map(
    ({ type, tags }) => `${caseLabels(tags)}return ${module.codec("is", type)}(data);`,
  );
  const untagged = union.tagRequired
    ? "false"
    : `${module.runtime("isChoice")}(${choiceOf(module, union)}, data)`;
  const body = `switch (data?.[${literal(union.tag.name)}]) {\n${cases.join("\n")}\ndefault:\nreturn ${untagged};\n}`;
  return `function ${name}(data: unknown): boolean {\n${body}\n}`;
}

function parsedForm(module: CodecModule): Rendering {
  const rendering: Rendering = {
    spelling: "camel",
    ref: (type) => ({ call: module.codec("is", type) }),
    either(either) {
      if (overlaps(either)) return { call: overlapTest(module, either) };
      const options = either.options.filter((option) => jsonTypes(option).length > 0);
      return byType(options, (option) => jsonSchemaOf(option, rendering));
    },
    field: fieldSchema,
    refine: (definition, schema) => refine(module, definition, schema),
    checks: (definition) =>
      (definition.checks ?? []).map((check) => ({
        call: `!${checkFunction(module, check, definition)}`,
      })),
  };
  return rendering;
}

/** A choice whose options share no JSON type. Most are one option and null. */
function byType(options: Shape[], render: (option: Shape) => SchemaObject): SchemaObject {
  const all = options.map((option) => ({ types: jsonTypes(option), schema: render(option) }));
  const isBare = ({ schema }: (typeof all)[number]): boolean =>
    Object.keys(schema).join() === "type";
  const bareTypes = all.filter(isBare).flatMap(({ types }) => types);
  const others = all.filter((option) => !isBare(option));
  const choice = {
    jsonTypes: others.map(({ types }) => types),
    byType: others.map(({ schema }) => schema),
  };
  if (bareTypes.length === 0) return choice;
  if (others.length === 0) return { type: bareTypes };
  return { bareTypes, unlessBare: others.length === 1 ? choice.byType[0] : choice };
}

/** Plain `||` is fastest, but only the runtime keeps a recursive choice's time linear. */
function overlapTest(module: CodecModule, either: EitherShape): string {
  return module.helper("isAnyOf", either, (name) => {
    const test =
      either.exclusive || either.options.length > MAX_CHAINED_OPTIONS || isRecursive(module.type)
        ? `${module.runtime("isChoice")}(${choiceOf(module, either)}, data)`
        : either.options.map((option) => `${predicate(module, option)}(data)`).join(" || ");
    return `function ${name}(data: unknown): boolean {\nreturn ${test};\n}`;
  });
}

const MAX_CHAINED_OPTIONS = 100;

/** Where any JSON fits, the type must still be stated, to refuse `undefined` and a dropped null. */
function fieldSchema(field: Field, schema: SchemaObject): SchemaObject {
  const types = jsonTypes(field.shape);
  const refusesNull = types.includes("null") && nullMeansAbsent(field) && field.default !== null;
  if (!refusesNull && resolve(field.shape).kind !== "any") return schema;
  return { ...schema, hasType: types.filter((type) => type !== "null" || !refusesNull) };
}

function refine(module: CodecModule, definition: Definition, schema: SchemaObject): SchemaObject {
  switch (definition.kind) {
    case "object":
      return objectSchema(module, definition, schema);
    case "map": {
      const { additionalProperties, type } = schema;
      return Object.keys(additionalProperties).length > 0
        ? { type, otherProperties: additionalProperties }
        : { type };
    }
    case "tuple": {
      // This is Ajv's draft-07 class, whose code has no side effects and so can be tree-shaken.
      const { prefixItems, items, ...bounds } = schema;
      return { ...bounds, items: prefixItems, additionalItems: items };
    }
    case "enum": {
      const has = setTest(module, definition.values);
      return has ? { call: has } : schema;
    }
    case "string":
    case "number":
    case "integer": {
      const { anyOf: _knownValues, format: _format, ...constraints } = schema;
      if (definition.kind === "integer") return integerSchema(module, definition, constraints);
      return definition.kind === "string"
        ? stringSchema(module, definition, constraints)
        : constraints;
    }
    default:
      return schema;
  }
}

function stringSchema(module: CodecModule, shape: StringShape, schema: SchemaObject): SchemaObject {
  const { format, dialect } = shape;
  if (!format || !isCheckedFormat(format)) return schema;
  return { callOnString: formatTest(module, format, dialect), ...schema };
}

function integerSchema(
  module: CodecModule,
  shape: NumberShape,
  schema: SchemaObject,
): SchemaObject {
  if (shape.bigint) return { call: bigintTest(module, shape) };
  // Ajv's own test is `% 1`, a slow library call for numbers as large as timestamps.
  const { type: _, ...bounds } = schema;
  return { ...bounds, call: mustBeSafe(module) ? "Number.isSafeInteger" : "Number.isInteger" };
}

function objectSchema(
  module: CodecModule,
  object: ObjectShape,
  schema: SchemaObject,
): SchemaObject {
  const { fields } = object;
  const schemasOf = (optional: boolean): [string, SchemaObject][] =>
    fields
      .filter((f) => (f.presence === "optional") === optional)
      .map(({ name }) => [name, schema.properties[name]]);
  const names = fields.map(({ name }) => name);
  const isClosed = object.closed && !hasEntries(object);
  return {
    type: "object",
    requiredProperties: Object.fromEntries(schemasOf(false)),
    properties: Object.fromEntries(schemasOf(true)),
    absentProperties: isClosed ? [] : refusedKeys(object),
    ...(isClosed && { declaredKeys: setTest(module, names) ?? names, otherProperties: false }),
    ...(hasEntries(object) && { call: entriesTest(module, object) }),
  };
}

/** The keys that a parsed object never has: its fields' other spellings, and the removed keys. */
function refusedKeys({ fields, removed }: ObjectShape): string[] {
  return [
    ...fields.flatMap((field) => acceptedKeys(field).slice(1)),
    ...removed.flatMap(spellings),
  ];
}

function entriesTest(module: CodecModule, object: ObjectShape): string {
  const test = `!${module.runtime("isRecord")}(data) || ${module.runtime("hasValidEntries")}(${entriesOf(module, object)}, data)`;
  return module.helper(
    "hasEntries",
    object,
    (name) => `function ${name}(data: unknown): boolean {\nreturn ${test};\n}`,
  );
}
