import { isCheckedFormat } from "../model/formats.js";
import type { Definition, NamedType, NumberShape, Scalar, StringShape } from "../model/model.js";
import { resolve } from "../model/query.js";
import { firstError } from "../model/validate.js";
import { compareCounts, compareMultiples, compareRanges } from "./compare-bounds.js";
import { compareChecks } from "./compare-checks.js";
import type { DiffContext } from "./context.js";
import { describeChange, quote } from "./describe.js";

/** Compares two strings, numbers, booleans or nulls, of which either may be an enum. */
export function compareScalars(at: DiffContext, old: Definition, next: Definition): void {
  if (at.subject.openEnums && readsAll(old, next)) {
    reportValues(at, refusedBy(next, valuesOf(old)), []);
    const unlisted = listsValues(next) ? [] : valuesOf(old);
    compareKnownValues(at, new Set(unlisted), new Set(refusedBy(old, valuesOf(next))));
    return;
  }
  if (listsValues(old) || listsValues(next)) {
    if (!listsValues(old))
      at.report("type-narrowed", describeChange(old, next), { forward: false });
    if (!listsValues(next)) at.report("type-widened", describeChange(old, next));
    reportValues(at, refusedBy(next, valuesOf(old)), refusedBy(old, valuesOf(next)));
    return;
  }
  if (old.kind === "string" && next.kind === "string") {
    compareCounts(at, old, next, "minLength", "maxLength");
    compareKeyword(at, "pattern", old.pattern, next.pattern);
    compareKeyword(at, "format", checkedFormat(old), checkedFormat(next));
    compareKnownValues(at, new Set(old.knownValues), new Set(next.knownValues));
  } else if (isNumeric(old) && isNumeric(next)) {
    if (old.kind !== next.kind) {
      const rule = next.kind === "integer" ? "number-made-integer" : "integer-made-number";
      at.report(rule, describeChange(old, next));
    }
    if (next.bigint && !old.bigint) at.report("integer-made-bigint", "is now a bigint");
    if (old.bigint && !next.bigint) at.report("bigint-made-integer", "is no longer a bigint");
    compareKnownValues(at, new Set(old.knownValues), new Set(next.knownValues));
    compareRanges(at, old, next);
    compareMultiples(at, old, next);
  }
  compareChecks(at, old, next);
}

/** Whether the first is an enum that `--open-enums` opens to all the values of the second. */
function readsAll(old: Definition, next: Definition): boolean {
  if (old.kind !== "enum" || old.values.length < 2 || old.checks) return false;
  if (old.values.every((value) => typeof value === "string")) return true;
  const isWhole = (shape: Definition): boolean =>
    shape.kind === "integer" || (shape.kind === "enum" && shape.values.every(Number.isInteger));
  return old.values.every((value) => typeof value === "number") && (isWhole(next) || !isWhole(old));
}

export function compareValueNames(at: DiffContext, old: NamedType, next: NamedType): void {
  const names = new Map(next.namedValues?.map(({ value, name }) => [value, name]));
  const kept = new Set(valuesOf(next.definition));
  for (const { value, name } of old.namedValues ?? []) {
    if (!kept.has(value) || names.get(value) === name) continue;
    at.report("value-renamed", `the value ${quote(value)} is no longer named ${name}`);
  }
}

export function reportValues(at: DiffContext, lost: Scalar[], gained: Scalar[]): void {
  for (const value of lost) at.report("enum-value-removed", `may no longer be ${quote(value)}`);
  for (const value of gained) at.report("enum-value-added", `may now be ${quote(value)}`);
}

export function listsValues({ kind }: Definition): boolean {
  return kind === "enum" || kind === "boolean";
}

/** The values of an enum or a boolean that pass its checks. Any other shape has none. */
export function valuesOf(definition: Definition): Scalar[] {
  const shape = resolve(definition);
  if (!listsValues(shape)) return [];
  const values = shape.kind === "enum" ? shape.values : [false, true];
  if (!shape.checks) return values;
  const checks: Definition = { kind: "any", checks: shape.checks };
  return values.filter((value) => !firstError(checks, value, "camel"));
}

export function refusedBy(shape: Definition, values: Scalar[]): Scalar[] {
  if (!listsValues(shape)) return values.filter((value) => firstError(shape, value, "camel"));
  const listed = new Set(valuesOf(shape));
  return values.filter((value) => !listed.has(value));
}

const REQUIREMENTS = { pattern: "match", format: "have the format" };

function compareKeyword(
  at: DiffContext,
  keyword: keyof typeof REQUIREMENTS,
  was: string | undefined,
  is: string | undefined,
): void {
  if (was !== undefined && is !== undefined) {
    if (was === is) return;
    at.report(`${keyword}-changed`, `the ${keyword} was ${quote(was)}, is now ${quote(is)}`);
  } else if (is !== undefined) {
    at.report(`${keyword}-added`, `must now ${REQUIREMENTS[keyword]} ${quote(is)}`);
  } else if (was !== undefined) {
    at.report(`${keyword}-removed`, `need no longer ${REQUIREMENTS[keyword]} ${quote(was)}`);
  }
}

function compareKnownValues(at: DiffContext, olds: Set<Scalar>, news: Set<Scalar>): void {
  for (const value of olds) {
    if (!news.has(value)) at.report("known-value-removed", `no longer lists ${quote(value)}`);
  }
  for (const value of news) {
    if (!olds.has(value)) at.report("known-value-added", `now lists ${quote(value)}`);
  }
}

function checkedFormat({ format }: StringShape): string | undefined {
  return format !== undefined && isCheckedFormat(format) ? format : undefined;
}

function isNumeric(shape: Definition): shape is NumberShape {
  return shape.kind === "number" || shape.kind === "integer";
}
