// A parser that works from a type's descriptor alone. It leaves the type's other three generated
// functions out of a bundle, which are four fifths of a validator's size, and is slower for it.
// It knows no choices, checks, patterns, tuples, closed objects, recursion, keys that may hold null
// or secrets below the top level.
import {
  type Descriptor,
  describeExpected,
  type FieldDescriptor,
  type Position,
  resolve,
  sharesType,
  TYPE_TESTS,
} from "../descriptor.js";
import type { Issue, IssueCode, Path } from "../issue.js";
import { type Fields, sameJson, setOwn } from "../json.js";
import { MAX_ISSUES } from "../limits.js";
import { attempt, REFUSED } from "../read.js";
import { ValidationError } from "../validation-error.js";
import {
  conflictIssue,
  inside,
  missingIssue,
  valueIssue,
  withinLimit,
  withSpelling,
} from "../wording.js";

/**
 * As the type's `parse`, but the result shares what needed no change, defaults too, and so must
 * not be changed. The paths of its issues start with `path`.
 */
export type Parser<Value> = (input: unknown, path?: Path) => Value;

/** Only a value that was refused is read with a place, where its issues are collected. */
type Place = (Position & { issues: Issue[] }) | undefined;

/** Returns the value in camelCase with its defaults. Without a place, a fault throws `REFUSED`. */
type Read = (value: unknown, at: Place) => unknown;

export function compactParser<Value>(describe: () => Descriptor): Parser<Value> {
  let read: Read | undefined;
  return (input, path = []) => {
    read ??= compile(describe());
    const data = attempt(read, input, undefined);
    if (data !== REFUSED) return data as Value;
    const issues: Issue[] = [];
    attempt(read, input, { path, unknownKeys: "keep", issues });
    throw new ValidationError(withinLimit(issues));
  };
}

/** Without a place, or past the limit, this throws before the caller words its issue. */
function issuesAt(at: Place): Issue[] {
  if (!at || at.issues.length > MAX_ISSUES) throw REFUSED;
  return at.issues;
}

function compile(named: Descriptor): Read {
  const descriptor = resolve(named);
  const { type, options, members, fields, items, bounds, enum: values } = descriptor;
  function refuse(
    value: unknown,
    at: Place,
    code: IssueCode = "invalid_type",
    expected?: string,
  ): unknown {
    issuesAt(at).push(
      valueIssue(code, expected ?? describeExpected(descriptor), value, at as Position),
    );
    return value;
  }

  if (values)
    return (value, at) =>
      values.includes(value as string) ? value : refuse(value, at, "invalid_value");
  if (options) {
    const reads = options.map(compile);
    return (value, at) =>
      (reads[options.findIndex((each) => sharesType(each, value))] ?? refuse)(value, at);
  }
  if (!type) return (value) => value;
  const hasType = TYPE_TESTS[type];
  const readInside = members
    ? compileUnion(members, fields as [FieldDescriptor])
    : fields
      ? compileObject(fields)
      : items && (type === "array" ? compileList : compileMap)(compile(items));
  if (readInside)
    return (value, at) => (hasType(value) ? readInside(value, at) : refuse(value, at));
  return (value, at) => {
    if (!hasType(value)) return refuse(value, at);
    if (!bounds) return value;
    for (const { holds, code, expected } of bounds) {
      if (!holds(value as never)) return refuse(value, at, code, expected as string);
    }
    return value;
  };
}

function compileUnion(members: (() => Descriptor)[], [tag]: [FieldDescriptor]): Read {
  const [key] = tag.keys;
  const reads = new Map<unknown, Read>(
    members.map((member, index) => [tag.enum?.[index], compile(member())]),
  );
  const readTag = compileObject([tag]);
  return (source, at) => (reads.get((source as Fields)[key]) ?? readTag)(source, at);
}

function compileList(read: Read): Read {
  return (value, at) => {
    const list = value as unknown[];
    let copy = list;
    for (let index = 0; index < list.length; index++) {
      const item = read(list[index], at && inside(at, index));
      if (item === list[index]) continue;
      if (copy === list) copy = [...list];
      copy[index] = item;
    }
    return copy;
  };
}

/** Only for a map of scalars, which need no change. */
function compileMap(read: Read): Read {
  return (map, at) => {
    for (const [key, item] of Object.entries(map as Fields)) {
      if (item !== undefined) read(item, at && inside(at, key));
    }
    return map;
  };
}

function compileObject(descriptors: FieldDescriptor[]): Read {
  const fields = descriptors.map((field) => ({
    name: field.keys[0],
    read: compile(field),
    isAlways: field.required || "default" in field,
    isText: field.type === "string" && !field.bounds,
    usual: field.default ?? REFUSED,
    field,
  }));
  const byKey = new Map(fields.flatMap((each) => each.field.keys.map((key) => [key, each])));
  const always = fields.filter(({ isAlways }) => isAlways);
  return (object, outer) => {
    const source = object as Fields;
    const at = outer && withSpelling(outer, descriptors, source);
    // What an object inherits would be lost to a spread, so only a plain one is passed on.
    let copy = Object.getPrototypeOf(source) === Object.prototype ? undefined : ({} as Fields);
    let missing = always.length;
    for (const key in source) {
      const known = byKey.get(key);
      const given = source[key];
      const name = known ? known.name : key;
      if (known?.isAlways) missing--;
      // Most values are strings or defaults, which cost less to recognize than a call does.
      const isTaken = known && (known.isText ? typeof given === "string" : given === known.usual);
      if (isTaken && !copy && name === key) continue;
      const isAbsent = given === undefined || (given === null && known && !known.field.required);
      const value = isAbsent
        ? undefined
        : known
          ? known.read(given, at && inside(at, key, known.field.secret))
          : given;
      if (isAbsent || value !== given || name !== key) copy ??= copyBefore(source, key);
      if (!copy || isAbsent) continue;
      if (known && copy[name] !== undefined && !sameJson(copy[name], value))
        issuesAt(at).push(conflictIssue(...(known.field.keys as [string, string]), at as Position));
      setOwn(copy, name, value);
    }
    if (!copy && missing === 0) return source;
    copy ??= copyBefore(source);
    for (const { name, read, field } of always) {
      if (copy[name] !== undefined) continue;
      // A getter on a class is not among the keys above.
      const value = source[name] ?? source[field.keys[1] ?? name] ?? field.default;
      if (value === undefined) issuesAt(at).push(missingIssue(field, at as Position));
      else copy[name] = read(value, at && inside(at, name));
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
