import { dereference, validate } from "@cfworker/json-schema";
import { ToolCallSchema } from "@turnwire/validators/chat";
import { MAX_ISSUES } from "@turnwire/validators/internal";
import { Ajv2020 } from "ajv/dist/2020.js";
import { type } from "arktype";
import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { call, frozen } from "#test/messages";
import { parseArguments } from "../messages/arguments.js";
import { References } from "./references.js";
import { toolFromSchema } from "./tool-from-schema.js";
import { validateToolCall } from "./validate-tool-call.js";

const check = (schema, args) =>
  validateToolCall([toolFromSchema("search", "", schema)], call("a", { arguments: args }));
const worded = (schema, args) =>
  check(schema, args).issues?.map(({ code, message }) => `${code} ${message}`);
const at = (schema) => frozen({ type: "object", properties: { x: schema } });

const circle = {
  type: "object",
  properties: { kind: { const: "circle" }, r: { type: "number" } },
  required: ["kind", "r"],
};
const square = {
  type: "object",
  properties: { kind: { const: "square" }, side: { type: "number" } },
  required: ["kind", "side"],
};
const shape = { oneOf: [circle, square] };
const nullable = (schema) => ({ anyOf: [schema, { type: "null" }] });

// [the schema of `x`, a value with one fault, the issue]
const FAULTS = [
  [{ type: "string", enum: ["a"] }, 7, 'invalid_type x: expected "a", got 7'],
  [{ type: ["integer", "null"] }, "5", 'invalid_type x: expected an integer or null, got "5"'],
  [{ enum: ["c", "f", 1] }, "k", 'invalid_value x: expected "c", "f" or 1, got "k"'],
  [{ const: null }, 0, "invalid_value x: expected null, got 0"],
  [{ minimum: 1, multipleOf: 2 }, -1, "out_of_range x: expected at least 1, got -1"],
  [{ exclusiveMaximum: 1 }, 1, "out_of_range x: expected less than 1, got 1"],
  [{ maxLength: 1 }, "🙈🙈", "out_of_range x: expected at most 1 character, got 2"],
  [{ minItems: 2 }, [1], "out_of_range x: expected at least 2 items, got 1"],
  [{ maxProperties: 0 }, { a: 1 }, "out_of_range x: expected at most 0 keys, got 1"],
  [
    { format: "email", pattern: "@" },
    "me",
    'invalid_format x: expected a string in the format "email", got "me"',
  ],
  [{ pattern: "^a" }, "b", 'invalid_format x: expected a string that matches /^a/, got "b"'],
  [{ uniqueItems: true }, [1, 1], "invalid_value x: expected items that all differ, got a list"],
  [
    { contains: { const: 1 } },
    [2, 3],
    'invalid_value x: expected an item that matches {"const":1}, got a list',
  ],
  [
    { not: { const: 1 } },
    1,
    'invalid_value x: expected a value that does not match {"const":1}, got 1',
  ],
  [circle, { kind: "circle" }, "missing_key x.r: missing; expected a number"],
  [{ dependentRequired: { a: ["b"] } }, { a: 1 }, "missing_key x.b: missing"],
  [{ dependentSchemas: { a: { required: ["b"] } } }, { a: 1 }, "missing_key x.b: missing"],
  [
    { properties: { a: {} }, additionalProperties: false },
    { b: 1 },
    'unknown_key x.b: unknown key; expected "a"',
  ],
  [
    { properties: { a: { type: "string" } }, additionalProperties: false },
    { a: 1 },
    "invalid_type x.a: expected a string, got 1",
  ],
  [
    { additionalProperties: { type: "string" } },
    { "a/b ~": 1 },
    'invalid_type x["a/b ~"]: expected a string, got 1',
  ],
  [
    { patternProperties: { "^n": { type: "number" } } },
    { n1: "a", s: "a" },
    'invalid_type x.n1: expected a number, got "a"',
  ],
  [{ propertyNames: { enum: ["a"] } }, { b: 1 }, 'unknown_key x.b: unknown key; expected "a"'],
  [
    { allOf: [circle], unevaluatedProperties: false },
    { kind: "circle", r: 1, é: 1 },
    'unknown_key x["é"]: unknown key',
  ],
  [
    { allOf: [circle], unevaluatedProperties: false },
    { kind: "circle", r: "" },
    'invalid_type x.r: expected a number, got ""',
  ],
  [
    { prefixItems: [{}], items: false },
    [1, 2, 3],
    "out_of_range x: expected at most 1 item, got 3",
  ],
  [
    { prefixItems: [{}], items: { type: "null" } },
    [1, 2],
    "invalid_type x[1]: expected null, got 2",
  ],
  [
    { prefixItems: [{}], unevaluatedItems: false },
    [1, 2],
    "invalid_value x[1]: expected nothing here, got 2",
  ],
  [
    { allOf: [{ type: "string" }, { type: "string" }] },
    1,
    "invalid_type x: expected a string, got 1",
  ],
  [{ if: { required: ["a"] }, else: { required: ["b"] } }, {}, "missing_key x.b: missing"],
  [nullable({ type: "string" }), 1, "invalid_type x: expected a string or null, got 1"],
  [nullable({ type: "integer", minimum: 1 }), 0, "out_of_range x: expected at least 1, got 0"],
  [
    nullable({ type: "string", enum: ["a", "b"] }),
    "c",
    'invalid_value x: expected "a", "b" or null, got "c"',
  ],
  [
    { anyOf: [{ const: "a" }, { const: "b" }] },
    "c",
    'invalid_value x: expected "a" or "b", got "c"',
  ],
  [
    nullable(shape),
    { kind: "square", side: "1" },
    'invalid_type x.side: expected a number, got "1"',
  ],
  [shape, { kind: "star" }, 'invalid_value x.kind: expected "circle" or "square", got "star"'],
  [shape, { r: 1 }, 'missing_key x.kind: missing; expected "circle" or "square"'],
  [shape, [], "invalid_type x: expected an object, got a list"],
  [
    {
      anyOf: [
        { required: ["url"] },
        { properties: { path: { type: "string" } }, required: ["path"] },
      ],
    },
    { path: 1 },
    "invalid_type x.path: expected a string, got 1",
  ],
  [
    { oneOf: [{ minimum: 0 }, { maximum: 9 }] },
    5,
    "invalid_value x: expected exactly one of the allowed forms, got several",
  ],
];

