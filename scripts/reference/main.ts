// Writes the reference for the functions and the providers' rules and errors.
// With --check it writes nothing, and fails if a page is stale.

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { renderPages } from "./pages.js";
import { renderProviderErrors } from "./provider-errors.js";
import { renderProviderRules } from "./provider-rules.js";
import { readPublicApi } from "./public-api.js";

const FOLDER = "docs/reference/functions";

const { check } = parseArgs({ options: { check: { type: "boolean" } } }).values;
const pages = new Map([
  ...renderPages(readPublicApi()),
  ["../provider-errors.md", renderProviderErrors()],
  ["../provider-rules.md", renderProviderRules()],
]);
const onDisk = existsSync(FOLDER) ? readdirSync(FOLDER).filter((name) => name.endsWith(".md")) : [];

for (const name of new Set([...pages.keys(), ...onDisk])) {
  const file = join(FOLDER, name);
  const text = pages.get(name);
  if (existsSync(file) && readFileSync(file, "utf8") === text) continue;
  if (check) {
    console.error(`${file} is out of date; run the "reference" script`);
    process.exitCode = 1;
  } else if (text === undefined) {
    rmSync(file);
    console.log(`removed ${file}`);
  } else {
    mkdirSync(FOLDER, { recursive: true });
    writeFileSync(file, text);
    console.log(`wrote ${file}`);
  }
}
