import { leadsTo } from "../model/graph.js";
import type { Field, Json, Key, Shape } from "../model/model.js";
import { pascalCase } from "../model/names.js";
import type { Annotations } from "../normalize/keywords.js";
import { isNamed, partsOf, type SchemaNode } from "../normalize/schema-node.js";
import { typesOf } from "./choices.js";
import {
  type Conjunction,
  constraints,
  expand,
  isEquivalent,
  requiredKeys,
  usesOnly,
} from "./conjunction.js";
import { type Direction, onlyDirection } from "./directions.js";
import { conditionalKeys, declarationsOf, isFalse, valueAt } from "./properties.js";
import { isBigint } from "./read-scalar.js";
import { readShape, within } from "./read-shape.js";
import { inside } from "./schema-error.js";
import { optionsIn, type Sample, type Scope } from "./type-table.js";
import { fixedValues } from "./value-types.js";

/** There is none for a key of the other direction, or one that is only named and is refused. */
export function readField(
  outer: Scope,
  object: Conjunction,
  written: string,
  key: Key,
): Field | undefined {
  const scope = within(outer, pascalCase(written));
  const { table } = scope;
  const nodes = valueAt(object, written);
  const declarations = declarationsOf(object, written);
  const isRequired = requiredKeys(object).has(written);
  const direction = directionOf(scope, object, written);
  if (direction && scope.direction && direction !== scope.direction) return undefined;
  // Outside an operation a type serves both directions, in one of which such a key is absent.
  const isAlwaysThere = isRequired && (!direction || direction === scope.direction);
  if (declarations.length === 0 && !isRequired && nodes.some(isFalse)) return undefined;

  const branches = declarations.length > 0 ? [] : (conditionalKeys(object).get(written) ?? []);
  const isConditional = branches.length > 0 && constraints(nodes).length === 0;
  const shape = isConditional ? conditionalShape(scope, branches) : readShape(scope, nodes);
  const own = [...declarations, ...branches].flatMap(unnamedParts);
  const stated = <Name extends keyof Annotations>(name: Name): Annotations[Name] =>
    own.find(({ annotations }) => annotations[name] !== undefined)?.annotations[name];

  const defaulting =
    declarations.length > 0 ? nodes.find((n) => n.annotations.default !== undefined) : undefined;
  const fallback = defaulting?.annotations.default;
  const isFilled =
    fallback !== undefined &&
    !isRequired &&
    !isRoundedInteger(fallback, nodes, scope) &&
    table.input.options.defaults !== false;
  const exemplified = isConditional ? undefined : own.find((node) => node.annotations.examples);
  const { builtIn, dialect } = table.familyOf(defaulting ?? scope.owner);
  // pydantic does not publish a default that a function makes.
  const mayHaveDefault = fallback === undefined ? dialect === "pydantic" : fallback !== null;

  const field: Field = {
    shape,
    presence: isAlwaysThere ? "required" : isFilled ? "defaulted" : "optional",
    default: isFilled ? fallback : undefined,
    documentedDefault: isFilled ? undefined : fallback,
    refusesNull: isFilled && !builtIn && isNumeric(nodes),
    keepsNull: mayHaveDefault && !builtIn && typesOf(nodes).includes("null"),
    formerNames: (stated("x-former-names") ?? []).map((name) =>
      table.input.keyNames.ofFormerName(name),
    ),
    secret: [...nodes, ...branches].some(holdsSecret),
    readOnly: stated("readOnly") ?? false,
    title: stated("title"),
    description: stated("description"),
    deprecated: stated("deprecated") ?? false,
    examples:
      exemplified && !scope.direction
        ? table.examples(exemplified, shape, !isEquivalent(exemplified, nodes))
        : [],
    // Last, because V8 is many times slower at adding keys to a leading spread.
    ...key,
  };
  if (defaulting) queueDefault(scope, field, defaulting, nodes);
  return field;
}

/** Makes a defaulted key optional, and keeps its default as documentation. */
export function leaveUnfilled(field: Field): void {
  if (field.presence !== "defaulted") return;
  field.presence = "optional";
  field.refusesNull = false;
  field.documentedDefault = field.default;
  field.default = undefined;
}

/** `parse` refuses such an integer, so filling it in would fail every value that lacks the key. */
function isRoundedInteger(value: Json, nodes: Conjunction, scope: Scope): boolean {
  const isUnsafe = Number.isInteger(value) && !Number.isSafeInteger(value);
  const isOpenInteger = !typesOf(nodes).includes("number") && !fixedValues(nodes);
  return isUnsafe && isOpenInteger && !isBigint(nodes, optionsIn(scope));
}

/** The one direction that a key of an API's object travels in, if there is one. */
export function directionOf(
  { table }: Scope,
  object: Conjunction,
  key: string,
): Direction | undefined {
  const { isApi, twoWayKeys } = table.input;
  if (!isApi || declarationsOf(object, key).some((node) => twoWayKeys.has(node))) return undefined;
  return onlyDirection(valueAt(object, key));
}

function isNumeric(nodes: Conjunction): boolean {
  const types = typesOf(nodes);
  return types.includes("integer") && !types.includes("null");
}

/** A default can only be checked once all the types have been read. */
function queueDefault({ table }: Scope, field: Field, node: SchemaNode, nodes: Conjunction): void {
  const sample: Sample = {
    noun: "default",
    place: inside(node, "default"),
    value: node.annotations.default ?? null,
    shape: field.shape,
    inherited: !isEquivalent(node, nodes),
    discard() {
      leaveUnfilled(field);
      field.documentedDefault = undefined;
    },
  };
  table.samples.push(sample);
  if (field.presence === "defaulted") table.defaults.set(field, sample);
}

/**
 * A key that only branches declare can hold anything, as far as its shape goes. The branches'
 * shapes come first so that the keys inside are renamed, and so that a listed null is kept.
 */
function conditionalShape(scope: Scope, branches: SchemaNode[]): Shape {
  const all = [...new Set(branches.map(expand))];
  const isStructured = (nodes: Conjunction): boolean =>
    typesOf(nodes).some((type) => type === "object" || type === "array") &&
    !nodes.every((node) => usesOnly(node, ["type"]));
  const listsNull = (nodes: Conjunction): boolean =>
    constraints(nodes).length > 0 && typesOf(nodes).includes("null");
  const options: Shape[] = all.filter(isStructured).map((nodes) => readShape(scope, nodes));
  if (all.some(listsNull)) options.push({ kind: "null" });
  return options.length > 0
    ? { kind: "either", options: [...options, { kind: "any" }] }
    : { kind: "any" };
}

/** A reference to another object's property takes over its wording. One to a type does not. */
function unnamedParts(node: SchemaNode): SchemaNode[] {
  const parts = new Set([node]);
  for (const part of parts) for (const next of partsOf(part)) if (!isNamed(next)) parts.add(next);
  return [...parts];
}

/** Looks into lists, maps and choices. The properties of an object are secret one by one. */
const holdsSecret = leadsTo<SchemaNode>(
  (node) => [
    ...partsOf(node),
    ...(node.choice?.members ?? []),
    ...(node.prefixItems ?? []),
    ...(node.maps.patternProperties?.values() ?? []),
    ...[node.subschemas.items, node.subschemas.additionalProperties].filter((n) => n !== undefined),
  ],
  ({ annotations }) => annotations.writeOnly === true,
);
