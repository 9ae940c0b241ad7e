import type { Definition, Key, ObjectShape, Scalar, UnionShape } from "../model/model.js";
import { fieldAt, leafMembers, refTo, resolve, spellings } from "../model/query.js";
import { compareKeys, type FieldKey } from "./compare-fields.js";
import { compareMembers } from "./compare-members.js";
import { compareObjects } from "./compare-objects.js";
import { valuesOf } from "./compare-scalars.js";
import type { DiffContext } from "./context.js";
import { quote } from "./describe.js";
import { nameOf } from "./members.js";
import { isSameShape } from "./same-shape.js";

interface Tagged {
  tag: FieldKey;
  members: Map<Scalar, Definition>;
}

/** Compares a tagged union with another, or with an object. Members are matched by tag. */
export function compareUnions(at: DiffContext, before: Definition, after: Definition): void {
  const [oldUnion, newUnion] = [asUnion(before), asUnion(after)];
  if (oldUnion && newUnion && !keepsTag(newUnion, oldUnion.tag)) {
    const [was, is] = [oldUnion, newUnion].map(({ tag }) => quote(tag.name));
    at.report("union-tag-changed", `the tag was ${was}, is now ${is}`);
    return;
  }
  const name = (oldUnion ?? newUnion)?.tag.name ?? "";
  const [old, next] = [asTagged(before, name), asTagged(after, name)];
  if (!old || !next) {
    compareMembers(at, before, after);
    return;
  }

  const formerNames = old.tag.name === next.tag.name ? next.tag.formerNames : [old.tag];
  compareKeys(at.field(next.tag.name), old.tag, { ...next.tag, formerNames });
  // Only a discriminator's mapping can move a tag without an edit to the members.
  const isMapped = [oldUnion, newUnion].some((union) => union?.members.some((m) => m.openTag));
  for (const [tag, member] of old.members) {
    const match = next.members.get(tag);
    if (!match) {
      at.report("union-member-removed", `the member ${quote(tag)} is removed`);
    } else if (isMapped && isReassigned(at, member, match, [old, next])) {
      at.report(
        "tag-reassigned",
        `the tag ${quote(tag)} now selects ${nameOf(match)}, not ${nameOf(member)}`,
      );
    } else if (!at.matcher.matchInPlace(member, match)) {
      const place = at.inside(`(${quote(tag)})`);
      compareObjects(place, withoutTag(member, old.tag), withoutTag(match, next.tag));
    }
  }
  const rule = oldUnion ? "union-member-added" : "type-widened";
  for (const tag of next.members.keys()) {
    if (!old.members.has(tag)) at.report(rule, `the member ${quote(tag)} is added`);
  }
}

/** Whether the two are different types, of which one is a member in both versions. */
function isReassigned(
  { matcher }: DiffContext,
  member: Definition,
  match: Definition,
  [old, next]: [Tagged, Tagged],
): boolean {
  if (matcher.isMatch(member, match) || isSameShape(member, match)) return false;
  return (
    [...next.members.values()].some((other) => matcher.isMatch(member, other)) ||
    [...old.members.values()].some((other) => matcher.isMatch(other, match))
  );
}

function asUnion(definition: Definition): UnionShape | undefined {
  const shape = resolve(definition);
  return shape.kind === "union" ? shape : undefined;
}

/** Whether the key is still the union's tag, or every member lists it as a former name of the tag. */
function keepsTag(union: UnionShape, key: Key): boolean {
  if (union.tag.name === key.name) return true;
  const objects = leafMembers(union).map(({ type }) => resolve(type.definition) as ObjectShape);
  return objects.every((object) =>
    spellings(key).every((each) => fieldAt(object, each)?.name === union.tag.name),
  );
}

/**
 * Nothing for a union whose tag is optional, since the tag alone does not select its member.
 * An object that has the tag counts as a union of one.
 */
function asTagged(definition: Definition, name: string): Tagged | undefined {
  const shape = resolve(definition);
  if (shape.kind === "union") {
    if (!shape.tagRequired) return undefined;
    const members = leafMembers(shape).flatMap(({ type, tags }) =>
      tags.map((tag) => [tag, refTo(type)] as const),
    );
    const tag: FieldKey = { ...shape.tag, presence: "required", formerNames: [] };
    return { tag, members: new Map(members) };
  }
  const tag = shape.kind === "object" ? shape.fields.find((f) => f.name === name) : undefined;
  if (!tag || resolve(tag.shape).kind !== "enum") return undefined;
  return { tag, members: new Map(valuesOf(tag.shape).map((value) => [value, definition])) };
}

function withoutTag(member: Definition, tag: FieldKey): ObjectShape {
  const object = resolve(member) as ObjectShape;
  return { ...object, fields: object.fields.filter((field) => field.name !== tag.name) };
}
