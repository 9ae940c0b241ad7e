import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { corpusPath, noCorpus } from "#support/corpus";
import { importValidators, modelOfDocument } from "#support/generated-project";
import { holdsUnsafeInteger } from "./agreement.js";
import { generatePython, scratchFolder } from "./peers.js";

/** The JSON-Schema-Test-Suite's folder of drafts. Name another to try more than the corpus has. */
const suite = process.env.TURNWIRE_SUITE ?? (noCorpus ? undefined : corpusPath("suite"));
const folder = scratchFolder();

const DIALECTS = {
  draft4: "http://json-schema.org/draft-04/schema#",
  draft6: "http://json-schema.org/draft-06/schema#",
  draft7: "http://json-schema.org/draft-07/schema#",
  "draft2019-09": "https://json-schema.org/draft/2019-09/schema",
  "draft2020-12": "https://json-schema.org/draft/2020-12/schema",
};

function groupsOf(draft: string) {
  const files = readdirSync(join(suite, draft)).filter((name) => name.endsWith(".json"));
  return files
    .flatMap((name) => JSON.parse(readFileSync(join(suite, draft, name), "utf8")))
    .map(({ schema, ...group }, index) => ({
      ...group,
      name: `S${index}`,
      schema: typeof schema === "object" ? { $schema: DIALECTS[draft], ...schema } : schema,
    }));
}

function modelOfGroups(groups) {
  const $defs = Object.fromEntries(groups.map(({ name }) => [name, { $ref: `${name}.json` }]));
  const files = Object.fromEntries(groups.map(({ name, schema }) => [`${name}.json`, schema]));
  return modelOfDocument({ $defs }, {}, files);
}

/** Some schemas need a remote document, or are refused with a reason. */
function generates(group) {
  try {
    return Boolean(modelOfGroups([group]));
  } catch {
    return false;
  }
}

describe.skipIf(!suite)("the JSON Schema test suite", () => {
  const drafts = suite ? readdirSync(suite).filter((name) => name in DIALECTS) : ["none"];

  it.each(drafts)("%s gets the same verdicts in Python as in TypeScript", async (draft) => {
    const groups = groupsOf(draft).filter(generates);
    const model = modelOfGroups(groups);
    const { api } = await importValidators(model);
    const python = await generatePython(folder, draft.replace("-", "_"), model);
    const types = new Map(model.families[0].types.map((type) => [type.name, type]));
    const jobs = groups.flatMap(({ name, description, tests }) =>
      tests.map((test) => ({
        type: types.get(name),
        input: test.data,
        title: `${description}: ${test.description}`,
      })),
    );
    const answers = python(jobs);
    const differing = jobs.filter(({ type, input }, index) => {
      const { success } = api[`${type.name}Schema`].safeParse(input);
      return success === "errors" in answers[index] && !holdsUnsafeInteger(input);
    });
    expect(jobs.length).toBeGreaterThan(400);
    expect(differing.map(({ title }) => title)).toEqual([]);
  });
});