test.each(FAULTS)("%j refuses %j with one issue", (schema, x, issue) => {
  expect(worded(at(schema), frozen({ x }))).toEqual([issue]);
});

test("a valid call gives its own arguments, with nothing filled in or coerced", () => {
  const args = { extra: undefined };
  expect(check(z.object({ days: z.number().default(1) }), args)).toEqual({
    success: true,
    data: args,
  });
  expect(check({}, args).data).toBe(args);
});

test.each([
  ["zod", z.strictObject({ city: z.string(), stops: z.array(z.object({ days: z.int() })) })],
  [
    "ArkType",
    type({ "+": "reject", city: "string", stops: type({ days: "number.integer" }).array() }),
  ],
])("reports every fault against a schema from %s", (_name, schema) => {
  const { issues } = check(schema, { stops: [{ days: 1.5 }, { days: 1 }, {}], town: "Oslo" });
  expect(issues.map(({ code, path }) => [code, ...path])).toEqual([
    ["missing_key", "city"],
    ["invalid_type", "stops", 0, "days"],
    ["missing_key", "stops", 2, "days"],
    ["unknown_key", "town"],
  ]);
  expect(issues[1]).toMatchObject({ expected: "an integer", received: "1.5" });
});

test("finds one fault deep in a recursive union, as pydantic writes it", () => {
  const node = (op) => ({
    properties: { op: { const: op }, of: { items: { $ref: "#/$defs/Filter" } } },
  });
  const Filter = { anyOf: [{ $ref: "#/$defs/And" }, { $ref: "#/$defs/Or" }] };
  let filter = { op: "xor" };
  for (let level = 0; level < 24; level++) filter = { op: "or", of: [filter] };
  const { issues } = check(
    { $ref: "#/$defs/Filter", $defs: { Filter, And: node("and"), Or: node("or") } },
    filter,
  );
  expect(issues).toMatchObject([{ expected: '"and" or "or"', path: { length: 49 } }]);
});

