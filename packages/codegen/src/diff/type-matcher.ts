import type { Definition, NamedType } from "../model/model.js";
import { leafMembers, typeId } from "../model/query.js";
import type { Matcher } from "./context.js";

/** Works out which type of NEW each type of OLD has become. */
export class TypeMatcher implements Matcher {
  /** From OLD to NEW. Grows as references reveal renames. */
  readonly matches = new Map<NamedType, NamedType>();
  /** The types of OLD that have no match so far. */
  readonly removed: Set<NamedType>;
  /** The types of NEW that have no match so far. */
  readonly added: Set<NamedType>;
  /** The types of OLD in whose place something else was found. */
  readonly replaced = new Set<NamedType>();

  constructor(before: NamedType[], after: NamedType[]) {
    this.removed = new Set(before);
    this.added = new Set(after);
    this.matchBy(typeId, (type) => !isInlineMember(type));
    this.matchBy(() => "root", isDocumentRoot);
  }

  isMatch(before: Definition, after: Definition): boolean {
    const news = namesOf(after);
    return namesOf(before).some((old) => news.some((type) => this.matches.get(old) === type));
  }

  /** A removed type whose place an added one takes has been renamed. */
  matchInPlace(before: Definition, after: Definition): boolean {
    for (const type of namesOf(before)) this.replaced.add(type);
    if (this.isMatch(before, after)) return true;
    const old = namesOf(before).find((type) => this.removed.has(type));
    const type = namesOf(after).find((each) => this.added.has(each));
    if (old && type) this.match(old, type);
    return Boolean(old && type);
  }

  /** Matches the types that no reference led to: by their name, or else by their keys. */
  matchRemaining(): void {
    this.matchBy(typeId, () => true);
    this.matchBy((type) => type.name, isTopLevel);
    this.matchBy(summarize, isTopLevel);
  }

  private matchBy(keyOf: (type: NamedType) => string, filter: (type: NamedType) => boolean): void {
    const candidates = new Map([...this.added].filter(filter).map((type) => [keyOf(type), type]));
    for (const old of [...this.removed].filter(filter)) {
      const type = candidates.get(keyOf(old));
      if (type && this.added.has(type)) this.match(old, type);
    }
  }

  private match(old: NamedType, type: NamedType): void {
    this.matches.set(old, type);
    this.removed.delete(old);
    this.added.delete(type);
  }
}

/** Whether data is stored as this type: a file's own, or a definition in a file that has none. */
export function isTopLevel(type: NamedType): boolean {
  const { document } = type.family;
  if (!document) return type.pointer === "";
  if (document.root) return isDocumentRoot(type);
  return /^\/(\$defs|definitions|components\/schemas)\/[^/]*$/.test(type.pointer);
}

function isDocumentRoot(type: NamedType): boolean {
  return type.family.document?.root === type;
}

/** Such a type may be named after its position, so its name passes to another when one is added. */
function isInlineMember({ pointer }: NamedType): boolean {
  return /\/(anyOf|oneOf)\/\d+(\/|$)/.test(pointer);
}

/** The type that a shape refers to, then those that it is an alias of. */
function namesOf(shape: Definition): NamedType[] {
  return shape.kind === "ref" ? [shape.target, ...namesOf(shape.target.definition)] : [];
}

/** A type's keys, tags or values. For a type without any, its id. */
function summarize(type: NamedType): string {
  const { definition: shape } = type;
  const parts = [
    ...(shape.kind === "object" ? shape.fields.map((field) => field.name) : []),
    ...(shape.kind === "union" ? leafMembers(shape).flatMap((member) => member.tags) : []),
    ...(shape.kind === "enum" ? shape.values : []),
  ];
  return parts.length > 0 ? JSON.stringify([shape.kind, parts.sort()]) : typeId(type);
}
