import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { modelOfDocument, root, validatorsOf, writeFiles } from "#support/generated-project";
import {
  anyOf,
  closed,
  integer,
  list,
  member,
  object,
  oneOf,
  string,
} from "#support/schema-builders";
import { scratchFolder } from "#support/scratch";
import { typeErrors } from "#support/type-check";
import { readModel } from "./read/read-model.js";
import { documentSources } from "./read/sources.js";
import { targetsFor } from "./targets.js";

const def = (name) => ({ $ref: `#/$defs/${name}` });
const namesIn = (model) => model.families[0].types.map(({ name }) => name);
const messages = (schema, input, options?) =>
  schema.safeParse(input, options).issues?.map(({ code, message }) => `${code} ${message}`);

describe("dialects", async () => {
  /** Each case is a schema, the values that fit it, and those that do not. */
  const cases = {
    BooleanBound: [{ type: "number", minimum: 0, exclusiveMinimum: true }, [1], [0]],
    ArrayItems: [
      { type: "array", items: [string], additionalItems: false },
      [["a"], []],
      [[1], ["a", "b"]],
    ],
    Dependencies: [
      { dependencies: { a: ["b"], c: { required: ["d"] } } },
      [{ a: 1, b: 1 }, 7],
      [{ a: 1 }, { c: 1 }],
    ],
    NullableEnum: [{ ...string, enum: ["a"], nullable: true }, ["a", null], ["b"]],
    NullableRef: [{ ...def("BooleanBound"), nullable: true }, [1, null], [0]],
    BesideRef: [{ ...def("BooleanBound"), maximum: 2 }, [2], [3, 0]],
    Anchored: [
      { ...list({ $ref: "#code" }), definitions: { a: { ...string, $anchor: "code" } } },
      [["a"]],
      [[1]],
    ],
    Recursive: [{ $recursiveAnchor: true, ...list({ $recursiveRef: "#" }) }, [[[[]]]], [[[1]]]],
    OldPattern: [{ ...string, pattern: "^[\\w-.]+\\_{$" }, ["a-._{"], ["a"]],
    Int32: [{ type: "number", format: "int32" }, [7], [0.5, 2 ** 31]],
    Pet: [
      { ...object({ name: string }, "name"), ...oneOf(def("Cat"), def("Dog")) },
      [{ name: "", type: "cat" }],
      [{ type: "dog" }, { name: "", type: "eel" }],
    ],
    Cat: [{ allOf: [def("Pet"), member("cat")] }, [{ name: "" }], [{}]],
    Dog: [{ allOf: [def("Pet"), member("dog")] }, [{ name: "" }], [{ name: "", type: "cat" }]],
  };
  const $defs = Object.fromEntries(Object.entries(cases).map(([name, [schema]]) => [name, schema]));
  const api = await validatorsOf({ $defs });

  test.each(Object.entries(cases))("%s", (name, [, valid, invalid]) => {
    const fits = (value) => api[`${name}Schema`].safeParse(value).success;
    expect([...valid, ...invalid].filter(fits)).toEqual(valid);
  });
});

