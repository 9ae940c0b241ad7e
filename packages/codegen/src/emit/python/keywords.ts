import type { Json, NamedType } from "../../model/model.js";
import { typeId } from "../../model/query.js";
import type { ModuleScope } from "./scope.js";
import type { Code } from "./syntax.js";

export type KeywordValues = Record<string, Json | undefined>;

/** Keywords that `model_json_schema()` gives, though no Python type implies them. */
export interface PublishedKeywords {
  aliased: KeywordValues;
  /** Those that differ in a schema that is made without aliases. */
  plain?: KeywordValues;
}

/** The mark by which a schema that is exported from Python leads back to one of Turnwire's types. */
export function identityKeyword(type: NamedType): KeywordValues {
  return type.family.builtIn && type.pointer === "" ? { "x-turnwire-type": typeId(type) } : {};
}

/** The `Keywords(...)` mark, or nothing if there is no keyword to publish. */
export function keywordsMark(keywords: PublishedKeywords | undefined, scope: ModuleScope): Code[] {
  const dictionaries = keywordArguments(keywords ?? { aliased: {} }, scope);
  return dictionaries.length > 0 ? [scope.call("Keywords", dictionaries)] : [];
}

export function keywordArguments(keywords: PublishedKeywords, scope: ModuleScope): Code[] {
  const { aliased, plain = {} } = keywords;
  const differing = Object.entries(plain).filter(
    ([keyword, value]) => JSON.stringify(value) !== JSON.stringify(aliased[keyword]),
  );
  return [Object.entries(aliased), differing]
    .map((entries) => entries.filter((entry): entry is [string, Json] => entry[1] !== undefined))
    .filter((entries) => entries.length > 0)
    .map((entries) => scope.value(Object.fromEntries(entries)));
}
