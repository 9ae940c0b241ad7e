import { isJsonObject } from "../model/json.js";
import type { JsonObject } from "../model/model.js";
import { inside } from "../read/schema-error.js";
import { fileStem } from "../read/sources.js";
import { entriesOf } from "./dialects.js";
import type { Documents } from "./documents.js";
import {
  type Choice,
  type Discriminator,
  emptyNode,
  isNamed,
  type Mapped,
  type SchemaNode,
} from "./schema-node.js";

/** Swagger 2.0 writes only the key. */
export function readDiscriminator(node: SchemaNode, schema: JsonObject): Discriminator | undefined {
  const { discriminator } = schema;
  if (discriminator === undefined) return undefined;
  const place = inside(node, "discriminator");
  const written = isJsonObject(discriminator) ? discriminator : { propertyName: discriminator };
  const { propertyName: key, mapping, defaultMapping } = written;
  if (typeof key !== "string") {
    node.diagnostics.warn(place, 'expected a "propertyName"; this discriminator is ignored');
    return undefined;
  }
  // pydantic maps a value to a whole schema where the member is itself a union.
  const uris = entriesOf(mapping).flatMap(([value, uri]) =>
    typeof uri === "string" ? [[value, { from: node, uri }] as const] : [],
  );
  return {
    ...place,
    key,
    mapping: new Map(uris),
    defaultMapping:
      typeof defaultMapping === "string" ? { from: node, uri: defaultMapping } : undefined,
    tags: new Map(),
  };
}

/** Gives each member of a linked choice the values that `mapping` has for it, or else its name. */
export function assignTags(choice: Choice, documents: Documents): void {
  const { discriminator, members } = choice;
  if (!discriminator) return;
  const { key, mapping, defaultMapping, tags } = discriminator;
  const mapped = new Map<SchemaNode | undefined, string[]>();
  for (const [value, entry] of mapping) {
    const target = mappedSchema(entry, documents);
    mapped.set(target, [...(mapped.get(target) ?? []), value]);
  }
  for (const member of members) {
    const target = definitionBehind(member);
    if (!target) continue;
    const values = mapped.get(target) ?? [implicitName(target)];
    tags.set(member, { values, rule: tagRule(member, key, values) });
  }

  const target = defaultMapping && mappedSchema(defaultMapping, documents);
  const fallback = target && members.find((member) => definitionBehind(member) === target);
  if (!fallback) return;
  tags.delete(fallback);
  const others = [...tags.values()].flatMap(({ values }) => values);
  const rule = emptyNode(fallback, fallback);
  rule.subschemas.not = tagRule(rule, key, others);
  tags.set(fallback, { values: [], rule });
}

/** A mapping names a schema either by its name or by a reference. */
export function mappedSchema({ from, uri }: Mapped, documents: Documents): SchemaNode | undefined {
  const byName = ["components/schemas", "definitions", "$defs"].map((path) => `#/${path}/${uri}`);
  const uris = /[#/]/.test(uri) ? [uri] : [...byName, uri];
  return uris.map((each) => documents.tryResolve(from, each)).find(Boolean);
}

function definitionBehind(node: SchemaNode): SchemaNode | undefined {
  const target = node.ref?.target;
  if (!target) return node.allOf.map(definitionBehind).find(Boolean);
  return isNamed(target) || target.annotations["x-turnwire-type"]
    ? (target.baseOf ?? target)
    : undefined;
}

function implicitName({ annotations, step, file }: SchemaNode): string {
  const stated = annotations["x-discriminator-value"] ?? annotations["x-ms-discriminator-value"];
  return stated ?? step[1] ?? fileStem(file);
}

function tagRule(parent: SchemaNode, key: string, values: string[]): SchemaNode {
  const rule = emptyNode(parent, parent);
  const tag = emptyNode(parent, rule, ["properties", key]);
  tag.assertions.enum = values;
  rule.assertions.required = [key];
  rule.maps.properties = new Map([[key, tag]]);
  return rule;
}
