import { memoize } from "../model/graph.js";
import type { Definition } from "../model/model.js";
import { resolve } from "../model/query.js";
import { compareShapes } from "./compare-shapes.js";
import type { Change, DiffContext, Matcher } from "./context.js";
import { BREAKS, type Break } from "./rules.js";
import { isSameShape } from "./same-shape.js";

/** Without a limit, overlapping unions of linked types would compare every pair of types. */
const MAX_STEPS = 300;

/** Skips equal shapes, and all shapes once its steps are used up. */
class DryRunMatcher implements Matcher {
  stepsLeft = MAX_STEPS;
  readonly isMatch = isSameShape;

  matchInPlace(before: Definition, after: Definition): boolean {
    return isSameShape(before, after) || --this.stepsLeft < 0;
  }
}

const results = memoize((_before: Definition) => new WeakMap<Definition, readonly Break[]>());

/**
 * What would break if one shape replaced the other, at any depth. It reports nothing. Where it
 * runs out of steps, or a recursive type asks the same question again, it assumes every break.
 */
export function breaksBetween(
  at: DiffContext,
  before: Definition,
  after: Definition,
): readonly Break[] {
  const [known, key] = [results(resolve(before)), resolve(after)];
  if (!known.has(key)) {
    known.set(key, BREAKS);
    const matcher = at.matcher instanceof DryRunMatcher ? at.matcher : new DryRunMatcher();
    const changes: Change[] = [];
    compareShapes(at.fork(matcher, changes), before, after);
    if (matcher.stepsLeft >= 0)
      known.set(
        key,
        changes.flatMap(({ breaks }) => breaks),
      );
  }
  return known.get(key) ?? BREAKS;
}
