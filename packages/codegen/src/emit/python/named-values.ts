import type { NamedType, NamedValue } from "../../model/model.js";
import { className, memberNames } from "./names.js";
import type { ModuleScope } from "./scope.js";
import { documentation, INDENT, oneLine } from "./syntax.js";

/** Whether the type is an `Enum`. An open one is an alias, since it takes other values too. */
export function isEnumClass({ namedValues, definition }: NamedType): boolean {
  if (!namedValues || definition.kind !== "enum" || definition.checks) return false;
  return namedValues.length === definition.values.length;
}

/** An `Enum` whose members equal their values. */
export function enumClass(type: NamedType, name: string, scope: ModuleScope): string {
  const values = type.namedValues ?? [];
  const names = memberNames(values);
  const members = values.map((member, index) =>
    [
      `${INDENT}${names[index]} = ${oneLine(scope.value(member.value))}`,
      ...documentation(INDENT, member),
    ].join("\n"),
  );
  const gap = values.some(({ description }) => description) ? "\n\n" : "\n";
  const docstring = name === className(type) ? documentation(INDENT, type) : [];
  const body = [...docstring, members.join(gap)].join("\n\n");
  return `class ${name}(${bases(values, scope).join(", ")}):\n${body}`;
}

function bases(values: NamedValue[], scope: ModuleScope): string[] {
  const named = scope.helper("NamedValues");
  const all = (test: (value: string | number) => boolean): boolean =>
    values.every(({ value }) => test(value));
  if (all((value) => typeof value === "string")) return [named, scope.helper("StrEnum")];
  if (all((value) => typeof value === "number" && scope.isInteger(value))) {
    return [named, scope.helper("IntEnum")];
  }
  return all((value) => typeof value === "number") ? ["float", named] : [named];
}

/** Whether a value of this type is a member of an `Enum`. */
export function isEnumMember(type: NamedType): boolean {
  const { definition } = type;
  return definition.kind === "ref" ? isEnumMember(definition.target) : isEnumClass(type);
}
