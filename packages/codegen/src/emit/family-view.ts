import type { EnumShape, Family, NamedType } from "../model/model.js";
import { pascalCase } from "../model/names.js";
import { reachableTypes, referencedTypes } from "../model/query.js";

/**
 * Go and quicktype's languages get no imports, so a family comes with a copy of all that it refers to. This names
 * each type, with its own family's name in front where the plain one is taken.
 */
export function namesInFamily(family: Family): Map<NamedType, string> {
  const needed = family.types.flatMap((type) => reachableTypes(type.definition));
  const names = new Map<NamedType, string>();
  const taken = new Set<string>();
  for (const type of new Set([...family.types, ...needed])) {
    let { name } = type;
    while (taken.has(name)) name = pascalCase(type.family.name) + name;
    taken.add(name);
    names.set(type, name);
  }
  return names;
}

/** Such as a list of such lists. With no object on the way, its type would be infinitely long. */
export function containsItself(type: NamedType): boolean {
  const found = new Set<NamedType>();
  const visit = ({ definition }: NamedType): void => {
    if (definition.kind === "object" || definition.kind === "union") return;
    for (const next of referencedTypes(definition)) {
      if (found.has(next)) continue;
      found.add(next);
      visit(next);
    }
  };
  visit(type);
  return found.has(type);
}

/** The values, if they make an enum: only strings, and not the single value of a tag. */
export function enumCases({ values }: EnumShape): string[] | undefined {
  const strings = values.filter((value) => typeof value === "string");
  return strings.length > 1 && strings.length === values.length ? strings : undefined;
}

/**
 * A description without what some compilers refuse even in a comment: control characters, and the `\u` that Java reads as an escape.
 */
export function commentText(description: string): string {
  return description.replace(/(?!\n)[\p{Cc}\p{Cf}\p{Cs}]/gu, " ").replace(/\\+(?=u)/g, "$&$&");
}
