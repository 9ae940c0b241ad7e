import type { Family } from "../model/model.js";
import { referencedTypes } from "../model/query.js";
import { checkEach, SchemaError } from "./schema-error.js";

/** Each family is one module in every language, and modules must not import each other. */
export function checkFamiliesReferOneWay(families: Family[]): void {
  const needs = new Map(families.map((family) => [family, neededBy(family)]));
  checkEach(
    families.flatMap((family) => family.types),
    (type) => {
      const back = referencedTypes(type.definition).find(
        ({ family }) => family !== type.family && needs.get(family)?.has(type.family),
      );
      if (!back) return;
      const [here, there] = [type.family.name, back.family.name];
      throw new SchemaError(
        type,
        `${here} refers to ${there}/${back.name}, and ${there} to ${here}; families refer one way`,
      );
    },
  );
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
