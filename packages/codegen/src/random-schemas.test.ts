import { Ajv2020 } from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import fc from "fast-check";
import { expect, test } from "vitest";
import { importValidators, modelOfDocument } from "#support/generated-project";
import { contains, randomSchemas } from "#support/random-schema";
import { selfContainedSchema } from "./emit/json-schema.js";
import { guardEvaluatedKeys } from "./model/validate.js";

const SEED = Number(process.env.TURNWIRE_SEED ?? 20260101);
const SCHEMAS = 150;
const VALUES = 150;

test.each([
  ["camel", ["kind", "keyOne", "name", "itsSize"]],
  ["snake", ["kind", "key_one", "name", "its_size"]],
])("validators for random %s_case schemas agree with stock Ajv", async (sourceCase, keys) => {
  const sample = (arbitrary, numRuns) => fc.sample(arbitrary, { seed: SEED, numRuns });
  const shared = ["#/$defs/Shared0", "#/$defs/Shared1", "#/$defs/Tree"];
  const { schema, value } = randomSchemas(keys, shared);
  const named = (prefix, schemas) => schemas.map((each, index) => [prefix + index, each]);
  const $defs = Object.fromEntries([
    ...named("Shared", sample(randomSchemas(keys, []).schema, 2)),
    [
      "Tree",
      {
        anyOf: [
          { type: "string" },
          ...keys.slice(1, 3).map((key) => ({
            type: "object",
            properties: { [key]: { $ref: shared[2] } },
            required: [key],
          })),
        ],
      },
    ],
    ...named("Random", sample(schema, SCHEMAS)),
  ]);
  const model = modelOfDocument({ $defs }, { sourceCase });
  const { api } = await importValidators(model);
  const options = {
    strict: false,
    logger: false,
    code: { lines: true, process: guardEvaluatedKeys },
  };
  const ajv = addFormats(new Ajv2020(options)).addSchema({ $defs }, "source");
  const values = sample(value, VALUES);

  const disagreements = [];
  let accepted = 0;
  for (const type of model.families[0].types.filter(({ name }) => name in $defs)) {
    const generated = api[`${type.name}Schema`];
    const stock = ajv.getSchema(`source#/$defs/${type.name}`);
    const published = ajv.compile(selfContainedSchema(type, sourceCase));
    const faultWith = (input) => {
      const { success, data, issues } = generated.safeParse(input);
      if (success !== stock(input)) return `the verdict is ${success}`;
      if (success !== published(input)) return "the published schema differs";
      if (!success)
        return generated.is(input) && sourceCase === "camel"
          ? "is() accepts it"
          : issues[0].message === "expected plain JSON data" && "no issue names the fault";
      accepted++;
      if (!generated.is(data)) return "is() refuses the result";
      const snake = generated.toSnakeCase(data);
      if (!contains(sourceCase === "snake" ? snake : data, input)) return "something is lost";
      return !contains(generated.safeParse(snake).data, data) && "snake_case does not read back";
    };
    const input = values.find(faultWith);
    if (input !== undefined)
      disagreements.push(JSON.stringify([faultWith(input), input, $defs[type.name]]));
  }
  expect(disagreements).toEqual([]);
  expect(accepted / (SCHEMAS * VALUES)).toBeGreaterThan(0.15);
});
