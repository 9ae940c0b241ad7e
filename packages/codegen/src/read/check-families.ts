import type { Family } from "../model/model.js";
import { referencedTypes } from "../model/query.js";
import type { Diagnostics } from "./schema-error.js";

/** Each family is one module in every language, and modules must not import each other. */
export function checkFamiliesReferOneWay(families: Family[], diagnostics: Diagnostics): void {
  const needs = new Map(families.map((family) => [family, neededBy(family)]));
  for (const type of families.flatMap((family) => family.types)) {
    const back = referencedTypes(type.definition).find(
      ({ family }) => family !== type.family && needs.get(family)?.has(type.family),
    );
    if (!back) continue;
    const [here, there] = [type.family.name, back.family.name];
    const cycle = `${here} refers to ${there}/${back.name}, and ${there} to ${here}`;
    diagnostics.error(type, `${cycle}; families must not refer to each other`);
  }
}

function neededBy(start: Family): Set<Family> {
  const found = new Set([start]);
  for (const family of found) {
    for (const type of family.types) {
      for (const target of referencedTypes(type.definition)) found.add(target.family);
    }
  }
  return found;
}
