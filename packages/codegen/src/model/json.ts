import type { Json, JsonObject, JsonType } from "./model.js";

export { sameJson } from "@turnwire/validators/internal";

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function jsonTypeOf(value: Json): JsonType {
  if (value === null) return "null";
  return Array.isArray(value) ? "array" : (typeof value as JsonType);
}

export function mapEntries(
  object: JsonObject,
  convert: (key: string, value: Json) => [string, Json],
): JsonObject {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => convert(key, value)));
}
