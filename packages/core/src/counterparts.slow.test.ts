import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { corpusPath, noCorpus } from "#support/corpus";

const fromRoot = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
const rows = readFileSync(fromRoot("docs/reference/counterparts.md"), "utf8")
  .split(/^## /m)
  .filter((section) => /^(pi_llm|Docent)\n/.test(section))
  .flatMap((section) => section.split("\n"))
  .filter((line) => line.startsWith("| `"))
  .map((line) =>
    line
      .split("|")
      .slice(1, 4)
      .map((cell) => cell.trim().slice(1, -1)),
  );

/** Types leave no trace at run time, so the compiler is asked. Returns its complaints. */
function compile(lines) {
  const folder = mkdtempSync(fromRoot("packages/core/node_modules/.counterparts-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "check.mts"), lines.join("\n"));
  const config = {
    extends: fromRoot("packages/core/tsconfig.json"),
    include: [],
    files: ["check.mts"],
  };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));
  const { stdout } = spawnSync(
    fromRoot("node_modules/.bin/tsc"),
    ["-p", folder, "--pretty", "false"],
    { encoding: "utf8" },
  );
  return stdout.split("\n").filter((line) => line.includes("error"));
}

test("every counterpart exists where the table says", () => {
  const madeUp = [
    ["", "Tools", "turnwire/types/chat"],
    ["", "Model.inputs", "turnwire/types/chat"],
  ];
  const lines = [...rows, ...madeUp].map(([, counterpart, from], index) => {
    const [name, member] = counterpart.split(".");
    const source = from
      .replace("turnwire/core", "../../src/index.js")
      .replace("turnwire/tools", "../../src/tools/index.js")
      .replace(/^turnwire/, "@turnwire");
    const owner = name.endsWith("Schema") ? `typeof Row${index}` : `Row${index}`;
    const use = member ? `type Member${index} = (${owner})["${member}"];` : "";
    return `import type { ${name} as Row${index} } from "${source}"; ${use}`;
  });
  expect(rows.length).toBeGreaterThan(60);
  expect(compile(lines)).toEqual([
    expect.stringContaining("'Tools'"),
    expect.stringContaining("'inputs'"),
  ]);
});

const reference = (name) => corpusPath(`../reference/${name}.txt`);

test.skipIf(noCorpus || !existsSync(reference("pi-llm-types"))).each([
  ["pi-llm-types", /^`(\w+)[ (`].*¶$/gm],
  ["docent-llm-output", /^#{3,4} \*\*([\w\\]+)\*\*/gm],
])("every name that %s defines has a row", (name, heading) => {
  const headings = readFileSync(reference(name), "utf8").matchAll(heading);
  const defined = [...headings].map(([, word]) => word.replaceAll("\\", ""));
  const listed = ["types", ...rows.map(([python]) => python.split(".").at(-1))];
  expect(defined.length).toBeGreaterThan(15);
  expect(defined.filter((word) => !listed.includes(word))).toEqual([]);
});
