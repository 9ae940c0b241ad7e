import type { EitherShape, Field, NamedType, Scalar, Shape, UnionShape } from "../model/model.js";
import { jsonTypes, resolve } from "../model/query.js";
import type { Registry } from "./registry.js";
import { checkEach } from "./schema-error.js";
import type { SchemaNode } from "./schema-node.js";

/** Finds each union's tag, and makes sure that a value's JSON type decides every other choice. */
export function settleChoices({ choices }: Registry): void {
  checkEach(choices, ([shape, node]) => {
    if (shape.kind === "either") settleEither(shape, node);
  });
  checkEach(choices, ([shape, node]) => {
    if (shape.kind === "union") settleUnion(shape, node, choices);
  });
}

function settleEither(either: EitherShape, node: SchemaNode): void {
  const options = either.options.flatMap(flatten);
  const enums = options.filter((option) => resolve(option).kind === "enum");
  const merged: Shape = { kind: "enum", values: [...new Set(enums.flatMap(fixedValues))] };
  const distinct = options.filter(
    (option, index) => option.kind !== "null" || options.findIndex(isNull) === index,
  );
  either.options =
    enums.length > 1 ? [merged, ...distinct.filter((each) => !enums.includes(each))] : distinct;

  const types = either.options.flatMap(jsonTypes);
  const shared = types.find((type, index) => types.indexOf(type) !== index);
  if (shared === "object") {
    node.fail("a union of objects needs a tag: a property that is a const in every member");
  }
  if (shared) node.fail(`two options are of the JSON type ${shared}, so nothing tells them apart`);
  const [only] = either.options;
  if (only && either.options.length === 1) becomeInPlace(either, only);
}

function flatten(option: Shape): Shape[] {
  const resolved = resolve(option);
  return resolved.kind === "either" ? resolved.options.flatMap(flatten) : [option];
}

function isNull(shape: Shape): boolean {
  return shape.kind === "null";
}

/** Fields already hold this object, so it must change where it is. */
function becomeInPlace(either: Partial<EitherShape>, shape: Shape): void {
  delete either.options;
  Object.assign(either, shape);
}

function settleUnion(union: UnionShape, node: SchemaNode, choices: Registry["choices"]): void {
  if (union.tag.name !== "") return;
  const members = union.members.map(({ type }) => ({ type, offers: tagOffers(type, choices) }));
  const required = node.list("required");
  const common = [...(members[0]?.offers.keys() ?? [])].filter((name) =>
    members.every(({ offers }) => offers.has(name)),
  );
  const valuesOf = (name: string): Scalar[] =>
    members.flatMap(({ offers }) => offers.get(name)?.tags ?? []);
  const distinct = common.filter((name) => new Set(valuesOf(name)).size === valuesOf(name).length);
  const name = distinct.find((each) => required.includes(each)) ?? distinct[0];

  if (name === undefined) {
    const [shared] = common;
    const repeated = shared && valuesOf(shared).find((tag, at, all) => all.indexOf(tag) !== at);
    node.fail(
      shared === undefined
        ? "a union of objects needs a tag: a property that is a const in every member"
        : `two members have the same tag, "${shared}": ${JSON.stringify(repeated)}`,
      node.has("oneOf") ? "oneOf" : "anyOf",
    );
  }
  if (required.some((each) => each !== name)) {
    node.fail(`a union may require only its tag, "${name}"`, "required");
  }
  const [snakeName = name, other] = new Set(members.map((m) => m.offers.get(name)?.snakeName));
  if (other) node.fail(`the members spell the tag both "${snakeName}" and "${other}"`);
  union.tag = { name, snakeName };
  union.members = members.map(({ type, offers }) => ({ type, tags: offers.get(name)?.tags ?? [] }));
}

type TagOffers = Map<string, { snakeName: string; tags: Scalar[] }>;

/** The keys that could serve as this member's tag, those with a single value first. */
function tagOffers(type: NamedType, choices: Registry["choices"]): TagOffers {
  const shape = resolve(type.definition);
  if (shape.kind === "union") {
    const node = choices.get(shape);
    if (node) settleUnion(shape, node, choices);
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

function fixedValues(shape: Shape): Scalar[] {
  const resolved = resolve(shape);
  return resolved.kind === "enum" ? resolved.values : [];
}
