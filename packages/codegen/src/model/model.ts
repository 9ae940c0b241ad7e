import type { Operation } from "./operation.js";

/** Everything that the generator knows about the schemas. Emitters see nothing else. */
export interface Model {
  /** Sorted by name. Families reached through `turnwire/schemas/...` are not listed. */
  families: Family[];
}

export interface Family {
  name: string;
  /** One of the installed `turnwire` package's families: imported, never generated. */
  external: boolean;
  /** One of Turnwire's own families, whether it is imported or is being generated. */
  builtIn: boolean;
  /** The spelling of the keys in the source, and so in checks and key patterns. */
  sourceCase: Spelling;
  /** Set for an OpenAPI document or a snake_case source, whose keys are those on the wire. */
  wireCase: Spelling | undefined;
  /** Set by `--dialect`: whatever that library writes for a format is valid too. */
  dialect: Dialect | undefined;
  /** The integers that a JavaScript number cannot hold, by the number that stands for each. */
  exactIntegers: Map<number, bigint>;
  /** Set when the family was read from a single file instead of a folder. */
  document?: { file: string; root: NamedType | undefined };
  /** Sorted by name. */
  types: NamedType[];
  /** An OpenAPI document's operations, in its order. Their types are among `types`. */
  operations: Operation[];
}

/** A schema file, a definition or component, or an inline object or union that was given a name. */
export interface NamedType {
  /** A PascalCase identifier, unique in its family. Two names may differ only in case. */
  name: string;
  family: Family;
  /** Relative to the schemas folder, such as `chat/Usage.schema.json`. */
  file: string;
  /** JSON pointer inside `file`; empty for the file's own type. */
  pointer: string;
  description: string | undefined;
  deprecated: boolean;
  /** Valid, and as written: in the source's spelling, and defaulted keys may be missing. */
  examples: Json[];
  /** Objects and tagged unions occur only here, so each has a name in every language. */
  definition: Definition;
  /** The names of an enum's values. `definition` is that enum or, if it is open, their type. */
  namedValues?: NamedValue[];
}

/** From `x-enum-varnames`, or a titled `const`. */
export interface NamedValue {
  /** An identifier of ASCII letters, digits and `_` that starts with a letter. Unique in its enum. */
  name: string;
  value: string | number;
  description: string | undefined;
}

export type Definition = ObjectShape | UnionShape | Shape;

export type Shape =
  | StringShape
  | NumberShape
  | EnumShape
  | ArrayShape
  | TupleShape
  | MapShape
  | EitherShape
  | RefShape
  | ({ kind: "boolean" } & Checked)
  | ({ kind: "null" } & Checked)
  | ({ kind: "any" } & Checked)
  /** The schema `false`, or one that contradicts itself. */
  | { kind: "never"; checks?: undefined };

interface Checked {
  /** What a value must pass besides having the shape. Never an empty list. */
  checks?: Check[];
}

/** A constraint that no type expresses, such as `not`, `if`, `contains` or `propertyNames`. */
export interface Check {
  /** JSON Schema 2020-12 without annotations. */
  schema: JsonObject;
  /** The spelling of the keys in `schema`, which is the source's. */
  spelling: Spelling;
  /** The type behind each `$ref` in `schema`. See `checkRef` for the keys. */
  refs: Map<string, NamedType>;
  /** Set on a `propertyNames` that says no more than its map's `keys`. */
  typed?: true;
}

/** The two spellings of a key. They are equal for a key that is never renamed. */
export interface Key {
  name: string;
  snakeName: string;
  /**
   * Set for a word in the case that the source does not use, such as `stopReason` in a snake_case
   * source. Both spellings are then that word, and this is its other case: read, and never written.
   */
  alias?: string;
  /** Other snake_case forms of a word with digits, such as `line_1` for `line1`. Only read. */
  variants?: string[] | undefined;
}

export interface ObjectShape extends Checked {
  kind: "object";
  /** In the order in which `properties` and `allOf` are written. */
  fields: Field[];
  /** The object types that `allOf` extends. Their keys are in `fields` too, perhaps narrowed. */
  parents: NamedType[];
  /** `patternProperties`, for keys that are not fields. The first match gives the value's shape. */
  patterns: KeyPattern[];
  /** The shape of the values under all other keys. Without it those keys are unknown keys. */
  rest: Shape | undefined;
  /** `additionalProperties: false`: unknown keys are refused instead of kept. */
  closed: boolean;
  /** `x-removed`: keys that are refused, in each of their spellings and whatever their value. */
  removed: RemovedKey[];
  /** In a request: the keys that only replies have. The mappers leave them out. */
  readOnlyKeys?: Key[];
}

export interface RemovedKey extends Key {
  /** What to do instead, for the issue. */
  advice: string;
}

