import type { Codec } from "./codec.js";
import { explain } from "./explain.js";
import type { Issue } from "./issue.js";
import { attempt, REFUSED, type UnknownKeys } from "./read.js";
import type { ParseOptions, ParseResult, Schema } from "./schema.js";
import { ValidationError } from "./validation-error.js";

export function defineSchema<Value, Input, Snake>(codec: Codec): Schema<Value, Input, Snake> {
  const { is, read, rename, describe, guard } = codec;

  /** The parsed value, or `REFUSED`. */
  function decode(input: unknown, unknownKeys: UnknownKeys): unknown {
    const data = guard?.(input) ? REFUSED : attempt(read, input, unknownKeys);
    return is(data) ? data : REFUSED;
  }

  function issuesOf(input: unknown, unknownKeys: UnknownKeys): Issue[] {
    const tooDeep = guard?.(input);
    return tooDeep ? [tooDeep] : explain(codec, input, unknownKeys);
  }

  function safeParse(input: unknown, options?: ParseOptions): ParseResult<Value> {
    const data = decode(input, modeOf(options));
    if (data !== REFUSED) return { success: true, data: data as Value };
    return { success: false, issues: issuesOf(input, modeOf(options)) };
  }

  function parse(input: unknown, options?: ParseOptions): Value {
    const data = decode(input, modeOf(options));
    if (data !== REFUSED) return data as Value;
    throw new ValidationError(issuesOf(input, modeOf(options)));
  }

  function toCase(value: unknown, snake: boolean): unknown {
    const renamed = guard?.(value) ? REFUSED : attempt(rename, value, snake);
    if (renamed !== REFUSED) return renamed;
    throw new ValidationError(issuesOf(value, "keep"));
  }

  return {
    parse,
    safeParse,
    is: (guard ? (input) => !guard(input) && is(input) : is) as Schema<Value>["is"],
    toSnakeCase: (value) => toCase(value, true) as Snake,
    toCamelCase: (value) => toCase(value, false) as Value,
    "~standard": {
      version: 1,
      vendor: "turnwire",
      validate(input) {
        const result = safeParse(input);
        return result.success ? { value: result.data } : { issues: result.issues };
      },
    },
    "~codec": { is, read, respell: rename, outline: describe, guard },
  };
}

function modeOf(options: ParseOptions | undefined): UnknownKeys {
  const mode = options?.unknownKeys ?? "keep";
  if (mode === "keep" || mode === "strip" || mode === "reject") return mode;
  throw new TypeError('unknownKeys must be "keep", "strip" or "reject"');
}
