import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { importValidators, modelOfDocument, root } from "#support/generated-project";
import { parseJson, toJson } from "../../packages/validators/src/index.js";
import { generatePython, run, scratchFolder } from "./peers.js";

const SEED = process.env.TURNWIRE_SEED ?? "20260101";
const folder = scratchFolder();

const program = join(root, "bindings/test/fixtures/programs/team_service.py");
const service = (command: string, input?: unknown) =>
  JSON.parse(
    run(folder, ["python", "-W", "ignore", program, command, SEED], JSON.stringify(input)),
  );
const { document, written } = service("describe");

describe.each([
  ["by default", {}, /--dialect pydantic|--int64 bigint|x-bigint|NaN/],
  ["with --dialect pydantic", { dialect: "pydantic", int64: "bigint" }, /x-bigint|NaN/],
])("a pydantic value that goes through a FastAPI document %s", async (_, options, wayOut) => {
  const model = modelOfDocument(document, { sourceCase: "snake", ...options });
  const { api } = await importValidators(model);
  const typesAt = (path: string) =>
    model.families[0].operations.find((operation) => operation.path === path).types;

  const trips = written.map((value) => {
    const { response, body } = typesAt(value.path);
    try {
      const read = parseJson(api[`${response.name}Schema`], value.text);
      return { ...value, back: toJson(api[`${body.name}Schema`], read, { case: "snake" }) };
    } catch (error) {
      return { ...value, issues: error.issues.map(({ message }) => message) };
    }
  });
  const returned = trips.filter(({ back }) => back);

  it("comes back from TypeScript equal", () => {
    expect(returned.length).toBeGreaterThan(written.length / 3);
    expect(service("compare", returned).slice(0, 5)).toEqual([]);
  });

  it("or is refused with issues that name the way out", () => {
    const unhelpful = trips
      .flatMap(({ issues = [] }) => issues)
      .filter((each) => !wayOut.test(each));
    expect([...new Set(unhelpful)]).toEqual([]);
  });

  it("comes back equal from the generated Python too", async () => {
    const python = await generatePython(folder, "dialect" in options ? "lenient" : "strict", model);
    const answers = python(
      returned.map(({ path, text }) => ({ type: typesAt(path).response, text })),
    );
    const echoed = returned.map((each, index) => ({
      ...each,
      back: answers[index].text ?? JSON.stringify(answers[index]),
    }));
    expect(service("compare", echoed).slice(0, 5)).toEqual([]);
  });
});
