import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { root } from "#support/generated-project";
import { run } from "./peers.js";
import { describeGo } from "./released/describe-go.js";

// The two lists were made from release 0.1.0, by the scripts beside them. They are never edited.
const folder = join(root, "bindings/test/released");

it.each([
  ["python", () => run(folder, ["python", "describe.py"]).split("\n")],
  ["go", () => describeGo(join(root, "bindings/go"))],
])("%s still has every name, field and type of 0.1.0", (language, describe) => {
  const released = readFileSync(join(folder, `${language}-0.1.0.txt`), "utf8")
    .trim()
    .split("\n");
  const current = new Set(describe());
  expect(released.filter((line) => !current.has(line))).toEqual([]);
});

it("runs a package that 0.1.0 generated on today's turnwire", () => {
  const program = `from old_models.desk import Case
print(Case.model_validate_json(input()).model_dump_json(by_alias=True, exclude_unset=True))
Case.model_json_schema()`;
  const value = '{"caseId":"C-1","lastMessage":{"role":"assistant","usage":{"cacheRead":2}}}';
  expect(run(folder, ["python", "-c", program], value)).toBe(`${value}\n`);
});
