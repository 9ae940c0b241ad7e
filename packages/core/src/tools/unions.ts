import type { Schema } from "@cfworker/json-schema";
import { isRecord } from "@turnwire/validators/internal";
import type { Checker } from "./checker.js";
import type { Subschema } from "./subschemas.js";
import { allowedValues } from "./wording.js";

/** A schema with those it refers to merged in. It serves to describe, never to validate. */
export function resolve(checker: Checker, schema: Subschema | undefined): Schema {
  let merged: Schema = {};
  const seen = new Set<Schema>();
  for (
    let next = schema;
    typeof next === "object" && !seen.has(next);
    next = checker.target(next)
  ) {
    seen.add(next);
    merged = { ...next, ...merged };
  }
  return merged;
}

/** The members of a union, with nested unions flattened, each of them once. */
export function flattenUnion(
  checker: Checker,
  members: Subschema[],
  seen = new Set<Subschema[]>(),
): Subschema[] {
  if (seen.has(members)) return [];
  seen.add(members);
  return members.flatMap((member) => {
    const { anyOf, oneOf, type, properties } = resolve(checker, member);
    const inner = anyOf ?? oneOf;
    return inner && !type && !properties ? flattenUnion(checker, inner, seen) : member;
  });
}

/** Whether a member is of the value's JSON type, and lists the value if it lists any. */
export function couldBeMeant(checker: Checker, value: unknown, member: Subschema): boolean {
  const schema = resolve(checker, member);
  const typeAndValues = { type: schema.type, enum: allowedValues(schema) };
  return member !== false && checker.fits(value, typeAndValues);
}

/** The key for which every member lists its values, and not all the same ones. */
export function findTag(checker: Checker, members: Subschema[]): string | undefined {
  const keys = Object.keys(resolve(checker, members[0]).properties ?? {});
  return keys.find((key) => {
    const lists = members.map((member) => tagValues(checker, member, key));
    return lists.every(Boolean) && new Set(lists.map((list) => JSON.stringify(list))).size > 1;
  });
}

export function tagValues(checker: Checker, member: Subschema, tag: string): unknown[] | undefined {
  return allowedValues(resolve(checker, resolve(checker, member).properties?.[tag]));
}

/** The member that declares most of the value's keys and lacks the fewest; the first on a tie. */
export function closest(checker: Checker, value: unknown, members: Subschema[]): Subschema {
  const keys = isRecord(value) ? value : {};
  const has = (key: string): boolean => Object.hasOwn(keys, key);
  const score = (member: Subschema): number => {
    const { properties = {}, required = [] } = resolve(checker, member);
    const lacking = required.filter((key) => !has(key)).length;
    return Object.keys(properties).filter(has).length - lacking / (required.length + 1);
  };
  return members.reduce((best, member) => (score(member) > score(best) ? member : best));
}
