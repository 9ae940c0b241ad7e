import { describe, expect, test } from "vitest";
import { validatorsOf } from "#support/generated-project";

const object = (properties, more = {}) => ({ type: "object", properties, ...more });
const ref = (name) => ({ $ref: `#/$defs/${name}` });
const faults = (schema, input) => schema.safeParse(input).issues?.map(({ message }) => message);

const $defs = {
  Row: object({ rowId: { type: "integer" }, share: { type: "number" } }),
  Score: object({
    meanScore: { type: "number", default: 0 },
    spread: { type: ["number", "null"], default: 0 },
  }),
  Fee: { type: "number", multipleOf: 0.01 },
  NotFee: { type: "number", not: { multipleOf: 0.01 } },
  Reply: object({ stop_reason: { enum: ["stop", "error"], default: "stop" } }),
  Span: { type: "string", format: "duration", default: "PT0.5S" },
  SailNo: { type: "string", pattern: "(?i)^fra-[0-9]+$" },
  Sail: object(
    { kind: { type: "string" }, mastCount: { type: "integer" } },
    { required: ["kind"] },
  ),
  Motor: object(
    { kind: { type: "string" }, horsePower: { type: "integer" } },
    { required: ["kind"] },
  ),
  Craft: {
    oneOf: [ref("Sail"), ref("Motor")],
    discriminator: { propertyName: "kind", mapping: { motor: "#/$defs/Motor" } },
  },
  Address: { anyOf: ["ipv4", "ipv6"].map((format) => ({ type: "string", format })) },
  Word: { type: "string", pattern: "^\\w+$" },
  ...Object.fromEntries(
    ["date-time", "time", "uri", "email", "ipv6", "regex"].map((format, index) => [
      `Format${index}`,
      { type: "string", format },
    ]),
  ),
};
const api = await validatorsOf({ $defs });

test("an integer that may have been rounded is refused, with the way out", () => {
  expect(api.RowSchema.is({ rowId: 2 ** 53 - 1, share: 1e300 })).toBe(true);
  expect(faults(api.RowSchema, JSON.parse('{"row_id": 9007199254740993}'))).toEqual([
    expect.stringMatching(/^row_id: expected an integer of at most 53 bits.*--int64 bigint/),
  ]);
});

test("null is no defaulted number, unless the schema lists it", () => {
  expect(faults(api.ScoreSchema, { mean_score: null })).toEqual([
    expect.stringMatching(/^mean_score: expected a number, got null; Python writes NaN/),
  ]);
  expect(faults(api.FeeSchema, null)[0]).toContain("NaN");
  expect(api.ScoreSchema.parse({ spread: null })).toEqual({ meanScore: 0, spread: null });
});

test.each([
  [19.99, true],
  [4.35, true],
  [-0.07, true],
  [1e300, true],
  [4.355, false],
  [1e-7, false],
])("multipleOf is decimal: %d", (value, valid) => {
  expect([api.FeeSchema.is(value), !api.NotFeeSchema.is(value)]).toEqual([valid, valid]);
  if (!valid)
    expect(faults(api.FeeSchema, value)).toEqual([`expected a multiple of 0.01, got ${value}`]);
});

test("a key in the other case reads in both, and is written as the source has it", () => {
  const parsed = api.ReplySchema.parse({ stopReason: "error" });
  const mapped = api.ReplySchema.toSnakeCase({ stopReason: "error" });
  expect([parsed, mapped]).toEqual([{ stop_reason: "error" }, { stop_reason: "error" }]);
});

test("a duration may be negative or have fractions", () => {
  const valid = ["PT1.5S", "-P1DT2H", "P1Y35D", "P2W", "PT0.000001S"];
  const invalid = ["P", "PT", "P1DT", "1D", "PT1.S", "P1S", "P1Y2W", "PT1.5.5S"];
  expect([...valid, ...invalid].filter(api.SpanSchema.is)).toEqual(valid);
});

test("a leading (?i) is a flag, and the issue shows the pattern as written", () => {
  expect(api.SailNoSchema.is("FRA-12")).toBe(true);
  expect(faults(api.SailNoSchema, "GBR-1")).toEqual([
    'expected a string that matches /(?i)^fra-[0-9]+$/, got "GBR-1"',
  ]);
});

test("a discriminator picks the member", () => {
  const motor = { kind: "motor", horse_power: 9 };
  expect(api.CraftSchema.parse(motor)).toEqual({ kind: "motor", horsePower: 9 });
  expect(faults(api.CraftSchema, { kind: "oar" })).toEqual([
    'kind: expected one of "Sail" or "motor", got "oar"',
  ]);
});

