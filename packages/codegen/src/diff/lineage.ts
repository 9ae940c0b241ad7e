import type { Definition, Model, NamedType } from "../model/model.js";
import { allTypes, leafMembers, typeId } from "../model/query.js";

/** Which type of NEW each type of OLD has become. */
export class Lineage {
  /** Grows as references reveal renames. */
  readonly successors = new Map<NamedType, NamedType>();
  /** The types of OLD that have no successor so far. */
  readonly removed = new Set<NamedType>();
  /** The types of NEW that succeed none so far. */
  readonly added: Set<NamedType>;
  /** The types of OLD in whose place something else was found. */
  readonly replaced = new Set<NamedType>();

  constructor(before: Model, after: Model) {
    const byId = new Map(allTypes(after).map((type) => [typeId(type), type]));
    this.added = new Set(byId.values());
    for (const type of allTypes(before)) {
      const namesake = byId.get(typeId(type));
      if (namesake) this.link(type, namesake);
      else this.removed.add(type);
    }
  }

  /**
   * Whether two shapes in the same place name a type and its successor, which are compared on
   * their own. A removed type whose place an added one takes has been renamed.
   */
  follows(before: Definition, after: Definition): boolean {
    const [olds, news] = [namesOf(before), namesOf(after)];
    for (const type of olds) this.replaced.add(type);
    if (olds.some((old) => news.some((type) => this.successors.get(old) === type))) return true;
    const old = olds.find((type) => this.removed.has(type));
    const successor = news.find((type) => this.added.has(type));
    if (old && successor) this.link(old, successor);
    return Boolean(old && successor);
  }

  /** Finds the renamed files that no reference led to: by their name, or else by their keys. */
  linkLookalikes(): void {
    for (const likeness of [(type: NamedType): string => type.name, outline]) {
      const candidates = new Map([...this.added].filter(isFile).map((t) => [likeness(t), t]));
      for (const old of [...this.removed].filter(isFile)) {
        const successor = candidates.get(likeness(old));
        if (successor && this.added.has(successor)) this.link(old, successor);
      }
    }
  }

  private link(old: NamedType, successor: NamedType): void {
    this.successors.set(old, successor);
    this.removed.delete(old);
    this.added.delete(successor);
  }
}

export function isFile(type: NamedType): boolean {
  return type.pointer === "";
}

/** The type that a shape refers to, then those that it is an alias of. */
function namesOf(shape: Definition): NamedType[] {
  return shape.kind === "ref" ? [shape.target, ...namesOf(shape.target.definition)] : [];
}

/** A type's keys, tags or values. One that has none of those looks like no other. */
function outline(type: NamedType): string {
  const { definition: shape } = type;
  const parts = [
    ...(shape.kind === "object" ? shape.fields.map((field) => field.name) : []),
    ...(shape.kind === "union" ? leafMembers(shape).flatMap((member) => member.tags) : []),
    ...(shape.kind === "enum" ? shape.values : []),
  ];
  return parts.length > 0 ? JSON.stringify([shape.kind, parts.sort()]) : typeId(type);
}
