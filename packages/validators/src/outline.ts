import { describeType } from "./describe.js";
import { typeOf } from "./json.js";
import type { UnknownKeys } from "./read.js";

type Scalar = string | number | boolean;

/** What it takes to put a refusal into words. Outlines are built only once data has been refused. */
export interface Outline {
  /** A named type, whose outline stands for this one. */
  ref?: () => Outline;
  /** Without a type, an enum or options, any JSON value fits. */
  type?: "string" | "number" | "integer" | "boolean" | "null" | "array" | "object";
  enum?: Scalar[];
  /** No two share a JSON type. */
  options?: Outline[];
  /** The items of a list, or the values of a map. */
  items?: Outline;
  /** An object's keys, or a union's tag. */
  fields?: FieldOutline[];
  closed?: boolean;
  /** An object's reader, which alone knows whether two spellings read the same. */
  read?: (source: unknown, unknownKeys: UnknownKeys) => unknown;
  /** A union's members, one for each value in its tag's enum. */
  members?: (() => Outline)[];
  /** Reports a value of the right type that is out of its bounds or off its pattern. */
  bounds?: Bound[];
}

export interface FieldOutline extends Outline {
  /** The camelCase key, then the snake_case key if that differs. */
  keys: [string] | [string, string];
  required?: boolean;
  secret?: boolean;
}

export interface Bound {
  code: "out_of_range" | "invalid_format";
  expected: string;
  holds(value: never): boolean;
}

export function resolve(outline: Outline): Outline {
  return outline.ref ? resolve(outline.ref()) : outline;
}

/** Such as `a string or a list`. */
export function describeOutline(outline: Outline): string {
  const { type, options, enum: values } = resolve(outline);
  if (options) return options.map(describeOutline).join(" or ");
  if (!values) return describeType(type ?? "JSON value");
  const listed = values.map((value) => JSON.stringify(value));
  const last = listed.pop();
  return listed.length > 0 ? `one of ${listed.join(", ")} or ${last}` : `${last}`;
}

/** Whether the value is of a JSON type that this outline has, whatever else is wrong with it. */
export function sharesType(outline: Outline, value: unknown): boolean {
  const { type, enum: values } = resolve(outline);
  if (values) return values.some((each) => typeof each === typeof value);
  if (type === "integer") return Number.isInteger(value);
  if (typeof value === "number" && !Number.isFinite(value)) return false;
  return type ? type === typeOf(value) : !/undefined|function|symbol|bigint/.test(typeof value);
}