describe("--dialect pydantic", async () => {
  const lenient = await validatorsOf({ $defs }, { dialect: "pydantic" });

  test.each([
    ["Format0", "2026-05-01T06:30:00", "2026-05-01"],
    ["Format1", "09:30:00.250000", "25:00:00"],
    ["Format2", "https://example.com/a|b?c[]={d}", "no scheme"],
    ["Format3", "zoë@hafen.example", "zoë@hafen"],
    ["Format4", "fe80::1%eth0", "fe80:::1%eth0"],
    ["Format5", "(?P<tide>ebb)", 7],
    ["Address", "fe80::1%eth0", "fe80"],
    ["Word", "größe", "a b"],
  ])("%s takes %j, and without it the issue names the flag", (name, written, wrong) => {
    const [strict, schema] = [api[`${name}Schema`], lenient[`${name}Schema`]];
    expect([schema.is(written), schema.is(wrong)]).toEqual([true, false]);
    expect(faults(strict, written)[0]).toContain("--dialect pydantic");
    expect(faults(strict, wrong)[0]).not.toContain("--dialect");
  });
});

describe("unevaluated keys and items", async () => {
  const text = { type: "string" };
  const closed = await validatorsOf({
    $defs: {
      Else: {
        type: "object",
        if: { properties: { tide: { const: "ebb" } }, required: ["tide"] },
        else: { properties: { note: text } },
        unevaluatedProperties: false,
      },
      Contains: {
        type: "array",
        prefixItems: [{ type: "boolean" }],
        contains: text,
        unevaluatedItems: { type: "null" },
      },
      Branches: {
        type: "array",
        anyOf: [{ prefixItems: [text] }, { prefixItems: [{}, { type: "number" }] }],
        unevaluatedItems: false,
      },
    },
  });

  test.each([
    ["Else", { tide: "ebb" }, undefined],
    ["Else", { note: "" }, undefined],
    ["Else", { tide: "flood" }, "tide: unknown key; remove it"],
    ["Else", { tide: "ebb", note: "" }, "note: unknown key; remove it"],
    ["Contains", [true, "a", null, "b"], undefined],
    ["Contains", [true, "a", 1], "[2]: must be null"],
    ["Branches", ["a", 1], undefined],
    ["Branches", ["a", "b"], "[1]: the schema allows no such item; remove it"],
  ])("%s on %j", (name, input, fault) => {
    expect(faults(closed[`${name}Schema`], input)).toEqual(fault && [fault]);
  });
});

describe("what pydantic's looser types write", async () => {
  const count = { type: "integer", default: 1 };
  const $defs = {
    Place: { anyOf: [object({ at_sea: count }), object({ in_port: count }), { type: "object" }] },
    Note: object({ stated: { default: 3 }, made: {} }),
    ByTime: { type: "object", propertyNames: { format: "date-time" } },
    Price: { type: "string", format: "decimal" },
    Amount: { type: "string", pattern: String.raw`^(?!^[-+.]*$)[+-]?0*\d*\.?\d*$` },
  };
  const strict = await validatorsOf({ $defs }, { sourceCase: "snake" });
  const lenient = await validatorsOf({ $defs }, { sourceCase: "snake", dialect: "pydantic" });

  test.each([
    [{}, { atSea: 1 }],
    [{ in_port: 2 }, { inPort: 2 }],
    [{ far_off: 3 }, { far_off: 3 }],
    [
      { at_sea: 4, far_off: 3 },
      { atSea: 4, far_off: 3 },
    ],
  ])("%j gets no default from a member that it is not", (input, parsed) => {
    expect(strict.PlaceSchema.parse(input)).toEqual(parsed);
    expect(strict.PlaceSchema.parse(strict.PlaceSchema.toSnakeCase(parsed))).toEqual(parsed);
  });

  test("a null among any values is not replaced by a default", () => {
    const nulls = { stated: null, made: null };
    expect(strict.NoteSchema.parse(nulls)).toEqual({ stated: null });
    expect(lenient.NoteSchema.parse(nulls)).toEqual(nulls);
    expect(strict.NoteSchema.is(nulls)).toBe(false);
    expect(lenient.NoteSchema.is(nulls)).toBe(true);
  });

  test.each([
    ["ByTime", { "2026-05-01T06:30:00": 1 }, { noon: 1 }],
    ["Amount", "1E+3", "free"],
  ])("%s takes %j in the dialect, which the issue names", (name, written, wrong) => {
    expect([written, wrong].map(lenient[`${name}Schema`].is)).toEqual([true, false]);
    expect(faults(strict[`${name}Schema`], written)[0]).toContain("--dialect pydantic");
    expect(faults(strict[`${name}Schema`], wrong)[0]).not.toContain("--dialect");
  });

  test("a decimal is a finite number", () => {
    expect(["-1.50", "1E+3", "NaN", "5 EUR"].filter(strict.PriceSchema.is)).toEqual([
      "-1.50",
      "1E+3",
    ]);
  });

  test("a float that just misses a multiple is to be rounded", () => {
    expect(faults(api.FeeSchema, 0.1 + 0.2)[0]).toContain("round it");
  });
});
