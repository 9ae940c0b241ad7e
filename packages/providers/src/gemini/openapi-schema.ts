import { parseJson } from "@turnwire/core/internal";
import { isRecord } from "@turnwire/validators/internal";
import { asList, type JsonObject } from "../shared/json.js";
import { protoJsonName } from "./proto-names.js";

/**
 * Gemini's older schemas are OpenAPI in protobuf's JSON: keywords in either spelling, types in
 * capitals, and bounds and enum values as strings. This gives JSON Schema for the same values.
 */
export function toJsonSchema(openApi: JsonObject): JsonObject {
  // Python's SDK dumps every unset keyword as null, which JSON Schema does not allow.
  const entries = Object.entries(openApi).filter(([, value]) => value !== null);
  const { nullable, ...schema }: JsonObject = Object.fromEntries(
    entries.map(([key, value]) => convertKeyword(protoJsonName(key), value)),
  );
  if (schema.type === "type_unspecified") delete schema.type;
  if (schema.format === "enum") delete schema.format;
  if (
    Array.isArray(schema.enum) &&
    ["integer", "number", "boolean"].includes(String(schema.type))
  ) {
    schema.enum = schema.enum.map((value) =>
      typeof value === "string" ? (parseJson(value) ?? value) : value,
    );
  }
  return nullable === true ? withNull(schema) : schema;
}

function convertKeyword(key: string, value: unknown): [string, unknown] {
  switch (key) {
    case "type":
      return [key, typeof value === "string" ? value.toLowerCase() : value];
    case "items":
    case "additionalProperties":
      return [key, convert(value)];
    case "anyOf":
      return [key, asList(value).map(convert)];
    case "properties":
    case "defs":
    case "$defs": {
      const members = isRecord(value)
        ? Object.entries(value).map(([name, member]) => [name, convert(member)])
        : undefined;
      return [key === "defs" ? "$defs" : key, members ? Object.fromEntries(members) : value];
    }
    case "ref":
    case "$ref":
      return ["$ref", String(value).replace(/^#\/defs\//, "#/$defs/")];
    default:
      return [
        key,
        /^(min|max)(Items|Length|Properties)$/.test(key) && typeof value === "string"
          ? Number(value)
          : value,
      ];
  }
}

function convert(schema: unknown): unknown {
  return isRecord(schema) ? toJsonSchema(schema) : schema;
}

function withNull(schema: JsonObject): JsonObject {
  if (schema.$ref) return { anyOf: [schema, { type: "null" }] };
  const { type, anyOf, enum: values } = schema;
  return {
    ...schema,
    ...(typeof type === "string" && type !== "null" && { type: [type, "null"] }),
    ...(Array.isArray(anyOf) && { anyOf: [...anyOf, { type: "null" }] }),
    ...(Array.isArray(values) && { enum: [...values, null] }),
  };
}
