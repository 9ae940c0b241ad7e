import { describe, expect, test } from "vitest";
import { modelOfDocument, validatorsOf } from "#support/generated-project";

const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
const text = { type: "string" };
const needs = (properties) => ({ type: "object", properties, required: Object.keys(properties) });
const json = (schema) => ({ content: { "application/json": { schema } } });
const api = (paths, schemas = {}, more = {}) => ({
  openapi: "3.1.0",
  paths,
  components: { schemas, ...more },
});
const familyOf = (document, options = {}, others = {}) =>
  modelOfDocument(document, options, others).families[0];
const namesOf = ({ types }) => Object.values(types).map(({ name }) => name);

function warningsOf(document) {
  const warnings = [];
  familyOf(document, { onWarning: ({ message }) => warnings.push(message) });
  return warnings;
}

describe("names", () => {
  const get = (operationId, schema = text) => ({
    get: { operationId, responses: { 200: json(schema) } },
  });

  test("come from operationId, or else from the method and the path", () => {
    const { operations } = familyOf(
      api({ "/a": get("list_keys"), "/b": get("listKeys"), "/door-locks/all": get() }),
    );
    expect(operations.flatMap(namesOf)).toEqual([
      "ListKeysResponse",
      "ListKeys2Response",
      "GetDoorLocksAllResponse",
    ]);
  });

  test("give way to a component, which is used if it is the same type", () => {
    const schemas = { OpenResponse: needs({ a: text }), ShutResponse: needs({ b: text }) };
    const { operations } = familyOf(
      api({ "/a": get("open", ref("OpenResponse")), "/b": get("shut") }, schemas),
    );
    expect(operations.flatMap(namesOf)).toEqual(["OpenResponse", "ShutOperationResponse"]);
  });
});

test("an operation has a validator for each of its parts", async () => {
  const event = {
    properties: { data: { ...text, contentSchema: needs({ lock_id: text }) }, id: text },
  };
  const post = {
    operationId: "cut_key",
    parameters: [{ $ref: "#/components/parameters/DryRun" }],
    requestBody: json(needs({ key_shape: text })),
    responses: {
      200: { content: { "text/event-stream": { itemSchema: event } } },
      201: json(needs({ key_id: text })),
      404: json(needs({ missing_id: text })),
      default: json(text),
    },
  };
  const item = { parameters: [{ name: "lock_id", in: "path", schema: text }], post };
  const parameters = { DryRun: { name: "dry_run", in: "query", schema: { type: "boolean" } } };
  const v = await validatorsOf(api({ "/locks/{lock_id}": item }, {}, { parameters }), {
    sourceCase: "snake",
  });
  expect([
    v.CutKeyParamsSchema.parse({ path: { lock_id: "l" }, query: { dry_run: true } }),
    v.CutKeyBodySchema.parse({ key_shape: "s" }),
    v.CutKeyResponseSchema.parse({ key_id: "k" }),
    v.CutKeyErrorSchema.parse({ missing_id: "m" }),
    v.CutKeyErrorSchema.parse("down"),
    v.CutKeyEventSchema.parse({ lock_id: "l" }),
  ]).toEqual([
    { path: { lockId: "l" }, query: { dryRun: true } },
    { keyShape: "s" },
    { keyId: "k" },
    { missingId: "m" },
    "down",
    { lockId: "l" },
  ]);
  expect(v.CutKeyParamsSchema.safeParse({}).success).toBe(false);
});

describe("readOnly and writeOnly", () => {
  const schemas = {
    Id: { ...text, readOnly: true },
    Owner: needs({ id: ref("Id"), name: text, pin: { ...text, writeOnly: true } }),
    Lock: needs({ owners: { type: "array", items: ref("Owner") } }),
  };
  const put = {
    operationId: "save",
    parameters: [{ name: "id", in: "path", schema: ref("Id") }],
    requestBody: json(ref("Lock")),
    responses: { 200: json(ref("Lock")) },
  };
  const { types } = familyOf(api({ "/{id}": { put } }, schemas));

  test.each([
    ["Owner", "id? name pin?"],
    ["OwnerRequest", "name pin"],
    ["OwnerResponse", "id name"],
    ["SaveParamsPath", "id"],
  ])("leave %s the keys %s", (name, keys) => {
    const { fields } = types.find((type) => type.name === name).definition;
    expect(fields.map((f) => f.name + (f.presence === "required" ? "" : "?")).join(" ")).toBe(keys);
  });

  test("leave a union its tag", async () => {
    const member = (kind) => needs({ kind: { const: kind, readOnly: true } });
    const post = { operationId: "add", requestBody: json({ oneOf: [member("a"), member("b")] }) };
    const { AddBodySchema } = await validatorsOf(api({ "/": { post } }));
    expect([{ kind: "b" }, {}].map((value) => AddBodySchema.safeParse(value).success)).toEqual([
      true,
      false,
    ]);
  });
});

