import { deepStrictEqual } from "node:assert";
import { describe, expect, test } from "vitest";
import { corpusRecords, noCorpus } from "#support/corpus";
import { schemaOf } from "#support/families";
import { snakeCase } from "../packages/codegen/src/model/names.js";

describe.skipIf(noCorpus)("what pydantic makes of generated payloads", () => {
  const cases = corpusRecords("conformance/decode.jsonl");

  test("each valid one gives the same value, in both spellings", () => {
    const valid = cases.filter((each) => each.valid);
    expect(valid.length).toBeGreaterThan(100);
    for (const { family, type, note, input, camel, snake } of valid) {
      const schema = schemaOf(`${family}/${type}`);
      const parsed = schema.parse(input);
      deepStrictEqual([parsed, schema.toSnakeCase(parsed)], [camel, snake], `${type}: ${note}`);
    }
  });

  test("each invalid one gives exactly one issue, at its path", () => {
    const invalid = cases.filter((each) => !each.valid);
    expect(invalid.length).toBeGreaterThan(100);
    for (const { family, type, note, input, path } of invalid) {
      const { issues } = schemaOf(`${family}/${type}`).safeParse(input);
      // A key that is missing has no spelling of its own.
      const spelled = (steps) =>
        issues?.[0].code === "missing_key" ? steps.with(-1, snakeCase(steps.at(-1))) : steps;
      const found = issues?.map((issue) => spelled(issue.path));
      expect(found, `${type}: ${note}`).toEqual([spelled(path)]);
    }
  });
});
