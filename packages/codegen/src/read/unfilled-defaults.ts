import { memoize } from "../model/graph.js";
import { isJsonObject } from "../model/json.js";
import { jsonSchemaOf } from "../model/json-schema.js";
import type {
  Definition,
  Field,
  Json,
  JsonObject,
  NamedType,
  ObjectShape,
  Spelling,
} from "../model/model.js";
import {
  checkRef,
  children,
  descendants,
  fieldAt,
  holdsField,
  keyIn,
  resolve,
} from "../model/query.js";
import { alternatives, mapSubschemas, shapesAt } from "../model/subschemas.js";

/**
 * How a schema's verdict matters. For a `check`, any change does. For a `sibling` member of a
 * `oneOf`, only a change from refusing to accepting does, which only a missing key can cause.
 */
type Role = "check" | "sibling";

/** Stands for a comparison of whole values, to which every key at any depth matters. */
const WHOLE_VALUE: JsonObject = { const: {} };

const ON_EVERY_KEY = [
  "minProperties",
  "maxProperties",
  "propertyNames",
  "patternProperties",
  "additionalProperties",
  "unevaluatedProperties",
];

/** The fields whose default could change a verdict if it were filled in. */
export function findUnfilledDefaults(types: NamedType[], spelling: Spelling): Set<Field> {
  const found = new Set<Field>();
  // Not the model's own test, which would remember answers that this result changes.
  const holdsDefaults = holdsField(({ presence }) => presence === "defaulted");
  const typesByRef = new Map(types.map((type) => [checkRef(type), type]));
  const ref = (type: NamedType): JsonObject => ({ $ref: checkRef(type) });
  const schemaOf = memoize(
    (definition: Definition): JsonObject =>
      jsonSchemaOf(definition, {
        spelling,
        ref,
        union: ({ members, tag, tagRequired, exclusive }) => ({
          [exclusive ? "oneOf" : "anyOf"]: members.map(({ type }) => ref(type)),
          ...(tagRequired && { required: [keyIn(spelling, tag)] }),
        }),
      }),
  );
  const queue: [JsonObject, Definition, Role][] = [];
  const seen = memoize((_schema: JsonObject) => new Map<Definition, Role>());

  function enqueue(schema: JsonObject, shapes: Definition[], role: Role): void {
    // Filling a type's own defaults keeps a value of that type valid.
    const target = typesByRef.get(String(schema.$ref));
    const others = shapes.filter(
      (shape) => !target || resolve(shape) !== resolve(target.definition),
    );
    for (const shape of alternatives(others).filter(holdsDefaults)) {
      if ([role, "check"].includes(seen(schema).get(shape) as Role)) continue;
      seen(schema).set(shape, role);
      queue.push([schema, shape, role]);
    }
  }

  for (const shape of types
    .flatMap(({ definition }) => descendants(definition))
    .filter(holdsDefaults)) {
    for (const { schema } of shape.checks ?? []) enqueue(schema, [shape], "check");
    if ("uniqueItems" in shape) enqueue(WHOLE_VALUE, [shape], "check");
    const patterns = shape.kind === "object" ? shape.patterns.map((each) => each.shape) : [];
    const siblings = "exclusive" in shape && shape.exclusive ? children(shape) : [];
    for (const [group, role] of [
      [patterns, "check"],
      [siblings, "sibling"],
    ] as const) {
      for (const one of group)
        enqueue(
          schemaOf(one),
          group.filter((other) => other !== one),
          role,
        );
    }
  }

  for (const [schema, shape, role] of queue) {
    if (shape.kind === "object" && role === "sibling" && isRuledOutByTag(schema, shape)) continue;
    if (comparesWholeValues(schema)) enqueue(WHOLE_VALUE, children(shape), "check");
    if (shape.kind === "object")
      for (const field of mentionedFields(schema, shape, role)) found.add(field);
    const target = typesByRef.get(String(schema.$ref));
    if (target) enqueue(schemaOf(target.definition), [shape], role);
    mapSubschemas(schema, (inner, at, keyword) => {
      const canInvert = keyword === "not" || keyword === "if" || keyword === "contains";
      enqueue(inner, shapesAt([shape], at), canInvert ? "check" : role);
      return inner;
    });
  }
  return found;
}

function comparesWholeValues({ const: only, enum: values, uniqueItems }: JsonObject): boolean {
  const listed = Array.isArray(values) ? values : [only];
  return (
    uniqueItems === true || listed.some((value) => typeof value === "object" && value !== null)
  );
}

function mentionedFields(schema: JsonObject, object: ObjectShape, role: Role): Field[] {
  const onEveryKey = role === "check" ? ON_EVERY_KEY : ["minProperties"];
  if (comparesWholeValues(schema) || onEveryKey.some((keyword) => keyword in schema))
    return object.fields;
  const keysOf = (value: Json | undefined): string[] =>
    isJsonObject(value) ? Object.keys(value) : [];
  const keys = [
    schema.required ?? [],
    Object.entries(schema.dependentRequired ?? {}),
    keysOf(schema.dependentSchemas),
    role === "check" ? keysOf(schema.properties) : [],
  ];
  return (keys.flat(3) as string[]).flatMap((key) => fieldAt(object, key) ?? []);
}

/** Whether the schema refuses every value of a key that a parsed object always has. */
function isRuledOutByTag({ properties }: JsonObject, object: ObjectShape): boolean {
  return Object.entries(isJsonObject(properties) ? properties : {}).some(([key, schema]) => {
    const field = fieldAt(object, key);
    const shape = field && field.presence !== "optional" ? resolve(field.shape) : undefined;
    if (shape?.kind !== "enum" || !isJsonObject(schema)) return false;
    const allowed = (schema.const === undefined ? schema.enum : [schema.const]) as
      | Json[]
      | undefined;
    return allowed?.every((value) => !shape.values.some((own) => own === value)) ?? false;
  });
}
