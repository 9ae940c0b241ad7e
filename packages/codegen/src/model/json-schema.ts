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

/** The parts in which the JSON Schemas for Ajv, for the types and for publishing differ. */
export interface Rendering {
  spelling: Spelling;
  ref(type: NamedType): SchemaObject;
  union(union: UnionShape): SchemaObject;
  either?(either: EitherShape): SchemaObject;
  /** Adds to a field's schema. */
  field?(field: Field, schema: SchemaObject): SchemaObject;
  /** Adds to the schema of an object, a map or any JSON. */
  refine?(definition: Definition, schema: SchemaObject): SchemaObject;
  /** Whether defaults have been filled, which makes their keys required. */
  filled?: boolean;
}

export function jsonSchemaOf(definition: Definition, rendering: Rendering): SchemaObject {
  const schema = plainSchemaOf(definition, rendering);
  return rendering.refine?.(definition, schema) ?? schema;
}

function plainSchemaOf(definition: Definition, rendering: Rendering): SchemaObject {
  const render = (inner: Definition): SchemaObject => jsonSchemaOf(inner, rendering);
  switch (definition.kind) {
    case "any":
      return {};
    case "ref":
      return rendering.ref(definition.target);
    case "object":
      return objectSchema(definition, rendering);
    case "union":
      return rendering.union(definition);
    case "either":
      return rendering.either?.(definition) ?? { anyOf: definition.options.map(render) };
    case "enum": {
      const { values } = definition;
      return values.length === 1 ? { const: values[0] } : { enum: values };
    }
    case "array": {
      const { kind, items, opaque: _, ...bounds } = definition;
      return { type: kind, items: render(items), ...bounds };
    }
    case "map":
      return { type: "object", additionalProperties: render(definition.values) };
    default: {
      const { kind, ...constraints } = definition;
      return { type: kind, ...constraints };
    }
  }
}

function objectSchema({ fields, closed }: ObjectShape, rendering: Rendering): SchemaObject {
  const key = (field: Field): string => keyIn(rendering.spelling, field);
  const property = (field: Field): SchemaObject => {
    const schema = jsonSchemaOf(field.shape, rendering);
    return rendering.field?.(field, schema) ?? schema;
  };
  const required = fields.filter(({ presence }) =>
    rendering.filled ? presence !== "optional" : presence === "required",
  );
  return {
    type: "object",
    properties: Object.fromEntries(fields.map((field) => [key(field), property(field)])),
    ...(required.length > 0 && { required: required.map(key) }),
    ...(closed && { additionalProperties: false }),
  };
}
