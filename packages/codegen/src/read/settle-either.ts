import type { EitherShape, Shape } from "../model/model.js";
import { jsonTypes, resolve } from "../model/query.js";
import { choiceKeyword, type TypeName, typesOf } from "./keywords.js";
import type { SchemaNode } from "./schema-node.js";
import { fixedValues, NEEDS_A_TAG } from "./settle-union.js";

/** Any JSON but null, option by option, so that a null listed beside it stays a value. */
const ANY_BUT_NULL: Shape[] = [
  { kind: "string" },
  { kind: "number" },
  { kind: "boolean" },
  { kind: "array", items: { kind: "any" }, opaque: true },
  { kind: "map", values: { kind: "any" }, opaque: true },
];

/** Reduces a choice to options of distinct JSON types, or refuses it. */
export function settleEither(either: EitherShape, node: SchemaNode): void {
  const listed = either.options.flatMap(flatten);
  if (choiceKeyword(node)) checkStatedType(listed, node);
  // Under `oneOf`, a value that fits two options is invalid, so none may be dropped as covered.
  const options = mergeEnums(node.has("oneOf") ? listed : withoutCovered(listed));
  either.options = options.filter((each, at) => !isNull(each) || options.findIndex(isNull) === at);

  const types = either.options.flatMap(jsonTypes);
  const shared = types.find((type, index) => types.indexOf(type) !== index);
  if (shared === "object") node.fail(NEEDS_A_TAG);
  if (shared) node.fail(`two options are of the JSON type ${shared}, so nothing tells them apart`);
  const [only] = either.options;
  if (only && either.options.length === 1) becomeInPlace(either, only);
}

function flatten(option: Shape): Shape[] {
  const resolved = resolve(option);
  return resolved.kind === "either" ? resolved.options.flatMap(flatten) : [option];
}

/** `int | float` is a number, and `"auto" | str` is a string. */
function withoutCovered(options: Shape[]): Shape[] {
  const others = options.filter((option) => !isNull(option));
  if (others.length < options.length && others.length === 1 && others.every(isAny)) {
    return [...ANY_BUT_NULL, { kind: "null" }];
  }
  return options.reduce(
    (kept, wide) =>
      kept.includes(wide) && isUnconstrained(wide)
        ? kept.filter((option) => option === wide || !isWithin(option, jsonTypes(wide)))
        : kept,
    options,
  );
}

function mergeEnums(options: Shape[]): Shape[] {
  const enums = options.filter((option) => resolve(option).kind === "enum");
  if (enums.length < 2) return options;
  const merged: Shape = { kind: "enum", values: [...new Set(enums.flatMap(fixedValues))] };
  return [merged, ...options.filter((option) => resolve(option).kind !== "enum")];
}

function checkStatedType(options: Shape[], node: SchemaNode): void {
  const types = typesOf(node);
  if (types.length === 0 || options.every((option) => isWithin(option, types))) return;
  node.fail('an option allows values of another type; state "type" in each option instead', "type");
}

function isWithin(option: Shape, types: TypeName[]): boolean {
  const shape = resolve(option);
  const isWhole =
    shape.kind === "integer" || (shape.kind === "enum" && shape.values.every(Number.isInteger));
  return (isWhole && types.includes("integer")) || jsonTypes(shape).every((t) => types.includes(t));
}

function isUnconstrained(option: Shape): boolean {
  const { kind, ...constraints } = resolve(option);
  return ["string", "number", "boolean"].includes(kind) && Object.keys(constraints).length === 0;
}

function isNull(shape: Shape): boolean {
  return resolve(shape).kind === "null";
}

function isAny(shape: Shape): boolean {
  return resolve(shape).kind === "any";
}

/** Fields already hold this object, so it must change where it is. */
function becomeInPlace(either: Partial<EitherShape>, shape: Shape): void {
  delete either.options;
  Object.assign(either, shape);
}
