import { SCALAR_KEYWORDS } from "../model/json-schema.js";
import type { Definition, NamedType, Shape } from "../model/model.js";
import { refTo } from "../model/query.js";
import { TYPE_NAMES, type TypeName } from "../normalize/keywords.js";
import { isNamed, type SchemaNode } from "../normalize/schema-node.js";
import { alternativesOf, isImplied, isObjectOnly, isScalar, typesOf } from "./choices.js";
import { type Conjunction, constraints, expand, isWithin, usesAny } from "./conjunction.js";
import { needsObjectType } from "./properties.js";
import { checksFor, generalChecks, withChecks } from "./read-checks.js";
import { readChoice } from "./read-choice.js";
import { readEnum } from "./read-enum.js";
import { readList } from "./read-list.js";
import { readMap, readObject } from "./read-object.js";
import { readNumber, readString } from "./read-scalar.js";
import { inside } from "./schema-error.js";
import type { Scope } from "./type-table.js";
import { listedValues } from "./value-types.js";

/** Inline shapes deeper than this get a name, which bounds the output for a diamond of them. */
const MAX_INLINE_DEPTH = 6;

/** The shape of a value inside a type. Objects and tagged unions become references. */
export function readShape(scope: Scope, nodes: Conjunction): Shape {
  const named = nodes.find((node) => isNamed(node) && standsFor(node, nodes));
  if (named) return markOpaque(scope, nodes, refTo(scope.table.named(named, scope.direction)));
  const { branches: [only, second] = [], tag } = alternativesOf(nodes) ?? {};
  if (only && !second && !tag) return readShape(scope, only.nodes);

  const { enclosing } = scope;
  const isContainer = typesOf(nodes).some((type) => type === "array" || type === "object");
  const isTooDeep =
    enclosing.includes(nodes) || (isContainer && enclosing.length > MAX_INLINE_DEPTH);
  if (isTooDeep || needsName(nodes))
    return markOpaque(scope, nodes, refTo(scope.table.inline(scope, nodes)));
  return readOwnDefinition({ ...scope, enclosing: [...enclosing, nodes] }, nodes) as Shape;
}

/** A type for any schema, even one that `readShape` would write in place. */
export function readNamedType(scope: Scope, nodes: Conjunction): NamedType {
  const named = nodes.find((node) => isNamed(node) && standsFor(node, nodes));
  return named ? scope.table.named(named, scope.direction) : scope.table.inline(scope, nodes);
}

/** What a named type stands for. It is a reference only if the type is an alias of another. */
export function readDefinition(scope: Scope, nodes: Conjunction): Definition {
  const named = nodes.slice(1).find((node) => isNamed(node) && standsFor(node, nodes));
  return named ? refTo(scope.table.named(named, scope.direction)) : readOwnDefinition(scope, nodes);
}

/** Whether `nodes` demand what the named node does, and beyond that only what it implies. */
function standsFor(named: SchemaNode, nodes: Conjunction): boolean {
  const own = expand(named);
  return (
    isWithin(named, nodes) &&
    constraints(nodes).every((node) => own.includes(node) || isImplied(node, own))
  );
}

function needsName(nodes: Conjunction): boolean {
  if (!isObjectOnly(nodes)) return false;
  const alternatives = alternativesOf(nodes);
  return alternatives ? alternatives.tag !== undefined : needsObjectType(nodes);
}

function readOwnDefinition(outer: Scope, nodes: Conjunction): Definition {
  const scope = { ...outer, opaque: outer.opaque || nodes.some(isOpaque) };
  const alternatives = alternativesOf(nodes);
  const definition = alternatives
    ? readChoice(scope, nodes, alternatives)
    : readByType(scope, nodes);
  return markOpaque(scope, nodes, definition);
}

function readByType(scope: Scope, nodes: Conjunction): Definition {
  const values = listedValues(nodes);
  if (values?.every((value) => value === null || isScalar(value))) {
    return readEnum(scope, nodes, values);
  }
  const all = typesOf(nodes);
  const types = all.filter((type) => type !== "integer" || !all.includes("number"));
  const checks = generalChecks(scope, nodes);
  if (all.length === TYPE_NAMES.length && !usesAny(nodes, BY_TYPE) && !needsObjectType(nodes)) {
    return withChecks({ kind: "any" }, checks);
  }
  if (types[0] === undefined) return { kind: "never" };
  if (types.length === 1) return withChecks(readTyped(scope, nodes, types[0]), checks);
  const options = types.map((type) =>
    type === "object" && needsObjectType(nodes)
      ? refTo(scope.table.inline(scope, nodes, type, (inner) => readTyped(inner, nodes, type)))
      : (readTyped(scope, nodes, type) as Shape),
  );
  return withChecks({ kind: "either", options }, checks);
}

/** The keywords that apply to one JSON type and let the others pass. */
const BY_TYPE = [
  ...SCALAR_KEYWORDS,
  ...[
    "items",
    "prefixItems",
    "minItems",
    "maxItems",
    "uniqueItems",
    "contains",
    "unevaluatedItems",
  ],
  ...["additionalProperties", "unevaluatedProperties", "propertyNames"],
  ...["minProperties", "maxProperties"],
];

function readTyped(scope: Scope, nodes: Conjunction, type: TypeName): Definition {
  switch (type) {
    case "string":
      return readString(scope, nodes);
    case "number":
    case "integer":
      return readNumber(scope, nodes, type);
    case "array":
      return withChecks(readList(scope, nodes), checksFor(type, scope, nodes));
    case "object": {
      const shape = needsObjectType(nodes) ? readObject(scope, nodes) : readMap(scope, nodes);
      return withChecks(shape, checksFor(type, scope, nodes));
    }
    case "boolean":
    case "null":
      return { kind: type };
  }
}

function isOpaque({ annotations }: SchemaNode): boolean {
  return annotations["x-opaque"] === true;
}

function markOpaque<Read extends Definition>(scope: Scope, nodes: Conjunction, shape: Read): Read {
  const marked = nodes.find(isOpaque);
  if (marked) scope.table.opaques.set(shape, inside(marked, "x-opaque"));
  return shape;
}

/** The scope for a value inside the current one. */
export function within(scope: Scope, word: string): Scope {
  return { ...scope, nameHint: scope.nameHint + word };
}