test("Swagger's parameters, forms and replies become OpenAPI 3's", () => {
  const list = { type: "array", items: text };
  const post = {
    produces: ["image/png"],
    parameters: [
      { name: "ids", in: "query", ...list },
      { name: "tags", in: "query", ...list, collectionFormat: "multi" },
      { name: "scan", in: "formData", type: "file", required: true },
    ],
    responses: { 200: { schema: { type: "file" } } },
  };
  const put = { parameters: [{ name: "lock", in: "body", schema: needs({ a: text }) }] };
  const [form, plain] = familyOf({ swagger: "2.0", paths: { "/scans": { post, put } } }).operations;
  expect(form).toMatchObject({
    parameters: [
      { style: "form", explode: false },
      { style: "form", explode: true },
    ],
    body: { required: true, contents: [{ encoding: "multipart" }] },
    responses: [{ contents: [{ mediaType: "image/png", encoding: "binary" }] }],
  });
  expect(plain.body).toMatchObject({
    required: false,
    contents: [{ mediaType: "application/json" }],
  });
});

test("a path in another file is followed, with the references in it", () => {
  const others = {
    "paths/locks.json": {
      query: { operationId: "search", responses: { 200: json({ $ref: "../Lock.json" }) } },
    },
    "Lock.json": needs({ a: text }),
  };
  const { types, operations } = familyOf(
    api({ "/locks": { $ref: "paths/locks.json" } }),
    {},
    others,
  );
  expect([operations[0].method, ...types.map(({ name }) => name)]).toEqual([
    "QUERY",
    "Lock",
    "SearchResponse",
  ]);
});

test.each([
  [["find_lock"], ["FindLock"]],
  [["findLock"], ["FindLock"]],
  [["keys"], ["Cut", "Melt"]],
  [["Lock"], []],
])("--only %j keeps the operations %j, and reports no fault of the others", (only, names) => {
  const paths = {
    "/a": {
      get: { operationId: "find_lock" },
      put: { operationId: "broken", requestBody: { $ref: "#/gone" } },
    },
    "/b": {
      post: { operationId: "cut", tags: ["keys"] },
      delete: { operationId: "melt", tags: ["keys"] },
    },
  };
  expect(familyOf(api(paths, { Lock: text }), { only }).operations.map(({ name }) => name)).toEqual(
    names,
  );
});

test.each([
  [{ parameters: {} }, "/parameters: expected a list, got an object"],
  [{ parameters: [{ in: "query" }] }, '/parameters/0: a parameter needs a "name" and an "in"'],
  [
    { parameters: [{ name: "a", in: "body" }] },
    "/parameters/0/in: expected path, query, header or cookie",
  ],
  [{ requestBody: { $ref: "#/gone" } }, '/requestBody/$ref: the $ref "#/gone" leads nowhere'],
  [
    { requestBody: { $ref: "#/paths/~1a/get/requestBody" } },
    "/requestBody/$ref: this reference leads back to itself",
  ],
  [
    { responses: { 200: json(ref("Gone")) } },
    "/responses/200/content/application~1json/schema/$ref: the $ref",
  ],
  [{ operationId: 7 }, "/operationId: expected a string, got 7"],
])("the fault in %j has its place and its cause", (get, message) => {
  expect(() => familyOf(api({ "/a": { get } }))).toThrow(`api.json#/paths/~1a/get${message}`);
});

test.each([
  [{ get: { callbacks: { done: {} } } }, "a callback is passed over"],
  [{ get: { servers: [{ url: "/" }] } }, "this server is passed over"],
  [{ get: {}, gett: {} }, "gett: this is none of get"],
  [{ get: { responses: { ok: {} } } }, "responses/ok: this is no status"],
  [{ get: { parameters: [{ name: "b", in: "path" }] } }, "the path has no {b}"],
  [
    { put: { requestBody: { content: { "text/xml": { schema: needs({ a: text }) } } } } },
    "without this schema",
  ],
])("%j gets a warning", (item, message) => {
  expect(warningsOf(api({ "/a": item }))).toEqual([expect.stringContaining(message)]);
});

test("an error that was saved in place of the document is refused", () => {
  expect(() => modelOfDocument({ detail: "Not Found" })).toThrow("no JSON Schema or OpenAPI");
});

test("a later version of OpenAPI gets a warning", () => {
  const document = { openapi: "4.0.0", paths: { "/ping": { get: {} } } };
  expect(() => modelOfDocument(document, { strict: true })).toThrow("#/openapi: only Swagger 2.0");
});

test.each([
  { openapi: "3.0.3", servers: { url: "/v1" } },
  { openapi: "3.0.3", servers: [{ url: "/v1", variables: [] }] },
  { openapi: "3.0.3", servers: [{ url: "/{v}", variables: { v: { default: "a", enum: "a" } } }] },
  { openapi: "3.0.3", "x-webhooks": true },
  { swagger: "2.0", schemes: "https" },
])("a malformed part that gives no code is no fault: %j", (top) => {
  const { families } = modelOfDocument({ ...top, paths: { "/ping": { get: {} } } });
  expect(families[0].operations.map(({ name }) => name)).toEqual(["GetPing"]);
});

test("a request's mapper leaves out a readOnly key in each form that is read", async () => {
  const schema = { properties: { line1: { readOnly: true }, city: {} } };
  const post = { operationId: "add", requestBody: { content: { "application/json": { schema } } } };
  const { AddBodySchema } = await validatorsOf(api({ "/a": { post } }));
  expect(AddBodySchema.toSnakeCase({ line1: "a", line_1: "a", city: "b" })).toEqual({ city: "b" });
});
