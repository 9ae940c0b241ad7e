import type { Definition, Family, NamedType, Spelling, UnionShape } from "../../model/model.js";
import { children, descendants, keyIn, leafMembers, overlaps, resolve } from "../../model/query.js";
import { tagKeys } from "../object-view.js";
import { packageName } from "../package-name.js";
import { enumDeclarations } from "./enums.js";
import { nilable } from "./go-type.js";
import { claimName, exportedName } from "./names.js";
import { objectFields } from "./object.js";
import { type GoEither, PackageTypes } from "./package-types.js";
import { block, comment, goLiteral, table } from "./syntax.js";

/** The imports and the declarations of one package. */
export function familyDeclarations(family: Family): string[] {
  const types = new PackageTypes(family);
  const spelling = family.wireCase ?? family.sourceCase;
  const tried = triedInOrder([...types.names.keys()]);
  const declared = [...types.names].flatMap(([type, name]) => {
    const { definition, description } = type;
    if (definition.kind === "union") return taggedUnion(type, definition, types, spelling);
    if (definition.kind === "object") {
      const context = { types, spelling, isTried: tried.has(definition) };
      return [
        struct(name, description, objectFields(name, definition, context)),
        ...jsonMethods(name),
      ];
    }
    const { code } = types.named(type);
    if (code === name) return [];
    // Without methods, encoding/json would read the items, and take a null for a zero.
    return /^(\[]|map\[)/.test(code)
      ? [[...comment(description), `type ${name} ${code}`], ...jsonMethods(name)]
      : [[...comment(description), `type ${name} = ${code}`]];
  });
  const all = [...declared, ...types.eithers.flatMap(either), ...enumDeclarations(types)];
  return [...imports(all.flat(), types), ...all].map((each) => each.join("\n"));
}

/** Go refuses an import that is not used, so the code is searched for each package's name. */
function imports(lines: string[], { imported }: PackageTypes): string[][] {
  const code = lines.map((line) => line.replace(/(\/\/|[`"]).*/, "")).join("\n");
  const paths = ["encoding/json", "math/big", ...[...imported.keys()].map(importPath).sort()];
  const used = paths.filter((path) => new RegExp(`\\b${path.split("/")[1]}\\.`).test(code));
  return used.length > 0 ? [block("import (", used.map(goLiteral), ")")] : [];
}

function importPath(family: Family): string {
  return `turnwire/${packageName(family)}`;
}

/** The shapes that a union tries one after another, through any lists and maps of them. */
function triedInOrder(types: NamedType[]): Set<Definition> {
  const isOrdered = (shape: Definition): boolean =>
    (shape.kind === "either" && overlaps(shape)) || (shape.kind === "union" && !shape.tagRequired);
  const tried = new Set(
    types.flatMap(({ definition }) => descendants(definition)).filter(isOrdered),
  );
  for (const shape of tried) {
    if (shape.kind !== "object") for (const child of children(shape)) tried.add(resolve(child));
  }
  return tried;
}

function taggedUnion(
  type: NamedType,
  shape: UnionShape,
  types: PackageTypes,
  spelling: Spelling,
): string[][] {
  const name = types.named(type).code;
  const taken = new Set(["MarshalJSON", "UnmarshalJSON"]);
  const members = leafMembers(shape).map((member) => ({
    ...member,
    field: claimName(types.names.get(member.type) ?? member.type.name, taken),
  }));
  const keys = new Set([keyIn(spelling, shape.tag), ...tagKeys(shape)]);
  const descriptor = block("return union{", [
    `tagNames: []string{${[...keys].map(goLiteral).join(", ")}},`,
    ...block(
      "tags: [][]any{",
      members.map(({ tags }) => `{${tags.map(goLiteral).join(", ")}},`),
      "},",
    ),
    ...(shape.tagRequired ? [] : ["cameUntagged: &x.cameUntagged,"]),
  ]);
  const fields = [
    ...variantFields(members.map((m) => [m.field, nilable(types.named(m.type))])),
    ...(shape.tagRequired ? [] : ["", "cameUntagged bool"]),
  ];
  return [
    struct(name, type.description, fields),
    unionMethod(name, descriptor),
    ...jsonMethods(name),
  ];
}

function either({ name, description, options, nullable }: GoEither): string[][] {
  const taken = new Set(["MarshalJSON", "UnmarshalJSON"]);
  const fields = variantFields(
    options.map((option) => [claimName(exportedName(option.label), taken), nilable(option)]),
  );
  return [
    struct(name, description, fields),
    unionMethod(name, [`return union{${nullable ? "nullable: true" : ""}}`]),
    ...jsonMethods(name),
  ];
}

function variantFields(rows: [name: string, type: string][]): string[] {
  return ["// Only one field is set.", ...table(rows)];
}

function struct(name: string, description: string | undefined, fields: string[]): string[] {
  return [...comment(description), ...block(`type ${name} struct {`, fields)];
}

function unionMethod(name: string, body: string[]): string[] {
  return block(`func (x *${name}) union() union {`, body);
}

function jsonMethods(name: string): string[][] {
  return [
    block(`func (x *${name}) UnmarshalJSON(data []byte) error {`, [
      "return unmarshalValue(data, x)",
    ]),
    block(`func (x ${name}) MarshalJSON() ([]byte, error) {`, ["return marshalValue(x)"]),
  ];
}