describe("a single file", () => {
  test("may be OpenAPI in YAML, with aliases and references to other files", () => {
    const files = {
      "My API.yaml": `openapi: 3.0.3\ntags: [a]\ncomponents:\n  schemas:\n    order-line:\n      properties:\n        sku: &text { type: string }\n        no: { <<: *text, minLength: 1 }\n        price: { $ref: "shared/money.json#/$defs/amount" }`,
      "shared/money.json": JSON.stringify({ $defs: { amount: integer, unused: string } }),
    };
    const model = readModel(documentSources("My API.yaml", (path) => files[path]));
    expect([model.families[0].name, ...namesIn(model)]).toEqual(["My-API", "Amount", "OrderLine"]);
    expect(model.families[0].types[1].definition.fields[1]).toMatchObject({
      name: "no",
      shape: { kind: "string", minLength: 1 },
    });
  });

  test.each([
    ["a: [", "api.yaml#: invalid YAML: "],
    ["a: 1\na: 2", "at line 2"],
    ["# nothing", "the file is empty"],
    ["# old line ends\rtype: 7", "api.yaml#/type: expected one or more of"],
    ["a: *nothing", "invalid YAML: "],
    ["not: &loop { not: *loop }", "limit of 200 levels"],
    ["openapi: 3.1.0", "nothing under components.schemas"],
  ])("in YAML has its faults named: %j", (text, message) => {
    expect(() => readModel(documentSources("api.yaml", () => text))).toThrow(message);
  });

  test.each([
    [{ ...string, title: "eval run" }, {}, ["EvalRun"]],
    [string, {}, ["Api"]],
    [{ $defs: { "3d": string } }, { root: "Root" }, ["Type3d"]],
    [{ ...def("Node"), $defs: { Node: string } }, { root: "Node" }, ["Node"]],
    [{ ...list(def("Api")), $defs: { Api: string } }, {}, ["Api", "ApiRoot"]],
    [{ $defs: { a_b: string, AB: string } }, {}, ["AB", "AB2"]],
    [{ $defs: { A: list(def("B")), B: string, C: string } }, { only: ["A"] }, ["A", "B"]],
  ])("names its types: %j", (document, options, names) => {
    expect(namesIn(modelOfDocument(document, options))).toEqual(names);
  });

  test("does not use a default that fails its own schema, and warns of it", async () => {
    const warnings = [];
    const document = object({ size: { ...integer, default: "5" } });
    const { ApiSchema } = await validatorsOf(document, {
      onWarning: ({ message }) => warnings.push(message),
    });
    expect([ApiSchema.parse({}), warnings]).toEqual([
      {},
      [expect.stringMatching(/size\/default: .* it is not used$/)],
    ]);
  });
});

const SNAKE = {
  $defs: {
    Run: {
      ...object({
        pass_at_1: integer,
        started_at: { ...string, format: "date-time" },
        is_failed: { type: "boolean", default: false, "x-former-names": ["is_error"] },
        line_range: {
          type: "array",
          prefixItems: [def("ByPath"), integer],
          items: false,
          minItems: 1,
        },
        run_mode: anyOf({ enum: ["fast", "safe"] }, string),
        source: anyOf(def("ByName"), def("ByPath")),
        retry_count: { ...integer, default: 0 },
        "X-Request-Id": string,
        step_1: string,
        step1: string,
      }),
      patternProperties: { "^x_": def("ByName") },
      if: { required: ["retry_count"] },
      // biome-ignore lint/suspicious/noThenProperty: JSON Schema's keyword
      then: { properties: { wait_ms: def("Wait") }, required: ["wait_ms"] },
    },
    Wait: integer,
    Contact: anyOf(
      { ...object({ phone_no: string }), not: { required: ["post_box"] } },
      object({ post_box: string }),
    ),
    RunInput: string,
    Url: string,
    URL: integer,
    Index: { ...object({ label: string }), additionalProperties: def("ByName") },
    ByName: object({ data_name: string, page_size: { ...integer, default: 9 } }, "data_name"),
    ByPath: object({ file_path: string }, "file_path"),
    Exactly: oneOf(def("ByName"), def("ByPath")),
    Pet: oneOf(
      object({ kind: { const: "cat" }, life_count: integer }, "life_count"),
      object({ kind: { const: "dog" } }, "kind"),
    ),
    Part: anyOf(
      closed(member("text", { text_value: string }, "type")),
      object({ type: string }, "type"),
    ),
    Filter: anyOf(
      string,
      object({ all_of: list(def("Filter")), is_strict: { const: true } }, "is_strict"),
      object({ all_of: list(def("Filter")) }),
    ),
    OnlyOne: oneOf(
      object({ next: def("OnlyOne"), a_key: integer }, "a_key"),
      object({ next: def("OnlyOne"), b_key: integer }, "b_key"),
    ),
  },
};

