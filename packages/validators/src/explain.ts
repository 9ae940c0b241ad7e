import type { Codec } from "./codec.js";
import { describeType, describeValue } from "./describe.js";
import {
  type Descriptor,
  describeExpected,
  type FieldDescriptor,
  keysOf,
  type Position,
  resolve,
  sharesType,
} from "./descriptor.js";
import { createIssue, type Issue, type IssueCode } from "./issue.js";
import { definedEntries, type Fields, sameJson, typeOf } from "./json.js";
import { MAX_ISSUES } from "./limits.js";
import { attempt, REFUSED } from "./read.js";

type Issues = Generator<Issue, void>;
type Explained = Pick<Codec, "read" | "describe">;

/** Says why a value was refused, with one issue for each fault. Valid data never comes here. */
export function explain(codec: Explained, value: unknown, at: Position): Issue[] {
  const issues: Issue[] = [];
  for (const issue of findIssuesAs(codec, value, at)) {
    if (issues.length === MAX_ISSUES) {
      const detail = `there are more faults than the limit of ${MAX_ISSUES} issues`;
      issues[MAX_ISSUES - 1] = createIssue("limit_exceeded", [], detail);
      break;
    }
    issues.push(issue);
  }
  // Getters and inherited keys can make a value that is refused although its own keys are right.
  return issues.length > 0
    ? issues
    : [createIssue("invalid_type", at.path, "expected plain JSON data")];
}

/** Two spellings may differ and still read the same, which only the type's reader knows. */
export function findIssuesAs({ read, describe }: Explained, value: unknown, at: Position): Issues {
  const mode = at.unknownKeys === "strip" ? "strip" : "keep";
  const hasConflict = attempt(read, value, mode) === REFUSED;
  return findIssues(describe(), value, { ...at, hasConflict });
}

export function* findIssues(named: Descriptor, value: unknown, at: Position): Issues {
  if (at.path.length > (at.maxDepth ?? Infinity)) return;
  const descriptor = resolve(named);
  let isFaulty = false;
  for (const issue of descriptor.explain?.(value, at) ?? shapeIssues(descriptor, value, at)) {
    isFaulty = true;
    yield issue;
  }
  for (const check of (!isFaulty && descriptor.checks) || []) yield* check(value, at);
}

/** A string in place of an object may be that object's JSON text, with its secrets in it. */
export function mismatch(
  code: IssueCode,
  descriptor: Descriptor,
  value: unknown,
  at: Position,
  expected = describeExpected(descriptor),
): Issue {
  const isHidden = at.secret || (typeof value === "string" && at.holdsSecret?.(descriptor));
  const received = isHidden ? describeType(typeOf(value)) : describeValue(value);
  return createIssue(code, at.path, `expected ${expected}, got ${received}`, {
    expected,
    received,
  });
}

function* shapeIssues(descriptor: Descriptor, value: unknown, at: Position): Issues {
  const { options, prefixItems, items, fields, enum: values } = descriptor;
  const option = options?.find((each) => sharesType(each, value));
  if (option) return yield* findIssues(option, value, at);
  if (values) {
    if (!values.includes(value as string)) yield mismatch("invalid_value", descriptor, value, at);
    return;
  }
  if (!sharesType(descriptor, value)) return yield mismatch("invalid_type", descriptor, value, at);
  const broken = descriptor.bounds?.find((bound) => !bound.holds(value as never));
  if (broken) {
    const { code, expected } = broken;
    const wording = typeof expected === "string" ? expected : expected(value as never);
    yield mismatch(code, descriptor, value, at, wording);
  }
  if (fields) return yield* objectIssues(descriptor, fields, value as Fields, at);
  if (!items && !prefixItems) return;
  for (const [key, item] of Array.isArray(value)
    ? value.entries()
    : definedEntries(value as Fields)) {
    const inner = prefixItems?.[key as number] ?? items;
    if (inner) yield* findIssues(inner, item, inside(at, key));
  }
}

function* objectIssues(
  object: Descriptor,
  fields: FieldDescriptor[],
  value: Fields,
  outer: Position,
): Issues {
  const given = definedEntries(value);
  const twoSpellings = fields.find(({ keys }) => keys[1] && keys.some((key) => given.has(key)));
  const at = twoSpellings ? { ...outer, snake: !given.has(twoSpellings.keys[0]) } : outer;
  const spell = ({ keys }: FieldDescriptor): string => (at.snake && keys[1]) || keys[0];

  const [tag] = fields;
  const tagValue =
    tag &&
    keysOf(tag)
      .map((key) => given.get(key))
      .find((each) => each != null);
  const member = object.members?.[tag?.enum?.indexOf(tagValue as string) ?? -1];
  if (member) return yield* findIssues(member(), value, at);

  for (const field of fields) {
    const present = keysOf(field).filter((key) => given.has(key));
    const stated = present.filter((key) => field.required || value[key] !== null);
    const [first, ...others] = sharesType(field, null) ? present : stated;
    const conflict = others.find(
      (other) => at.hasConflict && !sameJson(value[first as string], value[other]),
    );
    const [key] = stated;
    if (conflict !== undefined) {
      const detail = `differs from ${describeValue(first)}, which is the same key; give only one`;
      yield createIssue("conflicting_keys", [...at.path, conflict], detail);
    } else if (key !== undefined) {
      yield* findIssues(field, value[key], inside(at, key, field.secret));
    } else if (field.required) {
      const expected = describeExpected(field);
      const detail = `missing; expected ${expected}`;
      yield createIssue("missing_key", [...at.path, spell(field)], detail, { expected });
    }
  }
  if (!object.members) yield* at.undeclaredKeyIssues?.(object, given, at, fields.map(spell)) ?? [];
}

export function inside(at: Position, key: string | number, secret?: boolean): Position {
  return { ...at, path: [...at.path, key], secret: at.secret || secret };
}
