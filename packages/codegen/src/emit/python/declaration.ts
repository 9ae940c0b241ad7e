import type { Field, NamedType, ObjectShape, Shape, UnionShape } from "../../model/model.js";
import {
  holdsFields,
  isRecursive,
  jsonTypes,
  leafMembers,
  nullMeansAbsent,
  reachableTypes,
} from "../../model/query.js";
import { type Annotation, annotated, annotationOf } from "./annotation.js";
import type { Imports } from "./imports.js";
import { adapterName, attributeNames, className } from "./names.js";
import { bracket, docstring, INDENT, layOut, literal, oneLine, union } from "./syntax.js";

/** A class for an object, and an alias for anything else. */
export function declaration(type: NamedType, imports: Imports): string {
  const { definition } = type;
  if (definition.kind === "object") return modelClass(type, definition, imports);
  return [alias(type, definition, imports), ...documentation("", type)].join("\n");
}

/** A union is no class, so its `validate_json` and `dump_json` are on an adapter. */
export function adapter(type: NamedType, shape: UnionShape, imports: Imports): string {
  const [name, typeAdapter] = [className(type), imports.helper("TypeAdapter")];
  const settings = ["defer_build=True", ...secrecy(type)].join(", ");
  const config = `config=${imports.helper("ConfigDict")}(${settings})`;
  const head = `${adapterName(type)}: ${typeAdapter}[${name}] = `;
  // A union of one is that model, and pydantic refuses a second config for it.
  const args = leafMembers(shape).length > 1 ? [name, config] : [name];
  return layOut("", head, bracket(`${typeAdapter}(`, args, ")"));
}

function alias(type: NamedType, shape: Shape | UnionShape, imports: Imports): string {
  const name = className(type);
  const value = annotated(annotationOf(shape, imports), imports);
  if (!isRecursive(type)) return layOut("", `${name}: ${imports.helper("TypeAlias")} = `, value);
  // As a string, it may name what comes later in the module, and itself.
  const lazy = [name, oneLine(value)].map(literal).join(", ");
  return `${name} = ${imports.helper("TypeAliasType")}(${lazy})`;
}

function modelClass(type: NamedType, shape: ObjectShape, imports: Imports): string {
  const settings = [...(shape.closed ? ['extra="forbid"'] : []), ...secrecy(type)].join(", ");
  const body = [
    ...documentation(INDENT, type),
    ...(settings ? [`${INDENT}model_config = ${imports.helper("ConfigDict")}(${settings})`] : []),
    ...[...attributeNames(shape.fields)].map(([field, name]) => attribute(field, name, imports)),
  ];
  const head = `class ${className(type)}(${imports.helper("WireModel")}):`;
  return `${head}\n${body.join("\n\n") || `${INDENT}pass`}`;
}

function attribute(field: Field, name: string, imports: Imports): string {
  const { type, options = [], marks = [] } = valueAnnotation(field, imports);
  if (name !== field.name) options.push(`alias=${literal(field.name)}`);
  if (field.secret) options.push("repr=False");
  if (name !== field.snakeName) {
    marks.push(`${imports.helper("Snake")}(${literal(field.snakeName)})`);
  }
  if (field.presence !== "required" && !nullMeansAbsent(field)) {
    marks.push(imports.helper("KeepsNull"));
  }
  if (field.default === null) marks.push(imports.helper("DefaultsToNull"));

  const annotation = annotated({ type, options, marks }, imports);
  const statement = layOut(INDENT, `${name}: `, annotation, initializer(field, imports));
  return [statement, ...documentation(INDENT, field)].join("\n");
}

/** An absent key is None. */
function valueAnnotation({ shape, presence }: Field, imports: Imports): Annotation {
  const annotation = annotationOf(shape, imports);
  if (presence !== "optional" || jsonTypes(shape).includes("null")) return annotation;
  return { type: union([annotated(annotation, imports), "None"]) };
}

/** pydantic copies a default for each instance, but builds the models in it only if asked to. */
function initializer(field: Field, imports: Imports): string {
  if (field.presence === "required") return "";
  const value = literal(field.default ?? null);
  if (!(holdsFields(field.shape) && value.includes("{"))) return ` = ${value}`;
  return ` = ${imports.helper("Field")}(default=${value}, validate_default=True)`;
}

/** pydantic prints the input beside an error, and only the outermost type can stop it. */
function secrecy(type: NamedType): string[] {
  const holdsSecret = [type, ...reachableTypes(type.definition)].some(
    ({ definition }) => definition.kind === "object" && definition.fields.some((f) => f.secret),
  );
  return holdsSecret ? ["hide_input_in_errors=True"] : [];
}

function documentation(indent: string, { description, deprecated }: Field | NamedType): string[] {
  const text = [deprecated && "Deprecated.", description?.trim()].filter(Boolean).join(" ");
  return text ? [docstring(indent, text)] : [];
}
