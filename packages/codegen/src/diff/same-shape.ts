import { leadsTo, memoize } from "../model/graph.js";
import { isJsonObject, mapEntries } from "../model/json.js";
import type { Check, Definition, Json, JsonObject } from "../model/model.js";
import { acceptedKeys, nullMeansAbsent, overlaps, resolve, spellings } from "../model/query.js";
import { mapSubschemas } from "../model/subschemas.js";

/** Two shapes are the same if their texts are equal and their parts are the same, one by one. */
export interface Fingerprint {
  text: string;
  parts: Definition[];
}

type Pair = [Fingerprint, Fingerprint];

const UNORDERED = ["type", "enum", "required", "allOf", "anyOf", "oneOf"];

/** Whether two shapes accept and read values in the same way at every depth, whatever their names. */
export function isSameShape(one: Definition, other: Definition): boolean {
  const [first, second] = [fingerprintOf(resolve(one)), fingerprintOf(resolve(other))];
  return first.text === second.text && !leadsToDifference(pairs(first)(second));
}

export function fingerprintOfCheck({ schema, refs }: Check): Fingerprint {
  const parts: Definition[] = [];
  const normalize = (subschema: JsonObject): JsonObject => {
    const sorted = mapEntries(subschema, (keyword, value) => [
      keyword,
      UNORDERED.includes(keyword) && Array.isArray(value) ? sortBy(value, JSON.stringify) : value,
    ]);
    const copy = mapSubschemas(sorted, normalize);
    const target = refs.get(String(copy.$ref));
    if (target) copy.$ref = parts.push(target.definition);
    return copy;
  };
  return { text: JSON.stringify(normalize(sortKeys(schema) as JsonObject)), parts };
}

const pairs = memoize((one: Fingerprint) => memoize((other: Fingerprint): Pair => [one, other]));

function pairOf(one: Definition, other: Definition): Pair {
  return pairs(fingerprintOf(resolve(one)))(fingerprintOf(resolve(other)));
}

const leadsToDifference = leadsTo<Pair>(
  ([one, other]) =>
    one.text === other.text
      ? one.parts.map((part, index) => pairOf(part, other.parts[index] as Definition))
      : [],
  ([one, other]) => one.text !== other.text,
);

const fingerprintOf = memoize((shape: Definition): Fingerprint => {
  const [facts, parts] = split(shape);
  const checks = sortBy((shape.checks ?? []).map(fingerprintOfCheck), ({ text }) => text);
  return {
    text: JSON.stringify([shape.kind, parts.length, facts, checks.map(({ text }) => text)]),
    parts: [...parts, ...checks.flatMap((check) => check.parts)],
  };
});

/** A shape's own constraints, and the shapes inside it. What has no order is sorted. */
function split(shape: Definition): [facts: unknown, parts: Definition[]] {
  switch (shape.kind) {
    case "object": {
      const { patterns, rest, closed, removed } = shape;
      const fields = sortBy(shape.fields, ({ name }) => name);
      const keys = fields.map((field) => [
        acceptedKeys(field),
        field.presence,
        field.default,
        field.refusesNull,
        nullMeansAbsent(field),
      ]);
      const parts = [...fields, ...patterns].map((each) => each.shape).concat(rest ?? []);
      return [
        [keys, patterns.map(({ pattern }) => pattern), closed, removed.flatMap(spellings).sort()],
        parts,
      ];
    }
    case "union": {
      const { tag, tagRequired, exclusive } = shape;
      const members =
        tagRequired || exclusive ? sortBy(shape.members, ({ tags }) => `${tags}`) : shape.members;
      const tags = members.map((member) => sortBy(member.tags, JSON.stringify));
      return [[tag.name, tags, tagRequired, exclusive], members.map(({ type }) => type.definition)];
    }
    case "either": {
      const { options, exclusive } = shape;
      return [exclusive, overlaps(shape) && !exclusive ? options : sortBy(options, sortKeyOf)];
    }
    case "array":
    case "tuple": {
      const prefix = shape.kind === "tuple" ? shape.prefixItems : [];
      return [
        [shape.minItems, shape.maxItems, shape.uniqueItems],
        [...prefix, shape.items],
      ];
    }
    case "map":
      return [null, [shape.values]];
    case "enum":
      return [sortBy(shape.values, JSON.stringify), []];
    case "string":
      return [[shape.minLength, shape.maxLength, shape.pattern, shape.format], []];
    case "number":
    case "integer": {
      const { minimum, maximum, exclusiveMinimum, exclusiveMaximum, multipleOf, bigint } = shape;
      return [[minimum, maximum, exclusiveMinimum, exclusiveMaximum, multipleOf, bigint], []];
    }
    case "ref":
      return [null, [shape.target.definition]];
    case "boolean":
    case "null":
    case "any":
    case "never":
      return [null, []];
  }
}

function sortKeyOf(option: Definition): string {
  const shape = resolve(option);
  return shape.kind === "object" ? fingerprintOf(shape).text : shape.kind;
}

function sortKeys(value: Json): Json {
  if (Array.isArray(value)) return value.map(sortKeys);
  if (!isJsonObject(value)) return value;
  const entries = sortBy(Object.entries(value), ([key]) => key);
  return Object.fromEntries(entries.map(([key, item]) => [key, sortKeys(item)]));
}

function sortBy<Item>(items: Item[], keyOf: (item: Item) => string): Item[] {
  return [...items].sort((a, b) => Number(keyOf(a) > keyOf(b)) - Number(keyOf(a) < keyOf(b)));
}
