import type { Field, ObjectShape } from "../model/model.js";
import { spellings } from "../model/query.js";
import { compareFields } from "./compare-fields.js";
import type { Site } from "./site.js";
import { quote } from "./wording.js";

export function compareObjects(site: Site, before: ObjectShape, after: ObjectShape): void {
  if (after.closed && !before.closed) site.report("object-closed", "now refuses unknown keys");
  if (before.closed && !after.closed) site.report("object-opened", "now keeps unknown keys");

  const owners = new Map(after.fields.flatMap((f) => spellings(f).map((key) => [key, f])));
  const oldNames = new Set(before.fields.map((field) => field.name));
  const added = new Set(after.fields.filter((field) => !oldNames.has(field.name)));

  for (const old of before.fields) {
    // Parsing goes by key, so a field lives on in whichever one takes over a key of its.
    const heirs = spellings(old).flatMap((key) => owners.get(key) ?? []);
    const field = heirs.find(({ name }) => name === old.name) ?? heirs.find((f) => added.has(f));
    const place = site.field((field ?? old).name);
    if (field) {
      added.delete(field);
      compareFields(place, old, field, before.closed);
    } else {
      place.report("field-removed", `the ${old.presence} field is removed`, {
        backward: after.closed,
        forward: old.presence === "required",
      });
    }
    for (const key of spellings(old)) {
      const owner = owners.get(key);
      if (!owner || owner === field) continue;
      place.report("key-reassigned", `the key ${quote(key)} now stands for ${quote(owner.name)}`);
    }
  }
  for (const field of added) reportAdded(site.field(field.name), field, before.closed);
}

function reportAdded(site: Site, { presence }: Field, wasClosed: boolean): void {
  const rule = presence === "required" ? "required-field-added" : "field-added";
  site.report(rule, `the ${presence} field is added`, { forward: wasClosed });
}
