import fc from "fast-check";
import { describe, it } from "vitest";
import { importValidators, modelOfDocument } from "#support/generated-project";
import { contains, randomSchemas } from "#support/random-schema";
import { expectEach } from "./agreement.js";
import { checkTypes, generatePeers, scratchFolder } from "./peers.js";

const SEED = Number(process.env.TURNWIRE_SEED ?? 20260101);
const sample = (arbitrary, numRuns) => fc.sample(arbitrary, { seed: SEED, numRuns });
const folder = scratchFolder();

describe.each([
  ["camel", ["kind", "keyOne", "name", "itsSize"]],
  ["snake", ["kind", "key_one", "name", "its_size"]],
])("random %s_case schemas", async (sourceCase, keys) => {
  const { schema, value } = randomSchemas(keys, ["#/$defs/Shared0", "#/$defs/Shared1"]);
  const $defs = Object.fromEntries([
    ...sample(randomSchemas(keys, []).schema, 2).map((each, index) => [`Shared${index}`, each]),
    ...sample(schema, 150).map((each, index) => [`Random${index}`, each]),
  ]);
  const model = modelOfDocument({ $defs }, { sourceCase });
  const { api } = await importValidators(model);
  const { python, go } = await generatePeers(folder, sourceCase, model);
  const values = sample(value, 100);
  const jobs = model.families[0].types
    .filter(({ name }) => name in $defs)
    .flatMap((type) => values.map((input) => ({ type, input })))
    .filter(({ type, input }) => api[`${type.name}Schema`].safeParse(input).success);
  const whole = (written, answer, { input }) => [contains(written, input) || answer, true];

  it("give Python that passes a strict type check", () => {
    checkTypes(folder, sourceCase);
  });

  it("give Python that reads each valid value and writes it back whole", () => {
    expectEach(python, jobs, (answer, job) => whole(answer.aliased, answer, job));
  });

  it("give Go that reads each valid value and writes it back whole", () => {
    expectEach(go, jobs, (answer, job) => whole(answer.written, answer, job));
  });
});
