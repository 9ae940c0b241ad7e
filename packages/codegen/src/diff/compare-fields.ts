import { isDeepStrictEqual } from "node:util";
import { convertValue } from "../model/canonical.js";
import { memoize } from "../model/graph.js";
import type { Field, Json, Key, ObjectShape, Shape } from "../model/model.js";
import { jsonTypes, nullMeansAbsent, spellings } from "../model/query.js";
import { compareShapes } from "./compare-shapes.js";
import type { DiffContext } from "./context.js";
import { quote } from "./describe.js";
import type { RuleId } from "./rules.js";

/** What decides whether a key is found, whatever its value. */
export type FieldKey = Pick<Field, keyof Key | "presence" | "formerNames">;

type Presence = Field["presence"];

const PRESENCE_RULES = {
  required: {
    required: undefined,
    defaulted: "field-made-defaulted",
    optional: "field-made-optional",
  },
  defaulted: { required: "field-made-required", defaulted: undefined, optional: "default-removed" },
  optional: { required: "field-made-required", defaulted: "default-added", optional: undefined },
} as const satisfies Record<Presence, Record<Presence, RuleId | undefined>>;

/** `owner` is the object that holds `old`. */
export function compareFields(at: DiffContext, old: Field, field: Field, owner: ObjectShape): void {
  compareKeys(at, old, field);
  compareDefaults(at, old, field);
  compareDeprecation(at, old, field);
  if (old.secret !== field.secret) {
    at.report("secret-changed", field.secret ? "is now a secret" : "is no longer a secret");
  }

  const forward = owner.checks !== undefined;
  if (nullMeansAbsent(old) && nullIsValue(field)) {
    at.report("null-read-as-value", "null read as absent, and now stays null", { forward });
  } else if (nullIsValue(old) && nullMeansAbsent(field)) {
    at.report("null-read-as-absent", "null stayed null, and now reads as absent", { forward });
  }
  if (old.refusesNull && nullMeansAbsent(field)) {
    at.report("null-allowed", "may now be null, which reads as absent");
  } else if (nullMeansAbsent(old) && field.refusesNull) {
    at.report("null-refused", "may no longer be null, which read as absent");
  }
  compareShapes(at, old.shape, field.shape, nullMeansAbsent(old) || nullMeansAbsent(field));
}

export function compareKeys(at: DiffContext, old: FieldKey, field: FieldKey): void {
  const backward = unreadBy(field, old).length > 0;
  const forward = unreadBy(old, field).length > 0;
  if (old.name !== field.name) {
    const isListed = field.formerNames.flatMap(spellings).includes(old.name);
    at.report("field-renamed", `was named ${quote(old.name)}`, {
      backward: backward || !isListed,
      forward,
    });
  } else if (old.snakeName !== field.snakeName) {
    const detail = `the snake_case key was ${quote(old.snakeName)}, is now ${quote(field.snakeName)}`;
    at.report("snake-name-changed", detail, { backward, forward });
  }
  for (const key of old.formerNames.flatMap((name) => unreadBy(field, name).slice(0, 1))) {
    at.report("former-name-removed", `is no longer read from ${quote(key)}`);
  }
  for (const key of field.formerNames.flatMap((name) => unreadBy(old, name).slice(0, 1))) {
    at.report("former-name-added", `is now also read from ${quote(key)}`);
  }

  const rule = PRESENCE_RULES[old.presence][field.presence];
  if (rule) at.report(rule, `was ${old.presence}, is now ${field.presence}`);
}

export function compareDeprecation(
  at: DiffContext,
  old: { deprecated: boolean },
  { deprecated }: { deprecated: boolean },
): void {
  if (old.deprecated === deprecated) return;
  at.report("deprecation-changed", deprecated ? "is now deprecated" : "is no longer deprecated");
}

/** The spellings of a key that are not read as the field. */
function unreadBy(field: FieldKey, key: Key): string[] {
  const accepted = [field, ...field.formerNames].flatMap(spellings);
  return spellings(key).filter((spelling) => !accepted.includes(spelling));
}

/** Both are filled by NEW, since a change to a nested default is reported where it was made. */
function compareDefaults(at: DiffContext, { default: was }: Field, field: Field): void {
  const { default: is, shape } = field;
  if (was === undefined || is === undefined || isDeepStrictEqual(was, is)) return;
  if (isDeepStrictEqual(withDefaults(shape, was), withDefaults(shape, is))) return;
  at.report("default-changed", `the default was ${quote(was)}, is now ${quote(is)}`);
}

function withDefaults(shape: Shape, value: Json): Json {
  return convertValue(shape, value, "camel", filledDefault);
}

/** Shared between its uses, or defaults that hold defaults would grow exponentially. */
const filledDefault = memoize((field: Field) => withDefaults(field.shape, field.default ?? null));

function nullIsValue(field: Field): boolean {
  return !nullMeansAbsent(field) && jsonTypes(field.shape).includes("null");
}
