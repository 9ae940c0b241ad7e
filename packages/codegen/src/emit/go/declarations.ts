import type { Definition, Family, NamedType, Spelling, UnionShape } from "../../model/model.js";
import {
  children,
  descendants,
  keyIn,
  leafMembers,
  overlaps,
  resolve,
  spellings,
} from "../../model/query.js";
import { tagFieldOf } from "../object-view.js";
import { nilable } from "./go-type.js";
import { assignNames, claimName, exportedName } from "./names.js";
import { objectFields } from "./object.js";
import { type GoEither, type GoEnum, PackageTypes } from "./package-types.js";
import { block, comment, goLiteral, table } from "./syntax.js";

/** The import and the declarations of one package. */
export function familyDeclarations(family: Family): string[] {
  const types = new PackageTypes(family);
  const spelling = family.sourceCase;
  const tried = triedInOrder([...types.names.keys()]);
  const declared = [...types.names].flatMap(([type, name]) => {
    const { definition, description } = type;
    if (definition.kind === "union") return taggedUnion(type, definition, types, spelling);
    if (definition.kind === "object") {
      const context = { types, spelling, isTried: tried.has(definition) };
      return [
        struct(name, description, objectFields(name, definition, context)),
        ...jsonMethods(name, "unmarshalObject(data, x)", "marshalObject(x)"),
      ];
    }
    const { code } = types.named(type);
    return code === name ? [] : [[...comment(description), `type ${name} = ${code}`]];
  });
  const all = [...declared, ...types.eithers.flatMap(either), ...enums(types)];
  const usesJson = all
    .flat()
    .some((line) => /^\t?(type )?[^\s/]+ [^`"]*json\.RawMessage/.test(line));
  return [...(usesJson ? [['import "encoding/json"']] : []), ...all].map((each) => each.join("\n"));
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
  const formerNames = members.flatMap((member) => tagFieldOf(member, shape)?.formerNames ?? []);
  const keys = new Set([
    keyIn(spelling, shape.tag),
    ...[shape.tag, ...formerNames].flatMap(spellings),
  ]);
  const rows = members.map((m) => `{&x.${m.field}, []any{${m.tags.map(goLiteral).join(", ")}}},`);
  const descriptor = block(
    `return union{[]string{${[...keys].map(goLiteral).join(", ")}}, []member{`,
    rows,
    shape.tagRequired ? "}, nil}" : "}, &x.cameUntagged}",
  );
  const fields = [
    ...variantFields(members.map((m) => [m.field, nilable(types.named(m.type))])),
    ...(shape.tagRequired ? [] : ["", "cameUntagged bool"]),
  ];
  return [
    struct(name, type.description, fields),
    block(`func (x *${name}) union() union {`, descriptor),
    ...jsonMethods(name, "x.union().unmarshal(data)", "x.union().marshal()"),
  ];
}

function either({ name, description, options, nullable }: GoEither): string[][] {
  const taken = new Set(["MarshalJSON", "UnmarshalJSON"]);
  const fields = variantFields(
    options.map((option) => [claimName(exportedName(option.label), taken), nilable(option)]),
  );
  return [
    struct(name, description, fields),
    ...jsonMethods(name, `unmarshalEither(data, x, ${nullable})`, `marshalEither(x, ${nullable})`),
  ];
}

/** Constants share the package's namespace, so each starts with its type's name. */
function enums({ enums, taken }: PackageTypes): string[][] {
  const requestsOf = ({ name, values }: GoEnum) =>
    values.map((value) => ({ text: `${name} ${value}`, owner: name, value }));
  const requests = new Map(enums.map((each) => [each, requestsOf(each)]));
  const names = assignNames([...requests.values()].flat(), taken);
  return [...requests].flatMap(([{ name, description }, constants]) => {
    const rows = table(
      constants.map((each) => [`${names.get(each)}`, `${name} = ${goLiteral(each.value)}`]),
    );
    return [[...comment(description), `type ${name} string`], block("const (", rows, ")")];
  });
}

function variantFields(rows: [name: string, type: string][]): string[] {
  return ["// Only one field is set.", ...table(rows)];
}

function struct(name: string, description: string | undefined, fields: string[]): string[] {
  return [...comment(description), ...block(`type ${name} struct {`, fields)];
}

function jsonMethods(name: string, unmarshal: string, marshal: string): string[][] {
  return [
    block(`func (x *${name}) UnmarshalJSON(data []byte) error {`, [`return ${unmarshal}`]),
    block(`func (x ${name}) MarshalJSON() ([]byte, error) {`, [`return ${marshal}`]),
  ];
}
