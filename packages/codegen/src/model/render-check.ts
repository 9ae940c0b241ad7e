import type { SchemaObject } from "ajv";
import { isJsonObject, mapEntries } from "./json.js";
import type { Rendering } from "./json-schema.js";
import type { Check, Definition, Json, JsonObject } from "./model.js";
import { fieldAt, keyIn } from "./query.js";
import { alternatives, mapSubschemas, shapesAt } from "./subschemas.js";

/** A check on values of `subject`, with the keys that those declare in the given spelling. */
export function renderCheck(
  check: Check,
  subject: Definition,
  { spelling, ref }: Pick<Rendering, "spelling" | "ref">,
): SchemaObject {
  function render(schema: JsonObject, shapes: Definition[]): JsonObject {
    const rename = (key: string): string => renameKey(key, shapes);
    const renameAll = (keys: Json): string[] => (keys as string[]).map(rename);
    const { $ref, ...rest } = mapSubschemas(schema, (inner, target) =>
      render(inner, shapesAt(shapes, target)),
    );
    const renamed = mapEntries(rest, (keyword, value) => {
      switch (keyword) {
        case "required":
          return [keyword, renameAll(value)];
        case "properties":
        case "dependentSchemas":
          return [keyword, mapEntries(value as JsonObject, (key, item) => [rename(key), item])];
        case "dependentRequired":
          return [keyword, mapEntries(value as JsonObject, (k, v) => [rename(k), renameAll(v)])];
        case "enum":
          return [keyword, (value as Json[]).map((each) => renameValue(each, shapes))];
        case "propertyNames":
          return [keyword, allowRenamedKeys(value, alternatives(shapes).flatMap(renamedKeys))];
        default:
          return [keyword, value];
      }
    });
    const target = check.refs.get(String($ref));
    return target ? { ...ref(target), ...renamed } : renamed;
  }

  function renameKey(key: string, shapes: Definition[]): string {
    const objects = alternatives(shapes).filter((shape) => shape.kind === "object");
    const field = objects.map((object) => fieldAt(object, key)).find(Boolean);
    return field ? keyIn(spelling, field) : key;
  }

  function renameValue(value: Json, shapes: Definition[]): Json {
    if (Array.isArray(value)) return value.map((v) => renameValue(v, shapesAt(shapes, "entries")));
    if (!isJsonObject(value)) return value;
    return mapEntries(value, (key, item) => [
      renameKey(key, shapes),
      renameValue(item, shapesAt(shapes, { key })),
    ]);
  }

  function renamedKeys(shape: Definition): string[] {
    const fields = shape.kind === "object" ? shape.fields : [];
    const renamed = fields.filter((field) => field.name !== field.snakeName);
    return spelling === check.spelling ? [] : renamed.map((field) => keyIn(spelling, field));
  }

  return render(check.schema, [subject]);
}

/** `propertyNames` is written for the source's spelling, which the renamed keys no longer have. */
function allowRenamedKeys(rule: Json, keys: string[]): Json {
  return keys.length === 0 ? rule : { anyOf: [{ enum: keys }, rule] };
}
