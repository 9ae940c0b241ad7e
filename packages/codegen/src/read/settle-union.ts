import { isJsonObject } from "../model/canonical.js";
import type { Field, NamedType, Scalar, Shape, UnionShape } from "../model/model.js";
import { leafMembers, resolve } from "../model/query.js";
import type { Documents } from "./documents.js";
import { choiceKeyword } from "./keywords.js";
import type { Registry } from "./registry.js";
import { SchemaNode } from "./schema-node.js";

export const NEEDS_A_TAG =
  "a union of objects needs a tag: a property that is a const in every member";

/** Finds the tag, and the values of it that select each member. */
export function settleUnion(union: UnionShape, node: SchemaNode, registry: Registry): void {
  if (union.tag.name !== "") return;
  const members = union.members.map(({ type }) => ({ type, offers: tagOffers(type, registry) }));
  const required = node.list("required");
  const common = [...(members[0]?.offers.keys() ?? [])].filter((name) =>
    members.every(({ offers }) => offers.has(name)),
  );
  const valuesOf = (name: string): Scalar[] =>
    members.flatMap(({ offers }) => offers.get(name)?.tags ?? []);
  const distinct = common.filter((name) => new Set(valuesOf(name)).size === valuesOf(name).length);
  const stated = [node.child("discriminator").text("propertyName"), ...required];
  const name = distinct.find((each) => each === stated.find(Boolean)) ?? distinct[0];

  if (name === undefined) {
    const [shared] = common;
    const repeated = shared && valuesOf(shared).find((tag, at, all) => all.indexOf(tag) !== at);
    node.fail(
      shared === undefined
        ? NEEDS_A_TAG
        : `two members have the same tag, "${shared}": ${JSON.stringify(repeated)}`,
      choiceKeyword(node) ?? "oneOf",
    );
  }
  if (required.some((each) => each !== name)) {
    node.fail(`a union may require only its tag, "${name}"`, "required");
  }
  const [snakeName = name, other] = new Set(members.map((m) => m.offers.get(name)?.snakeName));
  if (other) node.fail(`the members spell the tag both "${snakeName}" and "${other}"`);
  union.tag = { name, snakeName };
  union.members = members.map(({ type, offers }) => ({ type, tags: offers.get(name)?.tags ?? [] }));
  if (node.has("discriminator"))
    checkDiscriminator(union, node.child("discriminator"), registry.documents);
}

/** OpenAPI's keyword, which pydantic writes. The consts decide, so it may only agree with them. */
function checkDiscriminator(union: UnionShape, node: SchemaNode, documents: Documents): void {
  const { propertyName, mapping = {}, ...rest } = node.keywords;
  const [other] = Object.keys(rest);
  if (other !== undefined) node.fail('expected only "propertyName" and "mapping"', other);
  if (propertyName !== union.tag.name) {
    node.fail(`the members' consts make "${union.tag.name}" the tag`, "propertyName");
  }
  if (!isJsonObject(mapping)) node.fail("expected an object", "mapping");
  const members = [...union.members, ...leafMembers(union)];
  for (const [tag, $ref] of Object.entries(mapping)) {
    const entry = new SchemaNode(node.file, [...node.path, "mapping", tag], { $ref });
    const chain = documents.chain(entry);
    const agrees = members.some(
      ({ type, tags }) =>
        tags.map(String).includes(tag) &&
        chain.some(({ file, pointer }) => file === type.file && pointer === type.pointer),
    );
    if (!agrees) entry.fail(`this is not the member whose "${union.tag.name}" is "${tag}"`);
  }
}

type TagOffers = Map<string, { snakeName: string; tags: Scalar[] }>;

/** The keys that could serve as this member's tag, those with a single value first. */
function tagOffers(type: NamedType, registry: Registry): TagOffers {
  const shape = resolve(type.definition);
  if (shape.kind === "union") {
    const node = registry.choices.get(shape);
    if (node) settleUnion(shape, node, registry);
    const tags = shape.members.flatMap((member) => member.tags);
    return new Map([[shape.tag.name, { snakeName: shape.tag.snakeName, tags }]]);
  }
  const fields: Field[] = shape.kind === "object" ? shape.fields : [];
  return new Map(
    fields
      .map(({ name, snakeName, shape }) => [name, { snakeName, tags: fixedValues(shape) }] as const)
      .filter(([, { tags }]) => tags.length > 0)
      .sort(([, a], [, b]) => a.tags.length - b.tags.length),
  );
}

export function fixedValues(shape: Shape): Scalar[] {
  const resolved = resolve(shape);
  return resolved.kind === "enum" ? resolved.values : [];
}
