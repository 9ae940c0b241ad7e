import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { root, writeFiles } from "#support/generated-project";
import { emitGo } from "../../packages/codegen/src/emit/go/emit-go.js";
import { readModel } from "../../packages/codegen/src/read/read-model.js";
import { loadSources } from "../../packages/codegen/src/read/sources.js";
import { run, scratchFolder } from "./peers.js";

const fixtures = join(root, "bindings/test/fixtures");
const folder = scratchFolder();

it("gives Go that never changes a value", async () => {
  const model = readModel(loadSources(join(fixtures, "depot.yaml")), { sourceCase: "snake" });
  const files = (await emitGo(model)).map(({ path, text }) => [path, text]);
  writeFiles(folder, {
    ...Object.fromEntries(files),
    "go.mod": `module example\ngo 1.24\nrequire turnwire v0.0.0\nreplace turnwire => ${join(root, "bindings/go")}\n`,
  });
  cpSync(join(fixtures, "programs/depot_test.go"), join(folder, "depot/depot_test.go"));
  expect(run(folder, ["gofmt", "-d", "."])).toBe("");
  expect(run(folder, ["go", "test", "./depot"])).toMatch(/^ok /);
});
