import { escapeControls } from "@turnwire/validators/internal";
import type { Model, NamedType } from "../model/model.js";
import { allTypes, typeId } from "../model/query.js";
import { compareDeprecation } from "./compare-fields.js";
import { compareLargeIntegers } from "./compare-large-integers.js";
import { compareValueNames } from "./compare-scalars.js";
import { compareShapes } from "./compare-shapes.js";
import { type Change, DiffContext } from "./context.js";
import { Api } from "./operations/api.js";
import { compareOperations } from "./operations/compare-operations.js";
import type { Direction } from "./rules.js";
import { isTopLevel, TypeMatcher } from "./type-matcher.js";

export interface DiffOptions {
  /** For `--only`, where a type that is missing from NEW may still be in its schemas. */
  isPartial?: boolean;
  /** The readers were generated with `--open-enums`. The models are read without it. */
  openEnums?: boolean;
}

/** Every change from one model to the other. Each is reported where it was made. */
export function compareModels(
  before: Model,
  after: Model,
  { isPartial = false, openEnums = false }: DiffOptions = {},
): Change[] {
  const changes: Change[] = [];
  const api = new Api(before, after);
  const typesOf = (model: Model) => allTypes(model).filter((type) => !api.restated.has(type));
  const matcher = new TypeMatcher(typesOf(before), typesOf(after));
  const sourceCase = after.families[0]?.sourceCase ?? "camel";
  const at = (id: string, directions: Direction[] = []): DiffContext =>
    new DiffContext(matcher, changes, { id, sourceCase, directions, openEnums });

  compareOperations(api.operations, (id, direction) => at(escapeControls(id), [direction]));
  const compared = new Set<NamedType>();
  const compareMatches = (): void => {
    // Comparing one pair may match more, which this same loop then reaches.
    for (const [old, type] of matcher.matches) {
      if (compared.has(old)) continue;
      compared.add(old);
      compareTypes(at(typeId(type), api.directionsOf(old, type)), old, type);
    }
  };
  compareMatches();
  matcher.matchRemaining();
  compareMatches();

  for (const type of [...matcher.removed].filter(isOutsidePaths)) {
    const isStored = isTopLevel(type) && !api.used.has(type);
    const backward = !isPartial && isStored && !matcher.replaced.has(type);
    at(typeId(type)).report("type-removed", "the type is removed", { backward });
  }
  for (const type of [...matcher.added].filter(isOutsidePaths)) {
    at(typeId(type)).report("type-added", "the type is added");
  }
  // A check on a value of several JSON types is compared once for each of them.
  const distinct = new Map(changes.map((change) => [JSON.stringify(change), change]));
  return [...distinct.values()].sort((a, b) => Number(a.type > b.type) - Number(a.type < b.type));
}

function compareTypes(at: DiffContext, old: NamedType, type: NamedType): void {
  if (typeId(old) !== typeId(type) && isOutsidePaths(old)) {
    at.report("type-renamed", `was named ${typeId(old)}`);
  }
  compareDeprecation(at, old, type);
  compareValueNames(at, old, type);
  compareLargeIntegers(at, old, type);
  compareShapes(at, old.definition, type.definition);
}

/** A type that is written inside an operation comes, goes and is renamed with it. */
function isOutsidePaths({ pointer }: NamedType): boolean {
  return !/^\/(paths|(x-)?webhooks|components\/(pathItems|callbacks))\//.test(pointer);
}
