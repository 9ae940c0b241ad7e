import { memoize } from "../model/graph.js";
import { jsonSchemaOf } from "../model/json-schema.js";
import type { Field, ObjectShape, Shape } from "../model/model.js";
import { acceptedKeys, checkRef, fieldAt, keyIn, spellings } from "../model/query.js";
import { compareChecks } from "./compare-checks.js";
import { compareExtraKeys, refusesKey } from "./compare-extra-keys.js";
import { compareFields } from "./compare-fields.js";
import type { DiffContext } from "./context.js";
import { quote } from "./describe.js";
import { isSameShape } from "./same-shape.js";

export function compareObjects(at: DiffContext, before: ObjectShape, after: ObjectShape): void {
  compareExtraKeys(at, before, after);
  const oldNames = new Set(before.fields.map((field) => field.name));
  const added = new Set(after.fields.filter((field) => !oldNames.has(field.name)));
  const removed: Field[] = [];

  for (const old of before.fields) {
    // Parsing goes by key, so a field is matched with one that reads any of its keys.
    const readers = acceptedKeys(old).flatMap((key) => fieldAt(after, key) ?? []);
    const field =
      readers.find(({ name }) => name === old.name) ?? readers.find((f) => added.has(f));
    const place = at.field((field ?? old).name);
    if (field) {
      added.delete(field);
      compareFields(place, old, field, before);
    } else {
      removed.push(old);
      const isMisread = old.presence === "defaulted" && at.subject.directions.includes("reply");
      place.report("field-removed", `the ${old.presence} field is removed`, {
        backward: acceptedKeys(old).some((key) => refusesKey(after, key)),
        forward: old.presence === "required" || isMisread,
      });
    }
    for (const key of acceptedKeys(old)) {
      const reader = fieldAt(after, key);
      if (!reader || reader === field) continue;
      place.report("key-reassigned", `the key ${quote(key)} now stands for ${quote(reader.name)}`);
    }
  }

  for (const field of added) {
    const rule = field.presence === "required" ? "required-field-added" : "field-added";
    at.field(field.name).report(rule, `the ${field.presence} field is added`, {
      forward: spellings(field).some((key) => refusesKey(before, key)),
    });
  }
  reportProbableRenames(at, removed, added);
  compareChecks(at, before, after);
}

function reportProbableRenames(at: DiffContext, removed: Field[], added: Set<Field>): void {
  for (const old of removed) {
    const candidates = [...added].filter((field) => hasSameShape(old, field));
    const field = candidates.find((f) => f.description === old.description) ?? candidates[0];
    if (!field) continue;
    added.delete(field);
    const [name, written] = [quote(old.name), quote(keyIn(at.subject.sourceCase, old))];
    const effect =
      at.subject.directions.length > 0
        ? "a deployed client still uses the old key"
        : `stored data loses that value; to keep reading it, add "x-former-names": [${written}]`;
    at.field(field.name).report(
      "field-probably-renamed",
      `is probably ${name} renamed, and ${effect}`,
    );
  }
}

/** Two references to one type count as the same shape, even if that type was edited too. */
function hasSameShape(old: Field, field: Field): boolean {
  return schemaText(old.shape) === schemaText(field.shape) || isSameShape(old.shape, field.shape);
}

const schemaText = memoize((shape: Shape) =>
  JSON.stringify(
    jsonSchemaOf(shape, { spelling: "camel", ref: (type) => ({ $ref: checkRef(type) }) }),
  ),
);
