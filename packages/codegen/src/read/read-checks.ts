import type { Check, Definition, Json, JsonObject, NamedType } from "../model/model.js";
import { checkRef } from "../model/query.js";
import { extendsItsUnion } from "../normalize/link.js";
import type { SchemaNode } from "../normalize/schema-node.js";
import { isScalar } from "./choices.js";
import { type Conjunction, constraints, expand, keywordsOf, usesOnly } from "./conjunction.js";
import {
  hasFixedEvaluatedKeys,
  listedKeys,
  needsObjectType,
  patternsOf,
  restRules,
} from "./properties.js";
import { readNamedType } from "./read-shape.js";
import { SchemaError } from "./schema-error.js";
import { optionsIn, type Scope } from "./type-table.js";
import { fixedValues } from "./value-types.js";

/** Each row is one check: the keyword that it needs, then those that belong with it. */
const GROUPS = {
  general: [["not"], ["if", "then", "else"], ["anyOf"], ["oneOf"]],
  array: [["contains", "minContains", "maxContains"]],
  object: [
    ["propertyNames"],
    ["minProperties"],
    ["maxProperties"],
    ["dependentRequired"],
    ["dependentSchemas"],
  ],
};

/** `unevaluated*` needs the schemas that it looks through written out, up to this many. */
const MAX_INLINED_REFS = 1000;

export function withChecks<Shape extends Definition>(shape: Shape, checks: Check[]): Shape {
  if (checks.length === 0 || shape.kind === "never") return shape;
  return { ...shape, checks: [...(shape.checks ?? []), ...checks] };
}

export function plainCheck({ owner }: Scope, schema: JsonObject): Check {
  return { schema, spelling: owner.family.sourceCase, refs: new Map() };
}

/** The checks on a value of any type. A choice that reaches this point gives no shape. */
export function generalChecks(scope: Scope, nodes: Conjunction): Check[] {
  const lists = nodes.flatMap(({ assertions }) => (assertions.enum ? [assertions.enum] : []));
  const isScalarList = (list: Json[]): boolean => list.every((v) => v === null || isScalar(v));
  const structured = lists.some(isScalarList) ? [] : lists;
  return [
    ...groupChecks(scope, nodes, GROUPS.general),
    ...structured.map((values) => plainCheck(scope, { enum: values })),
  ];
}

export function checksFor(type: "array" | "object", scope: Scope, nodes: Conjunction): Check[] {
  const needsEvaluation = (node: SchemaNode): boolean => {
    const { unevaluatedItems, unevaluatedProperties, additionalProperties } = node.subschemas;
    if (type === "array") return unevaluatedItems !== undefined;
    return !!unevaluatedProperties && !additionalProperties && !hasFixedEvaluatedKeys(node);
  };
  const keys = type === "object" && !needsObjectType(nodes) ? listedKeys(nodes) : undefined;
  const groups = GROUPS[type].filter(([keyword]) => !keys || keyword !== "propertyNames");
  return [
    ...(keys && !optionsIn(scope).openEnums ? [keysCheck(scope, keys)] : []),
    ...groupChecks(scope, nodes, groups),
    ...nodes.filter(needsEvaluation).map((node) => toCheck(scope, (write) => write.schema(node))),
    ...(type === "object" ? restChecks(scope, nodes) : []),
  ];
}

function keysCheck(scope: Scope, keys: string[]): Check {
  return { ...plainCheck(scope, { propertyNames: { enum: keys } }), typed: true };
}

function groupChecks(scope: Scope, nodes: Conjunction, groups: string[][]): Check[] {
  return constraints(nodes).flatMap((node) =>
    groups
      .filter(([keyword = ""]) => keywordsOf(node).includes(keyword) && !isTrivial(node, keyword))
      .map((group) => toCheck(scope, (write) => write.keywords(node, group))),
  );
}

function isTrivial({ subschemas }: SchemaNode, keyword: string): boolean {
  if (keyword === "if") return !subschemas.then && !subschemas.else;
  // zod says of every map's keys that they are strings.
  const names = keyword === "propertyNames" && subschemas.propertyNames;
  const isAnyString = (node: SchemaNode): boolean =>
    usesOnly(node, ["type"]) && (node.assertions.type?.includes("string") ?? true);
  return !!names && expand(names).every(isAnyString);
}

