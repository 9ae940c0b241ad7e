import type { Spelling } from "../model/model.js";
import type { SchemaError } from "./schema-error.js";

/** The flags that change what the schemas mean. */
export interface ReadOptions {
  /** The family of a single file. The default is the file's name. */
  family?: string;
  /** The name of a single file's own type. The default is its title, or else the file's name. */
  root?: string;
  sourceCase?: Spelling;
  /** Keeps only these types and what they reach. */
  only?: string[];
  /** `false` treats every `default` as documentation. */
  defaults?: boolean;
  /** Reads `oneOf` as `anyOf`. */
  looseOneOf?: boolean;
  /** Makes warnings errors. */
  strict?: boolean;
  onWarning?(warning: SchemaError): void;
}
