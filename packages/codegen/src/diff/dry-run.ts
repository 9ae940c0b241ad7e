import { memoize } from "../model/graph.js";
import type { Definition } from "../model/model.js";
import { resolve } from "../model/query.js";
import { compareShapes } from "./compare-shapes.js";
import type { Change, DiffContext, Matcher } from "./context.js";
import { BREAKS, type Break } from "./rules.js";
import { isSameShape } from "./same-shape.js";

const BY_SHAPE: Matcher = { isMatch: isSameShape, matchInPlace: isSameShape };

const results = memoize((_before: Definition) => new WeakMap<Definition, readonly Break[]>());

/** What would break if one shape replaced the other, at any depth. It reports nothing. */
export function breaksBetween(
  at: DiffContext,
  before: Definition,
  after: Definition,
): readonly Break[] {
  const [known, key] = [results(resolve(before)), resolve(after)];
  if (!known.has(key)) {
    // A recursive type that asks the same question again gets the safe answer.
    known.set(key, BREAKS);
    const changes: Change[] = [];
    compareShapes(at.fork(BY_SHAPE, changes), before, after);
    known.set(key, [...new Set(changes.flatMap(({ breaks }) => breaks))]);
  }
  return known.get(key) ?? BREAKS;
}