describe("two spellings that differ but read the same", async () => {
  const pair = def("Pair");
  const $defs = {
    Pair: object({ pageInfo: object({ pageSize: integer }) }),
    Tagged: oneOf(member("pair", { pair }, "type"), member("none", {}, "type")),
    Holder: {
      ...object({
        pair,
        pairs: list(pair),
        tuple: { type: "array", prefixItems: [string, pair], items: list(pair) },
        map: { type: "object", additionalProperties: pair },
        tagged: def("Tagged"),
        choice: anyOf(object({ pair }, "pair"), object({ name: string }, "name")),
        runId: string,
      }),
      patternProperties: { "^x-": pair, "-b$": object({}), "^y-": object({}), "-c$": pair },
    },
  };
  const { HolderSchema } = await validatorsOf({ $defs });
  const spelled = (size) => ({ pageInfo: { pageSize: 1 }, page_info: { page_size: size } });
  const conflicts = (input) =>
    HolderSchema.safeParse(input).issues.map(({ code, path }) => `${code} ${path.join(".")}`);

  test.each([
    ["pair", (value) => ({ pair: value })],
    ["pairs.2", (value) => ({ pairs: [{}, spelled(1), value] })],
    ["tuple.1", (value) => ({ tuple: ["a", value] })],
    ["tuple.3.0", (value) => ({ tuple: ["a", {}, [], [value]] })],
    ["map.__proto__", (value) => ({ map: { ["__proto__"]: value } })],
    ["tagged.pair", (value) => ({ tagged: { type: "pair", pair: value } })],
    ["choice.pair", (value) => ({ choice: { pair: value } })],
    ["x-a", (value) => ({ "x-a": value })],
    ["x-b", (value) => ({ "x-b": value })],
    ["y-c", (value) => ({ "y-c": value })],
  ])("at %s are not blamed for a conflict elsewhere", (path, place) => {
    const elsewhere = { runId: "a", run_id: "b" };
    expect(conflicts({ ...place(spelled(1)), ...elsewhere })).toEqual(["conflicting_keys run_id"]);
    expect(conflicts(place(spelled(2)))).toEqual([`conflicting_keys ${path}.page_info`]);
  });
});