export interface KeyPattern {
  pattern: string;
  shape: Shape;
}

export interface Field extends Key {
  shape: Shape;
  /** A required key is never defaulted, even where the schema gives a default. */
  presence: "required" | "defaulted" | "optional";
  /** Set for a defaulted key. As written: in the source's spelling, nested defaults not filled. */
  default: Json | undefined;
  /** A valid default that is never filled in, because of a check, `required` or `--no-defaults`. */
  documentedDefault: Json | undefined;
  /** Set for a defaulted number in a user's schema: null is refused, since Python writes NaN so. */
  refusesNull: boolean;
  /** Set where a user's schema takes any value, and reading null as absent would change it. */
  keepsNull: boolean;
  /** `x-former-names`: keys that are read as this one, and never written. */
  formerNames: Key[];
  /** `writeOnly`, on the key or on anything inside its value. */
  secret: boolean;
  readOnly: boolean;
  title: string | undefined;
  description: string | undefined;
  deprecated: boolean;
  /** Valid, and as written. */
  examples: Json[];
}

/** Objects that one key, the tag, tells apart. */
export interface UnionShape extends Checked {
  kind: "union";
  tag: Key;
  /**
   * Whether the union or every member requires the tag. If not, a value without the tag is tried
   * against the members in order.
   */
  tagRequired: boolean;
  /** `oneOf`: a value without the tag must fit exactly one member. */
  exclusive: boolean;
  members: UnionMember[];
}

export interface UnionMember {
  /** An object, or a further union with the same tag. */
  type: NamedType;
  /** The tag values that select it. */
  tags: Scalar[];
  /** Set where only a `discriminator` gives `tags`: the type's own tag field allows other values. */
  openTag?: true;
}

export interface StringShape extends Checked {
  kind: "string";
  /** Lengths count code points. */
  minLength?: number;
  maxLength?: number;
  /** Valid in JavaScript with the `u` flag. */
  pattern?: string;
  /** The source's pattern, where `pattern` had to spell out a flag such as `(?i)` or a dialect. */
  writtenPattern?: string;
  /** Only those that pass `isCheckedFormat` constrain the value. pydantic's Decimal is `decimal`. */
  format?: string;
  /** Set beside `format` by `--dialect pydantic`: whatever pydantic writes for it is valid too. */
  dialect?: Dialect;
  /** An open enum's listed values. They are hints, and constrain nothing. */
  knownValues?: string[];
}

export interface NumberShape extends Checked {
  kind: "number" | "integer";
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  exclusiveMaximum?: number;
  multipleOf?: number;
  /** As written. What `int32`, `int64` and `uint64` demand is already in `kind` and the bounds. */
  format?: string;
  /** An integer that TypeScript holds as a `bigint`. */
  bigint?: true;
  /** A number that stands for `int | float`, whose integers Python must not make floats of. */
  orInteger?: true;
  /** An open enum's listed values. They are hints, and constrain nothing. */
  knownValues?: number[];
}

/** `enum`, or `const` as a list of one. Null is never a value here: it makes an `either`. */
export interface EnumShape extends Checked {
  kind: "enum";
  values: Scalar[];
}

export interface ListBounds {
  minItems?: number;
  maxItems?: number;
  uniqueItems?: true;
}

export interface ArrayShape extends ListBounds, Checked {
  kind: "array";
  items: Shape;
  /** The user's own data: checked, but shared with the input. It holds no object type. */
  opaque: boolean;
}

/** A list whose first items each have their own shape. Only `minItems` makes them required. */
export interface TupleShape extends ListBounds, Checked {
  kind: "tuple";
  prefixItems: Shape[];
  /** The shape of any further items: `never` if there can be none. */
  items: Shape;
}

/** An object whose keys are data, and so are never renamed. */
export interface MapShape extends Checked {
  kind: "map";
  values: Shape;
  /** The keys that it may have: an enum of strings, or a reference to one. A check says so too. */
  keys?: Shape;
  /** As for arrays. A map of `any` is always opaque. */
  opaque: boolean;
}

/**
 * Any choice that is not a tagged union. Options may share a JSON type, as in an untagged or open
 * union, and the first that fits reads the value. An option may itself be an `either`.
 */
export interface EitherShape extends Checked {
  kind: "either";
  options: Shape[];
  /** `oneOf` with options that share a JSON type: a value that fits two is invalid. */
  exclusive?: true;
}

/** May form a cycle, and may point into another family. */
export interface RefShape {
  kind: "ref";
  target: NamedType;
  checks?: undefined;
}

export type Scalar = string | number | boolean;
export type Json = Scalar | null | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json };
export type JsonType = "string" | "number" | "boolean" | "null" | "array" | "object";
export type Spelling = "camel" | "snake";
export type Dialect = "pydantic";
