import type { Definition, ObjectShape, Scalar } from "../model/model.js";
import { leafMembers, resolve } from "../model/query.js";
import { compareKeys, type Key } from "./compare-fields.js";
import { compareObjects } from "./compare-objects.js";
import { valuesOf } from "./compare-scalars.js";
import type { Site } from "./site.js";
import { quote, wasAndIs } from "./wording.js";

interface Tagged {
  tag: Key;
  members: Map<Scalar, Definition>;
}

/** Compares a union with another, or with an object. Members are matched by tag, not by name. */
export function compareUnions(site: Site, before: Definition, after: Definition): void {
  const [oldTag, newTag] = [tagOf(before), tagOf(after)];
  if (oldTag !== undefined && newTag !== undefined && oldTag !== newTag) {
    site.report("union-tag-changed", `the tag was ${quote(oldTag)}, is now ${quote(newTag)}`);
    return;
  }
  const name = oldTag ?? newTag ?? "";
  const [old, next] = [asTagged(before, name), asTagged(after, name)];
  if (!old || !next) {
    site.report("type-changed", wasAndIs(before, after));
    return;
  }

  compareKeys(site.field(name), old.tag, next.tag, false);
  for (const [tag, member] of old.members) {
    const successor = next.members.get(tag);
    if (!successor) {
      site.report("union-member-removed", `the member ${quote(tag)} is removed`);
    } else if (!site.lineage.follows(member, successor)) {
      const place = site.inside(`(${quote(tag)})`);
      compareObjects(place, withoutField(member, name), withoutField(successor, name));
    }
  }
  const rule = oldTag === undefined ? "type-widened" : "union-member-added";
  for (const tag of next.members.keys()) {
    if (!old.members.has(tag)) site.report(rule, `the member ${quote(tag)} is added`);
  }
}

function tagOf(definition: Definition): string | undefined {
  const shape = resolve(definition);
  return shape.kind === "union" ? shape.tag.name : undefined;
}

/** An object that has the tag counts as a union of one, in which the tag need not be required. */
function asTagged(definition: Definition, name: string): Tagged | undefined {
  const shape = resolve(definition);
  if (shape.kind === "union") {
    const members = leafMembers(shape).flatMap(({ type, tags }) =>
      tags.map((tag): [Scalar, Definition] => [tag, { kind: "ref", target: type }]),
    );
    return { tag: { ...shape.tag, presence: "required" }, members: new Map(members) };
  }
  const tag = shape.kind === "object" ? shape.fields.find((f) => f.name === name) : undefined;
  const values = tag ? valuesOf(tag.shape) : [];
  if (!tag || values.length === 0) return undefined;
  return { tag, members: new Map(values.map((value) => [value, definition])) };
}

function withoutField(member: Definition, name: string): ObjectShape {
  const object = resolve(member) as ObjectShape;
  return { ...object, fields: object.fields.filter((field) => field.name !== name) };
}
