import { isMultipleOf } from "./decimal.js";
import type { Bound } from "./descriptor.js";
import { isDateTime, isIsoDateTime } from "./formats.js";
import { hasNoDuplicates, textLength } from "./json.js";

type Numeric = number | bigint;
type Sized = Numeric | string | unknown[];
type TextTest = (text: string) => boolean;

/** A number is measured by itself; a string or a list, by its length. */
function measure(value: Sized): Numeric {
  if (typeof value === "string") return textLength(value);
  return Array.isArray(value) ? value.length : value;
}

function bound(
  [keyword, limit]: [string, Numeric],
  relation: string,
  holds: (size: Numeric) => boolean,
  unit?: string,
): Bound {
  return {
    code: "out_of_range",
    keyword: [keyword, Number(limit)],
    expected: `${relation} ${limit}${unit ? ` ${unit}` : ""}`,
    holds: (value: Sized) => holds(measure(value)),
  };
}

export function atLeast(limit: Numeric, unit?: string): Bound {
  return bound(["min", limit], "at least", (size) => size >= limit, unit);
}

export function atMost(limit: Numeric, unit?: string): Bound {
  return bound(["max", limit], "at most", (size) => size <= limit, unit);
}

export function moreThan(limit: Numeric): Bound {
  return bound(["exclusiveMinimum", limit], "more than", (size) => size > limit);
}

export function lessThan(limit: Numeric): Bound {
  return bound(["exclusiveMaximum", limit], "less than", (size) => size < limit);
}

export function multipleOf(factor: Numeric): Bound {
  return {
    ...bound(["multipleOf", factor], "a multiple of", (size) => isMultipleOf(size, factor)),
    // Such as 0.1 + 0.2, which pydantic takes for a multiple of 0.1.
    advice: (value: Numeric) =>
      !Number.isInteger(Number(value)) &&
      isMultipleOf(Number(Number(value).toPrecision(12)), factor)
        ? "round it before it is sent"
        : undefined,
  };
}

/** Past this range, `JSON.parse` may already have rounded the integer. */
export function safeInteger(): Bound {
  return {
    code: "out_of_range",
    expected: "an integer of at most 53 bits",
    holds: Number.isSafeInteger,
    advice: () =>
      'to keep its digits, generate with --int64 bigint (for the formats int64 and uint64) or mark it "x-bigint": true, and read it with parseJson',
  };
}

/** For a `bigint`, which may come as a number while that is exact. */
export function exactInteger(): Bound {
  return {
    code: "out_of_range",
    expected: "a bigint or an integer of at most 53 bits",
    holds: (value: Numeric) => typeof value === "bigint" || Number.isSafeInteger(value),
    advice: () => "it may have been rounded, so read the JSON text with parseJson",
  };
}

export function uniqueItems(): Bound {
  return {
    code: "invalid_value",
    keyword: ["uniqueItems", true],
    expected: "no repeated items",
    holds: hasNoDuplicates,
  };
}

export const DIALECT_ADVICE = "to accept it as pydantic does, generate with --dialect pydantic";

/** `written` is the source's text of the pattern, and `pydantic` is what that dialect makes of it. */
export function matching(
  pattern: string,
  { written = pattern, pydantic }: { written?: string; pydantic?: string } = {},
): Bound {
  const expression = new RegExp(pattern, "u");
  return {
    code: "invalid_format",
    keyword: ["pattern", pattern],
    expected: `a string that matches /${written === pattern ? expression.source : written}/`,
    holds: (value: string) => expression.test(value),
    advice: dialectAdvice((text) => !!pydantic && new RegExp(pydantic, "u").test(text)),
  };
}

/** `holdsInPydantic` is given where that dialect would accept more. */
export function hasFormat(name: string, holds: TextTest, holdsInPydantic?: TextTest): Bound {
  return {
    code: "invalid_format",
    keyword: ["format", name],
    expected: `a string in the format ${name}`,
    holds,
    advice: dialectAdvice(holdsInPydantic),
  };
}

/** pydantic writes a naive `datetime` without an offset, so that case is named. */
export function dateTime(): Bound {
  return {
    ...hasFormat("date-time", isDateTime),
    advice: (text: string) =>
      isIsoDateTime(text)
        ? 'add an offset, such as "Z", or generate with --dialect pydantic'
        : undefined,
  };
}

function dialectAdvice(holdsInPydantic: TextTest | undefined): NonNullable<Bound["advice"]> {
  return (text: string) => (holdsInPydantic?.(text) ? DIALECT_ADVICE : undefined);
}
