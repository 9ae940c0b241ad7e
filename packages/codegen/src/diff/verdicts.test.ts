import { isDeepStrictEqual } from "node:util";
import { describe, expect, it } from "vitest";
import { generateAndImport, modelOf } from "../../../../test/support/generated-project.js";
import { randomEdit } from "../../../../test/support/random-edit.js";
import { filesOf } from "../../../../test/support/schema-builders.js";
import { COMPOUND_EDITS, SINGLE_EDITS } from "../../../../test/support/schema-edits.js";
import { SHAPE_EDITS } from "../../../../test/support/shape-edits.js";
import { writtenValues } from "../../../../test/support/written-values.js";
import { allTypes } from "../model/query.js";
import { compareModels } from "./compare-models.js";

const RANDOM_EDITS = Number(process.env.RANDOM_EDITS ?? 100);
const FIRST_SEED = Number(process.env.FIRST_SEED ?? 0);

/** After these, one side keeps as unknown a key that the other declares, which is no break. */
const CHANGES_KEYS = ["field-added", "field-removed", "known-member-removed"];

/** Runs each edit's data through the generated parsers. One family an edit, so they build at once. */
async function observe(edits) {
  const side = (at) => Object.assign({}, ...edits.map((edit, i) => filesOf(edit[at], `edit${i}`)));
  const [olds, news] = [await generateAndImport(side(1)), await generateAndImport(side(2))];
  return edits.map(([name, ...sides], index) => {
    const [before, after] = sides.slice(0, 2).map((types) => modelOf(filesOf(types)));
    const [old, next] = [olds, news].map((families) => families[`edit${index}`].OrderSchema);
    const changes = compareModels(before, after);
    const has = (...rules) => changes.some(({ rule }) => rules.includes(rule));
    const refusedBy = (schema) => (value) => !schema.safeParse(value).success;
    const written = (model, schema) => {
      const { definition } = allTypes(model).find((type) => type.name === "Order");
      return writtenValues(definition, 80).filter((value) => !refusedBy(schema)(value));
    };
    // After a rename, what OLD read is brought to NEW's keys before the two are compared.
    const expected = (value) =>
      has("field-renamed") ? next.safeParse(old.parse(value)).data : old.parse(value);
    const readsDifferently = (value) =>
      !has(...CHANGES_KEYS) && !isDeepStrictEqual(expected(value), next.parse(value));
    const witnesses = {
      backward: written(before, old).filter((v) => refusedBy(next)(v) || readsDifferently(v)),
      forward: written(after, next).filter(refusedBy(old)),
    };
    const reported = (kind) => changes.some(({ breaks }) => breaks.includes(kind));
    return { name, sides, witnesses, reported };
  });
}

describe("the verdicts, against generated parsers", () => {
  it("report a fixture's break exactly where some value shows it", async () => {
    const edits = [...SINGLE_EDITS, ...COMPOUND_EDITS, ...SHAPE_EDITS].filter(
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
    const seeds = Array.from({ length: RANDOM_EDITS }, (_, index) => FIRST_SEED + index);
    const observed = await observe(seeds.map((seed) => [seed, ...randomEdit(seed)]));
    const missed = ["backward", "forward"].flatMap((kind) => {
      const cleared = observed.filter(({ reported }) => !reported(kind));
      expect(cleared.length).toBeGreaterThan(RANDOM_EDITS / 5);
      expect(observed.filter(({ witnesses }) => witnesses[kind].length > 0).length).toBeGreaterThan(
        RANDOM_EDITS / 5,
      );
      return cleared
        .filter(({ witnesses }) => witnesses[kind].length > 0)
        .map(({ name, sides, witnesses }) =>
          JSON.stringify([name, kind, witnesses[kind][0], sides]),
        );
    });
    expect(missed).toEqual([]);
  }, 300_000);
});