describe("a snake_case source", async () => {
  const api = await validatorsOf(SNAKE, { sourceCase: "snake" });

  test.each([
    [
      "Run",
      { pass_at_1: 1, "X-Request-Id": "a", step_1: "b", step1: "c" },
      { passAt1: 1, "X-Request-Id": "a", step_1: "b", step1: "c", isFailed: false },
    ],
    ["Run", { retry_count: 1, wait_ms: 5 }, { retryCount: 1, waitMs: 5, isFailed: false }],
    [
      "Run",
      { line_range: [{ file_path: "a" }, 2], x_my_key: { data_name: "b" } },
      {
        lineRange: [{ filePath: "a" }, 2],
        x_my_key: { dataName: "b", pageSize: 9 },
        isFailed: false,
      },
    ],
    [
      "Run",
      { source: { data_name: "a", file_path: "b" } },
      { source: { dataName: "a", pageSize: 9, filePath: "b" }, isFailed: false },
    ],
    [
      "Index",
      { label: "a", my_key: { data_name: "b" } },
      { label: "a", my_key: { dataName: "b", pageSize: 9 } },
    ],
    ["Contact", { post_box: "7" }, { postBox: "7" }],
    ["Pet", { life_count: 9 }, { lifeCount: 9 }],
    ["Part", { type: "text", text_value: "a" }, { type: "text", textValue: "a" }],
    ["Part", { type: "sound", text_value: "a" }, { type: "sound", text_value: "a" }],
  ])("%s reads %j, and writes the source's keys back", (name, input, parsed) => {
    const schema = api[`${name}Schema`];
    expect(schema.parse(input)).toEqual(parsed);
    expect(schema.is(parsed)).toBe(true);
    expect(schema.toSnakeCase(parsed)).toMatchObject(input);
  });

  test("reads a former name in either spelling, and never writes it", () => {
    for (const key of ["is_error", "isError"]) {
      expect(api.RunSchema.parse({ [key]: true }, { unknownKeys: "reject" })).toEqual({
        isFailed: true,
      });
      expect(api.RunSchema.is({ isFailed: true, [key]: true })).toBe(false);
    }
  });

  test.each([
    [
      "Run",
      { is_failed: true, is_error: false },
      'conflicting_keys is_error: differs from "is_failed", which is the same key; give only one',
    ],
    ["Run", { is_error: 1 }, "invalid_type is_error: expected a boolean, got 1"],
    [
      "Run",
      { started_at: "2026-01-31T12:00:00" },
      'invalid_format started_at: expected a string in the format date-time, got "2026-01-31T12:00:00"; add an offset, such as "Z", or generate with --dialect pydantic',
    ],
    [
      "Run",
      { retry_count: 1 },
      "missing_key wait_ms: missing; the object's other values make it required",
    ],
    ["Run", { retryCount: 1, waitMs: "5" }, "invalid_type waitMs: must be integer"],
    [
      "Run",
      { line_range: [{ file_path: "a" }, 2, 3] },
      "out_of_range line_range: expected at most 2 items, got a list",
    ],
    [
      "Run",
      { source: { file_path: 7 } },
      "invalid_type source.file_path: expected a string, got 7",
    ],
    ["Run", { source: 7 }, "invalid_type source: expected an object, got 7"],
    ["Run", { x_a: {} }, "missing_key x_a.dataName: missing; expected a string"],
    ["Contact", { postBox: 7 }, "invalid_type postBox: expected a string, got 7"],
    ["Pet", { kind: "eel" }, 'invalid_value kind: expected one of "cat" or "dog", got "eel"'],
    [
      "Exactly",
      { data_name: "a", file_path: "b" },
      expect.stringMatching(/^invalid_value .* --loose-one-of$/),
    ],
  ])("one fault in %s gives one issue: %j", (name, input, message) => {
    expect(messages(api[`${name}Schema`], input)).toEqual([message]);
  });

  test("--loose-one-of takes a value that fits two members", async () => {
    const loose = await validatorsOf(SNAKE, {
      sourceCase: "snake",
      looseOneOf: true,
      only: ["Exactly"],
    });
    expect(loose.ExactlySchema.parse({ data_name: "a", file_path: "b" }).filePath).toBe("b");
  });

  test("stripping unknown keys picks the member that declares them all", () => {
    const input = { all_of: [], other: 1 };
    expect(api.FilterSchema.parse(input, { unknownKeys: "strip" })).toEqual({ allOf: [] });
    expect(messages(api.FilterSchema, input, { unknownKeys: "reject" })).toEqual([
      "unknown_key other: unknown key; remove it",
    ]);
  });

  test.each([
    ["Filter", (inner) => ({ all_of: [inner] }), "leaf"],
    ["OnlyOne", (next) => ({ next, b_key: 1 }), { a_key: 1 }],
  ])("the recursive choice %s ends on deep data, valid or not", (name, wrap, leaf) => {
    const schema = api[`${name}Schema`];
    const nest = (value) => Array.from({ length: 100 }).reduce(wrap, value);
    expect(schema.toSnakeCase(schema.parse(nest(leaf)))).toEqual(nest(leaf));
    expect(messages(schema, nest(7))).toEqual([expect.stringMatching(/got 7$/)]);
  });

  test("has types that compile, and that are as narrow as the shapes", async () => {
    const project = scratchFolder();
    const model = modelOfDocument(SNAKE, { sourceCase: "snake" });
    for (const { folder, emit } of await targetsFor("ts", project)) {
      writeFiles(folder, Object.fromEntries((await emit(model)).map((f) => [f.path, f.text])));
    }
    const compilerOptions = {
      noUnusedLocals: true,
      noUnusedParameters: true,
      noPropertyAccessFromIndexSignature: true,
      paths: { "turnwire/runtime/v2": [join(root, "packages/validators/src/runtime-v2.ts")] },
    };
    writeFiles(project, {
      "package.json": { type: "module" },
      "tsconfig.json": { extends: join(root, "tsconfig.base.json"), compilerOptions },
      "use.ts": `import type * as api from "./types/api/index.js";
        export const run: api.Run_Input = { runMode: "other", lineRange: [{ filePath: "" }] };
        export const known: Extract<api.Run["runMode"], "fast"> = "fast";
        export const names: [api.RunInput, api.Url, api.URL] = ["", "", 1];
        export const index: api.Index = { label: "", other: { dataName: "", pageSize: 1 } };
        // @ts-expect-error
        export const range: api.Run["lineRange"] = [{ filePath: "" }, "2"];`,
    });
    expect(typeErrors(project)).toBe("");
  });
});
