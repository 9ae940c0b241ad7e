import { cpSync } from "node:fs";
import { expect, test } from "vitest";
import { parseJsonLines } from "#support/corpus";
import { writeFiles } from "#support/generated-project";
import { userFolder } from "#support/installed-project";
import { typeErrors } from "#support/type-check";
import { fixtures, readFixture, runCommands } from "./fixtures.js";

function folderWithFixtures() {
  const user = userFolder();
  cpSync(fixtures, user.folder, { recursive: true });
  return user;
}

test("a program written for 0.1.0, with code from its generator, compiles and gives the same results", () => {
  const { folder, run } = folderWithFixtures();
  writeFiles(folder, { "main.ts": 'import "./program/main.js";' });
  expect.soft(typeErrors(folder)).toBe("");
  const { status, output } = run("tsx main.ts");
  expect(status, output).toBe(0);

  const results = parseJsonLines(output);
  const released = parseJsonLines(readFixture("results.jsonl"));
  expect(results.map(({ label }) => label)).toEqual(released.map(({ label }) => label));
  for (const [index, result] of released.entries()) {
    if (result.exact) expect.soft(results[index], result.label).toEqual(result);
    else expect.soft(results[index], result.label).toMatchObject(result);
  }
});

test("every value and type that 0.1.0 exported is still there", () => {
  const modules = Object.entries(JSON.parse(readFixture("exports.json"))).map(
    ([path, { values, types }], index) => [
      `exports-${index}.ts`,
      `import { ${values} } from "${path}";
    export type { ${types} } from "${path}";
    if ([${values}].some((value) => value === undefined)) throw new Error("${path}");`,
    ],
  );
  const main = modules.map(([file]) => `import "./${file.replace(".ts", ".js")}";`).join("\n");
  const { folder, run } = userFolder({ ...Object.fromEntries(modules), "main.ts": main });
  expect(typeErrors(folder)).toBe("");
  expect(run("tsx main.ts")).toEqual({ status: 0, output: "" });
});

test("the commands take 0.1.0's flags, and give the same data and exit status", () => {
  expect(runCommands(folderWithFixtures().run)).toMatchObject(
    JSON.parse(readFixture("commands.json")),
  );
});
