import type { ArrayShape, ListBounds, TupleShape } from "../model/model.js";
import { type Conjunction, expandAll } from "./conjunction.js";
import { assertionsOf, readBounds } from "./read-scalar.js";
import { readShape, within } from "./read-shape.js";
import type { Scope } from "./type-table.js";

export function readList(scope: Scope, nodes: Conjunction): ArrayShape | TupleShape {
  const bounds: ListBounds = {
    ...readBounds(assertionsOf(nodes), ["minItems", "maxItems"]),
    ...(nodes.some(({ assertions }) => assertions.uniqueItems) && { uniqueItems: true }),
  };
  const itemAt = (index: number): Conjunction =>
    expandAll(nodes.map(({ prefixItems, subschemas }) => prefixItems?.[index] ?? subschemas.items));
  const length = Math.max(0, ...nodes.map(({ prefixItems }) => prefixItems?.length ?? 0));
  const isFull = length > 0 && (bounds.maxItems ?? Infinity) <= length;
  const items = isFull
    ? ({ kind: "never" } as const)
    : readShape(within(scope, "Item"), itemAt(length));
  if (length === 0) {
    return { kind: "array", items, opaque: scope.opaque || items.kind === "any", ...bounds };
  }
  const prefixItems = Array.from({ length }, (_, index) =>
    readShape(within(scope, `Item${index + 1}`), itemAt(index)),
  );
  return { kind: "tuple", prefixItems, items, ...bounds };
}
