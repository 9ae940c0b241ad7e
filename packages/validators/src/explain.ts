import { withCache } from "./choice-cache.js";
import type { Codec } from "./codec.js";
import { describeValue } from "./describe.js";
import {
  brokenBound,
  type Descriptor,
  describeExpected,
  type FieldDescriptor,
  holdsSecret,
  keysOf,
  memberFor,
  type Position,
  resolve,
  sharesType,
  tagValue,
} from "./descriptor.js";
import { createIssue, type Issue, type IssueCode } from "./issue.js";
import { definedEntries, type Fields, sameJson } from "./json.js";
import { nearest } from "./nearest.js";
import { attempt, REFUSED, type UnknownKeys } from "./read.js";
import {
  conflictIssue,
  inside,
  missingIssue,
  spell,
  valueIssue,
  withinLimit,
  withSpelling,
} from "./wording.js";

type Issues = Generator<Issue, void>;
type Explained = Pick<Codec, "read" | "describe">;

/** Says why a value was refused, with one issue for each fault. Valid data never comes here. */
export function explain(codec: Explained, value: unknown, unknownKeys: UnknownKeys): Issue[] {
  const issues = withCache(() =>
    withinLimit(findIssuesAs(codec, value, { path: [], unknownKeys })),
  );
  // Getters and inherited keys can make a value that is refused although its own keys are right.
  return issues.length > 0 ? issues : [createIssue("invalid_type", [], "expected plain JSON data")];
}

/** Two spellings may differ and still read the same, which only the type's reader knows. */
export function findIssuesAs({ read, describe }: Explained, value: unknown, at: Position): Issues {
  const mode = at.unknownKeys === "strip" ? "strip" : "keep";
  const conflicts = (part: unknown): boolean => attempt(read, part, mode) === REFUSED;
  return findIssues(describe(), value, { ...at, conflicts });
}

/** `wrap` builds the least outer value in which the reader finds a part at the new position. */
function wrapped(at: Position, wrap: (part: unknown) => unknown): Position {
  return { ...at, conflicts: (part) => !!at.conflicts?.(wrap(part)) };
}

/** Items past a tuple's own are all read alike, so `slot` keeps the wrapping list short. */
function descend(at: Position, key: string | number, secret?: boolean, slot = key): Position {
  return wrapped(inside(at, key, secret), (part) =>
    typeof slot === "number" ? [...Array(slot), part] : { [slot]: part },
  );
}

function* findIssues(named: Descriptor, value: unknown, at: Position): Issues {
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
  advice = nullAdvice(descriptor, value),
): Issue {
  const secret = at.secret || (typeof value === "string" && holdsSecret(descriptor));
  return valueIssue(code, expected, value, { ...at, secret }, advice);
}

function nullAdvice(descriptor: Descriptor, value: unknown): string | undefined {
  const mayBeNaN = value === null && !descriptor.enum && sharesType(descriptor, 0.5);
  return mayBeNaN
    ? "Python writes NaN and infinity as null, so send a finite number, or list null in the schema"
    : undefined;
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
  const broken = brokenBound(descriptor, value);
  if (broken)
    yield mismatch(
      broken.code,
      descriptor,
      value,
      at,
      broken.expected,
      broken.advice?.(value as never),
    );
  if (fields) return yield* objectIssues(descriptor, fields, value as Fields, at);
  if (!items && !prefixItems) return;
  for (const [key, item] of Array.isArray(value)
    ? value.entries()
    : definedEntries(value as Fields)) {
    const inner = prefixItems?.[key as number] ?? items;
    const slot = typeof key === "number" ? Math.min(key, prefixItems?.length ?? 0) : key;
    if (inner) yield* findIssues(inner, item, descend(at, key, false, slot));
  }
}

function* objectIssues(
  object: Descriptor,
  fields: FieldDescriptor[],
  value: Fields,
  outer: Position,
): Issues {
  const given = definedEntries(value);
  const at = withSpelling(outer, fields, value);

  const [tag] = fields;
  const member = memberFor(object, value);
  if (tag && member) {
    const tagged = wrapped(at, (part) => ({
      [tag.keys[0]]: tagValue(object, value),
      ...(part as Fields),
    }));
    return yield* findIssues(member(), value, tagged);
  }

  for (const field of fields) {
    const present = keysOf(field).filter((key) => given.has(key));
    const stated = present.filter(
      (key) => field.required || field.refusesNull || value[key] !== null,
    );
    const [first = "", ...others] = sharesType(field, null) ? present : stated;
    const conflict = others.find(
      (other) =>
        !sameJson(value[first], value[other]) &&
        at.conflicts?.({ [first]: value[first], [other]: value[other] }),
    );
    const [key] = stated;
    if (conflict !== undefined) yield conflictIssue(first, conflict, at);
    else if (key !== undefined)
      yield* findIssues(field, value[key], descend(at, key, field.secret));
    else if (field.required) yield missingIssue(field, at);
  }
  const spelled = fields.map((field) => spell(field, at));
  if (!object.members) yield* undeclaredKeyIssues(object, given, at, spelled);
}

function* undeclaredKeyIssues(
  object: Descriptor,
  given: Map<string, unknown>,
  at: Position,
  spelled: string[],
): Issues {
  const declared = new Set(object.fields?.flatMap(keysOf));
  const refuses = at.unknownKeys === "reject" || (object.closed && at.unknownKeys === "keep");
  for (const [key, item] of given) {
    if (declared.has(key)) continue;
    const [, advice] = object.removed?.find(([keys]) => keys.includes(key)) ?? [];
    if (advice !== undefined) {
      yield createIssue("removed_key", [...at.path, key], `this key was removed; ${advice}`);
      continue;
    }
    const matching = object.patterns?.filter(([pattern]) => pattern.test(key)) ?? [];
    for (const [, values, read] of matching)
      yield* findIssuesAs({ read, describe: () => values }, item, inside(at, key));
    if (matching.length > 0) continue;
    if (object.items) yield* findIssues(object.items, item, descend(at, key));
    else if (refuses) {
      const likely = nearest(key, spelled);
      const hint = likely === undefined ? "remove it" : `did you mean ${describeValue(likely)}?`;
      yield createIssue("unknown_key", [...at.path, key], `unknown key; ${hint}`);
    }
  }
}
