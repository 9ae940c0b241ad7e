import type { Definition, Key, Scalar, Shape, UnionShape } from "../model/model.js";
import { refTo, withVariants } from "../model/query.js";
import {
  type Alternatives,
  alternativesOf,
  alwaysRequires,
  type Branch,
  isScalar,
  type Tag,
  typesOf,
} from "./choices.js";
import {
  type Conjunction,
  conjunction,
  constraints,
  requiredKeys,
  usesOnly,
} from "./conjunction.js";
import { allowedTags } from "./discriminate.js";
import { valueAt } from "./properties.js";
import { isOpenEnum, readListed } from "./read-enum.js";
import { directionOf } from "./read-field.js";
import { readDefinition, readNamedType, readShape, within } from "./read-shape.js";
import { branchWord } from "./type-names.js";
import { optionsIn, type Scope } from "./type-table.js";
import { fixedValues } from "./value-types.js";

/** Any JSON but null, option by option, so that a null listed beside it stays a value. */
const ANY_BUT_NULL: Shape[] = [
  { kind: "string" },
  { kind: "number" },
  { kind: "boolean" },
  { kind: "array", items: { kind: "any" }, opaque: true },
  { kind: "map", values: { kind: "any" }, opaque: true },
];

/** Object members that have a tag form a union, and any other members stand beside it. */
export function readChoice(
  scope: Scope,
  nodes: Conjunction,
  alternatives: Alternatives,
): Definition {
  const { branches, tag } = alternatives;
  warnIfIgnored(scope, alternatives);
  const others = branches.filter((branch) => !tag?.values.has(branch));
  if (tag && others.length === 0) return readUnion(scope, nodes, alternatives, tag);
  if (!branches[0]) return { kind: "never" };
  if (branches.length === 1) return readOnlyBranch(scope, branches[0]);

  const values = fixedValues(nodes);
  const isEnum = values?.every((value) => value === null || isScalar(value));
  if (values && isEnum && branches.filter((branch) => !isNull(branch)).length > 1) {
    return readListed(scope, nodes, values);
  }

  const types = others.flatMap((branch) => typesOf(branch.nodes));
  const exclusive = isExclusive(scope, alternatives) && new Set(types).size < types.length;
  const read = (branch: Branch): Shape =>
    readShape(within(scope, branchWord(branch, alternatives)), branch.nodes);
  const union =
    tag &&
    scope.table.inline(scope, nodes, "union", (inner) =>
      readUnion(inner, nodes, alternatives, tag),
    );
  const listed = [
    ...(union ? [refTo(union)] : []),
    ...(exclusive ? others.map(read) : withOpenEnum(others, read)),
  ];
  if (exclusive) return { kind: "either", options: listed, exclusive };
  const options = simplify(listed);
  return options[0] && options.length === 1 ? options[0] : { kind: "either", options };
}

function readOnlyBranch(scope: Scope, { member, nodes }: Branch): Definition {
  // `readDefinition` takes the first node for the type's own, and the member's is never named.
  return readDefinition(scope, nodes[0] === member ? nodes : conjunction([member, ...nodes]));
}

function readUnion(
  scope: Scope,
  nodes: Conjunction,
  alternatives: Alternatives,
  tag: Tag,
): UnionShape {
  const [key = { name: tag.key, snakeName: tag.key }, other] = tagSpellings(scope, nodes, tag.key);
  if (other) {
    const reason = `the members spell their tag both "${key.name}", "${key.snakeName}" and "${other.name}", "${other.snakeName}"`;
    scope.table.diagnostics.error(scope.owner, reason);
  }
  const tagRequired = alwaysRequires(nodes, tag.key);
  return {
    kind: "union",
    tag: key,
    tagRequired,
    exclusive: !tagRequired && isExclusive(scope, alternatives),
    members: [...tag.values].map(([branch, tags]) => ({
      type: readNamedType(within(scope, branchWord(branch, alternatives)), branch.nodes),
      tags,
      ...(hasOpenTag(scope, branch.nodes, tag.key, tags) && { openTag: true }),
    })),
  };
}

function hasOpenTag(scope: Scope, nodes: Conjunction, key: string, tags: Scalar[]): boolean {
  if (alternativesOf(nodes)) return false;
  const allowed = fixedValues(valueAt(nodes, key));
  return allowed?.length !== tags.length || isOpenEnum(scope, allowed);
}

