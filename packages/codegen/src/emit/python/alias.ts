import type { NamedType, Shape, UnionShape } from "../../model/model.js";
import { jsonTypes, leafMembers, resolve } from "../../model/query.js";
import { containsItself } from "../family-view.js";
import { annotated, annotationOf } from "./annotation.js";
import { identityKeyword } from "./keywords.js";
import { adapterName, className } from "./names.js";
import type { ModuleScope } from "./scope.js";
import { secrecySettings } from "./secrecy.js";
import { bracket, type Code, documentation, INDENT, layOut, literal, oneLine } from "./syntax.js";

export function typeAlias(type: NamedType, shape: Shape | UnionShape, scope: ModuleScope): string {
  const name = className(type);
  const annotation = annotationOf(shape, scope);
  const aliased = {
    ...annotation.keywords?.aliased,
    ...(needsAdapter(type) && identityKeyword(type)),
  };
  const value = annotated({ ...annotation, keywords: { ...annotation.keywords, aliased } }, scope);
  const statement = scope.namedAliases.has(type)
    ? namedAlias(type, value, annotation.type, scope)
    : layOut("", `${name}: ${scope.helper("TypeAlias")} = `, value);
  return [statement, ...documentation("", type)].join("\n");
}

/** As a string, the value may name the alias itself and types that come later in the module. */
function namedAlias(type: NamedType, value: Code, bare: Code, scope: ModuleScope): string {
  const name = className(type);
  const statement = `${name} = ${scope.helper("TypeAliasType")}(${literal(name)}, ${literal(oneLine(value))})`;
  if (!containsItself(type)) return statement;
  // pyright cannot always follow a loop of `TypeAliasType`s that has no class in it.
  return [
    `if ${scope.helper("TYPE_CHECKING")}:`,
    `${INDENT}${name}: ${scope.helper("TypeAlias")} = ${literal(oneLine(bare))}`,
    "else:",
    INDENT + statement,
  ].join("\n");
}

/** A union of objects is no class, so its `validate_json` and `dump_json` are on an adapter. */
export function needsAdapter({ definition }: NamedType): boolean {
  const shape = resolve(definition);
  return shape.kind === "union" || (shape.kind === "either" && jsonTypes(shape).includes("object"));
}

export function typeAdapter(type: NamedType, scope: ModuleScope): string {
  const [name, adapter] = [className(type), scope.helper("TypeAdapter")];
  const head = `${adapterName(type)}: ${adapter}[${name}] = `;
  if (isOneModel(type)) return `${head}${adapter}(${name})`;
  const settings = ["defer_build=True", ...secrecySettings(type)].join(", ");
  const config = `config=${scope.helper("ConfigDict")}(${settings})`;
  return layOut("", head, bracket(`${adapter}(`, [name, config], ")"));
}

/** A union of one model, under however many names, is that model, and pydantic refuses a second config for it. */
function isOneModel({ definition }: NamedType): boolean {
  const shape = resolve(definition);
  const members =
    shape.kind === "union" ? leafMembers(shape).map(({ type }) => type.definition) : [];
  return new Set((shape.kind === "either" ? shape.options : members).map(resolve)).size === 1;
}
