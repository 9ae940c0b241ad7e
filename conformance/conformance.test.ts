import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parseJsonLines } from "#support/corpus";
import { run } from "./functions.js";

const folder = join(import.meta.dirname, "cases");

describe.each(readdirSync(folder))("%s", (file) => {
  const cases = parseJsonLines(readFileSync(join(folder, file), "utf8"));
  test.each(cases)("$name", async ({ name, input, ...expected }) => {
    expect(await run(file.replace(".jsonl", ""), input)).toEqual(expected);
  });
});
