import type { Model, NamedType } from "../model/model.js";
import { typeId } from "../model/query.js";
import { compareDeprecation } from "./compare-fields.js";
import { compareShapes } from "./compare-shapes.js";
import { type Change, DiffContext } from "./context.js";
import { isTopLevel, TypeMatcher } from "./type-matcher.js";

/**
 * Every change from one model to the other, by type. Each is reported where it was made.
 * `isPartial` is for `--only`, where a type that is missing from NEW may still be in its schemas.
 */
export function compareModels(before: Model, after: Model, isPartial = false): Change[] {
  const changes: Change[] = [];
  const matcher = new TypeMatcher(before, after);
  const at = (type: NamedType): DiffContext => new DiffContext(matcher, changes, type);

  const compared = new Set<NamedType>();
  const compareMatches = (): void => {
    // Comparing one pair may match more, which this same loop then reaches.
    for (const [old, type] of matcher.matches) {
      if (compared.has(old)) continue;
      compared.add(old);
      if (typeId(old) !== typeId(type)) at(type).report("type-renamed", `was named ${typeId(old)}`);
      compareDeprecation(at(type), old, type);
      compareShapes(at(type), old.definition, type.definition);
    }
  };
  compareMatches();
  matcher.matchRemaining();
  compareMatches();

  for (const type of matcher.removed) {
    const backward = !isPartial && isTopLevel(type) && !matcher.replaced.has(type);
    at(type).report("type-removed", "the type is removed", { backward });
  }
  for (const type of matcher.added) at(type).report("type-added", "the type is added");
  // A check on a value of several JSON types is compared once for each of them.
  const distinct = new Map(changes.map((change) => [JSON.stringify(change), change]));
  return [...distinct.values()].sort((a, b) => Number(a.type > b.type) - Number(a.type < b.type));
}
