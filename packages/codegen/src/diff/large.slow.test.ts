import { existsSync, readdirSync } from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { corpusPath, noCorpus } from "#support/corpus";
import { modelOfDocument } from "#support/generated-project";
import { integer, object, string } from "#support/schema-builders";
import { readModel } from "../read/read-model.js";
import { loadSources } from "../read/sources.js";
import { compareModels } from "./compare-models.js";
import { mayFit } from "./may-fit.js";

vi.mock("./may-fit.js", { spy: true });

describe.each(["oneOf", "anyOf"])("a %s of 2,000 members", (keyword) => {
  it.each([
    ["a tag", (at, shared) => object({ kind: { const: `k${at}` }, shared }, "kind")],
    ["a required key", (at, shared) => object({ [`key${at}`]: string, shared }, `key${at}`)],
  ])("that %s tells apart is not compared in pairs", (_name, member) => {
    const union = (length, shared) =>
      modelOfDocument({ [keyword]: Array.from({ length }, (_, at) => member(at, shared)) });
    mayFit.mockClear();
    const changes = compareModels(union(2000, string), union(2001, integer));
    const count = (rule) => changes.filter((change) => change.rule === rule).length;
    expect([count("type-changed"), count("union-member-added")]).toEqual([2000, 1]);
    expect(mayFit.mock.calls.length).toBeLessThan(20_000);
  });
});

describe.skipIf(noCorpus)("the corpus's schemas", () => {
  const names = noCorpus
    ? []
    : readdirSync(corpusPath("schemas")).filter((name) =>
        existsSync(corpusPath(`schemas/${name}/schema.json`)),
      );

  it.each(names)("%s does not differ from itself", (name) => {
    const read = () => readModel(loadSources(corpusPath(`schemas/${name}/schema.json`)));
    expect(compareModels(read(), read())).toEqual([]);
  });
});
