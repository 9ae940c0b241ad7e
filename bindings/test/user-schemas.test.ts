import { join } from "node:path";
import { expect, it } from "vitest";
import { emitPython } from "../../packages/codegen/src/emit/python/emit-python.js";
import { emitGo } from "../../packages/codegen/src/emit/quicktype/emit-go.js";
import { loadSources } from "../../packages/codegen/src/read/sources.js";
import {
  generateAndImport,
  modelOf,
  root,
  writeFiles,
} from "../../test/support/generated-project.js";
import { expectGoToAgree, expectPythonToAgree, fitsGo } from "./agreement.js";
import { goPeer, pythonPeer, run, scratchFolder } from "./peers.js";
import { inSnakeCase, mutants, validSamples } from "./samples.js";

const schemas = Object.fromEntries(loadSources(join(root, "bindings/test/fixtures/schemas")).files);
const model = modelOf(schemas);
const validators = await generateAndImport(schemas);

const folder = scratchFolder();
for (const [name, emit] of Object.entries({ acme_models: emitPython, go: emitGo })) {
  const files = (await emit(model)).map(({ path, text }) => [path, text]);
  writeFiles(join(folder, name), Object.fromEntries(files));
}
writeFiles(folder, { "go/go.mod": "module acme\n\ngo 1.24\n" });

const valid = validSamples(model, 40);
const spelled = [...valid, ...valid.map(inSnakeCase)];
const all = [...spelled, ...mutants(spelled, 8)];

it("gives Python that passes a strict type check", () => {
  expect(run(folder, ["mypy", "--strict", "acme_models"])).toContain("Success");
});

it("gives Python that agrees with TypeScript", () => {
  expectPythonToAgree(pythonPeer(folder, "acme_models"), validators, all);
});

it("gives Go that passes vet and loses nothing", () => {
  run(join(folder, "go"), ["go", "vet", "./..."]);
  expectGoToAgree(goPeer(join(folder, "go"), "acme", model), validators, all.filter(fitsGo));
});
