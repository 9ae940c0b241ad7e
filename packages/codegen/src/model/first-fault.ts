import { admits } from "./admits.js";
import { isJsonObject, type JsonObject, jsonTypeOf } from "./canonical.js";
import type { Definition, Json, ObjectShape, Scalar } from "./model.js";
import { jsonTypes, resolve } from "./query.js";

export interface Fault {
  path: (string | number)[];
  cause: string;
}

/**
 * Judges a camelCase value as plain JSON Schema would, in a tenth of the time that compiling with
 * Ajv takes. A key's snake_case spelling is a fault too, since `parse` never leaves one.
 */
export function firstFault(definition: Definition, value: Json): Fault | undefined {
  const shape = resolve(definition);
  const type = jsonTypeOf(value);
  if (shape.kind === "enum") {
    return shape.values.includes(value as Scalar)
      ? undefined
      : expected(oneOf(shape.values), value);
  }
  if (!jsonTypes(shape).includes(type)) {
    return expected(shape.kind === "integer" ? shape.kind : jsonTypes(shape).join(" or "), value);
  }

  if (shape.kind === "either") {
    const option = shape.options.find((each) => jsonTypes(each).includes(type));
    return option && firstFault(option, value);
  }
  if (shape.kind === "string" || shape.kind === "number" || shape.kind === "integer") {
    const { kind, ...bounds } = shape;
    return admits(shape, value as Scalar) ? undefined : expected(bounded(kind, bounds), value);
  }
  if (shape.kind === "array" && Array.isArray(value)) {
    const { minItems, maxItems } = shape;
    const fits = value.length >= (minItems ?? 0) && value.length <= (maxItems ?? Infinity);
    if (!fits) return expected(bounded("array", { minItems, maxItems }), value);
    return firstInside([...value.entries()], () => shape.items);
  }
  if (!isJsonObject(value)) return undefined;
  if (shape.kind === "map") return firstInside(Object.entries(value), () => shape.values);
  if (shape.kind === "object") return objectFault(shape, value);
  if (shape.kind !== "union") return undefined;

  const { name } = shape.tag;
  const member = shape.members.find(({ tags }) => tags.includes(value[name] as Scalar));
  if (member) return firstFault(member.type.definition, value);
  if (!Object.hasOwn(value, name)) return missing(name);
  const values = shape.members.flatMap(({ tags }) => tags);
  return firstInside([[name, value[name] ?? null]], () => ({ kind: "enum", values }));
}

function objectFault({ fields, closed }: ObjectShape, value: JsonObject): Fault | undefined {
  const respelled = fields.find((f) => f.snakeName !== f.name && Object.hasOwn(value, f.snakeName));
  if (respelled) {
    const cause = `write this key as its schema does, ${JSON.stringify(respelled.name)}`;
    return { path: [respelled.snakeName], cause };
  }
  const absent = fields.find((f) => f.presence === "required" && !Object.hasOwn(value, f.name));
  if (absent) return missing(absent.name);
  const shapes = new Map<string | number, Definition>(fields.map((f) => [f.name, f.shape]));
  const unknown = Object.keys(value).find((key) => closed && !shapes.has(key));
  if (unknown !== undefined) return { path: [unknown], cause: "this key is not declared" };
  return firstInside(Object.entries(value), (key) => shapes.get(key) ?? { kind: "any" });
}

function firstInside(
  entries: [string | number, Json][],
  shapeAt: (key: string | number) => Definition,
): Fault | undefined {
  for (const [key, item] of entries) {
    const fault = firstFault(shapeAt(key), item);
    if (fault) return { ...fault, path: [key, ...fault.path] };
  }
  return undefined;
}

function missing(key: string): Fault {
  return { path: [], cause: `the required key ${JSON.stringify(key)} is missing` };
}

function expected(what: string, value: Json): Fault {
  return { path: [], cause: `expected ${what}, got ${JSON.stringify(value)}` };
}

function oneOf(values: Scalar[]): string {
  return values.map((value) => JSON.stringify(value)).join(" or ");
}

function bounded(type: string, bounds: object): string {
  const stated = Object.entries(bounds).filter(([, limit]) => limit !== undefined);
  const listed = stated.map(([keyword, limit]) => `${keyword} ${JSON.stringify(limit)}`);
  return listed.length > 0 ? `${type} with ${listed.join(" and ")}` : type;
}
