import { leadsTo } from "../model/graph.js";
import type { Field, Key, Shape } from "../model/model.js";
import { pascalCase } from "../model/names.js";
import { typeId } from "../model/query.js";
import type { Annotations } from "../normalize/keywords.js";
import { partsOf, type SchemaNode } from "../normalize/schema-node.js";
import { typesOf } from "./choices.js";
import {
  type Conjunction,
  constraints,
  expand,
  isEquivalent,
  isNamed,
  requiredKeys,
  usesOnly,
} from "./conjunction.js";
import { conditionalKeys, declarationsOf, isFalse, valueAt } from "./properties.js";
import { readShape, within } from "./read-shape.js";
import { inside } from "./schema-error.js";
import type { Sample, Scope } from "./type-table.js";

/** There is no field for a key that only a condition names and that the object refuses. */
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
  if (declarations.length === 0 && !isRequired && nodes.some(isFalse)) return undefined;
  table.input.keyNames.warnIfNoWord(object, written, key, table.diagnostics);

  const branches = declarations.length > 0 ? [] : (conditionalKeys(object).get(written) ?? []);
  const isConditional = branches.length > 0 && constraints(nodes).length === 0;
  const shape = isConditional ? conditionalShape(scope, branches) : readShape(scope, nodes);
  const own = [...declarations, ...branches].flatMap(unnamedParts);
  const stated = <Name extends keyof Annotations>(name: Name): Annotations[Name] =>
    own.find(({ annotations }) => annotations[name] !== undefined)?.annotations[name];

  const id = `${typeId(scope.owner)} ${written}`;
  const sample = declarations.length > 0 ? defaultOf(id, nodes, shape) : undefined;
  const fallback = sample && table.accept(sample) ? sample.value : undefined;
  const isFilled =
    fallback !== undefined &&
    !isRequired &&
    table.input.options.defaults !== false &&
    !table.corrections.unfilledDefaults.has(id);
  const exemplified = isConditional ? undefined : own.find((node) => node.annotations.examples);

  const field: Field = {
    ...key,
    shape,
    presence: isRequired ? "required" : isFilled ? "defaulted" : "optional",
    default: isFilled ? fallback : undefined,
    documentedDefault: isFilled ? undefined : fallback,
    formerNames: (stated("x-former-names") ?? []).map((name) =>
      table.input.keyNames.spell([], name),
    ),
    secret: [...nodes, ...branches].some(holdsSecret),
    readOnly: stated("readOnly") ?? false,
    title: stated("title"),
    description: stated("description"),
    deprecated: stated("deprecated") ?? false,
    examples: exemplified
      ? table.examples(id, exemplified, shape, !isEquivalent(exemplified, nodes))
      : [],
  };
  if (sample && isFilled) table.defaults.set(field, sample);
  return field;
}

function defaultOf(id: string, nodes: Conjunction, shape: Shape): Sample | undefined {
  const node = nodes.find(({ annotations }) => annotations.default !== undefined);
  if (!node) return undefined;
  const [place, value = null] = [inside(node, "default"), node.annotations.default];
  return { id, noun: "default", place, value, shape, inherited: !isEquivalent(node, nodes) };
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
