import { parseJson, toJson } from "@turnwire/validators";
import { AssistantMessageSchema } from "@turnwire/validators/chat";
import { expect, test } from "vitest";
import { validatorsOf } from "#support/generated-project";

const LONG = "1234567890123456789";
const int64 = { type: "integer", format: "int64" };
const row = {
  type: "object",
  properties: {
    row_id: int64,
    parent_id: { anyOf: [int64, { type: "null" }] },
    tile: { type: "integer", "x-bigint": true, minimum: 0, maximum: "MAX", multipleOf: 5 },
    seed: { ...int64, default: "SEED" },
    peer_ids: { type: "array", items: int64, uniqueItems: true, not: { contains: { const: 13 } } },
    either: {
      anyOf: [
        { ...int64, minimum: 10 },
        { type: "number", maximum: 1 },
      ],
    },
    count: { type: "integer" },
    ratio: { type: "number" },
    anything: {},
    meta: { type: "object" },
    pins: { type: "object", propertyNames: { maxLength: 3 } },
    child: { $ref: "#" },
  },
};
const document = JSON.stringify(row)
  .replace('"MAX"', "18446744073709551615")
  .replace('"SEED"', "9007199254740993");
const { ApiSchema } = await validatorsOf(document, { sourceCase: "snake", int64: "bigint" });
const seed = 9007199254740993n;

test("a bigint is read from a bigint, or from a number that is exact", () => {
  expect(
    ApiSchema.parse({ row_id: 7, parent_id: 2n ** 62n, peer_ids: [1, 2n], either: 11 }),
  ).toEqual({ rowId: 7n, parentId: 2n ** 62n, peerIds: [1n, 2n], either: 11n, seed });
  expect(ApiSchema.parse({ either: 1, parent_id: null })).toEqual({
    either: 1,
    parentId: null,
    seed,
  });
  expect([ApiSchema.is({ seed }), ApiSchema.is({ seed: 1 })]).toEqual([true, false]);
});

test.each([
  [{ row_id: 2 ** 60 }, /^row_id: .* may have been rounded, so read the JSON text with parseJson$/],
  [{ row_id: 1.5 }, /^row_id: expected an integer, got 1.5$/],
  [{ row_id: "1" }, /^row_id: expected an integer, got "1"$/],
  [{ count: 1n }, /^count: expected an integer, got 1n$/],
  [
    { tile: 2n ** 64n + 4n },
    /^tile: expected at most 18446744073709551615, got 18446744073709551620n$/,
  ],
  [{ tile: 2n ** 63n }, /^tile: expected a multiple of 5/],
  [{ peer_ids: [1, 1n] }, /^peer_ids: expected no repeated items/],
  [{ peer_ids: [13n] }, /^peer_ids: is not allowed/],
])("fault %# is named", (input, message) => {
  expect(() => ApiSchema.parse(input)).toThrow(message);
});

test("parseJson gives a bigint where the schema says so or leaves the type open", () => {
  const text = `{"row_id":${LONG},"tile":18446744073709551615,"anything":-${LONG},"meta":{"a_b":[${LONG},1]},"other":12000000000000000000,"ratio":100000000000000000000}`;
  expect(parseJson(ApiSchema, text)).toEqual({
    seed,
    rowId: BigInt(LONG),
    tile: 2n ** 64n - 1n,
    anything: -BigInt(LONG),
    meta: { a_b: [BigInt(LONG), 1] },
    other: 12000000000000000000n,
    ratio: 1e20,
  });
});

test("parseJson refuses a long integer that is typed as a number", () => {
  expect(() => parseJson(ApiSchema, `{"count":${LONG}}`)).toThrow(/^count: .*x-bigint/);
});

test.each([
  `{"seed":1,"row_id":${LONG},"child":{"seed":2,"peer_ids":[${LONG},1234567890123456788]}}`,
  `{"seed":1,"ratio":${LONG},"child":{"seed":2,"ratio":0.12345678901234567890123}}`,
  `{"seed":1,"meta":{"__proto__":{"pi":3.14159265358979323846,"far":1e999},"text":"${LONG}"}}`,
  `{"seed":1,"pins":{"a":${LONG}}}`,
])("no digit is lost on the way there and back: %s", (text) => {
  const value = parseJson(ApiSchema, text);
  expect(ApiSchema.is(value)).toBe(true);
  expect(toJson(ApiSchema, value, { case: "snake" })).toBe(text);
});

