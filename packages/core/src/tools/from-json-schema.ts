/**
 * The type of the values that fit a JSON Schema written as a literal. What it cannot read, such as
 * a `$ref`, is `unknown`, so the type may be wider than the schema but never narrower.
 */
export type FromJsonSchema<S> = S extends { $ref: string }
  ? unknown
  : S extends { const: infer Value }
    ? Value
    : S extends { enum: readonly (infer Value)[] }
      ? Value
      : FromType<S> & FromUnion<S>;

type FromUnion<S> = S extends { anyOf: readonly (infer Member)[] }
  ? FromJsonSchema<Member>
  : S extends { oneOf: readonly (infer Member)[] }
    ? FromJsonSchema<Member>
    : unknown;

type FromType<S> = S extends { type: infer Type }
  ? FromTypeName<Type extends readonly (infer Name)[] ? Name : Type, S>
  : unknown;

interface Scalars {
  string: string;
  number: number;
  integer: number;
  boolean: boolean;
  null: null;
}

type FromTypeName<Name, S> = Name extends keyof Scalars
  ? Scalars[Name]
  : Name extends "array"
    ? ItemOf<S>[]
    : Name extends "object"
      ? ObjectOf<S>
      : unknown;

type ItemOf<S> = S extends { items: infer Item; prefixItems?: undefined }
  ? FromJsonSchema<Item>
  : unknown;

type ObjectOf<S> = S extends { properties: infer P }
  ? Merged<
      { [Key in keyof P & RequiredKey<S>]: FromJsonSchema<P[Key]> } & {
        [Key in Exclude<keyof P, RequiredKey<S>>]?: FromJsonSchema<P[Key]>;
      }
    >
  : Record<string, unknown>;

/** A plain `string[]` does not say which keys it holds. */
type RequiredKey<S> = S extends { required: readonly (infer Key)[] }
  ? string extends Key
    ? never
    : Key
  : never;

type Merged<T> = { [Key in keyof T]: T[Key] } & {};
