import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { everyType } from "#support/families";
import { roundTrips, verdictsAgree } from "#support/parse-properties";
import { publishedSchemas } from "#support/published-schemas";

const seeded = { seed: 20260101, numRuns: 40 };

describe.each(everyType)("$id", ({ id, type, schema }) => {
  test("generated values round-trip", () => {
    fc.assert(roundTrips(type, schema), seeded);
  });

  test("damaged values get the verdict of Ajv's 2020 class", () => {
    fc.assert(verdictsAgree(type, schema, publishedSchemas(id).snake), seeded);
  });
});

test("safeParse never throws on any JSON value, and no input changes a prototype", () => {
  const fields = everyType.flatMap(({ type }) => type.definition.fields ?? []);
  const tags = fields.flatMap(({ shape }) => (shape.kind === "enum" ? shape.values : []));
  const keys = new Set(fields.flatMap(({ name, snakeName }) => [name, snakeName]));
  const key = fc.oneof(
    fc.constantFrom(...keys),
    fc.constantFrom("type", "role", "content", "__proto__", "constructor", "prototype"),
  );
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.jsonValue({ maxDepth: 1 }),
      fc.constantFrom(...tags),
      fc.array(tie("value"), { maxLength: 3 }),
      fc.dictionary(key, tie("value"), { maxKeys: 6, noNullPrototype: true }),
    ),
  }));
  const inherited = () => [Object, Array].map(({ prototype }) => Reflect.ownKeys(prototype));
  const before = inherited();

  const mode = fc.constantFrom("keep", "strip", "reject");
  const property = fc.property(value, mode, (input, unknownKeys) =>
    everyType.every(({ schema }) => {
      const { success, data, issues } = schema.safeParse(input, { unknownKeys });
      if (!success) return issues[0].message !== "expected plain JSON data";
      const plain = Array.isArray(data) ? Array.prototype : Object.prototype;
      return typeof data !== "object" || Object.getPrototypeOf(data) === plain;
    }),
  );
  fc.assert(property, { ...seeded, numRuns: 500 });
  expect(inherited()).toEqual(before);
});
