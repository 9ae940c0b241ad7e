import { renameKeys } from "../../model/canonical.js";
import type { Definition, Field, Json, Shape } from "../../model/model.js";
import { holdsFields, jsonTypes, nullMeansAbsent, resolve, spellings } from "../../model/query.js";
import { type Annotation, annotated, annotationOf } from "./annotation.js";
import type { ModuleScope } from "./scope.js";
import {
  bracket,
  type Code,
  documentation,
  INDENT,
  layOut,
  literal,
  namedArguments,
  oneLine,
  union,
} from "./syntax.js";

/** A field's statement in its class, and the docstring after it. */
export function fieldDeclaration(field: Field, attribute: string, scope: ModuleScope): string {
  const { type, options = [], marks = [], keywords } = valueAnnotation(field, scope);
  const inCamelCase = (value: Json): Json => renameKeys(field.shape, value, "camel");
  const { title, examples, documentedDefault } = field;
  const description = field.description ?? aliasDescription(field.shape);
  const ownOptions = namedArguments({
    alias: attribute === field.name ? undefined : literal(field.name),
    repr: field.secret ? "False" : undefined,
    title: title === undefined ? undefined : literal(title),
    description: description === undefined ? undefined : literal(description),
    examples: examples.length > 0 ? scope.value(examples.map(inCamelCase)) : undefined,
  });
  // `Field(deprecated=True)` would warn on every read of the attribute.
  const ownKeywords = {
    default: documentedDefault === undefined ? undefined : inCamelCase(documentedDefault),
    deprecated: field.deprecated || undefined,
    readOnly: field.readOnly || undefined,
    writeOnly: field.secret || undefined,
  };
  const annotation = {
    type,
    options: [...options, ...ownOptions],
    marks: [...marks, ...keyMark(field, attribute, scope)],
    keywords: { ...keywords, camel: { ...keywords?.camel, ...ownKeywords } },
  };
  const tail = initializer(field, scope);
  const statement = layOut(INDENT, `${attribute}: `, annotated(annotation, scope), tail);
  return [statement, ...documentation(INDENT, field)].join("\n");
}

/** An absent key is None. */
function valueAnnotation({ shape, presence }: Field, scope: ModuleScope): Annotation {
  const annotation = annotationOf(shape, scope);
  if (presence !== "optional" || jsonTypes(shape).includes("null")) return annotation;
  return { type: union([annotated(annotation, scope), "None"]) };
}

/** pydantic writes an alias out in place, so its description has to go on the field. */
function aliasDescription(shape: Shape): string | undefined {
  const isAlias = shape.kind === "ref" && resolve(shape).kind !== "object";
  return isAlias ? shape.target.description : undefined;
}

function keyMark(field: Field, attribute: string, scope: ModuleScope): Code[] {
  const formerNames = field.formerNames.flatMap(spellings).map(literal);
  const flag = (isSet: boolean): string | undefined => (isSet ? "True" : undefined);
  const shape = resolve(field.shape);
  const settings = namedArguments({
    snake: attribute === field.snakeName ? undefined : literal(field.snakeName),
    former_names: formerNames.length > 0 ? bracket("[", formerNames, "]") : undefined,
    keeps_null: flag(field.presence !== "required" && !nullMeansAbsent(field)),
    defaults_to_null: flag(field.default === null),
    is_tag: flag(scope.isTag(field) && shape.kind === "enum" && shape.values.length > 1),
  });
  return settings.length > 0 ? [scope.call("Key", settings)] : [];
}

function initializer(field: Field, scope: ModuleScope): string {
  if (field.presence === "required") return "";
  const value = renameKeys(field.shape, field.default ?? null, "camel");
  const code = oneLine(scope.value(value));
  if (isOwnPythonValue(value, field.shape)) return ` = ${code}`;
  return ` = ${scope.helper("Field")}(default=${code}, validate_default=True)`;
}

/** pydantic copies a default for each instance, but makes a model, tuple or date only if asked. */
function isOwnPythonValue(value: Json, definition: Definition): boolean {
  const shape = resolve(definition);
  if (shape.kind === "either") {
    const options = shape.options.filter(({ kind }) => kind !== "null");
    // A union's serializer warns about an `int` where it expects a `float`.
    if (options.length > 1 && /\d/.test(JSON.stringify(value))) return false;
    return options.every((option) => isOwnPythonValue(value, option));
  }
  if (typeof value === "string") return shape.kind !== "string" || shape.format === undefined;
  if (typeof value !== "object" || value === null) return true;
  if (shape.kind === "array" || shape.kind === "map") {
    const inner = shape.kind === "array" ? shape.items : shape.values;
    return Object.values(value).every((item) => isOwnPythonValue(item, inner));
  }
  return shape.kind !== "tuple" && !holdsFields(shape);
}
