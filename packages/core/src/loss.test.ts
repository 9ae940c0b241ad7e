import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LOSS_CODES } from "./loss.js";

test("the docs list every code, in the same words", () => {
  const page = readFileSync(new URL("../../../docs/losses.md", import.meta.url), "utf8");
  const rows = [...page.matchAll(/^\| `(\w+)` \| (.*) \|$/gm)].map((row) => row.slice(1));
  expect(rows).toEqual(Object.entries(LOSS_CODES));
});
