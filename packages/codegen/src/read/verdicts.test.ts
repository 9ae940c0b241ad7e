import { describe, expect, test } from "vitest";
import {
  importValidators,
  modelOf,
  modelOfDocument,
  validatorsOf,
} from "#support/generated-project";
import { plainPattern } from "../normalize/pattern.js";

const object = (properties, more = {}) => ({ title: "Row", type: "object", properties, ...more });
const typesOf = (schema, options = {}) => modelOfDocument(schema, options).families[0].types;
const rowOf = (schema, options = {}) =>
  typesOf(schema, options).find(({ name }) => name === "Row").definition;
const shapeOf = (schema, options = {}) => rowOf(object({ a: schema }), options).fields[0].shape;
const text = { type: "string" };

describe("a key's spellings", () => {
  test.each([
    ["snake", "endState", "end_state"],
    ["camel", "end_state", "endState"],
  ])(
    "in a %s source, %s is also read as %s, and written as it is",
    async (sourceCase, key, other) => {
      const { RowSchema } = await validatorsOf(object({ [key]: { ...text, default: "ok" } }), {
        sourceCase,
      });
      const row = RowSchema.parse({ [other]: "failed" });
      expect([row, RowSchema.toSnakeCase(row)]).toEqual([{ [key]: "failed" }, { [key]: "failed" }]);
    },
  );

  test.each([
    ["camel", "line1", "line_1"],
    ["snake", "line1", "line_1"],
    ["camel", "addressLine1", "address_line_1"],
    ["snake", "addressLine1", "address_line1"],
    ["camel", "s3Bucket2", "s3_bucket_2"],
    ["camel", "k8SName", "k8s_name"],
    ["camel", "a1b2c3d4", "a_1b_2c_3d_4"],
  ])("in a %s source, %s reads pydantic's %s", async (sourceCase, key, given) => {
    const { RowSchema } = await validatorsOf(object({ [key]: { ...text, default: "" } }), {
      sourceCase,
    });
    expect(RowSchema.parse({ [given]: "Quay" })).toEqual({ [key]: "Quay" });
    expect(RowSchema.safeParse({ [given]: 1 }).issues[0].path).toEqual([given]);
    expect(() => RowSchema.parse({ [key]: "Pier", [given]: "Quay" })).toThrow("the same key");
  });

  test("line1 does not read line_1 where that is a key too", async () => {
    const { RowSchema } = await validatorsOf(object({ line1: text, line_1: text }));
    const row = { line1: "Pier", line_1: "Quay" };
    expect(RowSchema.parse(row)).toEqual(row);
  });

  test("an alias gives way to a key that has that spelling", () => {
    const { fields } = rowOf(object({ topK1: text, top_k_1: text }), { sourceCase: "camel" });
    expect(fields.map(({ name, snakeName, alias }) => [name, snakeName, alias])).toEqual([
      ["topK1", "top_k1", undefined],
      ["top_k_1", "top_k_1", undefined],
    ]);
  });

  test("a key that is no word keeps one spelling in a folder too, where its stored name still reads", async () => {
    const { shop } = await importValidators(
      modelOf({ "shop/Row.schema.json": object({ "X-Trace": text }) }),
    );
    const row = shop.RowSchema.parse({ "x-trace": "t" });
    expect(shop.RowSchema.toSnakeCase(row)).toEqual({ "X-Trace": "t" });
  });

  test("a key cannot be both removed and declared", () => {
    const schema = object({ oldKey: text }, { "x-removed": { oldKey: "drop it" } });
    expect(() => typesOf(schema)).toThrow("#/x-removed/oldKey: the object still declares this key");
  });
});

describe("null", () => {
  test("is refused for a defaulted number, unless it is listed", async () => {
    const { RowSchema } = await validatorsOf(
      object({
        score: { type: "number", default: 0 },
        rank: { type: "number", default: 0, "x-nullable": true },
        note: { ...text, default: "" },
        size: { type: "number" },
      }),
    );
    expect(RowSchema.safeParse({ score: null }).success).toBe(false);
    expect(RowSchema.parse({ rank: null, note: null, size: null })).toEqual({
      score: 0,
      rank: null,
      note: "",
    });
  });

  test("still means absent in Turnwire's own types", () => {
    const schema = object({ score: { type: "number", default: 0 } });
    expect(rowOf(schema, { builtIn: true }).fields[0].refusesNull).toBe(false);
  });
});

test("x-turnwire-type stands for the real type, which is not generated again", () => {
  const $defs = { Usage: { "x-turnwire-type": "chat/Usage", ...object({ input: text }) } };
  const schema = object({ used: { $ref: "#/$defs/Usage", default: { cacheRead: 1 } } }, { $defs });
  const [row, ...others] = typesOf(schema, { sourceCase: "snake", strict: true });
  expect(others).toEqual([]);
  expect(row.definition.fields[0].shape.target).toMatchObject({
    name: "Usage",
    family: { external: true },
  });
});

