import type { Scalar } from "../model/model.js";
import type { Choice, Discriminator } from "../normalize/schema-node.js";
import {
  type Alternatives,
  alternativesOf,
  type Branch,
  isObjectOnly,
  isScalar,
  typesOf,
} from "./choices.js";
import { type Conjunction, conjunction } from "./conjunction.js";
import { declaredKeys, valueAt } from "./properties.js";
import { fixedValues } from "./value-types.js";

/**
 * A choice as its `discriminator` divides it, for members that do not fix the tag themselves.
 * There is none if a member has no tag value, or two have the same.
 */
export function discriminate(
  choice: Choice,
  discriminator: Discriminator,
  all: Branch[],
): Alternatives | undefined {
  const { key, tags, defaultMapping } = discriminator;
  const withRule = ({ member, nodes }: Branch): Branch => {
    const rule = tags.get(member)?.rule;
    return { member, nodes: rule ? conjunction([...nodes, rule]) : nodes };
  };
  if (defaultMapping !== undefined) return { choice, branches: all.map(withRule), tag: undefined };

  const branches: Branch[] = [];
  const values = new Map<Branch, Scalar[]>();
  const taken = new Set<Scalar>();
  for (const branch of all) {
    if (!typesOf(branch.nodes).includes("object")) {
      branches.push(branch);
      continue;
    }
    let own = tagValues(branch, discriminator);
    if (own && inheritsEveryTag(branch, own, all, discriminator)) return undefined;
    // A parent comes last, and keeps the values that none of its children has.
    if (branch.member.ref?.target?.baseOf) own = own?.filter((value) => !taken.has(value));
    if (!own || own.some((value) => taken.has(value))) return undefined;
    if (own.length === 0) continue;
    for (const value of own) taken.add(value);
    const needsRule = !canBeMember(branch.nodes, key) && !allowedTags(branch.nodes, key);
    const kept = needsRule ? withRule(branch) : branch;
    branches.push(kept);
    values.set(kept, own);
  }
  const isUnion =
    values.size > 0 && [...values.keys()].every(({ nodes }) => canBeMember(nodes, key));
  return { choice, branches, tag: isUnion ? { key, values, isDiscriminator: true } : undefined };
}

/** Whether a child has all of its parent's values only because nothing says which are its own. */
function inheritsEveryTag(
  { member }: Branch,
  own: Scalar[],
  all: Branch[],
  { key, tags }: Discriminator,
): boolean {
  const parent = all.at(-1);
  if (!parent?.member.ref?.target?.baseOf || parent.member === member) return false;
  const isNamed = own.some((value) => tags.get(member)?.values.includes(String(value)));
  return !isNamed && own.length > 1 && own.length === allowedTags(parent.nodes, key)?.length;
}

/** The values that an object's own schema allows for the key, if it lists them. */
export function allowedTags(nodes: Conjunction, key: string): Scalar[] | undefined {
  const alternatives = alternativesOf(nodes);
  if (!alternatives) return fixedValues(valueAt(nodes, key))?.filter(isScalar);
  if (alternatives.tag?.key === key) return [...alternatives.tag.values.values()].flat();
  const lists = alternatives.branches
    .filter((branch) => typesOf(branch.nodes).includes("object"))
    .map((branch) => allowedTags(branch.nodes, key));
  return lists.every((list) => list !== undefined) ? [...new Set(lists.flat())] : undefined;
}

function tagValues({ member, nodes }: Branch, { key, tags }: Discriminator): Scalar[] | undefined {
  const stated = tags.get(member)?.values;
  const allowed = allowedTags(nodes, key);
  if (!allowed) {
    // A mapping's keys are strings, whatever the tag's type.
    const isNumeric = typesOf(valueAt(nodes, key)).every((type) => /^(integer|number)$/.test(type));
    if (!isNumeric) return stated;
    const numbers = stated?.map(Number);
    return numbers?.every(Number.isFinite) ? numbers : undefined;
  }
  const selected = allowed.filter((value) => stated?.includes(String(value)));
  return selected.length > 0 && !alternativesOf(nodes) ? selected : allowed;
}

/** A union's member is an object that declares the tag, or a further union with that tag. */
function canBeMember(nodes: Conjunction, key: string): boolean {
  const alternatives = alternativesOf(nodes);
  const hasTag = alternatives ? alternatives.tag?.key === key : declaredKeys(nodes).includes(key);
  return hasTag && isObjectOnly(nodes);
}
