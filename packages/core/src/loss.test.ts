import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import lossCode from "../../../schemas/report/LossCode.schema.json" with { type: "json" };

test("the docs list every code", () => {
  const page = readFileSync(new URL("../../../docs/losses.md", import.meta.url), "utf8");
  const rows = [...page.matchAll(/^\| `(\w+)` \| (.*) \|$/gm)].map((row) => row[1]);
  expect(rows).toEqual(lossCode.enum);
});
