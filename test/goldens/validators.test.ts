// After a schema edit that is meant to change these, refresh them with `test test/goldens --update`.
import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { everyType } from "#support/families";
import { publishedSchemas } from "#support/published-schemas";
import { expectedForms, goldenFile, invalidInputs } from "./fixtures.js";

const oneCasePerLine = (cases: unknown[]) =>
  `[\n${cases.map((each) => `    ${JSON.stringify(each)}`).join(",\n")}\n  ]`;

describe.each(everyType)("$id", ({ id, type, schema }) => {
  test("describes itself and every field, and has an example", () => {
    const undescribed = [type, ...(type.definition.fields ?? [])].filter((it) => !it.description);
    expect(undescribed.map(({ name }) => name)).toEqual([]);
    expect(type.examples).not.toEqual([]);
  });

  test("reads each example in both spellings, and maps it there and back", () => {
    for (const example of type.examples) {
      const { camel, snake } = expectedForms(type, example);
      for (const input of [example, camel, snake]) {
        expect(schema.parse(input, { unknownKeys: "reject" })).toStrictEqual(camel);
      }
      expect(schema.is(camel)).toBe(true);
      expect(schema.toSnakeCase(camel)).toStrictEqual(snake);
      expect(schema.toCamelCase(snake)).toStrictEqual(camel);
    }
  });

  test("gives its golden values and issues", async () => {
    const valid = type.examples.map((input) => {
      const camel = schema.parse(input);
      return { input, camel, snake: schema.toSnakeCase(camel) };
    });
    const invalid = invalidInputs(id, type).map((input) => {
      const { issues } = schema.safeParse(input);
      expect(issues, JSON.stringify(input)).toHaveLength(1);
      return { input, issues: issues.map(({ code, path, message }) => ({ code, path, message })) };
    });
    const text = `{\n  "valid": ${oneCasePerLine(valid)},\n  "invalid": ${oneCasePerLine(invalid)}\n}\n`;
    await expect(text).toMatchFileSnapshot(goldenFile(id));
  });

  test("agrees with Ajv's own reading of the published schemas", () => {
    const { source, camel, snake } = publishedSchemas(id);
    const verdicts = (input) => [source(input), camel(input), snake(schema.toSnakeCase(input))];
    for (const input of type.examples) expect(verdicts(input)).toEqual([true, true, true]);
    for (const input of invalidInputs(id, type)) {
      expect(verdicts(input), JSON.stringify(input)).toEqual([false, false, false]);
    }
  });
});

test("every golden still has a type", () => {
  const goldens = readdirSync(import.meta.dirname, { recursive: true })
    .filter((path) => path.endsWith(".json"))
    .map((path) => path.replaceAll("\\", "/").replace(".json", ""));
  expect(goldens.filter((golden) => !everyType.some(({ id }) => id === golden))).toEqual([]);
});
