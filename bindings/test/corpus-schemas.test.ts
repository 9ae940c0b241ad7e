import { readdirSync, readFileSync } from "node:fs";
import { it } from "vitest";
import { corpusPath, noCorpus } from "#support/corpus";
import { importValidators } from "#support/generated-project";
import { allTypes } from "../../packages/codegen/src/model/query.js";
import { readModel } from "../../packages/codegen/src/read/read-model.js";
import { loadSources } from "../../packages/codegen/src/read/sources.js";
import { expectGoToAgree, expectPythonToAgree } from "./agreement.js";
import { generatePeers, scratchFolder } from "./peers.js";

const folder = scratchFolder();

function readSchema(name: string) {
  const cases = JSON.parse(readFileSync(corpusPath(`schemas/${name}/cases.json`), "utf8"));
  const options = {
    family: `of-${name.replace(/\W/g, "-")}`,
    root: "Root",
    sourceCase: cases.sourceCase,
  };
  const model = readModel(loadSources(corpusPath(`schemas/${name}/schema.json`)), options);
  const types = new Map(allTypes(model).map((type) => [type.name, type]));
  const jobs = cases.valid.map(({ type, value }) => ({ type: types.get(type), input: value }));
  const invalid = cases.invalid.map(({ type, value }) => ({ type: types.get(type), input: value }));
  return { families: model.families, jobs: [...jobs, ...invalid] };
}

it.skipIf(noCorpus)(
  "judges and carries the values of others' schemas alike in each language",
  async () => {
    // Each schema is a family of one model, so that Go and Python start once.
    const schemas = readdirSync(corpusPath("schemas")).map(readSchema);
    const model = { families: schemas.flatMap(({ families }) => families) };
    const validators = await importValidators(model);
    const { python, go } = await generatePeers(folder, "corpus_models", model);

    // Each value as the source spells it, and as TypeScript writes it.
    const jobs = schemas
      .flatMap((schema) => schema.jobs)
      .flatMap(({ type, input }) => {
        const { success, data } =
          validators[type.family.name][`${type.name}Schema`].safeParse(input);
        return (success ? [input, data] : [input]).map((each) => ({ type, input: each }));
      });
    expectPythonToAgree(python, validators, jobs);
    expectGoToAgree(go, validators, jobs);
  },
);