describe("numbers", () => {
  test.each([
    [{ type: "integer", format: "int64" }, {}, undefined],
    [{ type: "integer", format: "int64" }, { int64: "bigint" }, true],
    [{ type: "number", format: "uint64" }, { int64: "bigint" }, true],
    [{ type: "integer" }, { int64: "bigint" }, undefined],
    [{ type: "integer", "x-bigint": true }, {}, true],
  ])("%j with %j has bigint %s", (schema, options, bigint) => {
    expect(shapeOf(schema, options).bigint).toBe(bigint);
  });

  test("a default is judged in decimal arithmetic", () => {
    const schema = object({ price: { type: "number", multipleOf: 0.01, default: 19.99 } });
    expect(rowOf(schema, { strict: true }).fields[0].default).toBe(19.99);
  });
});

describe("enums", () => {
  const titled = [
    { const: 1, title: "Low tide", description: "Ebb." },
    { const: 2, title: "HIGH" },
  ];

  test.each([
    { enum: [1, 2], "x-enum-varnames": ["LowTide", "HIGH"], "x-enum-descriptions": ["Ebb."] },
    { type: "integer", format: "int32", oneOf: titled },
  ])("keep their values' names: %j", (schema) => {
    const { definition, namedValues } = shapeOf(schema).target;
    expect(definition).toEqual({ kind: "enum", values: [1, 2] });
    expect(namedValues).toEqual([
      { name: "LowTide", value: 1, description: "Ebb." },
      { name: "HIGH", value: 2 },
    ]);
  });

  test.each([
    [{ enum: ["a", "b"] }, ["a", "b"]],
    [{ enum: [1, 2] }, ["1", "2"]],
  ])("type a map's keys: %j", (propertyNames, values) => {
    expect(shapeOf({ type: "object", propertyNames, additionalProperties: text }).keys).toEqual({
      kind: "enum",
      values,
    });
  });

  test("take other values with --open-enums, except as a tag or a constant", async () => {
    const member = (...kinds) => ({
      type: "object",
      properties: { kind: { enum: kinds } },
      required: ["kind"],
    });
    const schema = object({
      size: { enum: ["s", "m"] },
      v: { const: 1 },
      part: { oneOf: [member("a", "b"), member("c")] },
    });
    const { RowSchema } = await validatorsOf(schema, { openEnums: true });
    const values = [
      { size: "xl" },
      { part: { kind: "b" } },
      { size: 1 },
      { v: 2 },
      { part: { kind: "d" } },
    ];
    expect(values.map((value) => RowSchema.safeParse(value).success)).toEqual([
      true,
      true,
      false,
      false,
      false,
    ]);
  });
});

describe("patterns", () => {
  const TEXTS = [
    "FRA-12",
    "fra-1",
    "fRa-",
    "É",
    "é",
    "a\nb",
    "-",
    "^",
    "_",
    "k",
    "K",
    "\u212a",
    "]",
    "",
  ];

  test.each([
    ["i", "^fra-[0-9]+$"],
    ["i", "^[^a-f]$"],
    ["i", "^[é^-]+$"],
    ["i", "^\\p{Ll}k?$"],
    ["s", "^a.b$"],
    ["im", "^B$"],
  ])("(?%s)%s matches as with the flag", (flags, pattern) => {
    const [plain, flagged] = [
      new RegExp(plainPattern(`(?${flags})${pattern}`), "u"),
      new RegExp(pattern, `u${flags}`),
    ];
    expect(TEXTS.filter((each) => plain.test(each))).toEqual(
      TEXTS.filter((each) => flagged.test(each)),
    );
  });

  test.each([
    ["^\\w+$", "Zoë", "Zoë!"],
    ["^[\\d.]+$", "٣.5", "x"],
    ["^[^\\W\\d]+$", "Zoë", "Zo3"],
    ["^[[:alpha:][:punct:]]+\\z", "a[{", "é"],
    ["^\\pL\\p{Greek}\\x{41}\\x42$", "éαAB", "éaAB"],
    ["\\bë\\b", "a ë", "aë"],
    ["\\A(?P<word>\\w)\\z", "ë", "ëë"],
  ])("with pydantic's dialect, %s matches %s and not %s", (pattern, match, other) => {
    const plain = new RegExp(plainPattern(pattern, "pydantic"), "u");
    expect([plain.test(match), plain.test(other)]).toEqual([true, false]);
  });
});

describe("$recursiveRef", () => {
  const list = { $id: "list.json", type: "array", items: { $recursiveRef: "#" } };
  const outer = { $id: "https://example.com/short", $recursiveAnchor: true, maxItems: 1 };
  const extending = (inner) => ({ ...outer, title: "Short", $ref: "list.json", $defs: { inner } });

  test("is refused where its target depends on the way to it", () => {
    expect(() => typesOf(extending({ ...list, $recursiveAnchor: true }))).toThrow(/two anchors/);
  });

  test("stays inside a schema that has no anchor", async () => {
    const { ShortSchema } = await validatorsOf(extending(list));
    expect([[[[], []]], [[], []]].map(ShortSchema.is)).toEqual([true, false]);
  });
});

test("an empty oneOf, which published documents have, is ignored with a warning", () => {
  const warnings = [];
  const onWarning = ({ message }) => warnings.push(message);
  expect(shapeOf({ ...text, oneOf: [] }, { onWarning })).toEqual({ kind: "string" });
  expect(warnings).toEqual([expect.stringContaining("/oneOf: this empty list")]);
});
