import type { NamedType, Shape, UnionShape } from "../../model/model.js";
import { jsonTypes, leafMembers, resolve } from "../../model/query.js";
import { annotated, annotationOf } from "./annotation.js";
import { adapterName, className } from "./names.js";
import type { ModuleScope } from "./scope.js";
import { secrecySettings } from "./secrecy.js";
import { bracket, documentation, layOut, literal, oneLine } from "./syntax.js";

export function typeAlias(type: NamedType, shape: Shape | UnionShape, scope: ModuleScope): string {
  const name = className(type);
  const value = annotated(annotationOf(shape, scope), scope);
  // As a string, the value may name the alias itself and types that come later in the module.
  const statement = scope.namedAliases.has(type)
    ? `${name} = ${scope.helper("TypeAliasType")}(${literal(name)}, ${literal(oneLine(value))})`
    : layOut("", `${name}: ${scope.helper("TypeAlias")} = `, value);
  return [statement, ...documentation("", type)].join("\n");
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

/** A union of one is that model, and pydantic refuses a second config for it. */
function isOneModel({ definition }: NamedType): boolean {
  const shape = resolve(definition);
  if (shape.kind === "union") return leafMembers(shape).length === 1;
  return shape.kind === "either" && new Set(shape.options.map(resolve)).size === 1;
}
