import { isJsonObject } from "../model/json.js";
import type { Json, JsonType } from "../model/model.js";

export type TypeName = JsonType | "integer";

export const TYPE_NAMES: TypeName[] = [
  "string",
  "number",
  "integer",
  "boolean",
  "array",
  "object",
  "null",
];

/** The form that a keyword's value must have. */
export interface Form<Value extends Json = Json> {
  expected: string;
  accepts(value: Json): value is Value;
}

function form<Value extends Json>(expected: string, test: (value: Json) => boolean): Form<Value> {
  return { expected, accepts: (value): value is Value => test(value) };
}

const text = form<string>("a string", (value) => typeof value === "string");
const flag = form<boolean>("true or false", (value) => typeof value === "boolean");
const list = form<Json[]>("a list", Array.isArray);
const number = form<number>("a number", Number.isFinite);
const count = form<number>(
  "a whole number, 0 or more",
  (value) => Number.isInteger(value) && Number(value) >= 0,
);
const keys = form<string[]>(
  "a list of keys",
  (value) => list.accepts(value) && value.every(text.accepts),
);

/** The keywords that constrain a value and hold no schema. */
export const ASSERTIONS = {
  type: form<TypeName[]>(
    `one or more of ${TYPE_NAMES.join(", ")}`,
    (value) =>
      list.accepts(value) &&
      value.length > 0 &&
      value.every((name) => TYPE_NAMES.includes(name as TypeName)),
  ),
  enum: list,
  format: text,
  pattern: text,
  minLength: count,
  maxLength: count,
  minimum: number,
  maximum: number,
  exclusiveMinimum: number,
  exclusiveMaximum: number,
  multipleOf: form<number>("a number above 0", (value) => number.accepts(value) && value > 0),
  minItems: count,
  maxItems: count,
  uniqueItems: flag,
  minContains: count,
  maxContains: count,
  required: keys,
  minProperties: count,
  maxProperties: count,
  dependentRequired: form<Record<string, string[]>>(
    "lists of keys",
    (value) => isJsonObject(value) && Object.values(value).every(keys.accepts),
  ),
  "x-bigint": flag,
  "x-removed": form<Record<string, string>>(
    "advice for each removed key",
    (value) => isJsonObject(value) && Object.values(value).every(text.accepts),
  ),
};

/** The keywords that the generator reads, but that constrain nothing. */
export const ANNOTATIONS = {
  title: text,
  description: text,
  default: form<Json>("a value", () => true),
  examples: list,
  deprecated: flag,
  readOnly: flag,
  writeOnly: flag,
  "x-opaque": flag,
  "x-snake-name": text,
  "x-former-names": keys,
  "x-turnwire-type": form<string>(
    'one of Turnwire\'s types, such as "chat/Usage"',
    (value) => text.accepts(value) && /^[\w-]+\/\w+$/.test(value),
  ),
  "x-enum-varnames": list,
  "x-enumNames": list,
  "x-enum-descriptions": form<Json>("a list", (value) => typeof value === "object"),
  "x-discriminator-value": text,
  "x-ms-discriminator-value": text,
};

type ValuesOf<Table> = {
  [Keyword in keyof Table]?: Table[Keyword] extends Form<infer Value> ? Value : never;
};
export type Assertions = ValuesOf<typeof ASSERTIONS>;
export type Annotations = ValuesOf<typeof ANNOTATIONS>;

/** The keywords that hold one schema. */
export const SINGLE_KEYWORDS = [
  "items",
  "contains",
  "unevaluatedItems",
  "additionalProperties",
  "propertyNames",
  "unevaluatedProperties",
  "not",
  "if",
  "then",
  "else",
] as const;

/** The keywords that hold schemas by key. */
export const MAP_KEYWORDS = ["properties", "patternProperties", "dependentSchemas"] as const;

export const DEFINITION_KEYWORDS = ["$defs", "definitions"];

export type SingleKeyword = (typeof SINGLE_KEYWORDS)[number];
export type MapKeyword = (typeof MAP_KEYWORDS)[number];

/** Any other keyword is ignored, with a warning if it looks like a typo of one of these. */
export const KNOWN_KEYWORDS = new Set([
  ...Object.keys(ASSERTIONS),
  ...Object.keys(ANNOTATIONS),
  ...SINGLE_KEYWORDS,
  ...MAP_KEYWORDS,
  ...DEFINITION_KEYWORDS,
  ...["allOf", "anyOf", "oneOf", "prefixItems", "additionalItems", "dependencies", "const"],
  ...["$schema", "$id", "id", "$ref", "$anchor", "$comment", "$vocabulary"],
  ...["$recursiveRef", "$recursiveAnchor", "$dynamicRef", "$dynamicAnchor"],
  ...["contentEncoding", "contentMediaType", "contentSchema"],
  ...["nullable", "x-nullable", "discriminator", "example", "externalDocs", "xml"],
]);
