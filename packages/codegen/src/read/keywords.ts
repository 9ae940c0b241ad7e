import type { SchemaNode } from "./schema-node.js";

const BOUNDS = ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"] as const;

/** The keywords that each value of `type` brings with it. */
export const KEYWORDS_BY_TYPE = {
  string: ["minLength", "maxLength", "pattern"],
  number: BOUNDS,
  integer: BOUNDS,
  boolean: [],
  null: [],
  array: ["items", "minItems", "maxItems"],
  object: ["properties", "required", "additionalProperties", "allOf", "propertyNames"],
} as const;

export type TypeName = keyof typeof KEYWORDS_BY_TYPE;

export const DEFINITION_KEYWORDS = ["$defs", "definitions"];
const CHOICE_KEYWORDS = ["oneOf", "anyOf"];

const ANYWHERE = ["title", "description", "$comment", "examples", "deprecated", "writeOnly"];
const ON_FILES = ["$schema", "$id", "default", ...DEFINITION_KEYWORDS];
const ON_PROPERTIES = ["default", "x-snake-name"];
const SHAPING = ["$ref", "type", "const", "enum", "oneOf", "anyOf", "discriminator", "x-opaque"];

const ADVICE = new Map([
  ["format", 'validators disagree on formats; remove it, and let "pattern" do the checking'],
  ["nullable", 'add "null" to "type" instead'],
  ["prefixItems", 'use an object for a tuple, or "items" for a list'],
  ["patternProperties", 'use "additionalProperties" for a map'],
]);

/** A file's own type, or an entry of its `$defs`. */
export function isNamed({ path }: SchemaNode): boolean {
  return path.length === 0 || (path.length === 2 && DEFINITION_KEYWORDS.includes(String(path[0])));
}

/** Refuses every keyword but `modelled` and the annotations that have a meaning in this place. */
export function allowOnly(node: SchemaNode, modelled: readonly string[]): void {
  const allowed = [...modelled, ...ANYWHERE, ...annotationsAt(node)];
  const keyword = Object.keys(node.keywords).find((each) => !allowed.includes(each));
  if (keyword !== undefined) node.fail(whyRefused(keyword, modelled), keyword);
}

export function choiceKeyword(node: SchemaNode): string | undefined {
  return CHOICE_KEYWORDS.find((keyword) => node.has(keyword));
}

export function typesOf(node: SchemaNode): TypeName[] {
  const { type = [] } = node.keywords;
  const names = Array.isArray(type) ? type : [type];
  if (names.length === 0 && node.has("type")) node.fail("expected at least one type", "type");
  for (const name of names) {
    if (typeof name !== "string" || !Object.hasOwn(KEYWORDS_BY_TYPE, name)) {
      const known = Object.keys(KEYWORDS_BY_TYPE).join(", ");
      node.fail(`expected one of ${known}, got ${JSON.stringify(name)}`, "type");
    }
  }
  return names as TypeName[];
}

function annotationsAt(node: SchemaNode): string[] {
  if (node.path.length === 0) return ON_FILES;
  if (isNamed(node)) return ["default"];
  return isProperty(node.path) ? ON_PROPERTIES : [];
}

/** Reads from the start, since a property may itself be named `properties`. */
function isProperty([keyword, ...rest]: SchemaNode["path"]): boolean {
  if (keyword === "items" || keyword === "additionalProperties") return isProperty(rest);
  return rest.length > 1 ? isProperty(rest.slice(1)) : keyword === "properties";
}

function whyRefused(keyword: string, modelled: readonly string[]): string {
  const name = JSON.stringify(keyword);
  if (ON_PROPERTIES.includes(keyword)) return `${name} belongs on a property`;
  if (ON_FILES.includes(keyword)) return `${name} belongs at the top of the file`;
  if (keyword === "properties" && CHOICE_KEYWORDS.some((each) => each === modelled[0])) {
    return `a union has no ${name} of its own; let each member inherit them through "allOf"`;
  }
  const [type] =
    Object.entries(KEYWORDS_BY_TYPE).find(([, all]) => all.some((each) => each === keyword)) ?? [];
  if (type && modelled[0] === "type") return `${name} needs "type": "${type}" beside it`;
  if (type || SHAPING.includes(keyword)) {
    return `the generator does not model ${name} beside "${modelled[0]}"`;
  }
  const advice = ADVICE.get(keyword);
  return `the generator does not model the keyword ${name}${advice ? `: ${advice}` : ""}`;
}
