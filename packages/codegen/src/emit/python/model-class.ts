import { isDeepStrictEqual } from "node:util";
import { renameKeys } from "../../model/canonical.js";
import type { NamedType, ObjectShape, Shape } from "../../model/model.js";
import { spellings } from "../../model/query.js";
import { fieldsOf } from "../object-view.js";
import { annotated, isUnconstrained, shapeArgument, typeCode } from "./annotation.js";
import { checkMark } from "./checks.js";
import { fieldDeclaration } from "./field.js";
import { baseClasses, inheritedAttributes } from "./inheritance.js";
import { identityKeyword, keywordsMark } from "./keywords.js";
import { attributeNames, className } from "./names.js";
import { pythonPattern } from "./pattern.js";
import type { ModuleScope } from "./scope.js";
import { secrecySettings } from "./secrecy.js";
import { aliasCase } from "./spelling.js";
import {
  bracket,
  type Code,
  documentation,
  INDENT,
  layOut,
  literal,
  namedArguments,
} from "./syntax.js";

export function modelClass(type: NamedType, shape: ObjectShape, scope: ModuleScope): string {
  const bases = baseClasses(type);
  const attributes = attributeNames(shape.fields);
  const baseFields = bases.flatMap(fieldsOf);
  const fields = [...attributes].flatMap(([field, attribute]) => {
    const inherited = baseFields.filter(({ name }) => name === field.name);
    if (inherited.length > 0) {
      if (inherited.every((each) => isDeepStrictEqual(each, field))) return [];
      scope.overridesFields = true;
    }
    return [fieldDeclaration(field, attribute, scope)];
  });
  const body = [
    ...documentation(INDENT, type),
    ...config(type, shape, scope),
    ...keyOrder([...attributes.values()], inheritedAttributes(type)),
    ...fields,
    ...extraValues(shape, scope),
    ...removedKeys(shape, scope),
    ...checkMark(shape, scope).map((mark) => layOut(INDENT, "__check__ = ", mark)),
    ...classKeywords(type, shape, scope),
  ];
  const names = (bases.length > 0 ? bases.map((base) => scope.type(base)) : roots(scope)).join(
    ", ",
  );
  return `class ${className(type)}(${names}):\n${body.join("\n\n") || `${INDENT}pass`}`;
}

function roots(scope: ModuleScope): string[] {
  const names = [
    ...(scope.family.wireCase ? [scope.helper("SourceKeysModel")] : []),
    ...(scope.defersBuilds ? [scope.helper("DeferredModel")] : []),
  ];
  return names.length > 0 ? names : [scope.helper("WireModel")];
}

function removedKeys({ removed }: ObjectShape, scope: ModuleScope): string[] {
  if (removed.length === 0) return [];
  const advice = removed.flatMap((key) => spellings(key).map((name) => [name, key.advice]));
  return [layOut(INDENT, "__removed_keys__ = ", scope.value(Object.fromEntries(advice)))];
}

function config(type: NamedType, shape: ObjectShape, scope: ModuleScope): string[] {
  // A subclass's further keys would make the dump of a closed object invalid.
  const closed = ['extra="forbid"', "polymorphic_serialization=False"];
  const isClosed = shape.closed && shape.patterns.length === 0;
  // Such a base dumps snake_case, whatever the source has.
  const hasForeignBase = baseClasses(type).some(({ family }) => family.external);
  const byAlias =
    hasForeignBase && type.family.wireCase === "camel" ? ["serialize_by_alias=True"] : [];
  const settings = [...(isClosed ? closed : []), ...byAlias, ...secrecySettings(type)];
  if (settings.length === 0) return [];
  return [layOut(INDENT, "model_config = ", scope.call("ConfigDict", settings))];
}

/** pydantic writes inherited fields first, but a schema may list its own before `allOf`. */
function keyOrder(inSchema: string[], inherited: string[]): string[] {
  const inClass = [...new Set([...inherited, ...inSchema])];
  const count = inSchema.findLastIndex((name, index) => name !== inClass[index]) + 1;
  if (count === 0) return [];
  return [
    layOut(INDENT, "__key_order__ = ", bracket("(", inSchema.slice(0, count).map(literal), ")")),
  ];
}

/** The type of the values under undeclared keys. */
function extraValues({ patterns, rest, closed }: ObjectShape, scope: ModuleScope): string[] {
  const others: Shape | undefined = closed ? { kind: "never" } : rest;
  const declare = (values: Code): string => {
    const tail = ` = ${scope.helper("Field")}(init=False)`;
    scope.typesExtras = true;
    return layOut(INDENT, "__pydantic_extra__: ", bracket("dict[", ["str", values], "]"), tail);
  };
  if (patterns.length === 0) {
    return rest && !closed && !isUnconstrained(rest) ? [declare(typeCode(rest, scope))] : [];
  }
  const rows = patterns.flatMap(({ pattern, shape }) => {
    const translated = pythonPattern(pattern);
    if (translated === undefined) return [];
    return [bracket("(", [literal(pattern), `r"${translated}"`, shapeArgument(shape, scope)], ")")];
  });
  // Where a pattern cannot be translated, the class's check judges these keys instead.
  const checksRest = others !== undefined && rows.length === patterns.length;
  const settings = namedArguments({ rest: checksRest ? shapeArgument(others, scope) : undefined });
  const marks = [scope.call("KeyPatterns", [...rows, ...settings])];
  return [
    `${INDENT}__has_key_patterns__ = True`,
    declare(annotated({ type: scope.helper("Any"), marks }, scope)),
  ];
}

function classKeywords(type: NamedType, shape: ObjectShape, scope: ModuleScope): string[] {
  const examples = type.examples.map((each) => renameKeys(shape, each, aliasCase(type.family)));
  const aliased = {
    ...identityKeyword(type),
    deprecated: type.deprecated || undefined,
    examples: examples.length > 0 ? examples : undefined,
  };
  const marks = keywordsMark({ aliased }, scope);
  return marks.map((mark) => layOut(INDENT, "__keywords__ = ", mark));
}
