import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ISSUE_CODES } from "./issue.js";

test("the docs list each issue code with its meaning", () => {
  const page = readFileSync(new URL("../../../docs/validation.md", import.meta.url), "utf8");
  const rows = [...page.matchAll(/^\| `([a-z]+_[a-z_]+)` *\| (.*?) *\|$/gm)];
  expect(Object.fromEntries(rows.map((row) => row.slice(1)))).toEqual(ISSUE_CODES);
});
