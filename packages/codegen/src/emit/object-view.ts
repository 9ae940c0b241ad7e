import type { Field, NamedType, UnionMember, UnionShape } from "../model/model.js";
import { fieldsIn, leafMembers, withVariants } from "../model/query.js";

/** The fields of an object type, or of the one that it is a second name for. */
export function fieldsOf(type: NamedType): Field[] {
  return fieldsIn(type.definition);
}

export function tagFieldOf(member: UnionMember, { tag }: UnionShape): Field | undefined {
  return fieldsOf(member.type).find(({ name }) => name === tag.name);
}

/** Every key under which a union's tag is read. */
export function tagKeys(union: UnionShape): string[] {
  const former = leafMembers(union).flatMap(
    (member) => tagFieldOf(member, union)?.formerNames ?? [],
  );
  return [...new Set([union.tag, ...former].flatMap(withVariants))];
}
