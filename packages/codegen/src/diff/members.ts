import { memoize } from "../model/graph.js";
import type { Definition, Field, Key, Scalar, UnionMember, UnionShape } from "../model/model.js";
import { acceptedKeys, fieldsIn, refTo, resolve, typeId } from "../model/query.js";
import type { Matcher } from "./context.js";
import { describe, quote } from "./describe.js";
import { MemberIndex } from "./member-index.js";
import { isSameShape } from "./same-shape.js";

/** One side of a comparison, as the members that a value is tried against in order. */
export interface MemberList {
  members: Member[];
  index: MemberIndex;
  /** `oneOf`: a value that fits two members is refused. */
  exclusive: boolean;
}

export interface Member {
  shape: Definition;
  position: number;
  /** For messages and paths: a constant that only this member has, its type's name, or its kind. */
  name: string;
  /** The same member on the other side. */
  match?: Member;
  /** For a member without a match: one on the other side that takes all its values. */
  fallback?: Member | undefined;
}

/** The members of both sides, with those that correspond matched. */
export function matchMembers(
  matcher: Matcher,
  before: Definition,
  after: Definition,
): [old: MemberList, next: MemberList] {
  const isOldListed = lists(after, before);
  const old = isOldListed ? listOf([before]) : membersOf(before, after);
  const next = !isOldListed && lists(before, after) ? listOf([after]) : membersOf(after, before);
  const tests = [(a: Definition, b: Definition) => matcher.isMatch(a, b), ...SIMILARITY_TESTS];
  const matchAmong = (candidatesFor: (member: Member) => Member[]): void => {
    for (const isSimilar of tests) {
      for (const member of old.members.filter(({ match }) => !match)) {
        const isMatch = (other: Member) => !other.match && isSimilar(member.shape, other.shape);
        const match = candidatesFor(member).find(isMatch);
        if (match) [member.match, match.match] = [match, member];
      }
    }
  };
  // The likely pairs come first, so that only a few members are tried against all the rest.
  const byName = new Map(next.members.map((member) => [member.name, member]));
  matchAmong(({ name, shape }) => [byName.get(name) ?? [], next.index.candidatesFor(shape)].flat());
  const rest = next.members.filter(({ match }) => !match);
  matchAmong(() => rest);
  return [old, next];
}

/** The objects of a union, each with the tag as the union demands it. */
export const objectsOf = memoize((union: UnionShape): Definition[] =>
  union.members.flatMap((member) => {
    const shape = resolve(member.type.definition);
    const objects = shape.kind === "union" ? objectsOf(shape) : [refTo(member.type)];
    return union.tagRequired ? objects.map((each) => withTag(each, union.tag, member)) : objects;
  }),
);

function withTag(object: Definition, key: Key, { openTag, tags }: UnionMember): Definition {
  const shape = resolve(object);
  const tag = fieldsIn(shape).find(({ name }) => name === key.name);
  if (shape.kind !== "object" || !tag || (tag.presence === "required" && !openTag)) return object;
  const demanded: Field = {
    ...tag,
    shape: openTag ? { kind: "enum", values: tags } : tag.shape,
    presence: "required",
    default: undefined,
  };
  return { ...shape, fields: shape.fields.map((field) => (field === tag ? demanded : field)) };
}

/** A tagged union that stands among other members is opened, unless `other` lists it too. */
function membersOf(definition: Definition, other: Definition): MemberList {
  const shape = resolve(definition);
  if (shape.kind === "union") return listOf(objectsOf(shape), shape.exclusive);
  if (shape.kind !== "either") return listOf([definition]);
  const exclusive = shape.exclusive ?? false;
  const options = shape.options.flatMap((option) => {
    const union = resolve(option);
    if (union.kind !== "union" || lists(other, option) || isSameName(other, option)) return option;
    return union.tagRequired || union.exclusive === exclusive ? objectsOf(union) : option;
  });
  return listOf(options, exclusive);
}

function listOf(shapes: Definition[], exclusive = false): MemberList {
  const counts = new Map<string, number>();
  for (const constant of shapes.flatMap(constantsOf).map(String)) {
    counts.set(constant, (counts.get(constant) ?? 0) + 1);
  }
  const members = shapes.map((shape, position) => {
    const tag = constantsOf(shape).find((constant) => counts.get(String(constant)) === 1);
    return { shape, position, name: tag ? quote(tag[1]) : nameOf(shape) };
  });
  return { members, index: new MemberIndex(members), exclusive };
}

export function nameOf(shape: Definition): string {
  if (shape.kind === "ref") return shape.target.name;
  if (shape.kind === "array") return `list of ${nameOf(shape.items)}`;
  const detail = shape.kind === "string" ? (shape.format ?? shape.pattern) : undefined;
  return detail === undefined ? describe(shape).replace(/^an? /, "") : `string ${quote(detail)}`;
}

function lists(choice: Definition, option: Definition): boolean {
  const shape = resolve(choice);
  return shape.kind === "either" && shape.options.some((each) => isSameName(each, option));
}

function isSameName(one: Definition, other: Definition): boolean {
  return one.kind === "ref" && other.kind === "ref" && typeId(one.target) === typeId(other.target);
}

/** From the surest sign that two members correspond to the weakest. */
const SIMILARITY_TESTS: ((one: Definition, other: Definition) => boolean)[] = [
  isSameShape,
  (one, other) => isSameSort(one, other) && `${keysOf(one)}` === `${keysOf(other)}`,
  (one, other) => isSameSort(one, other) && sharesKey(one, other),
];

function isSameSort(one: Definition, other: Definition): boolean {
  const sortOf = (shape: Definition): string => {
    const { kind } = resolve(shape);
    return kind === "integer" ? "number" : kind;
  };
  return sortOf(one) === sortOf(other) && isSameTags(one, other);
}

/** False if a key has one constant in the first and another in the second. */
function isSameTags(one: Definition, other: Definition): boolean {
  const constants = new Map(constantsOf(other));
  return constantsOf(one).every(([key, value]) => (constants.get(key) ?? value) === value);
}

function sharesKey(one: Definition, other: Definition): boolean {
  const keys = new Set(fieldsIn(other).flatMap(acceptedKeys));
  return keysOf(one).some((key) => keys.has(key));
}

function keysOf(definition: Definition): string[] {
  return fieldsIn(definition)
    .map(({ name }) => name)
    .sort();
}

function constantsOf(definition: Definition): [key: string, value: Scalar][] {
  return fieldsIn(definition).flatMap((field) => {
    const shape = resolve(field.shape);
    const [value, other] = shape.kind === "enum" ? shape.values : [];
    return value !== undefined && other === undefined ? [[field.name, value]] : [];
  });
}
