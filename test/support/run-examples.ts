import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { root, writeFiles } from "./generated-project.js";
import { userFolder } from "./installed-project.js";
import { typeErrors } from "./type-check.js";

/** .ci/run runs the commands that need the checkout. */
const NOT_RUN_HERE = ["text", "json", "mermaid", "sh checkout"];

/** A comment after a print, as in `console.log(x); // text`, promises that line of output. */
const LANGUAGES = {
  ts: { extension: "ts", command: "tsx", promises: /console\.\w+\(.*; \/\/ (.*)$/gm },
  python: { extension: "py", command: "python -W error", promises: /print\(.*\) {2}# (.*)$/gm },
  go: { extension: "go", command: "go run", promises: /Println\(.*\) +\/\/ (.*)$/gm },
};

function runProgram(kind, code, { folder, run }, index) {
  const { extension, command, promises } = LANGUAGES[kind];
  const file = `example_${index}.${extension}`;
  writeFiles(folder, { [file]: kind === "ts" ? `${code}export {};\n` : code });
  const { status, output } = run(`${command} ${file}`);
  expect(status, output).toBe(0);
  let rest = `\n${output}`;
  for (const [, line] of code.matchAll(promises)) {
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

function addGoModule(folder) {
  cpSync(join(root, "bindings/go"), join(folder, "turnwire-go"), { recursive: true });
  writeFiles(folder, {
    "go.mod": "module app\ngo 1.24\nrequire turnwire v0.0.0\nreplace turnwire => ./turnwire-go\n",
  });
}

/** Runs a page's examples in order, in one folder of a project that has the packed packages. */
export async function runExamples(page) {
  const text = readFileSync(join(root, page), "utf8");
  const user = userFolder();
  const blocks = [...text.matchAll(/^```(.*)\n([\s\S]*?)^```$/gm)];
  const has = (language) => blocks.some(([, kind]) => kind === language);
  if (has("go")) addGoModule(user.folder);

  for (const [index, [, kind, code]] of blocks.entries()) {
    // A block marked as `json title="a.json"` is a file that later blocks use.
    const file = /title="(.+)"/.exec(kind)?.[1];
    // One marked as `sh serves="URL"` keeps running beside them.
    const url = /serves="(.+)"/.exec(kind)?.[1];
    if (file) writeFiles(user.folder, { [file]: code });
    else if (url) await user.serve(code, [url]);
    else if (kind in LANGUAGES) runProgram(kind, code, user, index);
    else if (kind === "console") runTranscript(code, user);
    else if (kind === "sh") expect(user.run(code), code).toMatchObject({ status: 0 });
    else expect(NOT_RUN_HERE).toContain(kind);
  }
  if (blocks.some(([, kind]) => /^ts\b/.test(kind))) expect(typeErrors(user.folder)).toBe("");
  if (has("python")) {
    const { status, output } = user.run("mypy --strict example_*.py");
    expect(status, output).toBe(0);
  }
}
