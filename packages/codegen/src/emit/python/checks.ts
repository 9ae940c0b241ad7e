import { isCheckedFormat } from "../../model/formats.js";
import { jsonSchemaOf, type Rendering, unionByTag } from "../../model/json-schema.js";
import type { Check, Definition, JsonObject, NamedType, Spelling } from "../../model/model.js";
import { checkRef, referencedTypes } from "../../model/query.js";
import { renderCheck } from "../../model/render-check.js";
import { mapSubschemas } from "../../model/subschemas.js";
import { keywordArguments } from "./keywords.js";
import { pythonPattern } from "./pattern.js";
import type { ModuleScope } from "./scope.js";
import { aliasCase } from "./spelling.js";
import { type Code, layOut, namedArguments } from "./syntax.js";

const DEFINITIONS = "_DEFINITIONS";

/** Keywords that pydantic never writes for a generated type, so that a check cannot replace one. */
const SAFE_TO_MERGE = new Set(
  `not if then else contains minContains maxContains propertyNames minProperties maxProperties
  dependentRequired dependentSchemas`.split(/\s+/),
);

/** The `Check(...)` mark with all that pydantic cannot check of a definition, if there is any. */
export function checkMark(definition: Definition, scope: ModuleScope): Code[] {
  const { family } = scope;
  const checks = [
    ...(definition.checks ?? []).filter(({ typed }) => !typed),
    ...beyondPython(definition, scope),
  ];
  if (checks.length === 0) return [];
  const inSpelling = (spelling: Spelling): JsonObject =>
    merge(checks.map((check) => renderCheck(check, definition, { spelling, ref })));
  const keywords = { aliased: inSpelling(aliasCase(family)), plain: inSpelling("snake") };
  const targets = checks.flatMap(({ refs }) => [...refs.values()]);
  for (const type of targets) scope.checkedTypes.add(type);
  const settings = namedArguments({
    by_alias: family.sourceCase === "snake" ? "False" : undefined,
    pydantic: family.dialect && "True",
    definitions: targets.length > 0 ? DEFINITIONS : undefined,
  });
  return [scope.call("Check", [...keywordArguments(keywords, scope), ...settings])];
}

/** The statement that holds the schemas to which the module's checks refer. */
export function checkDefinitions(scope: ModuleScope): string {
  const types = scope.checkedTypes;
  if (types.size === 0) return "";
  for (const type of types) for (const next of referencedTypes(type.definition)) types.add(next);
  const rendering = renderingFor(scope);
  const entries = [...types].map((type) => [
    definitionKey(type),
    withCheckedFormats(jsonSchemaOf(type.definition, rendering)),
  ]);
  const head = `${DEFINITIONS}: dict[str, ${scope.helper("Any")}] = `;
  return layOut("", head, scope.value(Object.fromEntries(entries)));
}

/** JavaScript's patterns that Python's `re` cannot match, and whether a string is such a pattern. */
function beyondPython(definition: Definition, scope: ModuleScope): Check[] {
  const isBeyond = (pattern: string): boolean => pythonPattern(pattern) === undefined;
  const check = (schema: JsonObject, types: NamedType[] = []): Check => ({
    schema,
    spelling: scope.family.sourceCase,
    refs: new Map(types.map((type) => [checkRef(type), type])),
  });
  if (definition.kind === "string") {
    const { pattern, format, dialect } = definition;
    return [
      ...(pattern !== undefined && isBeyond(pattern) ? [check({ pattern })] : []),
      ...(format === "regex" && !dialect ? [check({ format })] : []),
    ];
  }
  if (definition.kind !== "object") return [];
  if (!definition.patterns.some(({ pattern }) => isBeyond(pattern))) return [];
  const { checks: _, ...shape } = definition;
  const rendering = {
    ...renderingFor(scope),
    ref: (type: NamedType) => ({ $ref: checkRef(type) }),
  };
  return [check(jsonSchemaOf(shape, rendering), referencedTypes(shape))];
}

function renderingFor({ family }: ModuleScope): Rendering {
  const rendering: Rendering = {
    spelling: family.sourceCase,
    ref,
    union: (union) => unionByTag(union, rendering),
  };
  return rendering;
}

function definitionKey(type: NamedType): string {
  return checkRef(type).replaceAll("/", ".");
}

function ref(type: NamedType): JsonObject {
  return { $ref: `#/$defs/${definitionKey(type)}` };
}

function merge(schemas: JsonObject[]): JsonObject {
  const keywords = schemas.flatMap(Object.keys);
  const canMerge =
    new Set(keywords).size === keywords.length && keywords.every((key) => SAFE_TO_MERGE.has(key));
  return withCheckedFormats(canMerge ? Object.assign({}, ...schemas) : { allOf: schemas });
}

/** jsonschema-rs knows formats that TypeScript takes as documentation. */
function withCheckedFormats(schema: JsonObject): JsonObject {
  const { format, ...rest } = mapSubschemas(schema, withCheckedFormats);
  const isChecked = typeof format === "string" && isCheckedFormat(format);
  return isChecked ? { ...rest, format } : rest;
}