describe.each(["anyOf", "allOf"])("a recursive %s whose members all lead down", (keyword) => {
  const member = { type: "object", properties: { of: { items: { $ref: "#" } } } };

  /** How often a reference is followed. If the library walked the tree itself, this would never return. */
  function questions(depth, leaf) {
    let tree = leaf;
    for (let level = 0; level < depth; level++) tree = { of: [tree] };
    using asked = vi.spyOn(References.prototype, "requireTarget");
    const { issues = [] } = check({ [keyword]: [member, member] }, tree);
    expect(issues.map(({ path }) => path.length)).toEqual(leaf === 7 ? [depth * 2] : []);
    return asked.mock.calls.length;
  }

  test.each([{}, 7])("takes linear work to reach %j", (leaf) => {
    expect(questions(240, leaf)).toBeLessThan(questions(24, leaf) * 11);
  });
});

test.each([
  [[2, 2], /^out_of_range x: expected at least 2 items matching/],
  [[1, 2], /^out_of_range x: expected at least 2 items matching/],
  [[1, 1, 1, 1], /^out_of_range x: expected at most 3 items matching/],
  [[1, 2, 1], /^$/],
])("counts the items of %j that match", (x, issue) => {
  const schema = at({ contains: { const: 1 }, minContains: 2, maxContains: 3 });
  expect(worded(schema, { x })?.join() ?? "").toMatch(issue);
});

test("cuts a long list of choices", () => {
  const { issues } = check(at({ enum: [...Array(60).keys()] }), { x: -1 });
  expect(issues[0].expected).toMatch(/^0, 1, .*, 49 or 10 more$/);
});

test("reads older drafts by their own rules", () => {
  const draft = (n, schema) => ({
    $schema: `http://json-schema.org/draft-0${n}/schema#`,
    ...at(schema),
  });
  expect(worded(draft(4, { minimum: 0, exclusiveMinimum: true }), { x: 0 })).toEqual([
    "out_of_range x: expected more than 0, got 0",
  ]);
  expect(worded(draft(7, { items: [{ type: "null" }] }), { x: [1, 2] })).toEqual([
    "invalid_type x[0]: expected null, got 1",
  ]);
});

test.each([
  ["^\\d\\-[a\\-c]\\_$", "1--_", "1-b_"],
  ["^[\\w-.]+$", "a-b.c", "a b"],
  ["^{[a-z]+}$", "{a}", "a"],
  ["^\\p{L}$", "é", "p{L}"],
])("reads the pattern %s with or without the u flag", (pattern, good, bad) => {
  const verdicts = (schema, wrap) => [good, bad].map((x) => check(schema, wrap(x)).success);
  const asKey = (key) => ({ [key]: 1 });
  const closed = { patternProperties: { [pattern]: true }, additionalProperties: false };
  expect(verdicts(at(nullable({ pattern })), (x) => ({ x }))).toEqual([true, false]);
  expect(verdicts({ propertyNames: { pattern } }, asKey)).toEqual([true, false]);
  expect(verdicts(closed, asKey)).toEqual([true, false]);
});

test("reads the format url as uri, so that a long host name cannot hang it", () => {
  expect(check(at({ format: "url" }), { x: `http://${"a".repeat(60)}/` }).success).toBe(true);
  expect(check(at({ format: "url" }), { x: "a b" }).success).toBe(false);
});

test("tells the model which tools there are", () => {
  const tools = ["read", "write"].map((name) => toolFromSchema(name, "", {}));
  expect(validateToolCall(tools, call("a")).issues).toMatchObject([
    { code: "invalid_value", message: 'unknown tool "search"; expected "read" or "write"' },
  ]);
  expect(validateToolCall([], call("a")).issues[0].message).toMatch(/no tools/);
});

test("refuses arguments that never parsed, even if what is left of them fits", () => {
  const { issues } = validateToolCall(
    [toolFromSchema("search", "", {})],
    call("a", { argumentsError: "cut short" }),
  );
  expect(issues).toMatchObject([
    { code: "invalid_json", message: expect.stringContaining("cut short") },
  ]);
});

test.each([[{ $ref: "#/$defs/Gone" }], [{ pattern: "(" }]])(
  "%j is the developer's fault",
  (schema) => {
    expect(() => check(at(schema), { x: "a" })).toThrow(/^tool "search" has broken parameters: /);
  },
);

