import { isCheckedFormat } from "../model/formats.js";
import type { NumberShape, StringShape } from "../model/model.js";
import type { Assertions } from "../normalize/keywords.js";
import { PYDANTIC_DECIMAL } from "../normalize/pattern.js";
import type { Conjunction } from "./conjunction.js";
import { dialectOf, type ReadOptions } from "./options.js";
import { plainCheck, withChecks } from "./read-checks.js";
import { optionsIn, type Scope } from "./type-table.js";

type Bound = {
  [K in keyof Assertions]-?: Assertions[K] extends number | undefined ? K : never;
}[keyof Assertions];

const FORMAT_BOUNDS = new Map<string, Assertions>([
  ["int32", { minimum: -(2 ** 31), maximum: 2 ** 31 - 1 }],
  ["uint64", { minimum: 0 }],
]);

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
  const dialect = dialectOf(optionsIn(scope));
  const [pattern, ...patterns] = distinct(nodes, "pattern");
  const writtenPattern = nodes.find((node) => node.writtenPattern !== undefined)?.writtenPattern;
  const isDecimal = writtenPattern?.startsWith(PYDANTIC_DECIMAL) === true;
  const stated = [...distinct(nodes, "format"), ...(isDecimal ? ["decimal"] : [])];
  const [format = stated[0], ...formats] = stated.filter(isCheckedFormat);
  const shape: StringShape = {
    kind: "string",
    ...readBounds(assertionsOf(nodes), ["minLength", "maxLength"]),
    ...(pattern !== undefined && { pattern }),
    ...(writtenPattern !== pattern && { writtenPattern }),
    ...(format !== undefined && { format }),
    ...(dialect && format !== undefined && isCheckedFormat(format) && { dialect }),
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
  const stated = [
    ...assertionsOf(nodes),
    ...formats.flatMap((name) => FORMAT_BOUNDS.get(name) ?? []),
  ];
  const shape: NumberShape = {
    kind,
    ...readBounds(stated, ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"]),
    ...(multipleOf !== undefined && { multipleOf }),
    ...(formats[0] !== undefined && { format: formats[0] }),
    ...(kind === "integer" && isBigint(nodes, optionsIn(scope)) && { bigint: true }),
  };
  return withChecks(
    shape,
    factors.map((factor) => plainCheck(scope, { multipleOf: factor })),
  );
}

export function isBigint(nodes: Conjunction, { int64 }: ReadOptions): boolean {
  return nodes.some(
    ({ assertions: { format = "", "x-bigint": isMarked } }) =>
      isMarked || (int64 === "bigint" && /^u?int64$/.test(format)),
  );
}

function distinct<Keyword extends keyof Assertions>(
  nodes: Conjunction,
  keyword: Keyword,
): NonNullable<Assertions[Keyword]>[] {
  const values = new Set(nodes.map(({ assertions }) => assertions[keyword]));
  return [...values].filter((value) => value !== undefined);
}
