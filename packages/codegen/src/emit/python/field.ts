import { renameKeys } from "../../model/canonical.js";
import type { Definition, Field, Json } from "../../model/model.js";
import { holdsFields, isDecimal, jsonTypes, resolve } from "../../model/query.js";
import { type Annotation, annotated, annotationOf } from "./annotation.js";
import { keySettings } from "./key.js";
import { isEnumMember } from "./named-values.js";
import type { ModuleScope } from "./scope.js";
import { aliasCase } from "./spelling.js";
import {
  documentation,
  INDENT,
  layOut,
  literal,
  namedArguments,
  oneLine,
  union,
} from "./syntax.js";

/** A field's statement in its class, and the docstring after it, which pydantic publishes. */
export function fieldDeclaration(field: Field, attribute: string, scope: ModuleScope): string {
  const { type, options = [], marks = [], keywords } = valueAnnotation(field, scope);
  const spelled = (value: Json): Json => renameKeys(field.shape, value, aliasCase(scope.family));
  const { title, examples, documentedDefault } = field;
  const { alias, keyMarks } = keySettings(field, attribute, scope);
  const ownOptions = namedArguments({
    alias: alias === undefined ? undefined : literal(alias),
    repr: field.secret ? "False" : undefined,
    title: title === undefined || repeatsKey(title, field) ? undefined : literal(title),
    examples: examples.length > 0 ? scope.value(examples.map(spelled)) : undefined,
  });
  // `Field(deprecated=True)` would warn on every read of the attribute.
  const ownKeywords = {
    default: documentedDefault === undefined ? undefined : spelled(documentedDefault),
    deprecated: field.deprecated || undefined,
    readOnly: field.readOnly || undefined,
    writeOnly: field.secret || undefined,
  };
  const annotation = {
    type,
    options: [...options, ...ownOptions],
    marks: [...marks, ...keyMarks],
    keywords: { ...keywords, aliased: { ...keywords?.aliased, ...ownKeywords } },
  };
  const tail = initializer(field, scope);
  const statement = layOut(INDENT, `${attribute}: `, annotated(annotation, scope), tail);
  return [statement, ...documentation(INDENT, { description: field.description })].join("\n");
}

/** pydantic gives every field such a title: `Run Id` for `run_id`. */
function repeatsKey(title: string, { name }: Field): boolean {
  const letters = (text: string): string => text.replace(/[ _]/g, "").toLowerCase();
  return letters(title) === letters(name);
}

/** An absent key is None. The runtime takes it before any mark, but a union's would be an option. */
function valueAnnotation({ shape, presence }: Field, scope: ModuleScope): Annotation {
  const annotation = annotationOf(shape, scope);
  if (presence !== "optional" || jsonTypes(shape).includes("null")) return annotation;
  if (shape.kind === "either") return { type: union([annotated(annotation, scope), "None"]) };
  return { ...annotation, type: union([annotation.type, "None"]) };
}

function initializer(field: Field, scope: ModuleScope): string {
  if (field.presence === "required") return "";
  const value = renameKeys(field.shape, field.default ?? null, aliasCase(scope.family));
  const code = oneLine(scope.value(value));
  if (isOwnPythonValue(value, field.shape)) return ` = ${code}`;
  return ` = ${scope.helper("Field")}(default=${code}, validate_default=True)`;
}

/** pydantic copies a default for each instance, but makes a model, tuple or date only if asked. */
function isOwnPythonValue(value: Json, definition: Definition): boolean {
  if (value === null) return true;
  if (definition.kind === "ref" && isEnumMember(definition.target)) return false;
  const shape = resolve(definition);
  if (isDecimal(shape)) return false;
  if (shape.kind === "either") {
    const options = shape.options.filter(({ kind }) => kind !== "null");
    // A union's serializer warns about an `int` where it expects a `float`.
    if (options.length > 1 && /\d/.test(JSON.stringify(value))) return false;
    return options.every((option) => isOwnPythonValue(value, option));
  }
  if (typeof value === "string") return shape.kind !== "string" || shape.format === undefined;
  if (typeof value !== "object") return true;
  if (shape.kind === "map" && shape.keys?.kind === "ref") return false;
  if (shape.kind === "array" || shape.kind === "map") {
    const inner = shape.kind === "array" ? shape.items : shape.values;
    return Object.values(value).every((item) => isOwnPythonValue(item, inner));
  }
  return shape.kind !== "tuple" && !holdsFields(shape);
}
