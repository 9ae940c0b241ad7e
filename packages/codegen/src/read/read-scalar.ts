import { jsonTypeOf } from "../model/canonical.js";
import type { Json, NumberShape, Scalar, Shape, StringShape } from "../model/model.js";
import { allowOnly, typesOf } from "./keywords.js";
import type { SchemaNode } from "./schema-node.js";

export function readString(node: SchemaNode): StringShape {
  const shape: StringShape = { kind: "string", ...readRange(node, "minLength", "maxLength") };
  const pattern = node.text("pattern");
  if (pattern === undefined) return shape;
  try {
    new RegExp(pattern, "u");
  } catch (error) {
    node.fail((error as Error).message, "pattern");
  }
  return { ...shape, pattern };
}

export function readNumber(node: SchemaNode, kind: NumberShape["kind"]): NumberShape {
  const read = (keyword: string): number | undefined => node.number(keyword);
  return {
    kind,
    ...readRange(node, "minimum", "maximum", read),
    ...readRange(node, "exclusiveMinimum", "exclusiveMaximum", read),
  };
}

/** A pair of bounds, without those that the schema leaves out. */
export function readRange<Keyword extends string>(
  node: SchemaNode,
  lower: Keyword,
  upper: Keyword,
  read = (keyword: string): number | undefined => node.count(keyword),
): Partial<Record<Keyword, number>> {
  const [low, high] = [read(lower), read(upper)];
  if (low !== undefined && high !== undefined && low > high) {
    node.fail(`no value fits: "${lower}" is ${low}, above this ${high}`, upper);
  }
  const range: Partial<Record<Keyword, number>> = {};
  if (low !== undefined) range[lower] = low;
  if (high !== undefined) range[upper] = high;
  return range;
}

export function readEnum(node: SchemaNode): Shape {
  const keyword = node.has("const") ? "const" : "enum";
  allowOnly(node, [keyword, "enum", "type"]);
  const listed = keyword === "const" ? [node.keywords.const ?? null] : node.list("enum");
  if (listed.length === 0) node.fail("an enum needs at least one value", keyword);
  for (const value of listed) checkValue(node, keyword, value);
  if (keyword === "const" && node.has("enum") && !node.list("enum").includes(listed[0] ?? null)) {
    node.fail('no value fits: the "const" is not in this list', "enum");
  }

  const values = [...new Set(listed)].filter((value) => value !== null) as Scalar[];
  if (values.length === 0) return { kind: "null" };
  const shape: Shape = { kind: "enum", values };
  return listed.includes(null) ? { kind: "either", options: [shape, { kind: "null" }] } : shape;
}

function checkValue(node: SchemaNode, keyword: string, value: Json): void {
  if (typeof value === "object" && value !== null) {
    node.fail("only strings, numbers, booleans and null are modelled as fixed values", keyword);
  }
  const types = typesOf(node);
  const fits = types.some((type) =>
    type === "integer" ? Number.isInteger(value) : type === jsonTypeOf(value),
  );
  if (types.length > 0 && !fits) {
    node.fail(`${JSON.stringify(value)} is not of the type ${types.join(" or ")}`, keyword);
  }
}
