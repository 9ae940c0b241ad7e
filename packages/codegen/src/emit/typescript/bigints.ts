import type { Definition, Family, Json, NumberShape } from "../../model/model.js";
import { canHold } from "../../model/query.js";
import type { CodecModule } from "./codec-module.js";
import { literalWith } from "./syntax.js";

export function isBigint(shape: Definition): boolean {
  return shape.kind === "integer" && shape.bigint === true;
}

export const holdsBigint = canHold(isBigint);

/** As `literal`, but an integer of over 53 bits is a bigint with the source's digits. */
export function exactLiteral(value: Json, { exactIntegers }: Family): string {
  const write = (number: number): string =>
    Number.isInteger(number) && !Number.isSafeInteger(number)
      ? `${exactIntegers.get(number) ?? BigInt(number)}n`
      : String(number);
  return literalWith(write, value);
}

/** Whether an integer of over 53 bits is refused. Stored records of Turnwire's own types may hold one. */
export function mustBeSafe({ type }: CodecModule): boolean {
  return !type.family.builtIn;
}

export const COMPARISONS = [
  ["minimum", ">="],
  ["maximum", "<="],
  ["exclusiveMinimum", ">"],
  ["exclusiveMaximum", "<"],
] as const;

/** The `is` function of a bigint, for which Ajv has no keywords. */
export function bigintTest(module: CodecModule, shape: NumberShape): string {
  const write = (limit: number): string => exactLiteral(limit, module.type.family);
  const tests = ['typeof data === "bigint"'];
  for (const [keyword, operator] of COMPARISONS) {
    const limit = shape[keyword];
    if (limit !== undefined) tests.push(`data ${operator} ${write(limit)}`);
  }
  if (shape.multipleOf !== undefined)
    tests.push(`${module.runtime("isMultipleOf")}(data, ${write(shape.multipleOf)})`);
  const test = tests.join(" && ");
  return module.helper(
    "isBigint",
    test,
    (name) => `function ${name}(data: unknown): boolean {\nreturn ${test};\n}`,
  );
}
