import type { SchemaObject } from "ajv";
import type {
  Definition,
  EitherShape,
  Field,
  NamedType,
  ObjectShape,
  Spelling,
  UnionShape,
} from "./model.js";
import { keyIn } from "./query.js";
import { renderCheck } from "./render-check.js";

/** The parts in which the JSON Schemas for Ajv and for publishing differ. */
export interface Rendering {
  spelling: Spelling;
  ref(type: NamedType): SchemaObject;
  union?(union: UnionShape): SchemaObject;
  either?(either: EitherShape): SchemaObject;
  /** Adds to a field's schema. */
  field?(field: Field, schema: SchemaObject): SchemaObject;
  /** Changes any shape's schema, before its checks are added. */
  refine?(definition: Definition, schema: SchemaObject): SchemaObject;
  /** Replaces `checkSchemas`. */
  checks?(definition: Definition): SchemaObject[];
  /** Whether defaults have been filled, which makes their keys required. */
  filled?: boolean;
}

export function jsonSchemaOf(definition: Definition, rendering: Rendering): SchemaObject {
  const plain = plainSchemaOf(definition, rendering);
  const schema = rendering.refine?.(definition, plain) ?? plain;
  if (!definition.checks) return schema;
  const checks = rendering.checks?.(definition) ?? checkSchemas(definition, rendering);
  return checks.reduce(conjoin, schema);
}

/** The definition's own checks, with their keys and references as the rendering writes them. */
function checkSchemas(
  definition: Definition,
  rendering: Pick<Rendering, "spelling" | "ref">,
): SchemaObject[] {
  return (definition.checks ?? []).map((check) => renderCheck(check, definition, rendering));
}

/** Keywords that depend on their siblings, and so cannot move into another schema. */
const POSITIONAL = /[pP]roperties$|^(prefixItems|items|unevaluatedItems)$/;

function conjoin(schema: SchemaObject, check: SchemaObject): SchemaObject {
  const standsApart = Object.keys(check).some(
    (keyword) => keyword in schema || (POSITIONAL.test(keyword) && !/^m(in|ax)/.test(keyword)),
  );
  return standsApart
    ? { ...schema, allOf: [...(schema.allOf ?? []), check] }
    : { ...schema, ...check };
}

function plainSchemaOf(definition: Definition, rendering: Rendering): SchemaObject {
  const render = (inner: Definition): SchemaObject => jsonSchemaOf(inner, rendering);
  switch (definition.kind) {
    case "any":
      return {};
    case "never":
      return { not: {} };
    case "ref":
      return rendering.ref(definition.target);
    case "object":
      return objectSchema(definition, rendering);
    case "union":
      return rendering.union?.(definition) ?? unionSchema(definition, rendering);
    case "either": {
      const keyword = definition.exclusive ? "oneOf" : "anyOf";
      return rendering.either?.(definition) ?? { [keyword]: definition.options.map(render) };
    }
    case "enum": {
      const { values } = definition;
      return values.length === 1 ? { const: values[0] } : { enum: values };
    }
    case "array": {
      const { kind, items, opaque: _, checks: __, ...bounds } = definition;
      return { type: kind, items: render(items), ...bounds };
    }
    case "tuple": {
      const { kind: _, prefixItems, items, checks: __, ...bounds } = definition;
      const rest = items.kind === "never" ? false : render(items);
      return { type: "array", prefixItems: prefixItems.map(render), items: rest, ...bounds };
    }
    case "map":
      return { type: "object", additionalProperties: render(definition.values) };
    case "string":
    case "number":
    case "integer": {
      const { kind, knownValues } = definition;
      const constraints = Object.entries(definition).filter(([key]) =>
        SCALAR_KEYWORDS.includes(key),
      );
      const hints = knownValues && { anyOf: [{ enum: knownValues }, { type: kind }] };
      return { type: kind, ...Object.fromEntries(constraints), ...hints };
    }
    case "boolean":
    case "null":
      return { type: definition.kind };
  }
}

/** The keywords that constrain a string or a number. */
export const SCALAR_KEYWORDS = [
  ...["minLength", "maxLength", "pattern", "format"],
  ...["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"],
];

function objectSchema(object: ObjectShape, rendering: Rendering): SchemaObject {
  const { fields, patterns, rest, closed } = object;
  const key = (field: Field): string => keyIn(rendering.spelling, field);
  const property = (field: Field): SchemaObject => {
    const schema = jsonSchemaOf(field.shape, rendering);
    return rendering.field?.(field, schema) ?? schema;
  };
  const required = fields.filter(({ presence }) =>
    rendering.filled ? presence !== "optional" : presence === "required",
  );
  const patternProperties = patterns.map(({ pattern, shape }) => [
    withoutKeys(pattern, fields.map(key)),
    jsonSchemaOf(shape, rendering),
  ]);
  return {
    type: "object",
    properties: Object.fromEntries(fields.map((field) => [key(field), property(field)])),
    ...(required.length > 0 && { required: required.map(key) }),
    ...(patterns.length > 0 && { patternProperties: Object.fromEntries(patternProperties) }),
    ...(rest && { additionalProperties: jsonSchemaOf(rest, rendering) }),
    ...(closed && { additionalProperties: false }),
  };
}

/** A field's shape already includes the patterns that match its key in the source's spelling. */
function withoutKeys(pattern: string, keys: string[]): string {
  const expression = new RegExp(pattern, "u");
  const matching = keys.filter((key) => expression.test(key));
  if (matching.length === 0) return pattern;
  const literals = matching.map((key) => key.replace(/[$()*+./?[\\\]^{|}]/g, "\\$&"));
  return `^(?!(?:${literals.join("|")})$)[\\s\\S]*?(?:${pattern})`;
}

function unionSchema(union: UnionShape, rendering: Rendering): SchemaObject {
  const { tag, tagRequired, exclusive, members } = union;
  const key = keyIn(rendering.spelling, tag);
  return {
    type: "object",
    ...(tagRequired && {
      properties: { [key]: { enum: members.flatMap((member) => member.tags) } },
      required: [key],
    }),
    [tagRequired || exclusive ? "oneOf" : "anyOf"]: members.map(({ type, tags, openTag }) =>
      openTag
        ? { allOf: [rendering.ref(type)], properties: { [key]: { enum: tags } } }
        : rendering.ref(type),
    ),
  };
}

/** A union in a form that tries only the member that the tag names, and so has only its errors. */
export function unionByTag(union: UnionShape, { spelling, ref }: Rendering): SchemaObject {
  const { tag, tagRequired, exclusive, members } = union;
  const key = keyIn(spelling, tag);
  const untagged = { [exclusive ? "oneOf" : "anyOf"]: members.map(({ type }) => ref(type)) };
  const byTag = members.map(({ type, tags }) => ({
    if: { properties: { [key]: { not: { enum: tags } } } },
    else: ref(type),
  }));
  return {
    type: "object",
    properties: { [key]: { enum: members.flatMap(({ tags }) => tags) } },
    allOf: [
      { if: { required: [key] }, else: tagRequired ? { required: [key] } : untagged },
      ...byTag,
    ],
  };
}
