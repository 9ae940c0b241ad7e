import type { Bound } from "./descriptor.js";
import { isDateTime, isIsoDateTime } from "./formats.js";
import { hasNoDuplicates, textLength } from "./json.js";

type Sized = number | string | unknown[];

/** A number is measured by itself; a string or a list, by its length. */
function measure(value: Sized): number {
  if (typeof value === "number") return value;
  return typeof value === "string" ? textLength(value) : value.length;
}

function bound(
  keyword: Bound["keyword"],
  expected: string,
  unit: string | undefined,
  holds: (size: number) => boolean,
): Bound {
  return {
    code: "out_of_range",
    keyword,
    expected: unit ? `${expected} ${unit}` : expected,
    holds: (value: Sized) => holds(measure(value)),
  };
}

export function atLeast(limit: number, unit?: string): Bound {
  return bound(["min", limit], `at least ${limit}`, unit, (size) => size >= limit);
}

export function atMost(limit: number, unit?: string): Bound {
  return bound(["max", limit], `at most ${limit}`, unit, (size) => size <= limit);
}

export function moreThan(limit: number): Bound {
  return bound(
    ["exclusiveMinimum", limit],
    `more than ${limit}`,
    undefined,
    (size) => size > limit,
  );
}

export function lessThan(limit: number): Bound {
  return bound(
    ["exclusiveMaximum", limit],
    `less than ${limit}`,
    undefined,
    (size) => size < limit,
  );
}

export function matching(pattern: string): Bound {
  const expression = new RegExp(pattern, "u");
  return {
    code: "invalid_format",
    keyword: ["pattern", pattern],
    expected: `a string that matches /${expression.source}/`,
    holds: (value: string) => expression.test(value),
  };
}

export function multipleOf(factor: number): Bound {
  // The same test as in Ajv's code, which refuses a quotient that prints with an exponent.
  const isWhole = (quotient: number): boolean => quotient === Number.parseInt(`${quotient}`, 10);
  return bound(["multipleOf", factor], `a multiple of ${factor}`, undefined, (size) =>
    isWhole(size / factor),
  );
}

export function uniqueItems(): Bound {
  return {
    code: "invalid_value",
    keyword: ["uniqueItems", true],
    expected: "no repeated items",
    holds: hasNoDuplicates,
  };
}

export function hasFormat(name: string, holds: (text: string) => boolean): Bound {
  return {
    code: "invalid_format",
    keyword: ["format", name],
    expected: `a string in the format ${name}`,
    holds,
  };
}

/** pydantic writes a naive `datetime` without an offset, so that case is named. */
export function dateTime(): Bound {
  const expected = (text: string): string =>
    isIsoDateTime(text)
      ? 'a date-time with an offset, such as "Z" (a naive datetime has none)'
      : "a string in the format date-time";
  return { code: "invalid_format", keyword: ["format", "date-time"], expected, holds: isDateTime };
}
