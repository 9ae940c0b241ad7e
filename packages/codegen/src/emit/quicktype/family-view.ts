import type { EnumShape, Family, NamedType } from "../../model/model.js";
import { pascalCase } from "../../model/names.js";
import { reachableTypes, referencedTypes } from "../../model/query.js";

/**
 * quicktype has no imports, so a family comes with a copy of all that it refers to. This names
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

/** Such as a list of such lists. With no class on the way, quicktype would unfold it for ever. */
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

/** quicktype's enums hold only strings, and one for every tag would be noise. */
export function enumCases({ values }: EnumShape): string[] | undefined {
  const strings = values.filter((value) => typeof value === "string");
  return strings.length > 1 && strings.length === values.length ? strings : undefined;
}

export type ScalarType = "string" | "boolean" | "integer" | "number";

/** What stands for fixed values that make no enum. */
export function scalarTypes({ values }: EnumShape): ScalarType[] {
  const whole = values.every((value) => typeof value !== "number" || Number.isSafeInteger(value));
  const types = new Set(values.map((value) => typeof value as ScalarType));
  return [...types].map((type) => (type === "number" && whole ? "integer" : type));
}

/**
 * quicktype keeps a description from ending its comment, but lets through what some compilers
 * refuse even there: control characters, and the `\u` that Java reads as an escape.
 */
export function commentText(description: string): string {
  return description.replace(/(?!\n)[\p{Cc}\p{Cf}\p{Cs}]/gu, " ").replace(/\\+(?=u)/g, "$&$&");
}