/** One part's `additionalProperties` also applies to keys that only another part's patterns match. */
function restChecks(scope: Scope, nodes: Conjunction): Check[] {
  const rules = restRules(nodes).filter(
    ({ siblings, schema }) =>
      patternsOf(siblings).length < patternsOf(nodes).length &&
      constraints(expand(schema)).length > 0,
  );
  const allowing = (keys: string[]): JsonObject =>
    Object.fromEntries(keys.map((key) => [key, true]));
  return rules.map(({ siblings, schema }) =>
    toCheck(scope, (write) => ({
      properties: allowing(siblings.flatMap(({ maps }) => [...(maps.properties?.keys() ?? [])])),
      patternProperties: allowing(patternsOf(siblings).map(([pattern]) => pattern)),
      additionalProperties: write.schema(schema),
    })),
  );
}

function toCheck(scope: Scope, build: (writer: SchemaWriter) => Json): Check {
  const writer = new SchemaWriter(scope);
  return { ...plainCheck(scope, build(writer) as JsonObject), refs: writer.refs };
}

/** Writes nodes as JSON Schema again, with a named type behind each reference. */
class SchemaWriter {
  readonly refs = new Map<string, NamedType>();
  private inlined = 0;

  constructor(private readonly scope: Scope) {}

  /** `inline` writes out what references to the same value point to. */
  schema(node: SchemaNode, inline = false): Json {
    if (node.assertions.type?.length === 0 || node.assertions.enum?.length === 0) return false;
    const inlines = inline || keywordsOf(node).some((keyword) => keyword.startsWith("unevaluated"));
    const parts = node.allOf.map((part) => this.schema(part, inlines));
    const target = node.ref?.target;
    if (target)
      parts.unshift(inlines && !extendsItsUnion(node) ? this.inline(target) : this.ref(target));
    const removed = Object.keys(node.assertions["x-removed"] ?? {});
    if (removed.length > 0) {
      parts.push({ properties: Object.fromEntries(removed.map((key) => [key, false])) });
    }
    const standard = keywordsOf(node).filter((keyword) => !keyword.startsWith("x-"));
    const own = this.keywords(node, standard, inlines);
    if (parts.length === 0) return own;
    return parts.length === 1 && Object.keys(own).length === 0
      ? (parts[0] as Json)
      : { ...own, allOf: parts };
  }

  keywords(node: SchemaNode, wanted: string[], inline = false): JsonObject {
    const { assertions, subschemas, maps, prefixItems, choice } = node;
    const writeAll = (keyword: string): Json | undefined => {
      const inPlace = /^(anyOf|oneOf|if|then|else|dependentSchemas)$/.test(keyword);
      const write = (child: SchemaNode): Json => this.schema(child, inline && inPlace);
      if (keyword === choice?.keyword) return choice.members.map(write);
      if (keyword === "prefixItems") return prefixItems?.map(write);
      const single = subschemas[keyword as keyof typeof subschemas];
      if (single) return write(single);
      const map = maps[keyword as keyof typeof maps];
      if (map) return Object.fromEntries([...map].map(([key, child]) => [key, write(child)]));
      return (assertions as JsonObject)[keyword];
    };
    const entries = wanted.map((keyword) => [keyword, writeAll(keyword)] as const);
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as JsonObject;
  }

  private inline(target: SchemaNode): Json {
    if (++this.inlined > MAX_INLINED_REFS) {
      const reason = `an "unevaluated" keyword looks through more than ${MAX_INLINED_REFS} references, the limit`;
      throw new SchemaError(this.scope.owner, reason);
    }
    return this.schema(target, true);
  }

  private ref(target: SchemaNode): Json {
    // An open enum's type would fit every value, and so change what the check asks.
    if (optionsIn(this.scope).openEnums && fixedValues(expand(target))) return this.schema(target);
    const type = readNamedType(this.scope, expand(target));
    this.refs.set(checkRef(type), type);
    return { $ref: checkRef(type) };
  }
}
