import type { Field, NamedType, UnionMember, UnionShape } from "../model/model.js";
import { resolve } from "../model/query.js";

/** The fields of an object type, or of the one that it is a second name for. */
export function fieldsOf(type: NamedType): Field[] {
  const shape = resolve(type.definition);
  return shape.kind === "object" ? shape.fields : [];
}

export function tagFieldOf(member: UnionMember, { tag }: UnionShape): Field | undefined {
  return fieldsOf(member.type).find(({ name }) => name === tag.name);
}
