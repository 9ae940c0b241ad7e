import { MAX_NESTING } from "../read/limits.js";
import { type Diagnostics, inside } from "../read/schema-error.js";
import { assignTags } from "./discriminators.js";
import type { Documents } from "./documents.js";
import { splitParents } from "./inheritance.js";
import { branchesOf, childrenOf, conditionsOf, partsOf, type SchemaNode } from "./schema-node.js";

/**
 * Resolves every reference that `roots` reach, and returns the nodes reached. A reference that
 * loops without entering a key or an item is reported and cut, so later steps can recurse freely.
 */
export function linkNodes(
  roots: SchemaNode[],
  documents: Documents,
  diagnostics: Diagnostics,
): Set<SchemaNode> {
  let reached = reach(roots, documents);
  while (splitParents(reached, documents)) reached = reach(roots, documents);
  refuseDynamicTargets(reached, documents);
  cutLoops(reached);
  for (const node of reached) {
    if (node.choice) assignTags(node.choice, documents);
    diagnostics.add(node.diagnostics);
  }
  return reached;
}

function reach(roots: SchemaNode[], documents: Documents): Set<SchemaNode> {
  const reached = new Set(roots);
  for (const node of reached) {
    if (node.ref) node.ref.target ??= documents.resolve(node, node.ref.keyword, node.ref.uri);
    for (const child of childrenOf(node)) reached.add(child);
  }
  return reached;
}

/** A `$recursiveRef` names the outermost anchor on the way to it, but a type can name only one. */
function refuseDynamicTargets(nodes: Set<SchemaNode>, documents: Documents): void {
  const anchors = documents.recursiveAnchors;
  for (const outer of [...anchors].filter((anchor) => nodes.has(anchor))) {
    for (const node of reach([outer], documents)) {
      const { keyword, target = outer } = node.ref ?? {};
      if (keyword !== "$recursiveRef" || target === outer || !anchors.has(target)) continue;
      const reason = 'a "$recursiveRef" that two anchors lead to is not supported; use "$ref"';
      node.diagnostics.error(inside(node, keyword), reason);
      delete node.ref;
    }
  }
}

/**
 * Whether a choice's member extends the schema that holds the choice, as OpenAPI writes
 * inheritance: `Pet` is one of `Cat` and `Dog`, and `Cat` is all of `Pet` and more.
 */
export function extendsItsUnion(member: SchemaNode): boolean {
  const union = member.parent?.choice && member.parent.parent;
  const target = member.ref?.target;
  if (!union || !target || target === union) return false;
  return target.allOf.some((part) => part.ref?.target === union);
}

function cutLoops(nodes: Set<SchemaNode>): void {
  /** The number of references in the longest chain from each finished node. */
  const chainLengths = new Map<SchemaNode, number>();
  const open = new Set<SchemaNode>();
  const cut = (node: SchemaNode, reason: string): void => {
    node.diagnostics.error(inside(node, node.ref?.keyword ?? "$ref"), reason);
    delete node.ref;
  };

  // Depth first, with a stack of its own, because the chains are not yet known to be short.
  const stack = [...nodes].reverse();
  for (let node = stack.at(-1); node; node = stack.at(-1)) {
    if (chainLengths.has(node)) stack.pop();
    else if (open.has(node)) {
      const length = (next: SchemaNode | undefined): number =>
        (next && chainLengths.get(next)) ?? 0;
      if (length(node.ref?.target) >= MAX_NESTING) cut(node, TOO_LONG);
      const own = node.ref?.target ? length(node.ref.target) + 1 : 0;
      chainLengths.set(
        node,
        sameValueNodes(node)
          .map(length)
          .reduce((a, b) => Math.max(a, b), own),
      );
      open.delete(node);
    } else {
      open.add(node);
      if (node.ref?.target && open.has(node.ref.target)) cut(node, LOOP);
      for (const next of sameValueNodes(node)) {
        if (!open.has(next)) stack.push(next);
        // The loop closes through nesting, so its reference is the last one that was followed.
        else
          cut(
            [...open].findLast((each) => each.ref?.target && open.has(each.ref.target)) ?? node,
            LOOP,
          );
      }
    }
  }
}

const LOOP = "this reference leads back to itself without entering a key or an item";
const TOO_LONG = `this starts a chain of more than ${MAX_NESTING} references to one value, the limit`;

function sameValueNodes(node: SchemaNode): SchemaNode[] {
  const branches = branchesOf(node).filter((branch) => !extendsItsUnion(branch));
  return [...partsOf(node), ...branches, ...conditionsOf(node)];
}
