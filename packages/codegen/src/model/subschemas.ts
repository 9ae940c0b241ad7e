import { isJsonObject } from "./json.js";
import type { Definition, Json, JsonObject } from "./model.js";
import { children, fieldAt, resolve, undeclaredShapeAt } from "./query.js";

/** What a subschema applies to: the same value, one of its keys, or any of its keys or items. */
export type Target = "self" | "nothing" | "entries" | { key: string };

/** For each keyword that holds schemas: whether it holds them by key, and what they apply to. */
const APPLICATORS: Record<string, [byKey: boolean, target: Target | "key"]> = {
  allOf: [false, "self"],
  anyOf: [false, "self"],
  oneOf: [false, "self"],
  not: [false, "self"],
  if: [false, "self"],
  // biome-ignore lint/suspicious/noThenProperty: JSON Schema's keyword
  then: [false, "self"],
  else: [false, "self"],
  dependentSchemas: [true, "self"],
  properties: [true, "key"],
  patternProperties: [true, "entries"],
  additionalProperties: [false, "entries"],
  unevaluatedProperties: [false, "entries"],
  propertyNames: [false, "nothing"],
  prefixItems: [false, "entries"],
  items: [false, "entries"],
  unevaluatedItems: [false, "entries"],
  contains: [false, "entries"],
};

/** A copy of a 2020-12 schema with each schema directly inside it converted. */
export function mapSubschemas(
  schema: JsonObject,
  convert: (subschema: JsonObject, target: Target, keyword: string) => Json,
): JsonObject {
  const entries = Object.entries(schema).map(([keyword, value]): [string, Json] => {
    const [byKey, target] = APPLICATORS[keyword] ?? [];
    if (target === undefined) return [keyword, value];
    const each = (item: Json, key = ""): Json =>
      isJsonObject(item) ? convert(item, target === "key" ? { key } : target, keyword) : item;
    if (Array.isArray(value)) return [keyword, value.map((item) => each(item))];
    if (!byKey) return [keyword, each(value)];
    const items = Object.entries(value as JsonObject).map(([key, item]) => [key, each(item, key)]);
    return [keyword, Object.fromEntries(items)];
  });
  return Object.fromEntries(entries);
}

/** The alternatives that a value of these shapes is one of: no references, unions or choices. */
export function alternatives(shapes: Definition[]): Definition[] {
  const found = new Set(shapes.map(resolve));
  const isChoice = ({ kind }: Definition): boolean => kind === "either" || kind === "union";
  for (const shape of found) {
    if (isChoice(shape)) for (const option of children(shape)) found.add(resolve(option));
  }
  return [...found].filter((shape) => !isChoice(shape));
}

/** The shapes of the values that a subschema applies to, given those of its parent. */
export function shapesAt(shapes: Definition[], target: Target): Definition[] {
  if (target === "self") return shapes;
  if (target === "nothing") return [];
  return alternatives(shapes).flatMap((shape) => {
    if (target === "entries" || shape.kind === "map") return children(shape);
    if (shape.kind !== "object") return [];
    return fieldAt(shape, target.key)?.shape ?? undeclaredShapeAt(shape, target.key) ?? [];
  });
}
