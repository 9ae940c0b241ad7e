import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { corpusPath, noCorpus } from "#support/corpus";
import { importValidators, modelOfDocument, root } from "#support/generated-project";
import { readModel } from "../../packages/codegen/src/read/read-model.js";
import { loadSources } from "../../packages/codegen/src/read/sources.js";
import { expectPythonToAgree } from "./agreement.js";
import { checkTypes, generatePython, run, scratchFolder } from "./peers.js";

const fixtures = join(root, "bindings/test/fixtures");
const folder = scratchFolder();

const harbour = (options = {}) =>
  readModel(loadSources(join(fixtures, "harbour.yaml")), { sourceCase: "snake", ...options });
const properties = { photoUrls: { type: "array" }, owner_id: { type: "integer" } };
const pets = { openapi: "3.1.0", components: { schemas: { Pet: { type: "object", properties } } } };
await generatePython(folder, "harbour_models", harbour());
await generatePython(folder, "open_models", harbour({ openEnums: true }));
await generatePython(folder, "pet_models", modelOfDocument(pets));

it("misreads no value in Python", () => {
  cpSync(join(fixtures, "programs/test_verdicts.py"), join(folder, "test_verdicts.py"));
  expect(run(folder, ["pytest", "--quiet", "--tb=short", "test_verdicts.py"])).toContain(" passed");
});

it("gives Python that passes mypy and pyright, on the corpus's OpenAPI documents too", async () => {
  const documents = noCorpus ? [] : readdirSync(corpusPath("openapi"));
  const names = documents.map((file) => file.replace(/\..*/, "_models"));
  for (const [index, file] of documents.entries()) {
    await generatePython(
      folder,
      names[index],
      readModel(loadSources(corpusPath(`openapi/${file}`))),
    );
  }
  checkTypes(folder, "harbour_models", "open_models", "pet_models", ...names);
});

it("gives TypeScript's results where a Python type alone would not", async () => {
  const object = (properties, more = {}) => ({ type: "object", properties, ...more });
  const text = (format: string) => ({ type: "string", format });
  const count = { type: "integer", default: 1 };
  const cases = {
    Place: [
      { anyOf: [object({ at_sea: count }), object({ in_port: count }), { type: "object" }] },
      [{}, { in_port: 2 }, { adrift: 3 }, { at_sea: 4, adrift: 3 }],
    ],
    Address: [
      object({ line1: { type: "string", default: "" }, s3Bucket2: count }),
      [{ line_1: "Quay", s3_bucket_2: 4 }, { line1: "Pier", line_1: "Quay" }, { line_1: 1 }],
    ],
    Versioned: [
      {
        oneOf: [object({ v1: { const: "a" } }), object({ v1: { const: "b" }, v_1: {} })],
        required: ["v1"],
      },
      [{ v_1: "a" }, { v1: "a" }, { v1: "b", v_1: "a" }],
    ],
    Note: [object({ stated: { default: 3 }, made: {} }), [{ stated: null, made: null }, {}]],
    Prices: [
      { type: "array", items: text("decimal"), uniqueItems: true },
      [["1.0", "1.00"], ["1.0", "1.0"], ["free"]],
    ],
    Times: [
      { type: "array", items: text("date-time"), uniqueItems: true },
      [["2026-01-01T00:00:00Z", "2026-01-01T01:00:00+01:00"]],
    ],
    ByTime: [
      { type: "object", propertyNames: text("date-time") },
      [{ "2026-01-01T00:00:00": 1 }, { noon: 1 }],
    ],
  };
  const $defs = Object.fromEntries(Object.entries(cases).map(([name, [schema]]) => [name, schema]));
  const model = modelOfDocument({ $defs }, { sourceCase: "snake", dialect: "pydantic" });
  const jobs = model.families[0].types.flatMap((type) =>
    (cases[type.name]?.[1] ?? []).map((input) => ({ type, input })),
  );
  const python = await generatePython(folder, "corner_models", model);
  expectPythonToAgree(python, await importValidators(model), jobs);
});
