import type { Definition, Json, JsonType, ObjectShape, Spelling } from "./model.js";
import { jsonTypes, keyIn, nullMeansAbsent, resolve } from "./query.js";

export type JsonObject = { [key: string]: Json };

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function jsonTypeOf(value: Json): JsonType {
  if (value === null) return "null";
  return Array.isArray(value) ? "array" : (typeof value as JsonType);
}

/** A valid camelCase value, such as an example, with its defaults filled and its keys respelled. */
export function canonical(definition: Definition, value: Json, spelling: Spelling): Json {
  const shape = resolve(definition);
  if (shape.kind === "either") {
    const option = shape.options.find((each) => jsonTypes(each).includes(jsonTypeOf(value)));
    return option ? canonical(option, value, spelling) : value;
  }
  if (shape.kind === "array" && Array.isArray(value)) {
    return value.map((item) => canonical(shape.items, item, spelling));
  }
  if (!isJsonObject(value)) return value;
  if (shape.kind === "object") return canonicalObject(shape, value, spelling);
  if (shape.kind === "map") {
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [key, canonical(shape.values, item, spelling)]),
    );
  }
  if (shape.kind === "union") {
    const member = shape.members.find(({ tags }) => tags.some((t) => t === value[shape.tag.name]));
    if (member) return canonical(member.type.definition, value, spelling);
  }
  return value;
}

function canonicalObject(shape: ObjectShape, value: JsonObject, spelling: Spelling): JsonObject {
  const given = new Map(Object.entries(value));
  const declared = shape.fields.flatMap((field): [string, Json][] => {
    const stated = given.get(field.name);
    const isAbsent = stated === undefined || (stated === null && nullMeansAbsent(field));
    const item = isAbsent ? field.default : stated;
    given.delete(field.name);
    return item === undefined
      ? []
      : [[keyIn(spelling, field), canonical(field.shape, item, spelling)]];
  });
  return Object.fromEntries([...declared, ...given]);
}
