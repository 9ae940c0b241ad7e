import type { NamedType } from "../../model/model.js";
import { descendants, isRecursive } from "../../model/query.js";

// pydantic copies a type's schema to each place that uses it, and builds it by recursion. Types
// that share other types can therefore cost exponential time, and long chains overflow the stack.
const MAX_ALIAS_COPIES = 500;
const MAX_MODEL_COPIES = 10_000;
const MAX_DEPTH = 30;
const MAX_TYPES = 500;

function targetsOf({ definition }: NamedType): NamedType[] {
  return descendants(definition).flatMap((shape) => (shape.kind === "ref" ? shape.target : []));
}

function sumOver(types: NamedType[], counts: Map<NamedType, number>): number {
  return types.reduce((sum, type) => sum + (counts.get(type) ?? 0), 0);
}

/** The aliases that pydantic must refer to by name. `ordered` is in declaration order. */
export function namedAliases(ordered: NamedType[]): Set<NamedType> {
  const named = new Set<NamedType>();
  const copies = new Map<NamedType, number>();
  for (const type of ordered.filter(({ definition }) => definition.kind !== "object")) {
    const count = 1 + sumOver(targetsOf(type), copies);
    if (count > MAX_ALIAS_COPIES || isRecursive(type)) named.add(type);
    else copies.set(type, count);
  }
  return named;
}

/** Whether building every model at import would take too long, or too deep a stack. */
export function isCostlyToBuild(ordered: NamedType[]): boolean {
  if (ordered.length > MAX_TYPES) return true;
  const [copies, depths] = [new Map<NamedType, number>(), new Map<NamedType, number>()];
  return ordered.some((type) => {
    const targets = targetsOf(type);
    const count = 1 + sumOver(targets, copies);
    const depth = 1 + targets.reduce((most, each) => Math.max(most, depths.get(each) ?? 0), 0);
    copies.set(type, count);
    depths.set(type, depth);
    return count > MAX_MODEL_COPIES || depth > MAX_DEPTH;
  });
}
