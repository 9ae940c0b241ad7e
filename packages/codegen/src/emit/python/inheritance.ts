import { memoize } from "../../model/graph.js";
import type { NamedType, ObjectShape } from "../../model/model.js";
import { fieldsOf } from "../object-view.js";
import { attributeNames } from "./names.js";

interface Ancestry {
  bases: NamedType[];
  /** Python's method resolution order, starting with the type itself. */
  order: NamedType[];
}

/** The types that `allOf` extends, as far as Python can inherit from them together. */
export function baseClasses(type: NamedType): NamedType[] {
  return ancestryOf(type).bases;
}

/** The attributes that a class inherits, in pydantic's order. */
export function inheritedAttributes(type: NamedType): string[] {
  const ancestors = ancestryOf(type).order.slice(1).reverse();
  return ancestors.flatMap((each) => [...attributeNames(fieldsOf(each)).values()]);
}

const ancestryOf = memoize((type: NamedType): Ancestry => {
  const { definition } = type;
  const parents = definition.kind === "object" ? definition.parents : [];
  const usable = [...new Set(parents)].filter((parent) => canInherit(type, parent));
  const isRedundant = (parent: NamedType): boolean =>
    usable.some((other) => ancestryOf(other).order.includes(parent, 1));
  let ancestry: Ancestry = { bases: [], order: [type] };
  for (const parent of usable.filter((each) => !isRedundant(each))) {
    const bases = [...ancestry.bases, parent];
    const order = linearize([...bases.map((base) => ancestryOf(base).order), bases]);
    if (order) ancestry = { bases, order: [type, ...order] };
  }
  return ancestry;
});

/** The child must give each key the parent's attribute, and keep its rule on undeclared keys. */
function canInherit(child: NamedType, parent: NamedType): boolean {
  const [own, base] = [child.definition, parent.definition];
  if (own.kind !== "object" || base.kind !== "object") return false;
  const baseRule = extraKeyRule(base);
  const keepsRule = baseRule === "unknown" || baseRule === extraKeyRule(own);
  const attributes = new Map(
    [...attributeNames(own.fields)].map(([{ name }, attribute]) => [name, attribute]),
  );
  const inherited = [...attributeNames(base.fields)];
  return (
    keepsRule && inherited.every(([{ name }, attribute]) => attributes.get(name) === attribute)
  );
}

function extraKeyRule({ patterns, closed, rest }: ObjectShape): string {
  if (patterns.length > 0) return "patterns";
  if (closed) return "closed";
  return rest && (rest.kind !== "any" || rest.checks) ? "typed" : "unknown";
}

/** The C3 merge. Undefined where Python would refuse the class. */
function linearize(lists: NamedType[][]): NamedType[] | undefined {
  const merged: NamedType[] = [];
  for (let rest = lists; rest.some((list) => list.length > 0); ) {
    const heads = rest.flatMap((list) => list.slice(0, 1));
    const next = heads.find((head) => !rest.some((list) => list.includes(head, 1)));
    if (!next) return undefined;
    merged.push(next);
    rest = rest.map((list) => (list[0] === next ? list.slice(1) : list));
  }
  return merged;
}