test("compiles no code", () => {
  const forbidden = vi.fn();
  vi.stubGlobal("Function", forbidden).stubGlobal("eval", forbidden);
  onTestFinished(() => vi.unstubAllGlobals());
  expect(check(at(shape), { x: {} }).success).toBe(false);
  expect(forbidden).not.toHaveBeenCalled();
});

describe("awkward arguments", () => {
  test("deep and cyclic ones pass the depth limit", () => {
    const cyclic = {};
    cyclic.x = cyclic;
    const deep = JSON.parse(`${'{"x":'.repeat(20_000)}1${"}".repeat(20_000)}`);
    for (const args of [cyclic, deep]) {
      expect(check(at({ $ref: "#" }), args).issues).toMatchObject([{ code: "limit_exceeded" }]);
    }
  });

  test("issues stop at the cap", () => {
    const { issues } = check(at({ items: { type: "string" } }), { x: Array(200_000).fill(0) });
    expect(issues).toHaveLength(MAX_ISSUES);
    expect(issues.at(-1).code).toBe("limit_exceeded");
    const exactly = check(at({ items: { type: "string" } }), { x: Array(MAX_ISSUES).fill(0) });
    expect(exactly.issues.at(-1).path).toEqual(["x", MAX_ISSUES - 1]);
  });

  test("inherited names are keys like any other", () => {
    const schema = { required: ["toString"], additionalProperties: false };
    expect(worded(schema, JSON.parse('{"__proto__":{"a":1}}'))).toEqual([
      "missing_key toString: missing",
      "unknown_key __proto__: unknown key",
    ]);
  });

  test("half of a surrogate pair in a key is an issue", () => {
    expect(check({ additionalProperties: {} }, { "\ud83d": 1 }).issues).toMatchObject([
      { code: "invalid_format" },
    ]);
  });
});

test("judges level by level as the library does all at once", () => {
  const leaves = [
    true,
    false,
    { type: "number" },
    { type: "object" },
    { required: ["a"] },
    { pattern: "b" },
  ];
  const key = fc.constantFrom("a", "b", "c");
  const some = (item) => fc.array(item, { minLength: 1, maxLength: 2 });
  const { schema, value } = fc.letrec((tie) => {
    const part = fc.oneof({ maxDepth: 3 }, fc.constantFrom(...leaves), tie("schema"));
    const child = fc.oneof(part, fc.constantFrom({ $ref: "#" }, { $recursiveRef: "#" }));
    const keywords = (names, arbitrary) =>
      fc.tuple(fc.constantFrom(...names.split(" ")), arbitrary);
    const entry = fc.oneof(
      keywords("allOf anyOf oneOf", some(part)),
      keywords("not if then else propertyNames", part),
      keywords("prefixItems items", some(child)),
      keywords("properties patternProperties", fc.dictionary(key, child)),
      keywords("dependentSchemas dependencies", fc.dictionary(key, part)),
      keywords("items additionalItems additionalProperties contains", child),
      keywords("unevaluatedItems unevaluatedProperties", part),
      keywords("$ref", fc.constant("#/$defs/Pair")),
    );
    return {
      schema: fc
        .array(entry, { maxLength: 3 })
        .map(Object.fromEntries)
        // No draft has both ways to write a tuple.
        .filter(({ items, prefixItems }) => !(prefixItems && Array.isArray(items))),
      value: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom(1, "a"),
        some(tie("value")),
        fc.dictionary(key, tie("value")),
      ),
    };
  });
  const Pair = { properties: { a: { type: "number" } }, prefixItems: [{ type: "number" }] };
  const outcomes = new Set();
  const property = fc.property(schema, value, (root, args) => {
    const parameters = { ...root, $defs: { Pair } };
    const copy = JSON.parse(JSON.stringify(parameters));
    const { valid } = validate(args, copy, "2020-12", dereference(copy));
    outcomes.add(valid);
    expect(check(parameters, args).success).toBe(valid);
  });
  fc.assert(property, { seed: 5, numRuns: 2000 });
  expect(outcomes.size).toBe(2);
});

