import { isDeepStrictEqual } from "node:util";
import { describe, expect, it } from "vitest";
import { generateAndImport, modelOf } from "#support/generated-project";
import { randomEdit } from "#support/random-edit";
import { filesOf } from "#support/schema-builders";
import { COMPOUND_EDITS, SINGLE_EDITS } from "#support/schema-edits";
import { SHAPE_EDITS } from "#support/shape-edits";
import { writtenValues } from "#support/written-values";
import { allTypes } from "../model/query.js";
import { compareModels } from "./compare-models.js";

const RANDOM_EDITS = Number(process.env.RANDOM_EDITS ?? 150);
const FIRST_SEED = Number(process.env.FIRST_SEED ?? 0);

/** After these, one side keeps as unknown a key that the other declares, which is no break. */
const CHANGES_KEYS = ["field-added", "field-removed", "known-member-removed"];

const KINDS = ["backward", "forward"];

function compare([name, ...sides]) {
  const types = sides.slice(0, 2);
  const models = types.map((each) => modelOf(filesOf(each)));
  const changes = compareModels(...models);
  const reported = (kind) => changes.some(({ breaks }) => breaks.includes(kind));
  const has = (...rules) => changes.some(({ rule }) => rules.includes(rule));
  return { name, types, models, reported, has };
}

/** Adds `witness(kind)`: a value that shows such a break to the generated parsers of both versions. */
async function withParsers(edits) {
  // One family for each edit, so that all build at once.
  const filesAt = (side) =>
    Object.assign({}, ...edits.map(({ types }, i) => filesOf(types[side], `edit${i}`)));
  const families = [await generateAndImport(filesAt(0)), await generateAndImport(filesAt(1))];
  return edits.map((edit, index) => {
    const [old, next] = families.map((each) => each[`edit${index}`].OrderSchema);
    const accepts = (schema, value) => schema.safeParse(value).success;
    const written = (model, schema) => {
      const { definition } = allTypes(model).find(({ name }) => name === "Order");
      return writtenValues(definition, 80).filter((value) => accepts(schema, value));
    };
    // After a rename, what OLD read is given NEW's keys before the two are compared.
    const expected = (value) =>
      edit.has("field-renamed") ? next.safeParse(old.parse(value)).data : old.parse(value);
    const readsAlike = (value) =>
      edit.has(...CHANGES_KEYS) || isDeepStrictEqual(expected(value), next.parse(value));
    // An old reader that does not know a renamed key takes its field for absent.
    const isRenamed = edit.has("field-renamed", "snake-name-changed") && edit.reported("forward");
    const oldReads = (value) =>
      old.safeParse(value, { unknownKeys: isRenamed ? "reject" : "keep" }).success;
    const witness = (kind) =>
      kind === "backward"
        ? written(edit.models[0], old).find((value) => !accepts(next, value) || !readsAlike(value))
        : written(edit.models[1], next).find((value) => !oldReads(value));
    return { ...edit, witness };
  });
}

describe("the verdicts, against generated parsers", () => {
  it("report a fixture's break exactly where some value shows it", async () => {
    const edits = [...SINGLE_EDITS, ...COMPOUND_EDITS, ...SHAPE_EDITS].filter(
      ([, before, after]) => before.Order && after.Order,
    );
    const wrong = (await withParsers(edits.map(compare))).flatMap(({ name, witness, reported }) =>
      KINDS.map((kind) => ({ name, kind, value: witness(kind) })).filter(
        ({ kind, value }) => reported(kind) !== (value !== undefined),
      ),
    );
    expect(wrong).toEqual([]);
  }, 120_000);

  it("miss no break in random edits of random schemas", async () => {
    const seeds = Array.from({ length: RANDOM_EDITS }, (_, index) => FIRST_SEED + index);
    const edits = seeds.map((seed) => compare([seed, ...randomEdit(seed)]));
    const cleared = await withParsers(edits.filter(({ reported }) => !KINDS.every(reported)));
    for (const kind of KINDS) {
      const candidates = cleared.filter(({ reported }) => !reported(kind));
      expect(candidates.length).toBeGreaterThan(RANDOM_EDITS / 5);
      const missed = candidates
        .map(({ name, types, witness }) => ({ seed: name, kind, value: witness(kind), types }))
        .filter(({ value }) => value !== undefined);
      expect.soft(missed.map((each) => JSON.stringify(each))).toEqual([]);
    }
  }, 600_000);
});
