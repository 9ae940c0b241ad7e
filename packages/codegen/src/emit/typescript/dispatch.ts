import type { Field, NamedType, UnionShape } from "../../model/model.js";
import { access, literal } from "./syntax.js";

/** The camelCase key, then the snake_case key if that differs. */
export function spellings({ name, snakeName }: Pick<Field, "name" | "snakeName">): string[] {
  return [...new Set([name, snakeName])];
}

/** Hands `source` to the member that its tag names, and returns it as it is if there is none. */
export function switchOnTag(union: UnionShape, call: (member: NamedType) => string): string {
  const tag = spellings(union.tag).map((key) => access("source", key));
  const cases = union.members.map(({ type, tags }) => `${labels(tags)}return ${call(type)};`);
  return `switch (${tag.join(" ?? ")}) {\n${cases.join("\n")}\ndefault:\nreturn source;\n}`;
}

export type KeyCase = [keys: string[], action: string];

/** One pass over the keys that `source` has. */
export function switchOnKeys(cases: KeyCase[], otherwise: string): string {
  const branches = cases.map(([keys, action]) => `${labels(keys)}${action}break;\n`);
  if (branches.length === 0) return `for (const key in source) ${otherwise}`;
  return `for (const key in source) {\nswitch (key) {\n${branches.join("")}default:\n${otherwise}\n}\n}`;
}

function labels(values: (string | number | boolean)[]): string {
  return values.map((value) => `case ${literal(value)}:\n`).join("");
}
