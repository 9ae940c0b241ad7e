import { join } from "node:path";
import { Ajv2020 } from "ajv/dist/2020.js";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { generateAndImport, modelOf, root, writeFiles } from "#support/generated-project";
import { roundTrips, verdictsAgree } from "#support/parse-properties";
import { scratchFolder } from "#support/scratch";
import { typeErrors } from "#support/type-check";
import { allTypes } from "../../model/query.js";
import { targetsFor } from "../../targets.js";
import { selfContainedSchema } from "../json-schema.js";

const string = { type: "string" };
const object = (properties, more = {}) => ({ type: "object", properties, ...more });
const list = (items, more = {}) => ({ type: "array", items, ...more });
const map = (additionalProperties, more = {}) => ({
  type: "object",
  additionalProperties,
  ...more,
});
const ref = (name) => ({ $ref: `${name}.schema.json` });

const AWKWARD = `Ends */ early, "quoted" 'twice' \`\${a}\` $& \\ \u2028\nexport type StandIn = 1;`;

const files = Object.fromEntries(
  Object.entries({
    "shop/Order": object(
      {
        orderId: { type: "string", pattern: "^[A-Z]{2}/\\d+$" },
        note: { type: ["string", "null"], minLength: 1, maxLength: 3, default: "-" },
        rate: { type: "number", exclusiveMinimum: 0, exclusiveMaximum: 1 },
        lines: list(
          object({ unitCount: { type: "integer", minimum: 1, maximum: 9, default: 1 } }),
          {
            minItems: 1,
            maxItems: 2,
          },
        ),
        byDepot: map(list({ $ref: "#/$defs/Stock" })),
        grid: list(list({ type: ["number", "null"] })),
        payment: { anyOf: [ref("Payment"), { type: "null" }] },
        level: { enum: [1, "high", false, null] },
        pin: { type: "string", minLength: 4, writeOnly: true },
        anything: { default: null },
      },
      { required: ["orderId"], $defs: { Stock: object({ onHand: { type: "integer" } }) } },
    ),
    "shop/Payment": {
      oneOf: [
        object({ payKind: { const: "card", default: "card" }, use3ds: { type: "boolean" } }),
        object({ payKind: { enum: ["cash", "cheque"] } }, { additionalProperties: false }),
      ],
    },
    "shop/Tree": object({ nodeName: string, children: list(ref("Tree")), next: ref("Tree") }),
    "shop/Json": { anyOf: [string, list(ref("Json")), map(ref("Json"))] },
    "shop/Orders": list(ref("Order")),
    "shop/Alias": ref("Payment"),
    "shop/Free": {},
    "shop/Nothing": object({}, { additionalProperties: false }),
    "shop/Open": object({}),
    "shop/Use3ds": object({ message: ref("turnwire/schemas/chat/Message") }),
    "default/Record": object(
      Object.fromEntries(
        [
          ...["class", "arguments", "constructor", "toString", "key", "source", "errors", "1st"],
          ...["a-b", "a b", "größeWert", "", "[k: string]", "hasOwnProperty", "key1", AWKWARD],
        ].map((key) => [key, { enum: [AWKWARD, "x"], description: AWKWARD }]),
      ),
      { required: ["constructor"], description: AWKWARD },
    ),
    "my-lib/Object": object({
      record: ref("../default/Record"),
      text: { type: "string", default: AWKWARD },
      data: { type: "object", default: JSON.parse('{"__proto__": {"a": 1}}') },
    }),
  }).map(([id, schema]) => [`${id}.schema.json`, { title: id.split("/")[1], ...schema }]),
);

const model = modelOf(files);
const families = await generateAndImport(files);
const { OrderSchema, PaymentSchema, TreeSchema } = families.shop;
const messages = (schema, input, options?) =>
  schema.safeParse(input, options).issues?.map(({ code, message }) => `${code} ${message}`);

describe.each(allTypes(model))("$name", (type) => {
  const schema = families[type.family.name][`${type.name}Schema`];
  const seeded = { seed: 20260101, numRuns: 150 };

  test("round-trips generated values", () => {
    fc.assert(roundTrips(type, schema), seeded);
  });

  test("agrees with Ajv's 2020 class on damaged ones", () => {
    const ajv = new Ajv2020({ strict: false, ownProperties: true });
    fc.assert(verdictsAgree(type, schema, ajv.compile(selfContainedSchema(type, "snake"))), seeded);
  });
});

