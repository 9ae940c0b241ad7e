import { readdirSync, readFileSync } from "node:fs";
import { describe, it } from "vitest";
import { corpusPath, noCorpus } from "#support/corpus";
import { importValidators } from "#support/generated-project";
import { allTypes } from "../../packages/codegen/src/model/query.js";
import { readModel } from "../../packages/codegen/src/read/read-model.js";
import { loadSources } from "../../packages/codegen/src/read/sources.js";
import { expectGoToAgree, expectPythonToAgree } from "./agreement.js";
import { generatePeers, scratchFolder } from "./peers.js";

const folder = scratchFolder();

describe.skipIf(noCorpus)("schemas that were not written for Turnwire", () => {
  const names = noCorpus ? ["none"] : readdirSync(corpusPath("schemas"));

  it.for(names)("%s: values go through Python and Go, and back, whole", async (name, { skip }) => {
    const cases = JSON.parse(readFileSync(corpusPath(`schemas/${name}/cases.json`), "utf8"));
    const options = { family: "api", root: "Root", sourceCase: cases.sourceCase };
    const model = readModel(loadSources(corpusPath(`schemas/${name}/schema.json`)), options);
    const validators = await importValidators(model);
    const { python, go } = await generatePeers(folder, `of_${name.replace(/\W/g, "_")}`, model);

    // Each value as the source spells it, and as TypeScript writes it.
    const types = new Map(allTypes(model).map((type) => [type.name, type]));
    const jobs = cases.valid.flatMap(({ type, value }) => {
      const { success, data } = validators.api[`${type}Schema`].safeParse(value);
      return success ? [value, data].map((input) => ({ type: types.get(type), input })) : [];
    });
    skip(jobs.length === 0, "TypeScript refuses its values, so there is nothing to compare with");
    expectPythonToAgree(python, validators, jobs);
    expectGoToAgree(go, validators, jobs);
  });
});
