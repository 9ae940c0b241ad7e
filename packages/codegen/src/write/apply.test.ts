import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeFiles } from "#support/generated-project";
import { scratchFolder } from "#support/scratch";
import { apply } from "./apply.js";

test("puts every file back if the last one cannot be replaced", () => {
  const root = scratchFolder();
  writeFiles(root, { changed: "old", stale: "old", "taken/mine": "mine" });
  const differences = [
    { state: "changed", file: join(root, "changed"), text: "new" },
    { state: "missing", file: join(root, "new/file"), text: "new" },
    { state: "stale", file: join(root, "stale"), root },
    { state: "missing", file: join(root, "taken"), text: "new" },
  ];
  expect(() => apply(differences)).toThrow(/rename/);
  expect(readdirSync(root).sort()).toEqual(["changed", "stale", "taken"]);
  for (const name of ["changed", "stale"])
    expect(readFileSync(join(root, name), "utf8")).toBe("old");
});
