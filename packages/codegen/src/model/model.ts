/** Everything that the generator knows about a folder of schemas. Emitters see nothing else. */
export interface Model {
  /** Sorted by name. Families reached through `turnwire/schemas/...` are not listed. */
  families: Family[];
}

export interface Family {
  name: string;
  /** One of the installed `turnwire` package's families: imported, never generated. */
  external: boolean;
  /** Sorted by name. */
  types: NamedType[];
}

/** A schema file, an entry of its `$defs`, or an inline object or union that was given a name. */
export interface NamedType {
  /** A PascalCase identifier, unique in its family. */
  name: string;
  family: Family;
  /** Relative to the schemas folder, such as `chat/Usage.schema.json`. */
  file: string;
  /** JSON pointer inside `file`; empty for the file's own type. */
  pointer: string;
  description: string | undefined;
  deprecated: boolean;
  /** As written: camelCase, and defaulted keys may be missing. */
  examples: Json[];
  /** Objects and tagged unions occur only here, so each has a name in every language. */
  definition: Definition;
}

export type Definition = ObjectShape | UnionShape | Shape;

export interface ObjectShape {
  kind: "object";
  /** In schema order, with those inherited through `allOf` first. */
  fields: Field[];
  /** `additionalProperties: false`: unknown keys are refused instead of kept. */
  closed: boolean;
}

export interface Field {
  name: string;
  snakeName: string;
  shape: Shape;
  /** A required key is never defaulted, even where the schema gives a default. */
  presence: "required" | "defaulted" | "optional";
  /** As written: the defaults of nested keys are not filled in. */
  default: Json | undefined;
  /** `writeOnly`, on the key or on anything inside its value. */
  secret: boolean;
  description: string | undefined;
  deprecated: boolean;
}

export interface UnionShape {
  kind: "union";
  /** The key that tells the members apart. It is required, even where a member defaults it. */
  tag: { name: string; snakeName: string };
  members: UnionMember[];
}

export interface UnionMember {
  /** An object, or a further union with the same tag. */
  type: NamedType;
  /** The tag values that select it. */
  tags: Scalar[];
}

export type Shape =
  | StringShape
  | NumberShape
  | { kind: "boolean" }
  | { kind: "null" }
  | EnumShape
  | ArrayShape
  | MapShape
  | EitherShape
  | RefShape
  | { kind: "any" };

export interface StringShape {
  kind: "string";
  /** Lengths count code points. */
  minLength?: number;
  maxLength?: number;
  pattern?: string;
}

export interface NumberShape {
  kind: "number" | "integer";
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  exclusiveMaximum?: number;
}

/** `enum`, or `const` as a list of one. Null is never a value here: it makes an `either`. */
export interface EnumShape {
  kind: "enum";
  values: Scalar[];
}

export interface ArrayShape {
  kind: "array";
  items: Shape;
  /** The user's own data: checked, but shared with the input. It holds no object type. */
  opaque: boolean;
  minItems?: number;
  maxItems?: number;
}

/** An object whose keys are data, and so are never respelled. */
export interface MapShape {
  kind: "map";
  values: Shape;
  /** As for arrays. A map of `any` is always opaque. */
  opaque: boolean;
}

/** A choice in which no two options share a JSON type, such as a string, a list or null. */
export interface EitherShape {
  kind: "either";
  options: Shape[];
}

/** May form a cycle, and may point into another family. */
export interface RefShape {
  kind: "ref";
  target: NamedType;
}

export type Scalar = string | number | boolean;
export type Json = Scalar | null | Json[] | { [key: string]: Json };
export type JsonType = "string" | "number" | "boolean" | "null" | "array" | "object";
export type Spelling = "camel" | "snake";
