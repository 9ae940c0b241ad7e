import type { ArrayShape, Definition, JsonType, MapShape } from "../model/model.js";
import { holdsFields, jsonTypes, resolve } from "../model/query.js";
import { compareCounts } from "./compare-bounds.js";
import { compareObjects } from "./compare-objects.js";
import { compareScalars, compareValues, valuesOf } from "./compare-scalars.js";
import { compareUnions } from "./compare-unions.js";
import type { Site } from "./site.js";
import { describe, wasAndIs } from "./wording.js";

/** What a shape allows, for each JSON type that it allows. */
type Options = Map<JsonType, Definition>;

/** `ignoreNull` is for a field whose null reads as absent on one side, and so is never refused. */
export function compareShapes(
  site: Site,
  before: Definition,
  after: Definition,
  ignoreNull = false,
): void {
  if (site.lineage.follows(before, after)) return;
  if (isAny(before) || isAny(after)) {
    if (!isAny(after)) site.report("type-narrowed", wasAndIs(before, after));
    else if (!isAny(before)) reportOpened(site, before, after);
    return;
  }

  const [olds, news] = [optionsOf(before), optionsOf(after)];
  const [wasNullable, isNullable] = [olds.delete("null"), news.delete("null")];
  if (!ignoreNull && wasNullable !== isNullable) {
    if (isNullable) site.report("null-allowed", "may now be null");
    else site.report("null-refused", "may no longer be null");
  }

  const [lost, gained] = [without(olds, news), without(news, olds)];
  if (hasValues(olds) && hasValues(news) && [...lost, ...gained].every(isEnum)) {
    compareValues(site, lost.flatMap(valuesOf), gained.flatMap(valuesOf));
  } else if (lost.length > 0 && gained.length > 0) {
    site.report("type-changed", wasAndIs(before, after));
  } else if (gained.length > 0 && olds.size < 2) {
    site.report("type-widened", wasAndIs(before, after));
  } else {
    for (const each of lost)
      site.report("union-member-removed", `may no longer be ${describe(each)}`);
    for (const each of gained) site.report("union-member-added", `may now be ${describe(each)}`);
  }

  for (const [type, old] of olds) {
    const option = news.get(type);
    if (option && !site.lineage.follows(old, option)) compareAlike(site, old, option);
  }
}

/** Compares two shapes of one JSON type. */
function compareAlike(site: Site, before: Definition, after: Definition): void {
  const [old, next] = [resolve(before), resolve(after)];
  if (!site.isFirstVisit(old, next)) return;
  if (old.kind === "array" && next.kind === "array") {
    compareCounts(site, old, next, "minItems", "maxItems");
    compareOpacity(site, old, next);
    compareShapes(site.inside("[]"), old.items, next.items);
  } else if (old.kind === "map" && next.kind === "map") {
    compareOpacity(site, old, next);
    compareShapes(site.inside("{}"), old.values, next.values);
  } else if (old.kind === "map" || next.kind === "map") {
    if (holdsAnything(next)) reportOpened(site, old, next);
    else site.report(holdsAnything(old) ? "type-narrowed" : "type-changed", wasAndIs(old, next));
  } else if (old.kind === "object" && next.kind === "object") {
    compareObjects(site, old, next);
  } else if (old.kind === "union" || next.kind === "union") {
    compareUnions(site, before, after);
  } else {
    compareScalars(site, old, next);
  }
}

function reportOpened(site: Site, before: Definition, after: Definition): void {
  site.report(holdsFields(before) ? "fields-made-opaque" : "type-widened", wasAndIs(before, after));
}

function compareOpacity(site: Site, old: ArrayShape | MapShape, next: ArrayShape | MapShape): void {
  if (old.opaque === next.opaque || holdsAnything(old) || holdsAnything(next)) return;
  site.report("opaque-changed", next.opaque ? "is now opaque" : "is no longer opaque");
}

function optionsOf(shape: Definition): Options {
  const resolved = resolve(shape);
  if (resolved.kind === "either")
    return new Map(resolved.options.flatMap((o) => [...optionsOf(o)]));
  const types = jsonTypes(resolved);
  const only = (type: JsonType): Definition => ({
    kind: "enum",
    values: valuesOf(resolved).filter((value) => typeof value === type),
  });
  return new Map(types.map((type) => [type, types.length > 1 ? only(type) : shape]));
}

function without(options: Options, others: Options): Definition[] {
  return [...options].filter(([type]) => !others.has(type)).map(([, option]) => option);
}

function hasValues(options: Options): boolean {
  return [...options.values()].some(isEnum);
}

function isEnum(shape: Definition): boolean {
  return resolve(shape).kind === "enum";
}

function isAny(shape: Definition): boolean {
  return resolve(shape).kind === "any";
}

function holdsAnything(shape: Definition): boolean {
  return shape.kind === "map" ? isAny(shape.values) : shape.kind === "array" && isAny(shape.items);
}
