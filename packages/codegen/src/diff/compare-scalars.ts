import { admits } from "../model/admits.js";
import type { Definition, NumberShape, Scalar, StringShape } from "../model/model.js";
import { resolve } from "../model/query.js";
import { compareCounts, compareRanges } from "./compare-bounds.js";
import type { Site } from "./site.js";
import { quote, wasAndIs } from "./wording.js";

/** Compares two strings, two numbers or two booleans, of which either may be an enum. */
export function compareScalars(site: Site, old: Definition, next: Definition): void {
  const [olds, news] = [valuesOf(old), valuesOf(next)];
  if (olds.length > 0 || news.length > 0) {
    if (olds.length === 0) site.report("type-narrowed", wasAndIs(old, next));
    if (news.length === 0) site.report("type-widened", wasAndIs(old, next));
    compareValues(site, refusedBy(next, olds), refusedBy(old, news));
  } else if (old.kind === "string" && next.kind === "string") {
    compareCounts(site, old, next, "minLength", "maxLength");
    comparePatterns(site, old, next);
  } else if (isNumeric(old) && isNumeric(next)) {
    if (old.kind !== next.kind) {
      const rule = next.kind === "integer" ? "number-made-integer" : "integer-made-number";
      site.report(rule, wasAndIs(old, next));
    }
    compareRanges(site, old, next);
  }
}

export function compareValues(site: Site, lost: Scalar[], gained: Scalar[]): void {
  for (const value of lost) site.report("enum-value-removed", `may no longer be ${quote(value)}`);
  for (const value of gained) site.report("enum-value-added", `may now be ${quote(value)}`);
}

/** All the values of an enum or a boolean, and none for any other shape. */
export function valuesOf(definition: Definition): Scalar[] {
  const shape = resolve(definition);
  if (shape.kind === "boolean") return [false, true];
  return shape.kind === "enum" ? shape.values : [];
}

function refusedBy(shape: Definition, values: Scalar[]): Scalar[] {
  if (shape.kind === "string" || isNumeric(shape)) return values.filter((v) => !admits(shape, v));
  const listed = new Set(valuesOf(shape));
  return values.filter((value) => !listed.has(value));
}

function comparePatterns(
  site: Site,
  { pattern: was }: StringShape,
  { pattern: is }: StringShape,
): void {
  if (was !== undefined && is !== undefined) {
    if (was === is) return;
    site.report("pattern-changed", `the pattern was ${quote(was)}, is now ${quote(is)}`);
  } else if (is !== undefined) {
    site.report("pattern-added", `must now match ${quote(is)}`);
  } else if (was !== undefined) {
    site.report("pattern-removed", `need no longer match ${quote(was)}`);
  }
}

function isNumeric(shape: Definition): shape is NumberShape {
  return shape.kind === "number" || shape.kind === "integer";
}
