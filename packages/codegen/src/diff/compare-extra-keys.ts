import type { Field, KeyPattern, ObjectShape, Shape } from "../model/model.js";
import { acceptedKeys, fieldAt, jsonTypes, nullMeansAbsent, spellings } from "../model/query.js";
import { ANY } from "./by-json-type.js";
import { checksKey } from "./compare-checks.js";
import { compareShapes } from "./compare-shapes.js";
import type { DiffContext } from "./context.js";
import { describe, quote } from "./describe.js";
import { breaksBetween } from "./dry-run.js";

const NEVER: Shape = { kind: "never" };

/** Compares what two objects say of the keys that are not fields. */
export function compareExtraKeys(at: DiffContext, before: ObjectShape, after: ObjectShape): void {
  compareRest(at, before, after);
  comparePatterns(at, before, after);
  compareRemovedKeys(at, before, after);
  for (const field of after.fields) reportDeclared(at, field, before);
  for (const field of before.fields) reportUndeclared(at, field, after);
}

/** Whether an object may refuse a key that is no field, whatever its value. */
export function refusesKey(object: ObjectShape, key: string): boolean {
  return (
    isRemoved(object, key) ||
    (object.closed && shapesUnder(object, key).length === 0) ||
    checksKey(object.checks ?? [], (named) => named === key)
  );
}

/** The shapes that `patternProperties` or `additionalProperties` give a key. */
export function shapesUnder(object: ObjectShape, key: string): Shape[] {
  if (fieldAt(object, key) || isRemoved(object, key)) return [];
  const matching = object.patterns.filter(({ pattern }) => new RegExp(pattern, "u").test(key));
  return matching.length > 0 ? matching.map(({ shape }) => shape) : [object.rest ?? []].flat();
}

function isRemoved({ removed }: ObjectShape, key: string): boolean {
  return removed.some((each) => spellings(each).includes(key));
}

function compareRemovedKeys(at: DiffContext, before: ObjectShape, after: ObjectShape): void {
  for (const key of after.removed) {
    const keys = spellings(key).filter((each) => !isRemoved(before, each));
    if (keys.length === 0) continue;
    const wasAccepted = (each: string): boolean =>
      !before.closed || fieldAt(before, each) !== undefined || shapesUnder(before, each).length > 0;
    at.field(key.name).report(
      "key-refused",
      `is now refused, with the advice ${quote(key.advice)}`,
      {
        backward: keys.some(wasAccepted),
      },
    );
  }
  for (const key of before.removed) {
    const keys = spellings(key).filter((each) => !isRemoved(after, each));
    if (keys.length === 0) continue;
    at.field(key.name).report("key-allowed", "is no longer refused", {
      forward: keys.some((each) => shapesUnder(after, each).length > 0),
    });
  }
}

function compareRest(at: DiffContext, before: ObjectShape, after: ObjectShape): void {
  if (before.closed && after.rest) {
    at.report(
      "extra-keys-allowed",
      `other keys were refused, and now hold ${describe(after.rest)}`,
    );
  } else if (before.rest && after.closed) {
    at.report(
      "extra-keys-refused",
      `other keys held ${describe(before.rest)}, and are now refused`,
    );
  } else if (before.rest || after.rest) {
    compareShapes(at.inside("{}"), restOf(before), restOf(after));
  } else if (before.closed !== after.closed) {
    if (after.closed) at.report("object-closed", "now refuses unknown keys");
    else at.report("object-opened", "now keeps unknown keys");
  }
}

function comparePatterns(at: DiffContext, before: ObjectShape, after: ObjectShape): void {
  const shapeIn = ({ patterns }: ObjectShape, { pattern }: KeyPattern): Shape | undefined =>
    patterns.find((other) => other.pattern === pattern)?.shape;
  const place = ({ pattern }: KeyPattern): DiffContext => at.inside(`{${quote(pattern)}}`);
  for (const old of before.patterns) {
    const shape = shapeIn(after, old);
    if (shape) {
      compareShapes(place(old), old.shape, shape);
    } else {
      const pairs = shapesMatching(after, old).map((next) => [old.shape, next] as const);
      place(old).report("key-pattern-removed", "the key pattern is removed", breaksIn(at, pairs));
    }
  }
  for (const next of after.patterns.filter((each) => !shapeIn(before, each))) {
    const pairs = shapesMatching(before, next).map((old) => [old, next.shape] as const);
    place(next).report("key-pattern-added", "the key pattern is added", breaksIn(at, pairs));
  }
}

/** A key that OLD gave a shape by pattern or as an extra key is read as a field in NEW. */
function reportDeclared(at: DiffContext, field: Field, before: ObjectShape): void {
  for (const key of acceptedKeys(field)) {
    const shapes = shapesUnder(before, key);
    if (!shapes[0]) continue;
    const { backward, forward } = breaksIn(
      at,
      shapes.map((shape) => [shape, field.shape]),
    );
    const isWritten = spellings(field).includes(key);
    const dropsNull = nullMeansAbsent(field);
    const detail = `the key ${quote(key)} was an extra key that held ${describe(shapes[0])}`;
    at.field(field.name).report("extra-key-declared", detail, {
      backward: backward || key !== field.name || (dropsNull && shapes.every(allowsNull)),
      forward: isWritten && (forward || (dropsNull && !shapes.every(allowsNull))),
    });
  }
}

/** The reverse of `reportDeclared`. */
function reportUndeclared(at: DiffContext, old: Field, after: ObjectShape): void {
  for (const key of acceptedKeys(old)) {
    const shapes = shapesUnder(after, key);
    if (!shapes[0]) continue;
    const { backward, forward } = breaksIn(
      at,
      shapes.map((shape) => [old.shape, shape]),
    );
    const detail = `the key ${quote(key)} is now an extra key that holds ${describe(shapes[0])}`;
    at.field(old.name).report("field-made-extra-key", detail, {
      backward: backward || (nullMeansAbsent(old) && !shapes.every(allowsNull)),
      // NEW may write two of the field's keys with different values, which OLD refuses.
      forward: forward || key !== old.name,
    });
  }
}

function breaksIn(
  at: DiffContext,
  pairs: (readonly [old: Shape, next: Shape])[],
): Record<"backward" | "forward", boolean> {
  const breaks = pairs.flatMap(([old, next]) => breaksBetween(at, old, next));
  return { backward: breaks.includes("backward"), forward: breaks.includes("forward") };
}

/** Every shape that an object may give the keys that match another object's pattern. */
function shapesMatching(object: ObjectShape, { pattern }: KeyPattern): Shape[] {
  const overlapping = object.patterns.filter((other) => mayShareKeys(pattern, other.pattern));
  return [...overlapping.map(({ shape }) => shape), restOf(object)];
}

/** False only where both patterns start with `^` and different literal text. */
function mayShareKeys(pattern: string, other: string): boolean {
  const [one = "", two = ""] = [pattern, other].map((each) =>
    each.includes("|") ? "" : /^\^((?:[\w/:@-](?![?*{]))*)/.exec(each)?.[1],
  );
  return one.startsWith(two) || two.startsWith(one);
}

function restOf({ rest, closed }: ObjectShape): Shape {
  return rest ?? (closed ? NEVER : ANY);
}

function allowsNull(shape: Shape): boolean {
  return jsonTypes(shape).includes("null");
}
