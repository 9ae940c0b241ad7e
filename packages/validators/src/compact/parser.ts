// A parser that works from a type's descriptor alone. It leaves the type's other three generated
// functions out of a bundle, which are four fifths of a validator's size, and is slower for it.
// It knows no choices, checks, patterns, tuples, closed objects, recursion, keys that may hold null
// or secrets below the top level.
import {
  type Descriptor,
  type FieldDescriptor,
  resolve,
  sharesType,
  TYPE_TESTS,
} from "../descriptor.js";
import { explain } from "../explain.js";
import type { Path } from "../issue.js";
import { type Fields, isRecord, setOwn } from "../json.js";
import { attempt, mapItems, mergeSpellings, REFUSED, unchanged } from "../read.js";
import { ValidationError } from "../validation-error.js";

/** Returns the value in camelCase with its defaults, or throws `REFUSED`. */
type Read = (value: unknown) => unknown;

/**
 * As the type's `parse`, but the result shares what needed no change, defaults too, and so must
 * not be changed. The paths of its issues start with `path`.
 */
export type Parser<Value> = (input: unknown, path?: Path) => Value;

export function compactParser<Value>(describe: () => Descriptor): Parser<Value> {
  let read: Read | undefined;
  return (input, path = []) => {
    read ??= compile(describe());
    const data = attempt(read, input, undefined);
    if (data !== REFUSED) return data as Value;
    throw new ValidationError(explain({ read, describe }, input, { path, unknownKeys: "keep" }));
  };
}

function refuse(): never {
  throw REFUSED;
}

function compile(named: Descriptor): Read {
  const descriptor = resolve(named);
  const { type, options, members, fields, items, bounds = [], enum: values } = descriptor;
  if (values) return (value) => (values.includes(value as string) ? value : refuse());
  if (options) {
    const reads = options.map(compile);
    return (value) =>
      (reads[options.findIndex((each) => sharesType(each, value))] ?? refuse)(value);
  }
  if (members) {
    const [{ keys, enum: tags = [] }] = fields as [FieldDescriptor];
    const reads = members.map((member) => compile(member()));
    return (value) =>
      (reads[tags.indexOf((value as Fields | undefined)?.[keys[0]] as string)] ?? refuse)(value);
  }
  if (fields) return compileObject(fields);
  if (items) return compileItems(type, compile(items));
  if (!type) return unchanged;
  const hasType = TYPE_TESTS[type];
  return (value) => {
    if (!hasType(value)) refuse();
    for (const { holds } of bounds) if (!holds(value as never)) refuse();
    return value;
  };
}

/** A list, or a map of scalars. */
function compileItems(type: Descriptor["type"], read: Read): Read {
  return (value) => {
    if (type === "array") {
      const items = mapItems(Array.isArray(value) ? value : refuse(), read, undefined) as unknown[];
      return items.every((item, index) => item === (value as unknown[])[index]) ? value : items;
    }
    for (const item of isRecord(value) ? Object.values(value) : refuse()) {
      if (item !== undefined) read(item);
    }
    return value;
  };
}

function compileObject(descriptors: FieldDescriptor[]): Read {
  const fields = descriptors.map((field) => ({
    name: field.keys[0],
    read: compile(field),
    isAlways: field.required || "default" in field,
    field,
  }));
  const byKey = new Map(fields.flatMap((each) => each.field.keys.map((key) => [key, each])));
  const always = fields.filter(({ isAlways }) => isAlways);
  return (source) => {
    if (!isRecord(source)) return refuse();
    // What an object inherits would be lost to a spread, so only a plain one is passed on.
    let copy = Object.getPrototypeOf(source) === Object.prototype ? undefined : ({} as Fields);
    let missing = always.length;
    for (const key in source) {
      const known = byKey.get(key);
      const given = source[key];
      const name = known ? known.name : key;
      const value = known ? (given == null ? undefined : known.read(given)) : given;
      if (known?.isAlways) missing--;
      if (value === undefined || value !== given || name !== key) copy ??= copyBefore(source, key);
      if (!copy || value === undefined) continue;
      setOwn(copy, name, known ? mergeSpellings(copy[name], value) : value);
    }
    if (!copy && missing === 0) return source;
    copy ??= copyBefore(source);
    for (const { name, read, field } of always) {
      if (copy[name] !== undefined) continue;
      const value = field.required ? source[name] : (source[name] ?? field.default);
      copy[name] = value === undefined ? refuse() : read(value);
    }
    return copy;
  };
}

function copyBefore(source: Fields, end?: string): Fields {
  const copy = {};
  for (const key in source) {
    if (key === end) break;
    setOwn(copy, key, source[key]);
  }
  return copy;
}
