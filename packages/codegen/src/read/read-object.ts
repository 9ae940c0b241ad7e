import type { Field, ObjectShape } from "../model/model.js";
import { snakeCase } from "../model/names.js";
import { spellings } from "../model/query.js";
import type { Documents } from "./documents.js";
import { allowOnly, isNamed, KEYWORDS_BY_TYPE, typesOf } from "./keywords.js";
import { readShape, type Scope } from "./read-shape.js";
import { checkEach } from "./schema-error.js";
import type { SchemaNode } from "./schema-node.js";

export function readObject(scope: Scope, node: SchemaNode): ObjectShape {
  const lineage = partsOf(scope.registry.documents, node);
  // Two bases may share a base of their own.
  const parts = [...new Map(lineage.map((part) => [part.address, part])).values()];
  const properties = parts.flatMap((part) => part.childMap("properties"));
  const declared = new Set<unknown>(properties.map(([name]) => name));
  const required = new Set<unknown>();
  for (const part of parts) {
    part.list("required").forEach((name, index) => {
      if (!declared.has(name)) {
        part.fail(`${JSON.stringify(name)} is required, but is not a property`, "required", index);
      }
      required.add(name);
    });
  }

  const owners = new Map<string, string>();
  const fields: Field[] = [];
  checkEach(properties, ([name, property]) => {
    const field = readField(scope, name, property, required.has(name));
    for (const key of spellings(field)) {
      const owner = owners.get(key);
      if (key === "__proto__") property.fail('"__proto__" cannot be a declared key');
      if (owner === name) property.fail(`"${name}" is inherited, and cannot be stated again`);
      if (owner !== undefined) {
        const clash = `"${owner}" and "${name}" would share the snake_case key "${key}"`;
        property.fail(`${clash}; rename one, or give it another "x-snake-name"`);
      }
      owners.set(key, name);
    }
    fields.push(field);
  });
  return { kind: "object", fields, closed: isClosed(node, parts) };
}

/** zod marks every map's keys as strings, which they are anyway. No other rule on keys is modelled. */
export function checkKeysAreFree(node: SchemaNode): void {
  const rules = Object.entries(node.child("propertyNames").keywords);
  if (rules.every(([keyword, value]) => keyword === "type" && value === "string")) return;
  node.fail('the generator does not model "propertyNames" that limit the keys', "propertyNames");
}

/** The objects that `allOf` inherits from, and the object itself, in the order written. */
function partsOf(documents: Documents, node: SchemaNode, heirs: SchemaNode[] = []): SchemaNode[] {
  if (heirs.some((heir) => heir.address === node.address)) {
    node.fail("this object inherits from itself", "allOf");
  }
  const inherited = node.childList("allOf").flatMap((part) => {
    if (part.has("$ref")) allowOnly(part, ["$ref"]);
    const base = documents.end(part);
    if (typesOf(base).some((type) => type !== "object")) {
      part.fail('the generator models "allOf" only as objects that add up their properties');
    }
    allowOnly(base, ["allOf", "type", ...KEYWORDS_BY_TYPE.object]);
    checkKeysAreFree(base);
    return partsOf(documents, base, [...heirs, node]);
  });
  const keywords = Object.keys(node.keywords);
  const ownFirst = keywords.indexOf("properties") < keywords.indexOf("allOf");
  return ownFirst ? [node, ...inherited] : [...inherited, node];
}

function isClosed(node: SchemaNode, parts: SchemaNode[]): boolean {
  for (const part of parts) {
    const { additionalProperties = true } = part.keywords;
    if (additionalProperties === true) continue;
    if (parts.length > 1) {
      part.fail(
        'with "allOf" this would apply to the other properties too',
        "additionalProperties",
      );
    }
    if (additionalProperties === false) continue;
    if (Object.keys(part.child("additionalProperties").keywords).length > 0) {
      const cause = 'an object has "properties" or is a map, not both; give the map its own key';
      part.fail(cause, "additionalProperties");
    }
  }
  return node.keywords.additionalProperties === false;
}

function readField(scope: Scope, name: string, node: SchemaNode, required: boolean): Field {
  const { documents, samples } = scope.registry;
  const shape = readShape(scope, node);
  const chain = documents.chain(node);
  // A reference to another object's property takes over its wording; one to a type does not.
  const properties = chain.filter((link) => !isNamed(link));
  const stated = (keyword: string): string | undefined =>
    properties.map((link) => link.text(keyword)).find((text) => text !== undefined);
  const fallback = chain.find((link) => link.has("default"))?.keywords.default;
  if (node.has("default")) samples.set(node, shape);

  const defaulted = !required && fallback !== undefined;
  return {
    name,
    snakeName: stated("x-snake-name") ?? snakeCase(name),
    shape,
    presence: required ? "required" : defaulted ? "defaulted" : "optional",
    default: defaulted ? fallback : undefined,
    secret: holdsSecret(documents, node),
    description: stated("description"),
    deprecated: properties.some((link) => link.flag("deprecated")),
  };
}

/** Looks into lists, maps and choices. The properties of an object speak for themselves. */
function holdsSecret(documents: Documents, node: SchemaNode, seen = new Set<string>()): boolean {
  if (seen.has(node.address)) return false;
  seen.add(node.address);
  const inner = [
    documents.target(node),
    ...["oneOf", "anyOf"].flatMap((keyword) => node.childList(keyword)),
    ...["items", "additionalProperties"].map((key) => node.keywords[key] && node.child(key)),
  ];
  return node.flag("writeOnly") || inner.some((each) => each && holdsSecret(documents, each, seen));
}
