import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "#support/generated-project";
import { userFolder } from "#support/installed-project";
import { runExamples } from "#support/run-examples";
import { typeErrors } from "#support/type-check";

const MANUAL = "test/release/manual";

test.each(readdirSync(join(root, MANUAL)))("the examples of 0.2.0's %s still work", (name) =>
  runExamples(`${MANUAL}/${name}`),
);

test("code that 0.2.0 generated still compiles, and gives what today's gives", () => {
  const { folder, run } = userFolder({ "main.ts": 'import "./examples/own-schemas/main.js";' });
  const generated = join(folder, "examples/own-schemas/generated");
  cpSync(join(root, "test/release/generated"), generated, { recursive: true });
  expect(typeErrors(folder)).toBe("");
  const released = run("tsx main.ts");
  expect(released.status, released.output).toBe(0);

  const regenerate = "cd examples/own-schemas && rm -r generated && turnwire-codegen generate";
  expect(run(regenerate).status).toBe(0);
  expect(run("tsx main.ts")).toEqual(released);
});
