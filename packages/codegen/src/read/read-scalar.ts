import { isCheckedFormat } from "../model/formats.js";
import type { Json, JsonObject, NumberShape, Scalar, Shape, StringShape } from "../model/model.js";
import type { Assertions } from "../normalize/keywords.js";
import type { Conjunction } from "./conjunction.js";
import { generalChecks, plainCheck, withChecks } from "./read-checks.js";
import type { Scope } from "./type-table.js";

type Bound = {
  [K in keyof Assertions]-?: Assertions[K] extends number | undefined ? K : never;
}[keyof Assertions];

const INT32 = { minimum: -(2 ** 31), maximum: 2 ** 31 - 1 };

/** The tightest of each bound, without those that no node states. */
export function readBounds<Keyword extends Bound>(
  stated: Assertions[],
  keywords: Keyword[],
): Partial<Record<Keyword, number>> {
  const bounds: Partial<Record<Keyword, number>> = {};
  for (const keyword of keywords) {
    const limits = stated.flatMap(
      (assertions) => (assertions[keyword] as number | undefined) ?? [],
    );
    if (limits.length > 0)
      bounds[keyword] = (/min/i.test(keyword) ? Math.max : Math.min)(...limits);
  }
  return bounds;
}

export function assertionsOf(nodes: Conjunction): Assertions[] {
  return nodes.map(({ assertions }) => assertions);
}

/** A shape holds one pattern and one format. Any further ones are checks. */
export function readString(scope: Scope, nodes: Conjunction): StringShape {
  const [pattern, ...patterns] = distinct(nodes, "pattern");
  const stated = distinct(nodes, "format");
  const [format = stated[0], ...formats] = stated.filter(isCheckedFormat);
  const shape: StringShape = {
    kind: "string",
    ...readBounds(assertionsOf(nodes), ["minLength", "maxLength"]),
    ...(pattern !== undefined && { pattern }),
    ...(format !== undefined && { format }),
  };
  const further = [
    ...patterns.map((p) => ({ pattern: p })),
    ...formats.map((f) => ({ format: f })),
  ];
  return withChecks(
    shape,
    further.map((schema) => plainCheck(scope, schema)),
  );
}

export function readNumber(
  scope: Scope,
  nodes: Conjunction,
  kind: NumberShape["kind"],
): NumberShape {
  const [multipleOf, ...factors] = distinct(nodes, "multipleOf");
  const formats = distinct(nodes, "format");
  const stated = [...assertionsOf(nodes), formats.includes("int32") ? INT32 : {}];
  const shape: NumberShape = {
    kind,
    ...readBounds(stated, ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"]),
    ...(multipleOf !== undefined && { multipleOf }),
    ...(formats[0] !== undefined && { format: formats[0] }),
  };
  return withChecks(
    shape,
    factors.map((factor) => plainCheck(scope, { multipleOf: factor })),
  );
}

const ON_SCALARS = /^(m..Length|pattern|format|(exclusiveM|m)..imum|multipleOf)$/;

/** Bounds and patterns beside an `enum` are rare, and become checks. */
export function readEnum(scope: Scope, nodes: Conjunction, values: Json[]): Shape {
  const beside = assertionsOf(nodes)
    .map((assertions) => Object.entries(assertions).filter(([keyword]) => ON_SCALARS.test(keyword)))
    .filter((entries) => entries.length > 0)
    .map((entries) => plainCheck(scope, Object.fromEntries(entries) as JsonObject));
  return withChecks(enumShape(values), [...beside, ...generalChecks(scope, nodes)]);
}

export function enumShape(listed: Json[]): Shape {
  const values = listed.filter((value) => value !== null) as Scalar[];
  const hasNull = values.length < listed.length;
  if (values.length === 0) return { kind: hasNull ? "null" : "never" };
  const shape: Shape = { kind: "enum", values };
  return hasNull ? { kind: "either", options: [shape, { kind: "null" }] } : shape;
}

function distinct<Keyword extends keyof Assertions>(
  nodes: Conjunction,
  keyword: Keyword,
): NonNullable<Assertions[Keyword]>[] {
  const values = new Set(nodes.map(({ assertions }) => assertions[keyword]));
  return [...values].filter((value) => value !== undefined);
}
