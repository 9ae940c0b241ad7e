import type { Definition, Json, JsonObject, Spelling } from "../../model/model.js";
import { renderCheck } from "../../model/render-check.js";
import type { ModuleScope } from "./scope.js";
import type { Code } from "./syntax.js";

type KeywordValues = Record<string, Json | undefined>;

/** Keywords that `model_json_schema()` gives, though no Python type implies them. */
export interface PublishedKeywords {
  camel: KeywordValues;
  /** Those that differ in a schema with snake_case keys. */
  snake?: KeywordValues;
}

/** Keywords that pydantic never writes for a generated type, so that a check cannot replace one. */
const SAFE_TO_MERGE = new Set(
  `not if then else contains minContains maxContains propertyNames minProperties maxProperties
  dependentRequired dependentSchemas`.split(/\s+/),
);

/**
 * Adds a definition's checks. One that refers to another type is left out, because pydantic puts
 * only the types of fields into `$defs`.
 */
export function publishedChecks(
  definition: Definition,
  { camel, snake }: PublishedKeywords = { camel: {} },
): PublishedKeywords {
  const checks = definition.checks?.filter(({ refs }) => refs.size === 0) ?? [];
  if (checks.length === 0) return { camel, snake: snake ?? {} };
  const inSpelling = (spelling: Spelling): KeywordValues =>
    mergeChecks(checks.map((each) => renderCheck(each, definition, { spelling, ref: () => ({}) })));
  return {
    camel: { ...camel, ...inSpelling("camel") },
    snake: { ...snake, ...inSpelling("snake") },
  };
}

function mergeChecks(schemas: JsonObject[]): KeywordValues {
  const keywords = schemas.flatMap(Object.keys);
  const canMerge =
    new Set(keywords).size === keywords.length && keywords.every((key) => SAFE_TO_MERGE.has(key));
  return canMerge ? Object.assign({}, ...schemas) : { allOf: schemas };
}

/** The `Keywords(...)` mark, or nothing if there is no keyword to publish. */
export function keywordsMark(keywords: PublishedKeywords | undefined, scope: ModuleScope): Code[] {
  const { camel = {}, snake = {} } = keywords ?? {};
  const differing = Object.entries(snake).filter(
    ([keyword, value]) => JSON.stringify(value) !== JSON.stringify(camel[keyword]),
  );
  const dictionaries = [Object.entries(camel), differing]
    .map((entries) => entries.filter((entry): entry is [string, Json] => entry[1] !== undefined))
    .filter((entries) => entries.length > 0)
    .map((entries) => scope.value(Object.fromEntries(entries)));
  return dictionaries.length > 0 ? [scope.call("Keywords", dictionaries)] : [];
}
