import { join } from "node:path";
import { expect, test } from "vitest";
import { typeErrors } from "#support/type-check";

test("every *.test-d.ts compiles", () => {
  expect(typeErrors(join(import.meta.dirname, "tsconfig.type-tests.json"))).toBe("");
});
