import type { Definition, UnionShape } from "../../model/model.js";
import { children, overlaps, refTo } from "../../model/query.js";
import { tagKeys } from "../object-view.js";
import { choiceOf } from "./choices.js";
import { type CodecModule, isCopied } from "./codec-module.js";
import { access, isInherited, literal } from "./syntax.js";

/** Readers and mappers differ only in what they do with an object's keys. */
export type Conversion = "read" | "rename";

/** The name of each one's second parameter. */
export const OPTION = { read: "unknownKeys", rename: "snake" };

/** The expression that reads or renames `value`. It passes on a value of any other JSON type. */
export function convert(
  module: CodecModule,
  verb: Conversion,
  shape: Definition,
  value: string,
  option = OPTION[verb],
): string {
  if (!isCopied(shape)) return value;
  const converters = (): string =>
    children(shape)
      .map((inner) => converter(module, verb, inner))
      .join(", ");
  switch (shape.kind) {
    case "integer":
      return verb === "read" ? `${module.runtime("toBigint")}(${value})` : value;
    case "ref":
      return `${module.codec(verb, shape.target)}(${value}, ${option})`;
    case "object":
    case "union":
      return `${module.codec(verb)}(${value}, ${option})`;
    case "array":
      return `${module.runtime("mapItems")}(${value}, ${converters()}, ${option})`;
    case "map":
      return `${module.runtime("mapValues")}(${value}, ${converters()}, ${option})`;
    case "tuple":
      return `${module.runtime("mapTuple")}(${value}, [${converters()}], ${option})`;
    case "either":
      return overlaps(shape)
        ? `${module.runtime(`${verb}Choice`)}(${choiceOf(module, shape)}, ${value}, ${option})`
        : shape.options.reduce((sofar, next) => convert(module, verb, next, sofar, option), value);
    default:
      return value;
  }
}

/** The same as a function. Another family's is looked up late, so that bundlers can drop it. */
export function converter(module: CodecModule, verb: Conversion, shape: Definition): string {
  if (!isCopied(shape)) return module.runtime("unchanged");
  if (shape.kind === "object" || shape.kind === "union") return module.codec(verb);
  if (shape.kind === "ref" && shape.target.family === module.type.family)
    return module.codec(verb, shape.target);
  return `(item, ${OPTION[verb]}) => ${convert(module, verb, shape, "item")}`;
}

/** Hands `source` to the member that its tag names. */
export function unionBody(module: CodecModule, verb: Conversion, union: UnionShape): string {
  const cases = union.members.map(
    ({ type, tags }) =>
      `${caseLabels(tags)}return ${convert(module, verb, refTo(type), "source")};`,
  );
  if (!union.tagRequired) {
    const choice = `${module.runtime(`${verb}Choice`)}(${choiceOf(module, union)}, source, ${OPTION[verb]})`;
    cases.push(`case undefined:\ncase null:\nreturn ${choice};`);
  }
  const tag = tagKeys(union).map((key) => load(module, "source", key));
  return `switch (${tag.join(" ?? ")}) {\n${cases.join("\n")}\ndefault:\nreturn source;\n}`;
}

export type KeyCase = [keys: string[], action: string];

/** One pass over the keys that `source` has. */
export function switchOnKeys(cases: KeyCase[], otherwise: string): string {
  const branches = cases.map(([keys, action]) => `${caseLabels(keys)}${action}break;\n`);
  if (branches.length === 0) return `for (const key in source) ${otherwise}`;
  return `for (const key in source) {\nswitch (key) {\n${branches.join("")}default:\n${otherwise}\n}\n}`;
}

export function caseLabels(values: (string | number | boolean)[]): string {
  return values.map((value) => `case ${literal(value)}:\n`).join("");
}

/** Reads a key, taking care with those that every object inherits. */
export function load(module: CodecModule, object: string, key: string): string {
  if (!isInherited(key)) return access(object, key);
  return `${module.runtime("getOwn")}(${object}, ${literal(key)})`;
}
