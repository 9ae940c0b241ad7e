import { memoize } from "../model/graph.js";
import { extendsItsUnion } from "../normalize/link.js";
import { ownKeywords, partsOf, type SchemaNode } from "../normalize/schema-node.js";

/**
 * All the nodes that apply to one value, with `$ref` and `allOf` followed, outermost first.
 * Equal conjunctions are the same array, so results can be memoized by it.
 */
export type Conjunction = readonly SchemaNode[];

const EMPTY: Conjunction = [];
const alone = memoize((node: SchemaNode): Conjunction => [node]);
const startingWith = memoize((_first: SchemaNode) => new Map<string, Conjunction>());

export function conjunction(nodes: Iterable<SchemaNode>): Conjunction {
  const distinct = [...new Set(nodes)];
  if (!distinct[0]) return EMPTY;
  if (distinct.length === 1) return alone(distinct[0]);
  const known = startingWith(distinct[0]);
  const key = distinct.map(({ id }) => id).join();
  if (!known.has(key)) known.set(key, distinct);
  return known.get(key) ?? distinct;
}

/** A node with all its parts. A union that the node is a member of by inheritance is left out. */
export const expand = memoize((node: SchemaNode): Conjunction => {
  if (partsOf(node).length === 0 && !node.choice) return alone(node);
  const nodes = new Set([node, ...partsOf(node).flatMap(expand)]);
  const isOwnUnion = ({ choice }: SchemaNode): boolean =>
    choice?.members.some((m) => extendsItsUnion(m) && nodes.has(m.ref?.target ?? m)) ?? false;
  return conjunction([...nodes].filter((each) => !isOwnUnion(each)));
});

export function expandAll(nodes: (SchemaNode | undefined)[]): Conjunction {
  if (nodes.length === 1 && nodes[0]) return expand(nodes[0]);
  return conjunction(nodes.flatMap((node) => (node ? expand(node) : [])));
}

export const keywordsOf = memoize(ownKeywords);

/** The nodes that constrain the value, as opposed to only describing it or pointing elsewhere. */
export const constraints = memoize((nodes: Conjunction) =>
  conjunction(nodes.filter((node) => keywordsOf(node).length > 0)),
);

export function usesOnly(node: SchemaNode, keywords: string[]): boolean {
  return keywordsOf(node).every((keyword) => keywords.includes(keyword));
}

export function usesAny(nodes: Conjunction, keywords: readonly string[]): boolean {
  return nodes.some((node) => keywordsOf(node).some((keyword) => keywords.includes(keyword)));
}

/** Whether everything that the node demands is among `nodes`. */
export function isWithin(node: SchemaNode, nodes: Conjunction): boolean {
  const members = asSet(nodes);
  return constraints(expand(node)).every((part) => members.has(part));
}

const asSet = memoize((nodes: Conjunction) => new Set(nodes));

/** Whether the node demands exactly what `nodes` do. */
export function isEquivalent(node: SchemaNode, nodes: Conjunction): boolean {
  return constraints(expand(node)).length === constraints(nodes).length && isWithin(node, nodes);
}

export const requiredKeys = memoize(
  (nodes: Conjunction) => new Set(nodes.flatMap(({ assertions }) => assertions.required ?? [])),
);
