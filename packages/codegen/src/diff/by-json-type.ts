import { memoize } from "../model/graph.js";
import type { Definition, JsonType, Shape } from "../model/model.js";
import { jsonTypes, resolve } from "../model/query.js";

export const ANY: Shape = { kind: "any" };

const ANY_OF_TYPE: Record<JsonType, Shape> = {
  string: { kind: "string" },
  number: { kind: "number" },
  boolean: { kind: "boolean" },
  null: { kind: "null" },
  array: { kind: "array", items: ANY, opaque: true },
  object: { kind: "map", values: ANY, opaque: true },
};

/** For each JSON type that a shape allows, the shape restricted to that type. */
export const byJsonType = memoize((definition: Definition): ReadonlyMap<JsonType, Definition> => {
  const types = jsonTypes(definition);
  return new Map(
    types.map((type) => [type, types.length > 1 ? restrict(definition, type) : definition]),
  );
});

function restrict(definition: Definition, type: JsonType): Definition {
  const shape = resolve(definition);
  if (shape.kind === "enum") {
    return { ...shape, values: shape.values.filter((value) => typeof value === type) };
  }
  const all = shape.kind === "either" ? shape.options : [ANY_OF_TYPE[type]];
  const options = all.flatMap((option) => (byJsonType(option).get(type) as Shape) ?? []);
  const [only] = options.length === 1 ? options : [];
  if (only && !shape.checks) return only;
  if (!only || only.kind === "ref" || only.kind === "never") {
    return shape.kind === "either" ? { ...shape, options } : shape;
  }
  return { ...only, checks: [...(only.checks ?? []), ...(shape.checks ?? [])] };
}