test("of two equal keys the last counts, as in JSON.parse", () => {
  const text = `{"row_id":${LONG},"row_id":1234567890123456788,"anything":${LONG},"anything":1}`;
  expect(parseJson(ApiSchema, text)).toEqual({ seed, rowId: 1234567890123456788n, anything: 1 });
});

test("a stored record of Turnwire's own types opens with a long integer, and keeps it", () => {
  const call = `{"type":"toolCall","id":"c","name":"n","arguments":{"id":${LONG}}}`;
  const text = `{"content":[${call}],"timestamp":${LONG}}`;
  expect(AssistantMessageSchema.safeParse(JSON.parse(text)).success).toBe(true);
  const written = toJson(AssistantMessageSchema, parseJson(AssistantMessageSchema, text));
  expect(written).toContain(call);
  expect(written).toContain(`"timestamp":${LONG}`);
});

test("toJson fills nothing, and refuses what parse would", () => {
  expect(toJson(ApiSchema, { rowId: 1n, meta: { at: new Date(0) } })).toBe(
    '{"rowId":1,"meta":{"at":"1970-01-01T00:00:00.000Z"}}',
  );
  expect(() => toJson(ApiSchema, { ratio: Number.NaN })).toThrow("ratio: expected a number");
  expect(() => toJson(ApiSchema, {}, { case: "kebab" })).toThrow(TypeError);
  const meta = {};
  meta.self = meta;
  expect(() => toJson(ApiSchema, { meta })).toThrow("limit of 500");
});

test("parseJson takes a byte order mark, and does not quote text that is not JSON", () => {
  expect(parseJson(ApiSchema, "\uFEFF{}")).toEqual({ seed });
  expect(() => parseJson(ApiSchema, "{secret")).toThrow(/^the text is not JSON$/);
  const deep = `{"meta":${'{"a":'.repeat(50_000)}${LONG}${"}".repeat(50_001)}`;
  expect(() => parseJson(ApiSchema, deep)).toThrow("limit of 500");
});

test.each([
  ['"not":{"multipleOf":2}', 1n, 0n],
  ['"not":{"const":ODD}', 0n, 1n],
  ['"not":{"enum":["a",5,ODD]}', 0n, 1n],
  ['"not":{"type":"integer","minimum":ODD}', 0n, 1n],
  ['"if":{"exclusiveMaximum":ODD},"then":false', 1n, 0n],
  ['"not":{"$ref":"#/$defs/Even"}', 1n, 0n],
])("the check %s sees every digit of a bigint", async (check, valid, invalid) => {
  const text = `{"$defs":{"Even":{"type":"integer","multipleOf":2},"Id":{"type":"integer","x-bigint":true,${check}}}}`;
  const { IdSchema } = await validatorsOf(text.replace("ODD", "9007199254740993"), {
    strict: true,
  });
  expect([valid, invalid].map((offset) => IdSchema.is(2n ** 53n + offset))).toEqual([true, false]);
});

test("a check sees a bigint inside an opaque value, and names its limit exactly", async () => {
  const { ApiSchema } = await validatorsOf(
    `{"type":"array","if":{"minItems":1},"then":{"items":{"type":"integer","maximum":${LONG}}}}`,
  );
  expect(parseJson(ApiSchema, `[1,${LONG}]`)).toEqual([1, BigInt(LONG)]);
  expect(() => parseJson(ApiSchema, "[1234567890123456790]")).toThrow(`[0]: must be <= ${LONG}`);
  expect(ApiSchema.safeParse([0.5]).issues[0].code).toBe("invalid_type");
});

test.each([
  ['"not":{"exclusiveMinimum":9223372036854775807}', "9223372036854775807", true],
  ['"not":{"minimum":9007199254740993}', "9007199254740993", false],
  ['"not":{"const":9007199254740993}', "9007199254740993", false],
  ['"not":{"multipleOf":1e23}', "2e23", false],
])("for a number, the check %s rounds as JSON.parse does", async (check, text, isValid) => {
  const { ApiSchema } = await validatorsOf(`{"type":"number",${check}}`);
  expect(ApiSchema.is(JSON.parse(text))).toBe(isValid);
});

test("a text that a check lists beside a number stays text", async () => {
  const texts = ["a\u2028export const b", "a\u2029export default b"];
  const { ApiSchema } = await validatorsOf({ not: { enum: [1, ...texts] } });
  expect([...texts, "a"].map((text) => ApiSchema.is(text))).toEqual([false, false, true]);
});
