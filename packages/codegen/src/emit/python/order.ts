import type { Family, NamedType } from "../../model/model.js";
import { dependenciesFirst, isRecursive, referencedTypes } from "../../model/query.js";
import { baseClasses } from "./inheritance.js";

/** Each type after those that it names, as far as recursion allows. */
export function declarationOrder(family: Family): NamedType[] {
  const preferred = dependenciesFirst(family, family.types, (type) =>
    referencedTypes(type.definition),
  );
  return dependenciesFirst(family, preferred, evaluatedAtOnce);
}

/** The types that Python needs while it runs a declaration. Annotations are evaluated later. */
function evaluatedAtOnce(type: NamedType): NamedType[] {
  if (type.definition.kind === "object") return baseClasses(type);
  return isRecursive(type) ? [] : referencedTypes(type.definition);
}

/** The classes that need, however indirectly, a type that is declared after them. */
export function incompleteClasses(ordered: NamedType[]): NamedType[] {
  const incomplete = new Set(ordered);
  for (const type of ordered) {
    const needed = [...referencedTypes(type.definition), ...baseClasses(type)];
    if (!needed.some((each) => incomplete.has(each))) incomplete.delete(type);
  }
  return [...incomplete].filter(({ definition }) => definition.kind === "object");
}
