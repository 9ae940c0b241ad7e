import { expect, test } from "vitest";
import { modelOfDocument, validatorsOf } from "#support/generated-project";
import { anyOf, object, oneOf, string } from "#support/schema-builders";
import { targetsFor } from "./targets.js";

const def = (index) => ({ $ref: `#/$defs/T${index}` });
const chain = (length, link) => ({
  $defs: Object.fromEntries(
    Array.from({ length: length + 1 }, (_, at) => [
      `T${at}`,
      at < length ? link(def(at + 1), at) : object({ lastKey: string }),
    ]),
  ),
});

async function outputBytes(document) {
  const model = modelOfDocument(document);
  const targets = [...(await targetsFor("ts", "")), ...(await targetsFor("markdown", ""))];
  const files = await Promise.all(targets.map(({ emit }) => emit(model)));
  return files.flat().reduce((sum, { text }) => sum + text.length, 0);
}

const defaulted = (schema) => ({ ...schema, default: {} });

test.each([
  ["required references", (next) => object({ left: next, right: next }, "left", "right")],
  ["defaulted references", (next) => object({ left: defaulted(next), right: defaulted(next) })],
  [
    "lists",
    (next) => anyOf({ type: "array", items: next }, { type: "array", items: next, minItems: 1 }),
  ],
  ["choices", (next) => oneOf(next, { ...next, description: "Again" })],
])("output grows linearly for a diamond of %s", async (_, link) => {
  expect((await outputBytes(chain(60, link))) / (await outputBytes(chain(30, link)))).toBeLessThan(
    2.3,
  );
});

test.each([
  ["allOf", (next, at) => ({ allOf: [next, next], ...object({ [`key${at}`]: string }) })],
  [
    "choices beside properties",
    (next, at) => ({
      ...object({ [`key${at}`]: string }),
      ...anyOf({ ...next, required: ["a"] }, { ...next, required: ["b"] }),
    }),
  ],
])("a diamond of %s gives each type no more than its inherited keys", (_, link) => {
  const { types } = modelOfDocument(chain(40, link)).families[0];
  expect(types.find(({ name }) => name === "T0").definition.fields.length).toBeLessThan(45);
  expect(types.length).toBeLessThan(2000);
});

test("a long chain of references to one value is refused with its limit", () => {
  expect(() => modelOfDocument(chain(5000, (next) => next))).toThrow("more than 200 references");
});

test("an enum of 10,000 values and an object of 2,000 keys work", async () => {
  const values = Array.from({ length: 10_000 }, (_, index) => `v${index}`);
  const properties = Object.fromEntries(values.slice(0, 2000).map((key) => [`${key}Key`, string]));
  const { ApiSchema } = await validatorsOf({
    ...object({ ...properties, code: { enum: values, default: "v9999" } }),
    additionalProperties: false,
    examples: [{}],
  });
  expect(ApiSchema.parse({ v7_key: "" })).toEqual({ v7Key: "", code: "v9999" });
  expect(ApiSchema.safeParse({ code: "w" }).issues[0].message).toMatch(/"v39" or others, got "w"$/);
});
