import type { Check, Definition, MapShape, ObjectShape } from "../model/model.js";
import { holdsFields, jsonTypes, resolve } from "../model/query.js";
import { byJsonType } from "./by-json-type.js";
import { compareChecks } from "./compare-checks.js";
import { compareLists, compareOpacity, isList } from "./compare-lists.js";
import { compareMembers } from "./compare-members.js";
import { compareObjects } from "./compare-objects.js";
import { compareScalars, reportValues, valuesOf } from "./compare-scalars.js";
import { compareUnions } from "./compare-unions.js";
import type { DiffContext } from "./context.js";
import { describe, describeChange } from "./describe.js";
import { isSameShape } from "./same-shape.js";

/** Only two different chains of types nest this deep, since matched types are compared apart. */
const MAX_DEPTH = 200;
const JSON_TYPE_COUNT = 6;

/** `ignoreNull` is for a field whose null reads as absent on one side, and so is never refused. */
export function compareShapes(
  at: DiffContext,
  before: Definition,
  after: Definition,
  ignoreNull = false,
): void {
  if (at.matcher.matchInPlace(before, after)) return;
  if (at.depth > MAX_DEPTH) {
    const detail = `shapes deeper than ${MAX_DEPTH} levels cannot be compared, so a break is assumed`;
    if (!isSameShape(before, after)) at.report("type-changed", detail);
  } else if (isAny(before) && isAny(after)) {
    compareChecks(at, resolve(before), resolve(after));
  } else if (isAny(before) && jsonTypes(after).length < JSON_TYPE_COUNT) {
    reportMadeTyped(at, resolve(before), resolve(after));
  } else if (isAny(after) && jsonTypes(before).length < JSON_TYPE_COUNT) {
    reportMadeOpaque(at, resolve(before), resolve(after));
  } else {
    if (!ignoreNull) compareNulls(at, before, after);
    if (!at.matcher.matchInPlace(withoutNull(before), withoutNull(after))) {
      compareJsonTypes(at, before, after);
    }
  }
}

function compareNulls(at: DiffContext, before: Definition, after: Definition): void {
  const [old, next] = [byJsonType(before).get("null"), byJsonType(after).get("null")];
  if (old && next) compareSameJsonType(at, old, next);
  else if (next) at.report("null-allowed", "may now be null");
  else if (old) at.report("null-refused", "may no longer be null");
}

function compareJsonTypes(at: DiffContext, before: Definition, after: Definition): void {
  const [olds, news] = [new Map(byJsonType(before)), new Map(byJsonType(after))];
  olds.delete("null");
  news.delete("null");
  const lost = [...olds].flatMap(([type, shape]) => (news.has(type) ? [] : shape));
  const gained = [...news].flatMap(([type, shape]) => (olds.has(type) ? [] : shape));
  const areEnums = [olds, news].every((shapes) => [...shapes.values()].some(isEnum));
  if (areEnums && [...lost, ...gained].every(isEnum)) {
    reportValues(at, lost.flatMap(valuesOf), gained.flatMap(valuesOf));
  } else if (lost.length > 0 && gained.length > 0) {
    at.report("type-changed", describeChange(before, after));
  } else if (gained.length > 0 && olds.size < 2) {
    at.report("type-widened", describeChange(before, after));
  } else {
    for (const each of lost)
      at.report("union-member-removed", `may no longer be ${describe(each)}`);
    for (const each of gained) at.report("union-member-added", `may now be ${describe(each)}`);
  }

  for (const [type, old] of olds) {
    const next = news.get(type);
    if (next && !at.matcher.matchInPlace(old, next)) compareSameJsonType(at, old, next);
  }
}

function compareSameJsonType(at: DiffContext, before: Definition, after: Definition): void {
  const [old, next] = [resolve(before), resolve(after)];
  if (!at.isFirstVisit(old, next)) return;
  if (old.kind === "either" || next.kind === "either") {
    compareMembers(at, before, after);
  } else if (isList(old) && isList(next)) {
    compareLists(at, old, next);
  } else if (old.kind === "map" || next.kind === "map") {
    compareMaps(at, old, next);
  } else if (old.kind === "union" || next.kind === "union") {
    compareUnions(at, before, after);
  } else if (old.kind === "object" && next.kind === "object") {
    compareObjects(at, old, next);
  } else {
    compareScalars(at, old, next);
  }
}

/** Compares a map with another map, an object or a union. */
function compareMaps(at: DiffContext, old: Definition, next: Definition): void {
  const [oldObject, newObject] = [asObjectWithRest(old), asObjectWithRest(next)];
  if (old.kind === "map" && next.kind === "map") {
    compareOpacity(at, old, next);
    compareShapes(at.inside("{}"), old.values, next.values);
    compareMapKeys(at, old, next);
  } else if (isMapOfAny(next)) {
    reportMadeOpaque(at, old, next);
  } else if (isMapOfAny(old)) {
    reportMadeTyped(at, old, next);
  } else if (oldObject && newObject) {
    compareObjects(at, oldObject, newObject);
  } else {
    at.report("type-changed", describeChange(old, next));
  }
}

/** Where both list their keys, the lists are compared in place of the checks that say the same. */
function compareMapKeys(at: DiffContext, old: MapShape, next: MapShape): void {
  if (old.keys && next.keys) {
    const otherChecks = ({ checks = [] }: MapShape): Check[] =>
      checks.filter(({ typed }) => !typed);
    compareShapes(at.inside("{key}"), old.keys, next.keys);
    compareChecks(at, old, next, [otherChecks(old), otherChecks(next)]);
  } else {
    compareChecks(at, old, next);
  }
}

/** A map is an object without fields whose other keys have a shape. */
function asObjectWithRest(shape: Definition): ObjectShape | undefined {
  if (shape.kind !== "map") return shape.kind === "object" && shape.rest ? shape : undefined;
  const rest = shape.values;
  return {
    ...shape,
    kind: "object",
    fields: [],
    parents: [],
    patterns: [],
    removed: [],
    rest,
    closed: false,
  };
}

function reportMadeOpaque(at: DiffContext, before: Definition, after: Definition): void {
  const rule = holdsFields(before) ? "fields-made-opaque" : "type-widened";
  at.report(rule, describeChange(before, after));
  if (after.checks) compareChecks(at, before, after);
}

function reportMadeTyped(at: DiffContext, before: Definition, after: Definition): void {
  // OLD's checks see the keys and nulls as written, and NEW's see them as parsed.
  const forward = before.checks !== undefined && holdsFields(after);
  at.report("type-narrowed", describeChange(before, after), { forward });
  if (before.checks) compareChecks(at, before, after);
}

/** `X` for a shape that is written as `X` or null, so that `X` can be matched by name. */
function withoutNull(shape: Definition): Definition {
  if (shape.kind !== "either" || shape.checks) return shape;
  const [only, other] = shape.options.filter(({ kind }) => kind !== "null");
  return only && !other ? only : shape;
}

function isEnum(shape: Definition): boolean {
  return resolve(shape).kind === "enum";
}

function isAny(shape: Definition): boolean {
  return resolve(shape).kind === "any";
}

function isMapOfAny(shape: Definition): boolean {
  return shape.kind === "map" && isAny(shape.values);
}
