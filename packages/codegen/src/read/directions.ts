import { leadsTo } from "../model/graph.js";
import { childrenOf, type SchemaNode } from "../normalize/schema-node.js";
import { alternativesOf } from "./choices.js";
import { type Conjunction, expand } from "./conjunction.js";
import { declarationsOf } from "./properties.js";
import { EXTERNAL_PREFIX } from "./sources.js";

/** Which way a body travels. A request has no `readOnly` keys, and a response no `writeOnly` ones. */
export type Direction = "request" | "response";

/** The one direction that a value with these schemas travels in, if they say so. */
export function onlyDirection(nodes: Conjunction): Direction | undefined {
  const own = nodes.filter(({ file }) => !file.startsWith(EXTERNAL_PREFIX));
  if (own.some(({ annotations }) => annotations.readOnly)) return "response";
  return own.some(({ annotations }) => annotations.writeOnly) ? "request" : undefined;
}

/** Whether a schema has, at any depth, a key that travels in one direction only. */
export const differsByDirection = leadsTo<SchemaNode>(childrenOf, ({ maps }) =>
  [...(maps.properties?.values() ?? [])].some((node) => onlyDirection(expand(node))),
);

/** The keys that stay in both directions, whatever they say: unions' tags, and parameters. */
export function findTwoWayKeys(
  nodes: Iterable<SchemaNode>,
  parameters: SchemaNode[],
): Set<SchemaNode> {
  const found = new Set(parameters);
  for (const { choice, parent } of nodes) {
    const tag = choice && parent && alternativesOf(expand(parent))?.tag;
    if (!tag) continue;
    for (const branch of tag.values.keys()) {
      for (const declaration of declarationsOf(branch.nodes, tag.key)) found.add(declaration);
    }
  }
  return found;
}
