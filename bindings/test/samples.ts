import fc from "fast-check";
import { arbitraryOf } from "#support/arbitrary";
import { canonical, isJsonObject } from "../../packages/codegen/src/model/canonical.js";
import type { Model } from "../../packages/codegen/src/model/model.js";
import { allTypes } from "../../packages/codegen/src/model/query.js";
import type { Job } from "./peers.js";

/** Values on either side of the bounds and patterns in the fixtures, and one of each JSON type. */
const PROBES = [
  ...[null, true, false, 0, 1, -1, 0.5, 2.5, 9, 10, 1e21, [], [null], {}, { newKey: null }],
  ...[
    "",
    "1",
    "true",
    "١",
    "1\n",
    "é",
    "Éa",
    "\r",
    "😀",
    "😀😀😀😀",
    "abcde",
    "\u00a0x",
    "\u001cx",
  ],
];

/** Valid camelCase values of every type. */
export const validSamples = (model: Model, numRuns: number): Job[] =>
  allTypes(model).flatMap((type) =>
    fc.sample(arbitraryOf(type.definition), { seed: 1, numRuns }).map((input) => ({ type, input })),
  );

export const inSnakeCase = ({ type, input }: Job): Job => ({
  type,
  input: canonical(type.definition, input, "snake"),
});

/** Each value with one change somewhere in it, which may or may not make it invalid. */
export function mutants(jobs: Job[], each: number): Job[] {
  const dice = fc.sample(fc.noBias(fc.nat()), { seed: 2, numRuns: 10_007 });
  let thrown = 0;
  const pick = (items) => items[dice[thrown++ % dice.length] % items.length];
  const mutate = (value) => {
    const keys = typeof value === "object" && value !== null ? Object.keys(value) : [];
    if (keys.length === 0 || pick([0, 1, 2, 3, 4, 5, 6, 7]) === 0) {
      return isJsonObject(value) ? pick([{ ...value, new_Key: null }, pick(PROBES)]) : pick(PROBES);
    }
    const [key, drop] = [pick(keys), pick([true, false, false, false])];
    const entries = Object.entries(value).flatMap(([name, item]) => {
      if (name !== key) return [[name, item]];
      return drop ? [] : [[name, mutate(item)]];
    });
    return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
  };
  return jobs.flatMap(({ type, input }) =>
    Array.from({ length: each }, () => ({ type, input: mutate(input) })),
  );
}
