import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { corpusPath, noCorpus } from "#support/corpus";
import { importClient, writeProject } from "#support/generated-client";
import { modelOfDocument } from "#support/generated-project";
import { scratchFolder } from "#support/scratch";
import { typeErrors } from "#support/type-check";
import { readModel } from "../../read/read-model.js";
import { loadSources } from "../../read/sources.js";

describe.skipIf(noCorpus)("documents of other makers", () => {
  test.each(noCorpus ? ["none"] : readdirSync(corpusPath("openapi")))(
    "%s gives a client that compiles",
    async (name) => {
      const model = readModel(loadSources(corpusPath(`openapi/${name}`)), { sourceCase: "snake" });
      const folder = scratchFolder();
      await writeProject(folder, model);
      expect(typeErrors(folder)).toBe("");
      const methods = Object.keys((await importClient(model)).createClient({ baseUrl: "" }));
      expect(methods.length).toBeGreaterThan(0);
      expect(methods).toHaveLength(model.families[0].operations.length);
    },
  );
});

test("a document's text stays text, and its operations may have any name", async () => {
  const text = '*/ "`{x}\\\u2028';
  const usage = { "x-turnwire-type": "chat/Usage" };
  const content = (schema) => ({ content: { [`application/json; a=${text}`]: { schema } } });
  const get = (operationId) => ({
    operationId,
    description: text,
    parameters: [{ name: text, in: "query", style: "deepObject", schema: { type: "object" } }],
    responses: { 200: content(usage), 202: content({ type: "string" }) },
  });
  const names = ["new", "then", "constructor", "2fa", "delete", "验证"];
  const paths = Object.fromEntries(names.map((name, at) => [`/${at}*/"`, { get: get(name) }]));
  const model = modelOfDocument({ openapi: "3.1.0", paths });
  const folder = scratchFolder();
  await writeProject(folder, model);
  expect(typeErrors(folder)).toBe("");
  const api = (await importClient(model)).createClient({ baseUrl: "" });
  expect(Object.keys(api)).toEqual(["new", "then_", "constructor", "type2fa", "delete", "get5"]);
});

test("an API without a single schema compiles", async () => {
  const folder = scratchFolder();
  const paths = { "/ping": { get: { responses: { 204: {} } } } };
  await writeProject(folder, modelOfDocument({ openapi: "3.1.0", paths }));
  expect(typeErrors(folder)).toBe("");
});
