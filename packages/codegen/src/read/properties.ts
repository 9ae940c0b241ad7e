import { memoize } from "../model/graph.js";
import type { Json } from "../model/model.js";
import { branchesOf, conditionsOf, partsOf, type SchemaNode } from "../normalize/schema-node.js";
import {
  type Conjunction,
  conjunction,
  expand,
  expandAll,
  requiredKeys,
  usesAny,
} from "./conjunction.js";
import { fixedValues } from "./value-types.js";

/** A schema for every key that `siblings` neither declare nor match by pattern. */
export interface RestRule {
  owner: SchemaNode;
  schema: SchemaNode;
  siblings: Conjunction;
}

/** The keys under `properties`, in the order in which `properties` and `allOf` are written. */
export const declaredKeys = memoize((nodes: Conjunction): string[] => {
  const keys = new Set<string>();
  const unvisited = new Set(nodes);
  const visit = (node: SchemaNode): void => {
    if (!unvisited.delete(node)) return;
    if (!node.ownKeysFirst) partsOf(node).forEach(visit);
    for (const key of node.maps.properties?.keys() ?? []) keys.add(key);
    if (node.ownKeysFirst) partsOf(node).forEach(visit);
  };
  nodes.forEach(visit);
  return [...keys];
});

/** The schemas that `properties` gives a key, outermost first. */
export function declarationsOf(nodes: Conjunction, key: string): SchemaNode[] {
  const found: SchemaNode[] = [];
  for (const { maps } of nodes) {
    const declaration = maps.properties?.get(key);
    if (declaration) found.push(declaration);
  }
  return found;
}

export const patternsOf = memoize((nodes: Conjunction): [pattern: string, schema: SchemaNode][] =>
  nodes.flatMap(({ maps }) => [...(maps.patternProperties ?? [])]),
);

/** All that applies to the value under one key. */
export function valueAt(nodes: Conjunction, key: string): Conjunction {
  if (patternsOf(nodes).length + restRules(nodes).length === 0)
    return expandAll(declarationsOf(nodes, key));
  const matching = (among: Conjunction): SchemaNode[] => [
    ...declarationsOf(among, key),
    ...patternsOf(among).flatMap(([pattern, node]) =>
      new RegExp(pattern, "u").test(key) ? node : [],
    ),
  ];
  const rules = restRules(nodes).filter(({ siblings }) => matching(siblings).length === 0);
  return expandAll([...matching(nodes), ...rules.map(({ schema }) => schema)]);
}

/** `additionalProperties`, and `unevaluatedProperties` where no condition decides what it covers. */
export const restRules = memoize((nodes: Conjunction): RestRule[] =>
  nodes.flatMap((owner) => {
    const { additionalProperties, unevaluatedProperties } = owner.subschemas;
    if (additionalProperties)
      return { owner, schema: additionalProperties, siblings: conjunction([owner]) };
    if (!unevaluatedProperties || !hasFixedEvaluatedKeys(owner)) return [];
    return { owner, schema: unevaluatedProperties, siblings: expand(owner) };
  }),
);

export function hasFixedEvaluatedKeys(owner: SchemaNode): boolean {
  const nodes = expand(owner);
  return (
    !usesAny(nodes, ["anyOf", "oneOf", "if", "dependentSchemas"]) &&
    !usesAny(nodes.slice(1), ["additionalProperties", "unevaluatedProperties"])
  );
}

/**
 * The keys that are required or that conditions and branches name, each with the schemas that
 * the branches give it.
 */
export const conditionalKeys = memoize((nodes: Conjunction): Map<string, SchemaNode[]> => {
  const keys = new Map<string, SchemaNode[]>([...requiredKeys(nodes)].map((key) => [key, []]));
  const add = (key: string, ...schemas: SchemaNode[]): void =>
    void keys.set(key, [...(keys.get(key) ?? []), ...schemas]);
  const reached = new Set(nodes);
  const tested = new Set<SchemaNode>();
  for (const node of reached) {
    const { assertions, maps } = node;
    if (!nodes.includes(node)) {
      for (const [key, schema] of maps.properties ?? [])
        add(key, ...(tested.has(node) ? [] : [schema]));
    }
    const named = [
      assertions.required ?? [],
      ...Object.entries(assertions.dependentRequired ?? {}),
    ];
    for (const key of [...named.flat(2), ...(maps.dependentSchemas?.keys() ?? [])]) add(key);
    for (const branch of expandAll(branchesOf(node))) reached.add(branch);
    for (const condition of expandAll(conditionsOf(node))) {
      if (!reached.has(condition)) tested.add(condition);
      reached.add(condition);
    }
  }
  return keys;
});

/** Every key that becomes a field. */
export const fieldKeys = memoize((nodes: Conjunction): string[] => [
  ...new Set([...declaredKeys(nodes), ...conditionalKeys(nodes).keys()]),
]);

export function isFalse({ assertions }: SchemaNode): boolean {
  return assertions.type?.length === 0;
}

/** Whether an object has fields or key patterns, or is closed. Otherwise it is a map. */
export function needsObjectType(nodes: Conjunction): boolean {
  return (
    usesAny(nodes, ["properties", "patternProperties", "x-removed"]) ||
    fieldKeys(nodes).length > 0 ||
    restRules(nodes).some(({ schema }) => isFalse(schema))
  );
}

/** All that `propertyNames` says of an object's keys. */
export function keyRules(nodes: Conjunction): Conjunction {
  return expandAll(nodes.map(({ subschemas }) => subschemas.propertyNames));
}

/** The keys that `propertyNames` lists. pydantic lists those of an `IntEnum` as numbers. */
export function listedKeys(nodes: Conjunction): string[] | undefined {
  const values = fixedValues(keyRules(nodes)) ?? [];
  const isKey = (value: Json): boolean => typeof value === "string" || typeof value === "number";
  return values.length > 0 && values.every(isKey) ? values.map(String) : undefined;
}
