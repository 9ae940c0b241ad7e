import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parseJsonLines } from "#support/corpus";
import * as chat from "../../packages/validators/src/generated/chat/index.js";
import * as log from "../../packages/validators/src/generated/log/index.js";
import * as output from "../../packages/validators/src/generated/output/index.js";
import { fixtures, readFixture } from "./fixtures.js";

const schemas = { ...chat, ...log, ...output };
const types = new Set(readdirSync(join(fixtures, "stored")).map((name) => name.split(".")[0]));

test.each([...types])("every %s that 0.1.0 wrote opens whole, and is written as it was", (type) => {
  const schema = schemas[`${type}Schema`];
  const [camel, snake] = ["camel", "snake"].map((each) =>
    readFixture(`stored/${type}.${each}.jsonl`),
  );
  const write = (values) => values.map((value) => `${JSON.stringify(value)}\n`).join("");
  for (const text of [camel, snake]) {
    const values = parseJsonLines(text).map((record) => schema.parse(record));
    expect(write(values)).toBe(camel);
    expect(write(values.map((value) => schema.toSnakeCase(value)))).toBe(snake);
  }
});

test("baseline/ holds the schemas as they were released", () => {
  const folder = join(import.meta.dirname, "../../baseline");
  const files = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith(".json"));
  const hash = createHash("sha256");
  for (const path of files.sort()) hash.update(readFileSync(join(folder, path)));
  expect(hash.digest("hex")).toBe(
    "d00c72588ebb95410f1fc2071e36cde6ab6bc89d21461a36a5015a1564f90283",
  );
});
