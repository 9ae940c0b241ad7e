import { isDeepStrictEqual } from "node:util";
import type { ArrayShape, Field, Shape } from "../../model/model.js";
import type { Operation, Parameter, Serialization } from "../../model/operation.js";
import { jsonTypes, resolve } from "../../model/query.js";
import { byJsonType } from "../by-json-type.js";
import { compareDeprecation } from "../compare-fields.js";
import { compareShapes } from "../compare-shapes.js";
import type { DiffContext } from "../context.js";
import { describeChange, quote } from "../describe.js";
import { isSameShape } from "../same-shape.js";
import { fieldOf } from "./api.js";
import { pairUp } from "./pairs.js";

export function compareParameters(at: DiffContext, before: Operation, after: Operation): void {
  const place = (parameter: Parameter): DiffContext => at.field(parameter.in).field(parameter.name);
  const { kept, removed, added } = pairUp(before.parameters, after.parameters, (each, side) =>
    identityOf(each, side === "old" ? before : after),
  );
  for (const [old, next] of kept) {
    compareParameter(place(next), old, next);
    const [oldField, field] = [parameterField(old, before), parameterField(next, after)];
    if (!oldField || !field) continue;
    if (!old.required && !next.required) compareDefaults(place(next), oldField, field);
    compareDeprecation(place(next), oldField, field);
  }
  for (const next of added) {
    if (next.required)
      place(next).report("required-parameter-added", "the required parameter is added");
    else place(next).report("parameter-added", "the optional parameter is added");
  }
  for (const old of removed) {
    place(old).report("parameter-removed", "the parameter is removed");
    const next = added.find((each) => !each.required && mayReplace(each, old));
    if (!next) continue;
    const detail = `is probably the ${old.in} parameter ${quote(old.name)}, which is no longer read`;
    place(next).report("parameter-probably-renamed", detail);
  }
}

/** The server fills a parameter's default, so it counts even where the client does not. */
function compareDefaults(at: DiffContext, ...fields: [old: Field, next: Field]): void {
  const [was, is] = fields.map((field) => field.default ?? field.documentedDefault ?? null);
  if (was === null || isDeepStrictEqual(was, is)) return;
  at.report(
    "default-changed",
    `the default was ${quote(was ?? null)}, is now ${quote(is ?? null)}`,
  );
}

/** A path's placeholder is known by its position, and a header's name has no case. */
function identityOf({ name, in: location }: Parameter, { path }: Operation): string {
  if (location === "path") return `path ${path.match(/{.*?}/g)?.indexOf(`{${name}}`)}`;
  return `${location} ${location === "header" ? name.toLowerCase() : name}`;
}

function mayReplace(next: Parameter, old: Parameter): boolean {
  return next.in === old.in ? isSameShape(old.shape, next.shape) : next.name === old.name;
}

function compareParameter(at: DiffContext, old: Parameter, next: Parameter): void {
  if (next.in === "path" && old.name !== next.name) {
    at.report("parameter-renamed", `was named ${quote(old.name)}`);
  }
  if (next.required && !old.required) at.report("parameter-made-required", "is now required");
  if (old.required && !next.required) at.report("parameter-made-optional", "is now optional");
  compareStyles(at, old, next, old.shape);
  if (next.style === "json") compareShapes(at, old.shape, next.shape, true);
  else compareAsText(at, old.shape, next.shape);
}

/** On the wire a value is text, null is absence, and one item is a list. */
function compareAsText(at: DiffContext, old: Shape, next: Shape): void {
  const widen = (): void => at.report("parameter-widened", describeChange(old, next));
  const [oldList, list] = [listOf(old), listOf(next)];
  if (isScalar(old) && list && (list.minItems ?? 0) <= 1) {
    widen();
    if (!becomesText(old, list.items)) compareShapes(at, old, list.items, true);
  } else if (oldList && list && becomesText(oldList.items, list.items)) {
    widen();
    compareShapes(at, { ...oldList, items: list.items }, list);
  } else if (becomesText(old, next)) {
    widen();
  } else {
    compareShapes(at, old, next, true);
  }
}

/** Whether a number or a boolean becomes any string, which takes all of its values. */
function becomesText(old: Shape, next: Shape): boolean {
  return isScalar(old) && !jsonTypes(old).includes("string") && takesAnyString(next);
}

/** `shape` is that of the values that an old client sends. */
export function compareStyles(
  at: DiffContext,
  old: Serialization,
  next: Serialization,
  shape: Shape,
): void {
  const [was, is] = [wireFormOf(old, shape), wireFormOf(next, shape)];
  if (was !== is) at.report("parameter-style-changed", `was written as ${was}, is now ${is}`);
}

/** How a parameter writes a value of some shape. Most styles agree on a single value. */
function wireFormOf({ style, explode }: Serialization, shape: Shape): string {
  if (style === "json" || style === "deepObject") return style;
  if (isScalar(shape)) return style === "label" || style === "matrix" ? style : "a plain value";
  if (explode && style.endsWith("Delimited")) return "form, exploded";
  const mayExplode = style !== "simple" || jsonTypes(shape).includes("object");
  return explode && mayExplode ? `${style}, exploded` : style;
}

function isScalar(shape: Shape): boolean {
  return jsonTypes(shape).every((type) => type !== "array" && type !== "object");
}

function takesAnyString(shape: Shape): boolean {
  const text = byJsonType(shape).get("string");
  return text !== undefined && isSameShape(text, ANY_STRING);
}

const ANY_STRING: Shape = { kind: "string" };

/** The list, if a shape is nothing else but null. */
function listOf(shape: Shape): ArrayShape | undefined {
  const [type, other] = jsonTypes(shape).filter((each) => each !== "null");
  const list = type && !other && resolve(byJsonType(shape).get(type) ?? shape);
  return list && list.kind === "array" ? list : undefined;
}

/** The parameter's key in the operation's `params` type, which has its default. */
function parameterField(parameter: Parameter, { types }: Operation): Field | undefined {
  return fieldOf(fieldOf(types.params?.definition, parameter.in)?.shape, parameter.key.name);
}