test("agrees with Ajv on any JSON, and always says what it expected", () => {
  const ajv = new Ajv2020({ strict: false, validateFormats: false });
  // Ajv has no formats of its own, and misjudges `multipleOf` from 1e21 on.
  const schemas = FAULTS.map(([schema]) => schema).filter((s) => !s.format && !s.multipleOf);
  const values = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(...FAULTS.map(([, value]) => value)),
  );
  const property = fc.property(fc.constantFrom(...schemas), values, (schema, x) => {
    const { success, issues } = check(at(schema), { x });
    expect(success).toBe(ajv.validate(schema, x));
    expect(JSON.stringify(issues ?? [])).not.toMatch(/expected (undefined|what the schema says)/);
  });
  fc.assert(property, { seed: 4, numRuns: 1500 });
});

describe("references", () => {
  const text = { type: "string" };

  test.each([
    [
      "examples that share an id",
      { properties: { x: { ...text, example: { id: "a" } }, y: { example: { id: "a" } } } },
    ],
    ["an id that is no URL", { "x-ui": { id: "http://" }, ...at(text) }],
    [
      "a dependency named id",
      { dependencies: { id: { $ref: "#/$defs/X" } }, $defs: { X: at(text) } },
    ],
    [
      "a dependency named like a keyword",
      { dependencies: { type: { $ref: "#/$defs/X" } }, $defs: { X: at(text) } },
    ],
    ["a component named id", { ...at({ $ref: "#/components/id" }), components: { id: text } }],
    [
      "a component named default",
      { ...at({ $ref: "#/c/default" }), c: { default: { $ref: "#/c/b" }, b: text } },
    ],
    [
      "an $id used twice",
      { properties: { x: { $ref: "T" }, a: { $id: "T", ...text }, b: { $id: "T", ...text } } },
    ],
    [
      "a nested $id",
      {
        ...at({ $id: "https://example.com/x", $ref: "#/$defs/T", $defs: { T: text } }),
        $defs: { T: true },
      },
    ],
    ["an anchor", { ...at({ $ref: "#t" }), $defs: { T: { $anchor: "t", ...text } } }],
    ["draft 4's id", { ...at({ $ref: "#t" }), definitions: { T: { id: "#t", ...text } } }],
    ["an escaped pointer", { ...at({ $ref: "#/$defs/a~1b%20é" }), $defs: { "a/b é": text } }],
  ])("reads a schema with %s", (_, schema) => {
    expect(worded(schema, { id: 1, type: 1, x: "a" })).toBeUndefined();
    expect(worded(schema, { id: 1, type: 1, x: 7 })).toEqual([
      "invalid_type x: expected a string, got 7",
    ]);
  });

  test.each(["allOf", "anyOf"])("a diamond of %s, 60 deep, is checked once", (keyword) => {
    const diamond = (last) => {
      const next = (level) => ({ $ref: `#/$defs/${level + 1}` });
      const levels = Array.from({ length: 60 }, (_, level) => ({
        [keyword]: [next(level), next(level)],
      }));
      return {
        ...at({ $ref: "#/$defs/0", unevaluatedProperties: false }),
        $defs: { ...[...levels, last] },
      };
    };
    expect(worded(diamond(text), { x: 7 })).toEqual(["invalid_type x: expected a string, got 7"]);
    expect(worded(diamond(circle), { x: { kind: "circle", r: 1 } })).toBeUndefined();
    expect(worded(diamond(circle), { x: { kind: "circle", r: 1, z: 1 } })).toEqual([
      "unknown_key x.z: unknown key",
    ]);
  });

  test("a recursive union is checked down to the depth limit", () => {
    const deep = JSON.parse(`${'{"x":'.repeat(499)}7${"}".repeat(499)}`);
    expect(check(at(nullable({ $ref: "#" })), deep).issues).toMatchObject([
      { code: "invalid_type" },
    ]);
  });
});

test("a number that overflows is refused, and not read as null, after storage too", () => {
  const parsed = call("a", parseArguments('{"x":[1e400]}'));
  const tools = [toolFromSchema("search", "", at({ items: { type: ["number", "null"] } }))];
  const stored = JSON.parse(JSON.stringify(ToolCallSchema.toSnakeCase(parsed)));
  for (const each of [call("a", { arguments: parsed.arguments }), stored]) {
    expect(validateToolCall(tools, each).issues).toMatchObject([
      { code: "out_of_range", path: ["x", 0] },
    ]);
  }
});