/** Members can come to overlap through open enums, or by losing a required key to its direction. */
function isExclusive(scope: Scope, { choice, branches }: Alternatives): boolean {
  const losesKey = ({ nodes }: Branch): boolean =>
    [...requiredKeys(nodes)].some(
      (key) => (directionOf(scope, nodes, key) ?? scope.direction) !== scope.direction,
    );
  return choice.keyword === "oneOf" && !optionsIn(scope).openEnums && !branches.some(losesKey);
}

/** Members that each list their tag values lose nothing by it, even if two share a value. */
function warnIfIgnored({ table }: Scope, { ignored, branches }: Alternatives): void {
  if (!ignored) return;
  const objects = branches.filter(({ nodes }) => typesOf(nodes).includes("object"));
  if (objects.every(({ nodes }) => allowedTags(nodes, ignored.key)?.length === 1)) return;
  const reason = `this discriminator is ignored, because it gives some member no "${ignored.key}" of its own; list each in "mapping"`;
  table.diagnostics.warn(ignored, reason);
}

function tagSpellings(scope: Scope, nodes: Conjunction, key: string): Key[] {
  const branches = alternativesOf(nodes)?.branches.filter((b) =>
    typesOf(b.nodes).includes("object"),
  );
  const keys = branches
    ? branches.flatMap((branch) => tagSpellings(scope, branch.nodes, key))
    : [scope.table.input.keyNames.keysOf(nodes).get(key)].filter((each) => each !== undefined);
  // An alias or a variant is read only if every member has it.
  keys.sort((a, b) => withVariants(b).length - withVariants(a).length);
  return [...new Map(keys.map((each) => [`${each.name} ${each.snakeName}`, each])).values()];
}

/** Reads the branches. Listed strings beside any string become that string's known values. */
function withOpenEnum(branches: Branch[], read: (branch: Branch) => Shape): Shape[] {
  const isAnyString = ({ nodes }: Branch): boolean =>
    typesOf(nodes).join() === "string" && constraints(nodes).every((n) => usesOnly(n, ["type"]));
  const listsStrings = ({ nodes }: Branch): boolean =>
    typesOf(nodes).join() === "string" && fixedValues(nodes) !== undefined;
  const open = branches.find(isAnyString);
  const lists = branches.filter(listsStrings);
  if (!open || lists.length === 0) return branches.map(read);
  const knownValues = [...new Set(lists.flatMap(({ nodes }) => fixedValues(nodes) as string[]))];
  return branches
    .filter((branch) => !listsStrings(branch))
    .map((branch) => (branch === open ? { kind: "string", knownValues } : read(branch)));
}

/** Flattens inline choices, and drops the options that another covers: `int | float` is a number. */
function simplify(listed: Shape[]): Shape[] {
  const options = listed.flatMap((option) =>
    option.kind === "either" && !option.exclusive && !option.checks ? option.options : option,
  );
  const isBare = (option: Shape): boolean => Object.keys(option).length === 1;
  const bare = new Set(options.filter(isBare).map(({ kind }) => kind));
  if (options.length === 2 && bare.has("any") && bare.has("null"))
    return [...ANY_BUT_NULL, { kind: "null" }];
  const isCovered = (option: Shape, index: number): boolean => {
    if (isBare(option) && options.findIndex((o) => isBare(o) && o.kind === option.kind) < index)
      return true;
    if ("bigint" in option) return false;
    if (option.kind === "enum")
      return option.values.every((value) => bare.has(typeof value as "string"));
    return option.kind === "integer"
      ? bare.has("number")
      : !isBare(option) && bare.has(option.kind);
  };
  const orInteger = options.some(({ kind }) => kind === "integer");
  return mergeEnums(options.filter((option, index) => !isCovered(option, index))).map((option) =>
    orInteger && option.kind === "number" && isBare(option) ? { ...option, orInteger } : option,
  );
}

function mergeEnums(options: Shape[]): Shape[] {
  const enums = options.flatMap((option) =>
    option.kind === "enum" && !option.checks ? option : [],
  );
  if (enums.length < 2) return options;
  const merged: Shape = {
    kind: "enum",
    values: [...new Set(enums.flatMap(({ values }) => values))],
  };
  return [merged, ...options.filter((option) => !enums.some((each) => each === option))];
}

function isNull({ nodes }: Branch): boolean {
  return typesOf(nodes).join() === "null";
}
