import { isJsonObject, sameJson } from "../model/json.js";
import type { Json, JsonObject } from "../model/model.js";

/**
 * Rewrites the assertions of drafts 4 to 2019-09 and of OpenAPI 2 and 3.0 as 2020-12 has them. It goes by
 * each keyword's form, because real files mix dialects whatever their `$schema` says.
 */
export function upgradeAssertions(schema: JsonObject): JsonObject {
  const upgraded = { ...schema };
  const { type, dependencies, dependentRequired } = schema;
  if (typeof type === "string") upgraded.type = [type];
  if (type === "file") Object.assign(upgraded, { type: ["string"], format: "binary" });
  if (isBytes(schema)) upgraded.format ??= "binary";
  if (schema.const !== undefined) upgraded.enum = narrowEnum(schema.enum, schema.const);

  for (const [bound, exclusive] of EXCLUSIVE_BOUNDS) {
    if (typeof schema[exclusive] !== "boolean") continue;
    delete upgraded[exclusive];
    if (!schema[exclusive] || schema[bound] === undefined) continue;
    upgraded[exclusive] = schema[bound];
    delete upgraded[bound];
  }

  const lists = entriesOf(dependencies).filter(([, value]) => Array.isArray(value));
  if (lists.length > 0) {
    upgraded.dependentRequired = Object.fromEntries([...lists, ...entriesOf(dependentRequired)]);
  }
  return upgraded;
}

/** OpenAPI 3.1 writes a file as a string of a media type that is no text, with no encoding. */
function isBytes({ contentMediaType, contentEncoding }: JsonObject): boolean {
  const isFile = /^(image|audio|video)\/|^application\/(octet-stream|pdf|zip)$/;
  return contentEncoding === undefined && isFile.test(String(contentMediaType));
}

const EXCLUSIVE_BOUNDS = [
  ["minimum", "exclusiveMinimum"],
  ["maximum", "exclusiveMaximum"],
] as const;

function narrowEnum(values: Json | undefined, only: Json): Json[] {
  return !Array.isArray(values) || values.some((value) => sameJson(value, only)) ? [only] : [];
}

/** The keywords under which this schema writes 2020-12's `prefixItems` and `items`. */
export function tupleKeywords({ items }: JsonObject): { prefixItems: string; items: string } {
  return Array.isArray(items)
    ? { prefixItems: "items", items: "additionalItems" }
    : { prefixItems: "prefixItems", items: "items" };
}

const BEYOND_TYPE = ["$ref", "$recursiveRef", "allOf", "anyOf", "oneOf", "not", "if"];

/** OpenAPI's `nullable` as a wider `type` and `enum`, unless other keywords could refuse null. */
export function withNullListed(schema: JsonObject): JsonObject | undefined {
  const { type, enum: values } = schema;
  if (!Array.isArray(type) || BEYOND_TYPE.some((keyword) => keyword in schema)) return undefined;
  return {
    ...schema,
    type: [...type, "null"],
    ...(Array.isArray(values) && { enum: [...values, null] }),
  };
}

export function entriesOf(value: Json | undefined): [string, Json][] {
  return isJsonObject(value) ? Object.entries(value) : [];
}
