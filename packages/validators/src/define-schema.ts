import { explain } from "./explain.js";
import { REFUSED } from "./read.js";
import type { Codec, ParseOptions, ParseResult, Schema } from "./schema.js";
import { ValidationError } from "./validation-error.js";

export function defineSchema<Value, Input, Snake>(codec: Codec): Schema<Value, Input, Snake> {
  const { is, read, respell, outline, guard } = codec;

  function safeParse(input: unknown, options?: ParseOptions): ParseResult<Value> {
    const unknownKeys = options?.unknownKeys ?? "keep";
    if (unknownKeys !== "keep" && unknownKeys !== "strip" && unknownKeys !== "reject") {
      throw new TypeError('unknownKeys must be "keep", "strip" or "reject"');
    }
    const tooDeep = guard?.(input);
    if (tooDeep) return { success: false, issues: [tooDeep] };
    const data = read(input, unknownKeys);
    if (is(data)) return { success: true, data: data as Value };
    return { success: false, issues: explain(outline(), input, unknownKeys) };
  }

  function parse(input: unknown, options?: ParseOptions): Value {
    const result = safeParse(input, options);
    if (result.success) return result.data;
    throw new ValidationError(result.issues);
  }

  function rename(value: unknown, snake: boolean): unknown {
    const tooDeep = guard?.(value);
    if (tooDeep) throw new ValidationError([tooDeep]);
    try {
      return respell(value, snake);
    } catch (error) {
      throw error === REFUSED ? new ValidationError(explain(outline(), value, "keep")) : error;
    }
  }

  return {
    parse,
    safeParse,
    is: (guard ? (input) => !guard(input) && is(input) : is) as Schema<Value>["is"],
    toSnakeCase: (value) => rename(value, true) as Snake,
    toCamelCase: (value) => rename(value, false) as Value,
    "~standard": {
      version: 1,
      vendor: "turnwire",
      validate(input) {
        const result = safeParse(input);
        return result.success ? { value: result.data } : { issues: result.issues };
      },
    },
    "~codec": codec,
  };
}
