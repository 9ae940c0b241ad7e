import { escapeControls } from "@turnwire/validators/internal";
import { isCheckedFormat } from "../../model/formats.js";
import type { Definition, StringShape } from "../../model/model.js";
import { plainPattern } from "../../normalize/pattern.js";
import { exactLiteral, isBigint, mustBeSafe } from "./bigints.js";
import type { CodecModule } from "./codec-module.js";
import { formatTest, pydanticTest } from "./formats.js";
import { literal } from "./syntax.js";

/** For each keyword, the runtime's function and the unit that it counts in. */
const LIMITS = new Map([
  ["minimum", ["atLeast"]],
  ["maximum", ["atMost"]],
  ["exclusiveMinimum", ["moreThan"]],
  ["exclusiveMaximum", ["lessThan"]],
  ["multipleOf", ["multipleOf"]],
  ["minLength", ["atLeast", "character"]],
  ["maxLength", ["atMost", "character"]],
  ["minItems", ["atLeast", "item"]],
  ["maxItems", ["atMost", "item"]],
]);

/** A function of the runtime, and its arguments. */
type Call = [name: string, ...values: string[]];

/** A descriptor's bounds. The first that a value breaks gives its issue. */
export function bounds(module: CodecModule, shape: Definition): string[] {
  const calls = limits(module, shape);
  if ("uniqueItems" in shape) calls.push(["uniqueItems"]);
  if (isBigint(shape)) calls.unshift(["exactInteger"]);
  else if (shape.kind === "integer" && mustBeSafe(module)) calls.push(["safeInteger"]);
  const all =
    shape.kind === "string" ? [...format(module, shape), ...calls, ...pattern(shape)] : calls;
  return all.map(([name, ...values]) => `${module.runtime(name)}(${values.join(", ")})`);
}

function limits(module: CodecModule, shape: Definition): Call[] {
  const isClosedTuple = shape.kind === "tuple" && shape.items.kind === "never";
  const stated = isClosedTuple
    ? { ...shape, maxItems: Math.min(shape.maxItems ?? Infinity, shape.prefixItems.length) }
    : shape;
  return Object.entries(stated).flatMap(([keyword, limit]: [string, number]): Call[] => {
    const [name, unit] = LIMITS.get(keyword) ?? [];
    if (!name) return [];
    if (unit) return [[name, literal(limit), literal(limit === 1 ? unit : `${unit}s`)]];
    return [[name, isBigint(shape) ? exactLiteral(limit, module.type.family) : literal(limit)]];
  });
}

function format(module: CodecModule, { format: name, dialect }: StringShape): Call[] {
  if (!name || !isCheckedFormat(name)) return [];
  if (name === "date-time" && !dialect) return [["dateTime"]];
  const lenient = (!dialect && pydanticTest(module, name)) || [];
  return [["hasFormat", literal(name), ...[formatTest(module, name, dialect), lenient].flat()]];
}

function pattern({ pattern: source, writtenPattern: written }: StringShape): Call[] {
  if (source === undefined) return [];
  const pydantic = plainPattern(written ?? source, "pydantic");
  const options = {
    ...(written !== undefined && { written: escapeControls(written) }),
    ...(pydantic !== source && { pydantic }),
  };
  return [
    ["matching", literal(source), ...(Object.keys(options).length > 0 ? [literal(options)] : [])],
  ];
}
