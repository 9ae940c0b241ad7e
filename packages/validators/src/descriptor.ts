import { describeType } from "./describe.js";
import type { Issue, IssueCode, Path } from "./issue.js";
import { type Fields, getOwn, isRecord } from "./json.js";
import { snakeCase } from "./key-case.js";
import type { UnknownKeys } from "./read.js";

type Scalar = string | number | boolean;

/**
 * A type as data, from which the issues are worded once a value has been refused. Users commit
 * generated code that returns these, so no key may change its meaning.
 */
export interface Descriptor {
  /** A named type, whose descriptor stands for this one. */
  ref?: () => Descriptor;
  /** Without a type, an enum or options, any JSON value fits. */
  type?: "string" | "number" | "integer" | "bigint" | "boolean" | "null" | "array" | "object";
  enum?: Scalar[];
  /** No two share a JSON type, unless `explain` is given. With none, no value fits. */
  options?: Descriptor[];
  /** Whether a value must fit exactly one option. */
  exclusive?: boolean | undefined;
  /** The first items of a tuple. */
  prefixItems?: Descriptor[];
  /** The other items of a list, or the values under an object's undeclared keys. */
  items?: Descriptor;
  /** The values under undeclared keys that match a pattern, with that pattern's own reader. */
  patterns?: [RegExp, Descriptor, (source: unknown, unknownKeys: UnknownKeys) => unknown][];
  /** An object's keys, or a union's tag. */
  fields?: FieldDescriptor[];
  closed?: boolean;
  /** `x-removed`: each spelling of a key that is refused, and what to do instead. */
  removed?: [keys: string[], advice: string][];
  /** A union's members, one for each value in its tag's enum. */
  members?: (() => Descriptor)[];
  /** For a value of the right type: its bounds, pattern and format. */
  bounds?: Bound[];
  /** Asked only about a value that has no other fault. */
  checks?: Explainer[];
  /** Replaces the usual explanation. Only bundles that need one contain its code. */
  explain?: Explainer;
}

export interface FieldDescriptor extends Descriptor {
  /** The camelCase key, then the snake_case key if that differs. */
  keys: [string] | [string, string];
  /** Keys that are only read. */
  formerKeys?: string[];
  required?: boolean;
  /** Never read. The code that 0.2.0 generated states it, and is type-checked against this. */
  default?: unknown;
  secret?: boolean;
  /** Null is a fault here, although the key may be absent. */
  refusesNull?: boolean;
}

export interface Bound {
  code: IssueCode;
  /** The JSON Schema keyword and its value. `min` and `max` stand for those of every type. */
  keyword?: [name: string, value: unknown];
  expected: string;
  holds(value: never): boolean;
  /** The way out for a value that is refused, if there is one. */
  advice?(value: never): string | undefined;
}

/** Where in the input a value lies, and how it is being read. */
export interface Position {
  path: Path;
  unknownKeys: UnknownKeys;
  secret?: boolean;
  /** Whether the nearest keys that show a spelling are snake_case. Missing keys follow them. */
  snake?: boolean;
  /** Whether a value, if it stood here, would have two spellings of a key that read differently. */
  conflicts?: (value: unknown) => boolean;
  /** The length of the longest path to look at. */
  maxDepth?: number;
}

export type Explainer = (value: unknown, position: Position) => Iterable<Issue>;

export function resolve(descriptor: Descriptor): Descriptor {
  return descriptor.ref ? resolve(descriptor.ref()) : descriptor;
}

/** The keys of a field whose snake_case key follows from its name, which nearly all do. */
export function bothCases(name: string): [string, string] {
  return [name, snakeCase(name)];
}

/** Every key under which a field is read. */
export function keysOf({ keys, formerKeys = [] }: FieldDescriptor): string[] {
  return [...keys, ...formerKeys];
}

/** The value of a union's tag, in whichever spelling it is given. */
export function tagValue({ fields: [tag] = [] }: Descriptor, object: Fields): unknown {
  return (tag ? keysOf(tag) : []).map((key) => getOwn(object, key)).find((each) => each != null);
}

/** The member of a union that the object's tag names. */
export function memberFor(union: Descriptor, object: Fields): (() => Descriptor) | undefined {
  const { members, fields } = union;
  return members?.[fields?.[0]?.enum?.indexOf(tagValue(union, object) as Scalar) ?? -1];
}

const LISTED_VALUES = 40;

/** Such as `a string or a list`. */
export function describeExpected(descriptor: Descriptor): string {
  const { type, options, enum: values } = resolve(descriptor);
  if (options) return [...new Set(options.map(describeExpected))].join(" or ") || "no value";
  if (!values) return describeType(type === "bigint" ? "integer" : (type ?? "JSON value"));
  const listed = values.slice(0, LISTED_VALUES).map((value) => JSON.stringify(value));
  const last = values.length > LISTED_VALUES ? "others" : listed.pop();
  return listed.length > 0 ? `one of ${listed.join(", ")} or ${last}` : `${last}`;
}

const TYPE_TESTS: Record<NonNullable<Descriptor["type"]>, (value: unknown) => boolean> = {
  string: (value) => typeof value === "string",
  number: (value) => Number.isFinite(value),
  integer: (value) => Number.isInteger(value),
  bigint: (value) => typeof value === "bigint" || Number.isInteger(value),
  boolean: (value) => typeof value === "boolean",
  null: (value) => value === null,
  array: (value) => Array.isArray(value),
  object: isRecord,
};

/** Whether the value is of a JSON type that the descriptor has, whatever else is wrong with it. */
export function sharesType(descriptor: Descriptor, value: unknown): boolean {
  const { type, options, enum: values } = resolve(descriptor);
  if (options) return options.some((option) => sharesType(option, value));
  if (values) return values.some((each) => typeof each === typeof value);
  return type ? TYPE_TESTS[type](value) : Object.values(TYPE_TESTS).some((test) => test(value));
}

/** The first bound that a value of the right type breaks. */
export function brokenBound(descriptor: Descriptor, value: unknown): Bound | undefined {
  return resolve(descriptor).bounds?.find((bound) => !bound.holds(value as never));
}

/** Whether a secret key can occur anywhere inside a value. */
export function holdsSecret(root: Descriptor): boolean {
  const reached = new Set<Partial<FieldDescriptor> | (() => Descriptor) | undefined>([root]);
  for (const each of reached) {
    const inner: Partial<FieldDescriptor> = (typeof each === "function" ? each() : each) ?? {};
    if (inner.secret) return true;
    const { ref, items, fields = [], options = [], members = [], prefixItems = [] } = inner;
    const patterns = inner.patterns?.map(([, values]) => values) ?? [];
    for (const next of [ref, items, fields, options, members, prefixItems, patterns].flat()) {
      reached.add(next);
    }
  }
  return false;
}
