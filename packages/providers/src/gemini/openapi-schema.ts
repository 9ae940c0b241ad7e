import { isRecord } from "@turnwire/validators/internal";
import type { JsonObject } from "../shared/format.js";

/**
 * Gemini's older `parameters` are OpenAPI in protobuf's JSON, where types are in capitals and
 * bounds are strings. No other provider takes that. Only those values change, and never a key.
 */
export function toJsonSchema(schema: JsonObject): JsonObject {
  return mapValues(schema, (value, key) => {
    if (key === "type" && typeof value === "string") return value.toLowerCase();
    if (/^(min|max)(Items|Length|Properties)$/.test(key) && typeof value === "string")
      return Number(value);
    if (key === "items") return convert(value);
    if (key === "anyOf" && Array.isArray(value)) return value.map(convert);
    return key === "properties" && isRecord(value) ? mapValues(value, convert) : value;
  });
}

function convert(schema: unknown): unknown {
  return isRecord(schema) ? toJsonSchema(schema) : schema;
}

/** Python's SDK dumps every unset keyword as null, which JSON Schema does not allow. */
function mapValues(object: JsonObject, map: (value: unknown, key: string) => unknown): JsonObject {
  const entries = Object.entries(object).filter(([, value]) => value !== null);
  return Object.fromEntries(entries.map(([key, value]) => [key, map(value, key)]));
}
