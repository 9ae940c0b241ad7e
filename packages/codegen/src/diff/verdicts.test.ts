import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { arbitraryOf } from "../../../../test/support/arbitrary.js";
import { generateAndImport, modelOf } from "../../../../test/support/generated-project.js";
import { randomEdit } from "../../../../test/support/random-edit.js";
import { filesOf } from "../../../../test/support/schema-builders.js";
import { COMPOUND_EDITS, SINGLE_EDITS } from "../../../../test/support/schema-edits.js";
import { canonical, isJsonObject } from "../model/canonical.js";
import { allTypes, nullMeansAbsent } from "../model/query.js";
import { compareModels } from "./compare-models.js";

const RANDOM_EDITS = Number(process.env.RANDOM_EDITS ?? 60);

/** Values of `Order` as writers send them: in camelCase, in snake_case, and with Python's nulls. */
function written(model) {
  const { definition } = allTypes(model).find(({ name }) => name === "Order");
  const absent = (definition.fields ?? []).filter(nullMeansAbsent).map(({ name }) => [name, null]);
  return fc
    .sample(arbitraryOf(definition), { seed: 1, numRuns: 60 })
    .flatMap((value) => [
      value,
      canonical(definition, value, "snake"),
      isJsonObject(value) ? { ...Object.fromEntries(absent), ...value } : value,
    ]);
}

/** Runs each edit's data through the generated parsers. One family an edit, so they build at once. */
async function observe(edits) {
  const side = (at) => Object.assign({}, ...edits.map((edit, i) => filesOf(edit[at], `edit${i}`)));
  const [olds, news] = [await generateAndImport(side(1)), await generateAndImport(side(2))];
  return edits.map(([name, ...sides], index) => {
    const [before, after] = sides.slice(0, 2).map((types) => modelOf(filesOf(types)));
    const [old, next] = [olds, news].map((families) => families[`edit${index}`].OrderSchema);
    const changes = compareModels(before, after);
    const refusedBy = (schema) => (value) => !schema.safeParse(value).success;
    // A field that only one side declares is read by only one side, which is no break.
    const sameFields = !changes.some(({ rule }) => ["field-added", "field-removed"].includes(rule));
    const misread = (value) =>
      refusedBy(next)(value) ||
      (sameFields && !isDeepStrictEqual(old.parse(value), next.parse(value)));
    const witnesses = {
      backward: written(before).filter(misread),
      forward: written(after).filter(refusedBy(old)),
    };
    const reported = (kind) => changes.some(({ breaks }) => breaks.includes(kind));
    return { name, sides, witnesses, reported };
  });
}

describe("the verdicts, against generated parsers", () => {
  it("report a fixture's break exactly where some value shows it", async () => {
    const edits = [...SINGLE_EDITS, ...COMPOUND_EDITS].filter(
      ([, before, after]) => before.Order && after.Order,
    );
    const wrong = (await observe(edits)).flatMap(({ name, witnesses, reported }) =>
      Object.entries(witnesses)
        .filter(([kind, values]) => reported(kind) !== values.length > 0)
        .map(([kind, [witness]]) => ({ name, kind, witness })),
    );
    expect(wrong).toEqual([]);
  });

  it("miss no break in random edits of random schemas", async () => {
    const edits = Array.from({ length: RANDOM_EDITS }, (_, seed) => [seed, ...randomEdit(seed)]);
    const observed = await observe(edits);
    for (const kind of ["backward", "forward"]) {
      const cleared = observed.filter(({ reported }) => !reported(kind));
      expect(cleared.length).toBeGreaterThan(RANDOM_EDITS / 5);
      for (const { sides, witnesses } of cleared) {
        expect(witnesses[kind].slice(0, 1), `${kind}: ${JSON.stringify(sides)}`).toEqual([]);
      }
    }
  });
});
