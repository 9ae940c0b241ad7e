import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import { root } from "#support/generated-project";
import { runExamples } from "#support/run-examples";

const pages = [
  "README.md",
  "CHANGELOG.md",
  "CONTRIBUTING.md",
  "packages/codegen/README.md",
  ...readdirSync(join(root, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

test.each(pages)("every example in %s runs, and prints what it says", runExamples);
