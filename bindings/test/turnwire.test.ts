import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { corpusPath, corpusRecords, noCorpus } from "#support/corpus";
import { root } from "#support/generated-project";
import { allTypes, typeId } from "../../packages/codegen/src/model/query.js";
import { readModel } from "../../packages/codegen/src/read/read-model.js";
import { loadSources } from "../../packages/codegen/src/read/sources.js";
import {
  expectEach,
  expectGoToAgree,
  expectGoToEcho,
  expectPythonToAgree,
  fitsGo,
} from "./agreement.js";
import { goPeer, pythonPeer, scratchFolder } from "./peers.js";
import { inSnakeCase, mutants, validSamples } from "./samples.js";

const model = readModel(loadSources(join(root, "schemas")), { builtIn: true });
const typeNamed = (id: string) => allTypes(model).find((type) => typeId(type) === id);
const validators = {};
for (const { name } of model.families) {
  validators[name] = await import(
    join(root, "packages/validators/src/generated", name, "index.ts")
  );
}

const folder = scratchFolder();
cpSync(join(root, "bindings/go"), folder, { recursive: true });
const go = goPeer(folder, "turnwire", model);
const python = pythonPeer(folder, "turnwire");

/**
 * pydantic's locations also name the options of unions, and stop at the union for a bad tag and
 * at the object for two spellings that differ. A missing key may come in either spelling.
 */
function pointsAt({ type, loc }, path: unknown[]) {
  const plain = (step: unknown) => String(step).replaceAll("_", "").toLowerCase();
  const found = loc.reduce(
    (count, step) => count + Number(count < path.length && plain(step) === plain(path[count])),
    0,
  );
  return found === path.length - Number(/^union_tag_|^conflicting_keys$/.test(type));
}

function expectVerdicts(valid, invalid) {
  expectEach(python, valid, (answer, { camel, snake }) => [
    [answer.aliased ?? answer, answer.plain],
    [camel, snake],
  ]);
  expectEach(python, invalid, ({ errors = [] }, { paths }) => [
    paths.filter((path) => errors.some((error) => pointsAt(error, path))),
    paths,
  ]);
  expectGoToEcho(
    go,
    valid.map(({ type, camel }) => ({ type, input: camel })),
  );
  expectEach(
    go,
    valid.map((each) => ({ ...each, input: each.snake })),
    (answer, { camel }) => [answer, { written: camel }],
  );
  expectGoToAgree(go, validators, valid);
}

it("gives the answers of the goldens", () => {
  const goldens = readdirSync(join(root, "test/goldens"), { recursive: true, encoding: "utf8" })
    .filter((path) => /\/.*\.json$/.test(path))
    .map((path) => ({
      type: typeNamed(path.replace(".json", "")),
      ...JSON.parse(readFileSync(join(root, "test/goldens", path), "utf8")),
    }));
  expectVerdicts(
    goldens.flatMap(({ type, valid }) => valid.map((each) => ({ type, ...each }))),
    goldens.flatMap(({ type, invalid }) =>
      invalid.map(({ input, issues }) => ({ type, input, paths: issues.map(({ path }) => path) })),
    ),
  );
});

describe("generated values of every type", () => {
  const valid = validSamples(model, 15);
  const spelled = [...valid, ...valid.map(inSnakeCase)];
  const all = [...spelled, ...mutants(spelled, 3)];

  it("get the same verdict from Python, and come back whole", () => {
    expectPythonToAgree(python, validators, all);
  });

  it("come back whole from Go", () => {
    expectGoToAgree(go, validators, all.filter(fitsGo));
  });
});

describe.skipIf(noCorpus)("the corpus", () => {
  it("gives the answers of the conformance cases", () => {
    const cases = corpusRecords("conformance/decode.jsonl").map((each) => ({
      ...each,
      type: typeNamed(`${each.family}/${each.type}`),
      paths: [each.path],
    }));
    expectVerdicts(
      cases.filter(({ valid }) => valid),
      cases.filter(({ valid }) => !valid),
    );
  });

  const streams = (name: string) =>
    noCorpus
      ? []
      : readdirSync(corpusPath(`pi/streams/${name}`)).map((f) => `streams/${name}/${f}`);

  it.each([
    ["chat/Message", "camel", ["messages.jsonl"]],
    ["chat/Message", "snake", ["messages.snake.jsonl"]],
    ["chat/Model", "camel", ["models.jsonl"]],
    ["log/LogEntry", "camel", ["agent-log-v1.jsonl", "agent-log-v3.jsonl"]],
    ["chat/AssistantMessageEvent", "camel", streams("pi-ai")],
    ["chat/AssistantMessageEvent", "snake", streams("pi-llm")],
  ])("sends %s in %s case through Python and Go with nothing lost", (id, spelling, files) => {
    const type = typeNamed(id);
    const jobs = files
      .flatMap((file) => corpusRecords(`pi/${file}`))
      .map((input) => ({ type, input }));
    const schema = validators[type.family.name][`${type.name}Schema`];
    const written = jobs.map(({ input }) => ({ type, input: schema.parse(input) }));
    expect(jobs.length).toBeGreaterThan(10);
    expectPythonToAgree(python, validators, [...jobs, ...written]);
    expectGoToAgree(go, validators, jobs);
    expectGoToEcho(go, spelling === "camel" ? jobs : written);
  });
});
