import { mappedSchema } from "./discriminators.js";
import type { Documents } from "./documents.js";
import {
  type Discriminator,
  emptyNode,
  isNamed,
  referenceTo,
  type SchemaNode,
} from "./schema-node.js";

/** A definition that extends another, and the node that holds its `$ref` to that one. */
interface Extension {
  child: SchemaNode;
  link: SchemaNode;
}

/**
 * Makes each parent that has a `discriminator` the union of its children and itself. Its own keys
 * move to a new definition, the base, which the children extend instead. Says whether any changed.
 */
export function splitParents(nodes: Iterable<SchemaNode>, documents: Documents): boolean {
  const parents = new Map<SchemaNode, Discriminator>();
  for (const node of nodes) {
    const owner = node.step[0] === "allOf" && node.parent ? node.parent : node;
    if (node.discriminator && isNamed(owner)) parents.set(owner, node.discriminator);
    delete node.discriminator;
  }
  if (parents.size === 0) return false;
  // This opens the files of the children that only a mapping names.
  for (const { mapping } of parents.values()) {
    for (const entry of mapping.values()) mappedSchema(entry, documents);
  }
  const extensions = findExtensions(documents);
  handDown(parents, extensions);
  const bases = new Map<SchemaNode, SchemaNode>();
  for (const parent of parents.keys()) {
    if (extensions.has(parent)) bases.set(parent, splitOffBase(parent));
  }

  for (const [parent, base] of bases) {
    for (const { link } of extensions.get(parent) ?? []) {
      const holder = bases.get(link) ?? link;
      if (holder.ref) holder.ref.target = base;
    }
    const discriminator = parents.get(parent);
    // A child with another discriminator stays a union of its own children.
    const isFlattened = (node: SchemaNode): boolean =>
      !bases.has(node) || parents.get(node)?.key === discriminator?.key;
    const family = new Set([parent]);
    for (const node of family) {
      if (isFlattened(node)) for (const { child } of extensions.get(node) ?? []) family.add(child);
    }
    const holder = emptyNode(parent, parent);
    // A parent comes after its children, and keeps the tag values that they leave.
    const leaves = [...family].filter((node) => !bases.has(node));
    const elders = [...family].filter((node) => bases.has(node)).reverse();
    const members = [...leaves, ...elders].map((node) =>
      referenceTo((isFlattened(node) && bases.get(node)) || node, holder),
    );
    holder.choice = { keyword: "anyOf", members, discriminator };
    parent.allOf.push(holder);
  }
  return bases.size > 0;
}

/** Gives each child that has children of its own its parent's discriminator. */
function handDown(
  parents: Map<SchemaNode, Discriminator>,
  extensions: Map<SchemaNode, Extension[]>,
): void {
  const queue = new Set(parents.keys());
  for (const parent of queue) {
    const inherited = parents.get(parent) as Discriminator;
    for (const { child } of extensions.get(parent) ?? []) {
      const own = child.discriminator ?? parents.get(child) ?? inherited;
      const isUnion = child.allOf.some(({ choice }) => choice);
      if (!extensions.has(child) || isUnion) continue;
      if (own.key !== inherited.key || fixesTag(child, own.key)) continue;
      const mapping = new Map([...inherited.mapping, ...own.mapping]);
      parents.set(child, { ...own, mapping, tags: new Map() });
      delete child.discriminator;
      queue.add(child);
    }
  }
}

/** Its children then have the same tag, so the tag cannot tell them from it. */
function fixesTag(node: SchemaNode, key: string): boolean {
  return [node, ...node.allOf].some(
    ({ maps }) => maps.properties?.get(key)?.assertions.enum?.length === 1,
  );
}

/** By the definition that is extended. A bare `$ref` is a second name, and extends nothing. */
function findExtensions(documents: Documents): Map<SchemaNode, Extension[]> {
  const extensions = new Map<SchemaNode, Extension[]>();
  for (const child of documents.all().flatMap(({ root, definitions }) => [root, ...definitions])) {
    for (const link of child.maps.properties ? [child, ...child.allOf] : child.allOf) {
      const parent = link.ref && (link.ref.target ?? documents.tryResolve(link, link.ref.uri));
      if (!parent) continue;
      if (!extensions.has(parent)) extensions.set(parent, []);
      extensions.get(parent)?.push({ child, link });
    }
  }
  return extensions;
}

function splitOffBase(parent: SchemaNode): SchemaNode {
  const empty = emptyNode(parent, parent, ["$defs", "Base"]);
  const { description, deprecated } = parent.annotations;
  const { id, step, assertions, allOf, subschemas, maps } = empty;
  const base = {
    ...parent,
    id,
    step,
    parent,
    baseOf: parent,
    annotations: { description, deprecated },
  };
  Object.assign(parent, { assertions, allOf, subschemas, maps, ref: undefined });
  return base;
}