describe("writeOnly arguments are never quoted", () => {
  const pin = { type: "string", pattern: "^\\d+$" };
  const secret = { ...pin, writeOnly: true };

  test.each([
    [secret, "hunter2"],
    [nullable(secret), "hunter2"],
    [{ allOf: [pin, { $ref: "#/$defs/Secret" }] }, "hunter2"],
    [{ writeOnly: true, items: at(pin) }, [{ x: "hunter2" }]],
  ])("%j", (schema, x) => {
    const { issues } = check({ ...at(schema), $defs: { Secret: { writeOnly: true } } }, { x });
    expect(issues).toMatchObject([{ received: "a string" }]);
    expect(JSON.stringify(issues)).not.toContain("hunter2");
  });

  test("nor is text that never parsed, in either spelling", () => {
    const broken = call("a", parseArguments('{"x":"hunter2'));
    for (const each of [broken, ToolCallSchema.toSnakeCase(broken)]) {
      const { issues } = validateToolCall([toolFromSchema("search", "", at(secret))], each);
      expect(issues).toMatchObject([{ message: "send the arguments again as one JSON object" }]);
    }
  });
});

test("uniqueItems takes a long list, and ignores the order of keys", () => {
  const parameters = { properties: { rows: { uniqueItems: true } } };
  const tools = [{ name: "save", description: "", parameters }];
  const check = (rows) => validateToolCall(tools, { name: "save", arguments: { rows } });
  const rows = Array.from({ length: 30_000 }, (_, id) => ({ id, kind: "row" }));
  expect(check(rows).success).toBe(true);
  expect(check([...rows, { kind: "row", id: 29_999 }]).issues).toMatchObject([
    { code: "invalid_value", path: ["rows"] },
  ]);
  expect(check([1, "1", [], {}, null, false, 0]).success).toBe(true);
});

test("follows a $dynamicRef", () => {
  const parameters = {
    properties: { day: { $dynamicRef: "#count" } },
    $defs: { count: { $dynamicAnchor: "count", type: "integer" } },
  };
  const check = (day) =>
    validateToolCall([{ name: "f", description: "", parameters }], {
      name: "f",
      arguments: { day },
    });
  expect([check(1).success, check("1").success]).toEqual([true, false]);
});

describe("a dynamic reference that several anchors fit", () => {
  const list = {
    $id: "list",
    items: { $dynamicRef: "#item" },
    $defs: { any: { $dynamicAnchor: "item" } },
  };
  const count = { $dynamicAnchor: "item", type: "integer" };

  test("leads to the root's", () => {
    const schema = { ...at({ $ref: "list" }), $defs: { list, count } };
    expect(worded(schema, { x: [1] })).toBeUndefined();
    expect(worded(schema, { x: ["1"] })).toEqual([
      'invalid_type x[0]: expected an integer, got "1"',
    ]);
  });

  test("leads to the root's in draft 2019-09", () => {
    const tree = { $id: "tree", $recursiveAnchor: true, properties: { x: { $recursiveRef: "#" } } };
    const schema = { $recursiveAnchor: true, $ref: "tree", maxProperties: 1, $defs: { tree } };
    expect(check(schema, { x: { x: {} } }).success).toBe(true);
    expect(check(schema, { x: { x: {}, y: 1 } }).issues).toMatchObject([{ path: ["x"] }]);
  });

  test("is refused where it depends on the path", () => {
    const counts = { $id: "counts", $ref: "list", $defs: { count } };
    const schema = { ...at({ $ref: "counts" }), $defs: { list, counts } };
    expect(() => check(schema, { x: ["1"] })).toThrow('several anchors fit "#item"');
  });
});

test("checks both a $ref and a $dynamicRef beside it", () => {
  const schema = {
    ...at({ $ref: "#/$defs/whole", $dynamicRef: "#small" }),
    $defs: { whole: { type: "integer" }, small: { $dynamicAnchor: "small", maximum: 7 } },
  };
  expect([7, 1.5, 30].map((x) => worded(schema, { x }))).toEqual([
    undefined,
    ["invalid_type x: expected an integer, got 1.5"],
    ["out_of_range x: expected at most 7, got 30"],
  ]);
});
