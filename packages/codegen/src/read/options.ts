import type { Dialect, Spelling } from "../model/model.js";
import type { SchemaError } from "./schema-error.js";

/** The flags that change what the schemas mean. */
export interface ReadOptions {
  /** The family of a single file. The default is the file's name. */
  family?: string;
  /** The name of a single file's own type. The default is its title, or else the file's name. */
  root?: string;
  sourceCase?: Spelling;
  /** Keeps only these types, operations and tags, and what they reach. */
  only?: string[];
  /** `false` treats every `default` as documentation. */
  defaults?: boolean;
  /** Reads `oneOf` as `anyOf`. */
  looseOneOf?: boolean;
  /** `bigint` types the formats `int64` and `uint64` so in TypeScript. */
  int64?: "number" | "bigint";
  /** Also accepts whatever this library writes for the schemas that it exports. */
  dialect?: Dialect | "standard";
  /** Lets an enum, unless it is a union's tag, hold other values of its type. */
  openEnums?: boolean;
  /** Set when Turnwire's own schemas are read. It has no flag. */
  builtIn?: boolean;
  /** Set by `diff`, which also compares webhooks, callbacks and servers. It has no flag. */
  forDiff?: boolean;
  /** Makes warnings errors. */
  strict?: boolean;
  onWarning?(warning: SchemaError): void;
}

export function dialectOf({ dialect }: ReadOptions): Dialect | undefined {
  return dialect === "standard" ? undefined : dialect;
}
