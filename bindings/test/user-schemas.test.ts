import { cpSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { importValidators, modelOf, root } from "#support/generated-project";
import { renameKeys } from "../../packages/codegen/src/model/canonical.js";
import { readModel } from "../../packages/codegen/src/read/read-model.js";
import { loadSources } from "../../packages/codegen/src/read/sources.js";
import { expectGoToAgree, expectPythonToAgree, fitsGo } from "./agreement.js";
import { checkTypes, generatePeers, run, scratchFolder } from "./peers.js";
import { inSnakeCase, mutants, validSamples } from "./samples.js";

const fixtures = join(root, "bindings/test/fixtures");
const folder = scratchFolder();

function generatedValues(model) {
  const valid = validSamples(model, 40);
  const spelled = [...valid, ...valid.map(inSnakeCase)];
  return [...spelled, ...mutants(spelled, 8)];
}

function exampleValues({ families: [{ document }] }) {
  const type = document.root;
  const camel = type.examples.map((example) => renameKeys(type.definition, example, "camel"));
  const spelled = [...type.examples, ...camel].map((input) => ({ type, input }));
  expect(spelled).toHaveLength(6);
  return [...spelled, ...mutants(spelled, 300)];
}

describe.each([
  ["acme_models", "schemas", {}, generatedValues],
  ["sea_models", "voyages.yaml", { sourceCase: "snake" }, exampleValues],
])("%s, from %s", async (name, source, options, valuesOf) => {
  const model = readModel(loadSources(join(fixtures, source)), options);
  const validators = await importValidators(model);
  const { python, go } = await generatePeers(folder, name, model);
  const all = valuesOf(model);

  it("gives Python that passes a strict type check", () => {
    checkTypes(folder, name);
  });

  it("gives Python that agrees with TypeScript", () => {
    expectPythonToAgree(python, validators, all);
  });

  it("gives Go that loses nothing", () => {
    expectGoToAgree(go, validators, all.filter(fitsGo));
  });
});

it("runs a user's Python program", () => {
  cpSync(join(fixtures, "programs/test_generated.py"), join(folder, "test_generated.py"));
  expect(run(folder, ["mypy", "--strict", "test_generated.py"])).toContain("Success");
  expect(run(folder, ["pytest", "--quiet", "test_generated.py"])).toContain(" passed");
});

it("runs a user's Go program", () => {
  const module = join(folder, "go/sea_models");
  cpSync(join(fixtures, "programs/generated_test.go"), join(module, "voyages/generated_test.go"));
  expect(run(module, ["go", "test", "./voyages"])).toMatch(/^ok .*s\n$/);
});

it("keeps the digits of integers that a double cannot hold", async () => {
  const model = modelOf({
    "bank/Entry.schema.json": `{ "title": "Entry", "type": "object", "properties": {
      "ledger": { "const": 9007199254740995 },
      "amount": { "type": "integer", "x-bigint": true, "maximum": 9107199254740997, "default": 9107199254740997 }
    } }`,
  });
  await generatePeers(folder, "bank_models", model);
  const entry = '{"ledger":9007199254740995,"amount":9107199254740997}';
  const program = `from bank_models.bank import Entry
print(Entry(ledger=9007199254740995).model_dump_json())
print(Entry.model_json_schema()["properties"]["amount"]["maximum"])`;
  expect(run(folder, ["python", "-c", program])).toBe(`${entry}\n9107199254740997\n`);
  const echo = join(folder, "go/bank_models/echo/echo");
  expect(run(folder, [echo], `bank/Entry ${entry}\n`)).toBe(`{"written":${entry}}\n`);
});
