import { isDeepStrictEqual } from "node:util";
import { canonical } from "../model/canonical.js";
import type { Field, NamedType } from "../model/model.js";
import { jsonTypes, nullMeansAbsent, spellings } from "../model/query.js";
import { compareShapes } from "./compare-shapes.js";
import type { RuleId } from "./rules.js";
import type { Site } from "./site.js";
import { quote } from "./wording.js";

/** What decides whether a key is found, whatever its value. */
export type Key = Pick<Field, "name" | "snakeName" | "presence">;

const PRESENCE_RULES = {
  required: {
    required: undefined,
    defaulted: "field-made-defaulted",
    optional: "field-made-optional",
  },
  defaulted: { required: "field-made-required", defaulted: undefined, optional: "default-removed" },
  optional: { required: "field-made-required", defaulted: "default-added", optional: undefined },
} as const satisfies Record<Key["presence"], Record<Key["presence"], RuleId | undefined>>;

export function compareFields(site: Site, old: Field, field: Field, wasClosed: boolean): void {
  compareKeys(site, old, field, wasClosed);
  compareDefaults(site, old, field);
  compareDeprecation(site, old, field);
  if (old.secret !== field.secret) {
    site.report("secret-changed", field.secret ? "is now a secret" : "is no longer a secret");
  }

  if (nullMeansAbsent(old) && nullIsValue(field)) {
    site.report("null-read-as-value", "null read as absent, and now stays null");
  } else if (nullIsValue(old) && nullMeansAbsent(field)) {
    site.report("null-read-as-absent", "null stayed null, and now reads as absent");
  }
  compareShapes(site, old.shape, field.shape, nullMeansAbsent(old) || nullMeansAbsent(field));
}

export function compareKeys(site: Site, old: Key, key: Key, wasClosed: boolean): void {
  const [olds, news] = [spellings(old), spellings(key)];
  const backward = olds.some((spelling) => !news.includes(spelling));
  const unknownToOld = news.some((spelling) => !olds.includes(spelling));
  const forward = unknownToOld && (old.presence === "required" || wasClosed);
  if (old.name !== key.name) {
    site.report("field-renamed", `was named ${quote(old.name)}`, { forward });
  } else if (old.snakeName !== key.snakeName) {
    const detail = `the snake_case key was ${quote(old.snakeName)}, is now ${quote(key.snakeName)}`;
    site.report("snake-name-changed", detail, { backward, forward });
  }

  const rule = PRESENCE_RULES[old.presence][key.presence];
  if (rule) site.report(rule, `was ${old.presence}, is now ${key.presence}`);
}

export function compareDeprecation(
  site: Site,
  old: Field | NamedType,
  { deprecated }: Field | NamedType,
): void {
  if (old.deprecated === deprecated) return;
  site.report("deprecation-changed", deprecated ? "is now deprecated" : "is no longer deprecated");
}

/** Both are filled by NEW, since a change to a nested default is reported where it was made. */
function compareDefaults(site: Site, { default: was }: Field, { default: is, shape }: Field): void {
  if (was === undefined || is === undefined) return;
  if (isDeepStrictEqual(canonical(shape, was, "camel"), canonical(shape, is, "camel"))) return;
  site.report("default-changed", `the default was ${quote(was)}, is now ${quote(is)}`);
}

function nullIsValue(field: Field): boolean {
  return !nullMeansAbsent(field) && jsonTypes(field.shape).includes("null");
}
