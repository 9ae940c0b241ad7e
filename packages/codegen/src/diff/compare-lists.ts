import type { ArrayShape, Definition, MapShape, Shape, TupleShape } from "../model/model.js";
import { children, resolve } from "../model/query.js";
import { compareCounts } from "./compare-bounds.js";
import { compareChecks } from "./compare-checks.js";
import { compareShapes } from "./compare-shapes.js";
import type { DiffContext } from "./context.js";

type List = ArrayShape | TupleShape;

export function isList(shape: Definition): shape is List {
  return shape.kind === "array" || shape.kind === "tuple";
}

export function itemAt(list: List, index: number): Shape {
  return prefixOf(list)[index] ?? list.items;
}

/** A plain list is compared as a tuple with no items of its own. */
export function compareLists(at: DiffContext, old: List, next: List): void {
  const [was, is] = [describeLayout(old), describeLayout(next)];
  const [oldLayout, newLayout] = [layoutOf(old), layoutOf(next)];
  if (oldLayout.join() !== newLayout.join()) at.report("tuple-changed", `was ${was}, is now ${is}`);
  compareCounts(at, boundsOf(old), boundsOf(next), "minItems", "maxItems");
  if (next.uniqueItems && !old.uniqueItems) at.report("check-added", "items must now be unique");
  if (old.uniqueItems && !next.uniqueItems) at.report("check-removed", "items may now repeat");
  if (old.kind === "array" && next.kind === "array") compareOpacity(at, old, next);

  const prefixLength = Math.max(prefixOf(old).length, prefixOf(next).length);
  const count = Math.min(prefixLength + 1, firstRefusedIndex(old), firstRefusedIndex(next));
  for (let index = 0; index < count; index++) {
    const step = index < prefixLength ? `[${index}]` : "[]";
    compareShapes(at.inside(step), itemAt(old, index), itemAt(next, index));
  }
  compareChecks(at, old, next);
}

export function compareOpacity<Container extends ArrayShape | MapShape>(
  at: DiffContext,
  old: Container,
  next: Container,
): void {
  const holdsAny = [old, next].flatMap(children).some((shape) => resolve(shape).kind === "any");
  if (old.opaque === next.opaque || holdsAny) return;
  at.report("opaque-changed", next.opaque ? "is now opaque" : "is no longer opaque");
}

function prefixOf(list: List): Shape[] {
  return list.kind === "tuple" ? list.prefixItems : [];
}

function firstRefusedIndex(list: List): number {
  const index = children(list).findIndex((shape) => resolve(shape).kind === "never");
  return index < 0 ? Infinity : index;
}

function boundsOf(list: List): Pick<List, "minItems" | "maxItems"> {
  const maxItems = Math.min(list.maxItems ?? Infinity, firstRefusedIndex(list));
  return maxItems === Infinity ? list : { ...list, maxItems };
}

/** What a tuple's TypeScript type shows, besides the types of its items. */
function layoutOf(list: List): [required: number, optional: number, isOpen: boolean] {
  const { length } = prefixOf(list);
  const required = Math.min(list.minItems ?? 0, length);
  return [required, length - required, length === 0 || firstRefusedIndex(list) > length];
}

function describeLayout(list: List): string {
  if (list.kind === "array") return "a list";
  const [required, optional, isOpen] = layoutOf(list);
  const counts = `${required} required${optional > 0 ? ` and ${optional} optional` : ""}`;
  return `${isOpen ? "an open" : "a"} tuple of ${counts} ${required + optional > 1 ? "items" : "item"}`;
}
