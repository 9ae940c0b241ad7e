import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { PublicCodec } from "./codec.js";
import type { Issue } from "./issue.js";
import type { UnknownKeys } from "./read.js";

export interface ParseOptions {
  /** What becomes of keys that the schema does not declare. The default is `"keep"`. */
  unknownKeys?: UnknownKeys | undefined;
}

export type ParseResult<Value> =
  | { success: true; data: Value; issues?: undefined }
  | { success: false; issues: Issue[]; data?: undefined };

/** The validator and the mappers of one type. Its functions need no `this`. */
export interface Schema<Value, Input = Value, Snake = unknown> {
  /**
   * Reads keys in either spelling, fills defaults and checks the result, which is a new object.
   * Throws a `ValidationError` that has one issue for each fault.
   */
  parse(input: unknown, options?: ParseOptions): Value;
  /** As `parse`, but returns the issues instead of throwing them. */
  safeParse(input: unknown, options?: ParseOptions): ParseResult<Value>;
  /** Whether `parse` would return the same JSON: camelCase, defaults filled. Copies nothing. */
  is(input: unknown): input is Value;
  /** Renames the declared keys to snake_case. Checks and fills nothing. */
  toSnakeCase(value: Value): Snake;
  /** Renames the declared keys to camelCase. Checks and fills nothing: for that, use `parse`. */
  toCamelCase(value: Snake): Value;
  /** The Standard Schema interface, which Hono, tRPC, TanStack and others accept. */
  readonly "~standard": StandardSchemaV1.Props<Input, Value>;
  /** For generated code in other families. */
  readonly "~codec": PublicCodec;
}
