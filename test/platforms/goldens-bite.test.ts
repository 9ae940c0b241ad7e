import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { copyOfCheckout, withDependencies } from "#support/checkout";
import { shell } from "#support/shell";

const VALIDATORS = "packages/validators/src/generated/chat/index.ts";

test.each([
  {
    part: "a schema",
    file: "schemas/chat/ImageContent.schema.json",
    edit: ['"required": ["data", "mimeType"]', '"required": ["data"]'],
    caughtBy: "agrees with Ajv's own reading",
  },
  {
    part: "a type",
    file: "packages/types/src/generated/chat/index.ts",
    edit: ["mimeType: string", "mimeType?: string"],
    caughtBy: "examples compile against the types",
  },
  {
    part: "a validator",
    file: VALIDATORS,
    edit: ['typeof data.mimeType !== "string"', "false"],
    caughtBy: "gives its golden values and issues",
  },
  {
    part: "a mapper",
    file: VALIDATORS,
    edit: ['snake ? "mime_type"', 'snake ? "mimetype"'],
    caughtBy: "maps it there and back",
  },
])("the goldens fail when $part alone is broken", ({ file, edit: [from, to], caughtBy }) => {
  const copy = withDependencies(copyOfCheckout());
  const text = readFileSync(join(copy, file), "utf8");
  expect(text).toContain(from);
  writeFileSync(join(copy, file), text.replaceAll(from, to));

  const goldens = "run --project source test/goldens -t 'ImageContent|examples compile'";
  const { status, output } = shell(`node node_modules/vitest/vitest.mjs ${goldens}`, copy);
  expect(status).toBe(1);
  expect(output).toMatch(new RegExp(`FAIL.*${caughtBy}`));
});
