import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root, writeFiles } from "#support/generated-project";
import { userFolder } from "#support/installed-project";
import { typeErrors } from "#support/type-check";

const pages = [
  "README.md",
  "CONTRIBUTING.md",
  "packages/codegen/README.md",
  ...readdirSync(join(root, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

/** .ci/bindings runs the Python and Go, and .ci/run the commands that need the checkout. */
const NOT_RUN_HERE = ["text", "json", "mermaid", "python", "go", "sh checkout"];

/** `console.log(x); // text` promises that line of output. */
function runModule(code, { folder, run }, index) {
  writeFiles(folder, { [`example-${index}.ts`]: `${code}export {};\n` });
  const { status, output } = run(`tsx example-${index}.ts`);
  expect(status, output).toBe(0);
  let rest = `\n${output}`;
  for (const [, line] of code.matchAll(/console\.\w+\(.*; \/\/ (.*)$/gm)) {
    expect(rest).toContain(`\n${line}\n`);
    rest = rest.slice(rest.indexOf(`\n${line}\n`) + line.length + 1);
  }
}

/** Each `$ command` is followed by its exact output, in which `...` stands for any lines. */
function runTranscript(code, { run }) {
  for (const step of code.split(/^\$ /m).slice(1)) {
    const [command, ...lines] = step.split("\n");
    const pattern = lines
      .slice(0, -1)
      .map((line) => (line === "..." ? "(?:.*\\n)*" : `${line.replace(/[^\w\s]/g, "\\$&")}\\n`));
    expect(run(command).output, command).toMatch(new RegExp(`^${pattern.join("")}$`));
  }
}

test.each(pages)("every example in %s runs, and prints what it says", (page) => {
  const text = readFileSync(join(root, page), "utf8");
  const user = userFolder();
  const blocks = [...text.matchAll(/^```(.*)\n([\s\S]*?)^```$/gm)];
  for (const [index, [, kind, code]] of blocks.entries()) {
    if (kind === "ts") runModule(code, user, index);
    else if (kind === "console") runTranscript(code, user);
    else if (kind === "sh") expect(user.run(code), code).toMatchObject({ status: 0 });
    else expect(NOT_RUN_HERE).toContain(kind);
  }
  if (blocks.some(([, kind]) => kind === "ts")) expect(typeErrors(user.folder)).toBe("");
});
