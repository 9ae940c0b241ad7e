import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { root, writeFiles } from "#support/generated-project";
import { run, scratchFolder } from "./peers.js";

const page = readFileSync(join(root, "docs/bindings.md"), "utf8");
const folder = scratchFolder();
cpSync(join(root, "bindings/go"), join(folder, "turnwire-go"), { recursive: true });
writeFiles(folder, {
  "go.mod": "module app\ngo 1.24\nrequire turnwire v0.0.0\nreplace turnwire => ./turnwire-go\n",
});

// A comment after a print says what it prints.
it.each([
  ["python", "main.py", /print\(.*\) {2}# (.*)/g, ["mypy --strict main.py", "python main.py"]],
  ["go", "main.go", /Println\(.*\) +\/\/ (.*)/g, ["go vet main.go", "go run main.go"]],
])("runs the %s examples of docs/bindings.md", (language, file, prints, commands) => {
  const blocks = [...page.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))];
  expect(blocks.length).toBeGreaterThan(0);
  for (const [, code] of blocks) {
    writeFiles(folder, { [file]: code });
    const outputs = commands.map((command) => run(folder, command.split(" ")));
    expect(outputs.at(-1)).toBe([...code.matchAll(prints)].map(([, text]) => `${text}\n`).join(""));
  }
});
