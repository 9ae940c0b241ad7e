import { memoize } from "../model/graph.js";
import type { Json, Scalar } from "../model/model.js";
import type { TypeName } from "../normalize/keywords.js";
import { extendsItsUnion } from "../normalize/link.js";
import type { Choice, Discriminator, SchemaNode } from "../normalize/schema-node.js";
import {
  type Conjunction,
  conjunction,
  constraints,
  expand,
  requiredKeys,
  usesAny,
  usesOnly,
} from "./conjunction.js";
import { discriminate } from "./discriminate.js";
import { declaredKeys, valueAt } from "./properties.js";
import { fixedValues, ownTypes, statedTypes } from "./value-types.js";

/** An `anyOf` or `oneOf`, with what stands beside it merged into each member. */
export interface Alternatives {
  choice: Choice;
  /** Only the members that some value can fit. */
  branches: Branch[];
  /** Set where a key tells all the object members apart. */
  tag: Tag | undefined;
  /** A discriminator that does not tell the members apart. */
  ignored?: Discriminator;
}

export interface Branch {
  member: SchemaNode;
  nodes: Conjunction;
}

export interface Tag {
  /** As the source spells it. */
  key: string;
  values: Map<Branch, Scalar[]>;
  /** Set where only a `discriminator` gives the values. That makes the key required. */
  isDiscriminator?: true;
}

/** Merging into more members than this would multiply the types, so such choices become checks. */
const MAX_MERGED_BRANCHES = 200;

/** A choice whose members use none of these only restricts a shape, and so is a check. */
const SHAPING = [
  "type",
  "enum",
  "properties",
  "patternProperties",
  "additionalProperties",
  "items",
  "prefixItems",
];

/** The choice that gives these nodes their shape, if there is one. */
export const alternativesOf = memoize((nodes: Conjunction): Alternatives | undefined => {
  const plain = plainAlternativesOf(nodes);
  const discriminator = plain?.choice.discriminator;
  if (!plain || !discriminator || plain.tag?.key === discriminator.key) return plain;
  return (
    discriminate(plain.choice, discriminator, plain.branches) ?? {
      ...plain,
      ignored: discriminator,
    }
  );
});

function plainAlternativesOf(nodes: Conjunction): Alternatives | undefined {
  const holder = nodes.find(isShapingChoice);
  if (!holder?.choice) return undefined;
  const { choice } = holder;
  const siblings = constraints(nodes).filter((node) => node !== holder);
  const required = [...requiredKeys(nodes)];
  const alone = choice.members.map((member) => ({ member, nodes: expand(member) }));

  // A union that only requires its tag keeps its members as they are.
  const tag = findTag(choice, alone, required);
  if (alone.every((b) => siblings.every((node) => isImplied(node, b.nodes, tag?.key)))) {
    return { choice, branches: alone.filter(isPossible), tag };
  }
  if (countBranches(nodes) > MAX_MERGED_BRANCHES && !siblings.every((n) => usesOnly(n, ["type"]))) {
    return undefined;
  }
  const branches = alone
    .map(({ member, nodes: own }) => ({
      member,
      nodes: conjunction([...siblings.filter((node) => !isImplied(node, own)), ...own]),
    }))
    .filter(isPossible);
  return { choice, branches, tag: findTag(choice, branches, required) };
}

/** The types that a value can have. */
export const typesOf = memoize((nodes: Conjunction): TypeName[] => {
  const branches = alternativesOf(nodes)?.branches;
  if (branches) return [...new Set(branches.flatMap((branch) => typesOf(branch.nodes)))];
  return fixedValues(nodes)?.length === 0 ? [] : statedTypes(nodes);
});

export function isObjectOnly(nodes: Conjunction): boolean {
  return typesOf(nodes).join() === "object";
}

/** Whether `node` demands only a type and keys that `nodes` demand too, or else the tag. */
export function isImplied(node: SchemaNode, nodes: Conjunction, tag?: string): boolean {
  if (!usesOnly(node, ["type", "required"])) return false;
  const [allowed] = ownTypes(node);
  const types = typesOf(nodes);
  // `properties` alone means an object, but not beside a `type` that allows more.
  const isStated = allowed?.length === 1 || usesAny(nodes, ["type", "enum", "anyOf", "oneOf"]);
  return (
    (!allowed || (isStated && types.every((type) => allowed.includes(type)))) &&
    (!types.includes("object") ||
      (node.assertions.required ?? []).every((key) => key === tag || requiredKeys(nodes).has(key)))
  );
}

/** Whether every object that fits must have the key. */
export function alwaysRequires(nodes: Conjunction, key: string): boolean {
  const tag = alternativesOf(nodes)?.tag;
  if (requiredKeys(nodes).has(key) || (tag?.isDiscriminator && tag.key === key)) return true;
  const objects = alternativesOf(nodes)?.branches.filter((b) =>
    typesOf(b.nodes).includes("object"),
  );
  return objects?.every((branch) => alwaysRequires(branch.nodes, key)) ?? false;
}

function isPossible({ nodes }: Branch): boolean {
  return typesOf(nodes).length > 0;
}

const isShapingChoice = memoize(
  ({ choice }: SchemaNode): boolean =>
    choice?.members.map(expand).some((m) => usesAny(m, SHAPING) || m.some(isShapingChoice)) ??
    false,
);

const countBranches = memoize((nodes: Conjunction): number =>
  nodes.filter(isShapingChoice).reduce((product, { choice }) => {
    const counts = choice?.members.map((m) => (extendsItsUnion(m) ? 1 : countBranches(expand(m))));
    return product * (counts ?? []).reduce((sum, count) => sum + count, 0);
  }, 1),
);

function findTag(choice: Choice, branches: Branch[], required: string[]): Tag | undefined {
  const objects = branches.filter(({ nodes }) => typesOf(nodes).includes("object"));
  const isMarkedAsUnion = choice.discriminator !== undefined || required.length > 0;
  if (objects.length < (choice.members.length === 1 && isMarkedAsUnion ? 1 : 2)) return undefined;
  const offers = objects.map((branch) => [branch, fixedKeys(branch.nodes)] as const);
  const usable = [...(offers[0]?.[1].keys() ?? [])].filter((key) => {
    const values = offers.flatMap(([, keys]) => keys.get(key) ?? []);
    return offers.every(([, keys]) => keys.has(key)) && new Set(values).size === values.length;
  });
  const key = [choice.discriminator?.key, ...required, ...usable].find((k) =>
    usable.includes(k as string),
  );
  if (typeof key !== "string") return undefined;
  return { key, values: new Map(offers.map(([branch, keys]) => [branch, keys.get(key) ?? []])) };
}

/** The keys that could serve as a member's tag, with their values. The fewest values come first. */
const fixedKeys = memoize((nodes: Conjunction): Map<string, Scalar[]> => {
  if (!isObjectOnly(nodes)) return new Map();
  const alternatives = alternativesOf(nodes);
  if (alternatives) {
    const {
      tag,
      branches: [first, second],
    } = alternatives;
    if (tag) return new Map([[tag.key, [...tag.values.values()].flat()]]);
    return first && !second ? fixedKeys(first.nodes) : new Map();
  }
  if (usesAny(nodes, ["enum"])) return new Map();
  const entries = declaredKeys(nodes).flatMap((key) => {
    const values = fixedValues(valueAt(nodes, key)) ?? [];
    return values.length > 0 && values.every(isScalar) ? [[key, values] as const] : [];
  });
  return new Map(entries.sort(([, a], [, b]) => a.length - b.length));
});

export function isScalar(value: Json): value is Scalar {
  return typeof value !== "object";
}
