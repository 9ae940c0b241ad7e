// Edits to a caller's JSON Schema. They copy what they change, and return the rest as it is.
import type { Path } from "@turnwire/validators";
import { asObject, getOwn, isRecord } from "@turnwire/validators/internal";
import { asList, entry, type JsonObject } from "../json.js";

export const UNIONS = ["anyOf", "oneOf", "allOf"];
/** The keywords whose value is a map of schemas. */
const MAPS = new Set(["properties", "patternProperties", "$defs", "definitions"]);
/** Those whose value is a schema, or a list of them. */
const APPLICATORS = new Set([...UNIONS, "items", "prefixItems", "additionalProperties"]);

export type Edit = (schema: JsonObject, path: Path) => JsonObject;

/** Edits a schema, and then each schema that is left inside it. */
export function editSchemas(schema: JsonObject, path: Path, edit: Edit): JsonObject {
  function visit(value: unknown, place: Path): unknown {
    if (Array.isArray(value)) return mapItems(value, (item, at) => visit(item, [...place, at]));
    return isRecord(value) ? editSchemas(value, place, edit) : value;
  }
  return mapValues(edit(schema, path), (value, key) => {
    if (APPLICATORS.has(key)) return visit(value, [...path, key]);
    if (!MAPS.has(key) || !isRecord(value)) return value;
    return mapValues(value, (member, name) => visit(member, [...path, key, name]));
  });
}

function mapItems(list: unknown[], map: (item: unknown, index: number) => unknown): unknown[] {
  const items = list.map(map);
  return items.every((item, index) => item === list[index]) ? list : items;
}

function mapValues(object: JsonObject, map: (value: unknown, key: string) => unknown): JsonObject {
  let result = object;
  for (const key of Object.keys(object)) {
    const value = map(object[key], key);
    if (value === object[key]) continue;
    if (result === object) result = { ...object };
    result[key] = value;
  }
  return result;
}

/** Allows no further keys in an object that lists its keys and says nothing of others. */
export function closeObject(schema: JsonObject): JsonObject {
  const isOpen = schema.properties && schema.additionalProperties === undefined;
  return isOpen ? { ...schema, additionalProperties: false } : schema;
}

/** Moves keywords to the description, where the model still reads them. */
export function describeKeywords(schema: JsonObject, keywords: string[]): JsonObject {
  if (keywords.length === 0) return schema;
  const moved = Object.fromEntries(keywords.map((key) => [key, schema[key]]));
  const others = Object.entries(schema).filter(([key]) => !keywords.includes(key));
  const note = `Must also match this JSON Schema: ${JSON.stringify(moved)}`;
  const description = [schema.description, note].filter(Boolean).join("\n\n");
  return { ...Object.fromEntries(others), description };
}

/** One object that has the keys of all the branches at the root. `keywords` move to its description. */
export function flattenRoot(root: JsonObject, keywords: string[]): JsonObject {
  const required = new Set(asList(root.required));
  for (const union of UNIONS) {
    const branches = new Set(asList(root[union]).map((branch) => resolve(branch, root)));
    const lists = [...branches].map((branch) => asList(branch.required));
    for (const name of union === "allOf" ? lists.flat() : inEvery(lists)) required.add(name);
  }
  const flat = {
    ...describeKeywords(root, keywords),
    type: "object",
    properties: { ...branchProperties(root), ...asObject(root.properties) },
    ...entry("required", [...required]),
  };
  return withTargetsKept(flat, root);
}

/** A key that differs between the branches may have any of its schemas. */
function branchProperties(root: JsonObject): JsonObject {
  const variants = new Map<string, Map<string, unknown>>();
  // The set grows while it is read, and a recursive reference adds nothing to it.
  const branches = new Set([root]);
  for (const branch of branches) {
    for (const member of UNIONS.flatMap((union) => asList(branch[union])))
      branches.add(asObject(member)).add(resolve(member, root));
    for (const [name, schema] of Object.entries(asObject(branch.properties)))
      variants.set(name, (variants.get(name) ?? new Map()).set(JSON.stringify(schema), schema));
  }
  return Object.fromEntries(
    [...variants].map(([name, byText]) => {
      const anyOf = [...byText.values()];
      return [name, anyOf.length === 1 ? anyOf[0] : { anyOf }];
    }),
  );
}

function resolve(branch: unknown, root: JsonObject): JsonObject {
  const { $ref } = asObject(branch);
  if (typeof $ref !== "string" || !$ref.startsWith("#/")) return asObject(branch);
  const steps = $ref.split("/").slice(1).map(decodeStep);
  return asObject(steps.reduce<unknown>((value, step) => getOwn(Object(value), step), root));
}

function decodeStep(step: string): string {
  const name = step.replaceAll("~1", "/").replaceAll("~0", "~");
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

function inEvery([first = [], ...others]: unknown[][]): unknown[] {
  return others.reduce((common, list) => {
    const names = new Set(list);
    return common.filter((name) => names.has(name));
  }, first);
}

/** zod-to-json-schema refers to a repeated schema by its first place, which may be in a branch. */
function withTargetsKept(flat: JsonObject, root: JsonObject): JsonObject {
  const redirect = (reference: string): string =>
    reference.replace(/^#(?=\/(any|one|all)Of\/)/, "#/$$defs/rootBranches");
  if (editReferences(flat, redirect) === flat) return flat;
  const unions = UNIONS.filter((union) => union in root).map((union) => [union, root[union]]);
  const $defs = { ...asObject(flat.$defs), rootBranches: Object.fromEntries(unions) };
  return editReferences({ ...flat, $defs }, redirect);
}

/** Edits each `$ref`, also under the keywords that `editSchemas` passes over. */
function editReferences(schema: JsonObject, edit: (reference: string) => string): JsonObject {
  function visit(value: unknown, key?: string): unknown {
    if (key === "$ref" && typeof value === "string") return edit(value);
    if (Array.isArray(value)) return mapItems(value, (item) => visit(item));
    return isRecord(value) ? mapValues(value, visit) : value;
  }
  return mapValues(schema, visit);
}
