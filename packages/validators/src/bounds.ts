import { textLength } from "./json.js";
import type { Bound } from "./outline.js";

type Sized = number | string | unknown[];

/** A number is measured by itself; a string or a list, by its length. */
function measure(value: Sized): number {
  if (typeof value === "number") return value;
  return typeof value === "string" ? textLength(value) : value.length;
}

function bound(
  expected: string,
  unit: string | undefined,
  holds: (size: number) => boolean,
): Bound {
  return {
    code: "out_of_range",
    expected: unit ? `${expected} ${unit}` : expected,
    holds: (value: Sized) => holds(measure(value)),
  };
}

export function atLeast(limit: number, unit?: string): Bound {
  return bound(`at least ${limit}`, unit, (size) => size >= limit);
}

export function atMost(limit: number, unit?: string): Bound {
  return bound(`at most ${limit}`, unit, (size) => size <= limit);
}

export function moreThan(limit: number): Bound {
  return bound(`more than ${limit}`, undefined, (size) => size > limit);
}

export function lessThan(limit: number): Bound {
  return bound(`less than ${limit}`, undefined, (size) => size < limit);
}

export function matching(pattern: string): Bound {
  const expression = new RegExp(pattern, "u");
  return {
    code: "invalid_format",
    expected: `a string that matches /${expression.source}/`,
    holds: (value: string) => expression.test(value),
  };
}