test("the code compiles under the strictest settings", async () => {
  const project = scratchFolder();
  for (const { folder, emit } of await targetsFor("ts", project)) {
    writeFiles(folder, Object.fromEntries((await emit(model)).map((f) => [f.path, f.text])));
  }
  const from = (path) => [join(root, "packages", path)];
  const compilerOptions = {
    noUnusedLocals: true,
    noUnusedParameters: true,
    noImplicitReturns: true,
    noPropertyAccessFromIndexSignature: true,
    paths: {
      "turnwire/runtime/v2": from("validators/src/runtime-v2.ts"),
      "turnwire/validators/*": from("validators/src/generated/*/index.ts"),
      "turnwire/types/*": from("types/src/generated/*/index.ts"),
    },
  };
  writeFiles(project, {
    "package.json": { type: "module" },
    "tsconfig.json": { extends: join(root, "tsconfig.base.json"), compilerOptions },
    "use.ts": `import type * as odd from "./types/default/index.js";
      export const record = { constructor: "x", toString: "x", hasOwnProperty: "x", "[k: string]": "x" } satisfies odd.Record;
      // @ts-expect-error
      export type Stray = odd.Record["other"];`,
  });
  expect(typeErrors(project)).toBe("");
});

test.each([
  [
    { order_id: "ab" },
    'invalid_format order_id: expected a string that matches /^[A-Z]{2}\\/\\d+$/, got "ab"',
  ],
  [{ note: "" }, 'out_of_range note: expected at least 1 character, got ""'],
  [{ note: "four" }, 'out_of_range note: expected at most 3 characters, got "four"'],
  [{ rate: 0 }, "out_of_range rate: expected more than 0, got 0"],
  [{ rate: 1 }, "out_of_range rate: expected less than 1, got 1"],
  [{ lines: [] }, "out_of_range lines: expected at least 1 item, got a list"],
  [{ lines: [{ unit_count: 10 }] }, "out_of_range lines[0].unit_count: expected at most 9, got 10"],
  [{ by_depot: { "a b": [1] } }, 'invalid_type by_depot["a b"][0]: expected an object, got 1'],
  [{ pin: "123" }, "out_of_range pin: expected at least 4 characters, got a string"],
  [{ payment: { pay_kind: "cash", tip: 1 } }, "unknown_key payment.tip: unknown key; remove it"],
  [
    { payment: { pay_kind: "card", use3ds: 1 } },
    "invalid_type payment.use3ds: expected a boolean, got 1",
  ],
])("a broken bound is named: %j", (fault, message) => {
  expect(messages(OrderSchema, { order_id: "AB/1", ...fault })).toEqual([message]);
});

test("lengths count code points", () => {
  expect(OrderSchema.parse({ orderId: "AB/1", note: "😀😀😀" }).note).toBe("😀😀😀");
});

test("null is kept instead of the default where the schema lists it", () => {
  expect(OrderSchema.parse({ orderId: "AB/1", note: null }).note).toBeNull();
});

test("a map's keys are data, and its values are respelled", () => {
  const { byDepot } = OrderSchema.parse({ orderId: "AB/1", by_depot: { a_b: [{ on_hand: 1 }] } });
  expect(byDepot).toEqual({ a_b: [{ onHand: 1 }] });
});

test("a tag may come in either spelling, but not in two that differ", () => {
  expect(PaymentSchema.parse({ pay_kind: "cheque" })).toEqual({ payKind: "cheque" });
  for (const payKind of ["card", "other"]) {
    expect(PaymentSchema.safeParse({ payKind, pay_kind: "cash" }).issues).toHaveLength(1);
  }
});

test("a closed object can still be stripped", () => {
  const parsed = PaymentSchema.parse({ payKind: "cash", tip: 1 }, { unknownKeys: "strip" });
  expect(parsed).toEqual({ payKind: "cash" });
});

test("a recursive type takes 500 levels, and names that limit for more or for a cycle", () => {
  const nested = (depth, leaf = "{}") =>
    JSON.parse(`${'{"next":'.repeat(depth - 1)}${leaf}${"}".repeat(depth - 1)}`);
  expect(TreeSchema.is(nested(500))).toBe(true);
  expect(TreeSchema.safeParse(nested(500, '{"node_name":1}')).issues[0].path).toHaveLength(500);

  const cycle = { children: [] };
  cycle.children.push(cycle, cycle);
  for (const input of [nested(501), nested(100_000), cycle]) {
    expect(messages(TreeSchema, input)).toEqual([expect.stringMatching(/^limit_exceeded .* 500 /)]);
    expect(TreeSchema.is(input)).toBe(false);
    expect(() => TreeSchema.toSnakeCase(input)).toThrow("limit of 500");
  }
});
