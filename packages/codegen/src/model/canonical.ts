import { isJsonObject, jsonTypeOf, mapEntries } from "./json.js";
import type { Definition, Field, Json, JsonObject, ObjectShape, Spelling } from "./model.js";
import {
  acceptedKeys,
  children,
  fieldAt,
  holdsFields,
  jsonTypes,
  nullMeansAbsent,
  resolve,
  spellings,
  undeclaredShapeAt,
} from "./query.js";
import { firstError } from "./validate.js";

export { isJsonObject, jsonTypeOf } from "./json.js";
export type { JsonObject } from "./model.js";

/**
 * A valid value, such as an example, with its defaults filled and its keys in the given spelling.
 * Defaults that hold defaults can make it exponentially larger than the schema.
 */
export function canonical(definition: Definition, value: Json, spelling: Spelling): Json {
  const fill = (field: Field): Json => canonical(field.shape, field.default ?? null, spelling);
  return convertValue(definition, value, spelling, fill);
}

/** A valid value with its keys in the given spelling. Nothing is filled. */
export function renameKeys(definition: Definition, value: Json, spelling: Spelling): Json {
  return convertValue(definition, value, spelling, () => undefined);
}

/** Renames the keys of a valid value, and asks `fill` for each defaulted key that it lacks. */
export function convertValue(
  root: Definition,
  rootValue: Json,
  spelling: Spelling,
  fill: (field: Field) => Json | undefined,
): Json {
  function convert(definition: Definition | undefined, value: Json): Json {
    if (!definition || typeof value !== "object" || !holdsFields(definition)) return value;
    const shape = resolve(definition);
    if (shape.kind === "either" || shape.kind === "union") {
      return convert(optionFor(shape, value), value);
    }
    if (Array.isArray(value)) {
      const shapes = children(shape);
      return value.map((item, index) => convert(shapes[index] ?? shapes.at(-1), item));
    }
    if (!isJsonObject(value)) return value;
    if (shape.kind === "object") return convertObject(shape, value);
    return mapEntries(value, (key, item) => [key, convert(children(shape)[0], item)]);
  }

  function convertObject(shape: ObjectShape, value: JsonObject): JsonObject {
    const given = new Map(Object.entries(value));
    const declared = shape.fields.flatMap((field): [string, Json][] => {
      const stated = given.get(acceptedKeys(field).find((key) => given.has(key)) ?? field.name);
      const isAbsent = stated === undefined || (stated === null && nullMeansAbsent(field));
      const filled = isAbsent && field.presence === "defaulted" ? fill(field) : undefined;
      const item = isAbsent ? filled : convert(field.shape, stated);
      return item === undefined
        ? []
        : [[spelling === "camel" ? field.name : field.snakeName, item]];
    });
    const undeclared = [...given]
      .filter(([key]) => !fieldAt(shape, key))
      .map(([key, item]) => [key, convert(undeclaredShapeAt(shape, key), item)]);
    return Object.fromEntries([...declared, ...undeclared]);
  }

  return convert(root, rootValue);
}

/** The first option or member that takes the value, in either spelling. */
function optionFor(choice: Definition, value: Json): Definition | undefined {
  if (choice.kind === "union" && isJsonObject(value)) {
    const given = spellings(choice.tag).map((key) => value[key]);
    const member = choice.members.find(({ tags }) => tags.some((tag) => given.includes(tag)));
    if (member) return member.type.definition;
  }
  const options = children(choice).filter((each) => jsonTypes(each).includes(jsonTypeOf(value)));
  if (options.length < 2) return options[0];
  return options.find(
    (each) => !firstError(each, value, "camel") || !firstError(each, value, "snake"),
  );
}
