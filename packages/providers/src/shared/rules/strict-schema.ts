import type { Path } from "@turnwire/validators";
import { asObject, isRecord, sameJson } from "@turnwire/validators/internal";
import { asList } from "../json.js";
import type { Rule } from "./rule.js";

/** The keywords whose value is a map or a list of schemas. */
const GROUPS = ["properties", "$defs", "definitions", "anyOf", "prefixItems"];

/** The place of the first object in a schema that has an optional key, or allows further keys. */
export function findLaxObject(schema: unknown): Path | undefined {
  if (!isRecord(schema)) return undefined;
  if ([schema.type].flat().includes("object") || schema.properties) {
    const required = new Set(asList(schema.required));
    const hasOptional = Object.keys(asObject(schema.properties)).some((key) => !required.has(key));
    if (hasOptional || schema.additionalProperties !== false) return [];
  }
  for (const group of GROUPS) {
    const members = schema[group];
    for (const [key, member] of Array.isArray(members)
      ? members.entries()
      : Object.entries(asObject(members))) {
      const place = findLaxObject(member);
      if (place) return [group, key, ...place];
    }
  }
  const place = findLaxObject(schema.items);
  return place && ["items", ...place];
}

/** The schema with no further keys allowed in each object that lists its keys and says nothing of others. */
function closeObjects(schema: unknown): unknown {
  if (!isRecord(schema)) return schema;
  const closed = { ...schema };
  if (schema.properties) closed.additionalProperties ??= false;
  if (schema.items) closed.items = closeObjects(schema.items);
  for (const group of GROUPS) {
    const members = schema[group];
    if (Array.isArray(members)) closed[group] = members.map(closeObjects);
    else if (isRecord(members))
      closed[group] = Object.fromEntries(
        Object.entries(members).map(([key, each]) => [key, closeObjects(each)]),
      );
  }
  return closed;
}

/** Closes the objects of a reply's schema that is to be enforced, if `helps` says so of the result. */
export function closeReplySchema(helps: (closed: unknown) => boolean): Rule["mendSettings"] {
  return ({ options }, lose) => {
    const format = options.responseFormat;
    if (!format?.strict || !format.schema) return;
    const schema = asObject(closeObjects(format.schema));
    if (sameJson(schema, format.schema) || !helps(schema)) return;
    lose("rewritten", ["options", "responseFormat", "schema"]);
    options.responseFormat = { ...format, schema };
  };
}
