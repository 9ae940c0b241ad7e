import { describe, expect, it } from "vitest";
import { modelOfDocument } from "#support/generated-project";
import { closed, integer, list, nullable, number, object, string } from "#support/schema-builders";
import { compareModels } from "../compare-models.js";
import { formatReport } from "../report.js";
import { OPERATION_RULES } from "./rules.js";

const JSON_TYPE = "application/json";
const content = (schema, type = JSON_TYPE) => ({ content: { [type]: { schema } } });
const component = (name) => ({ $ref: `#/components/schemas/${name}` });
const document = (paths, schemas = {}) => ({ openapi: "3.1.0", paths, components: { schemas } });
const post = (operation, schemas?) =>
  document({ "/jobs": { post: { responses: { 204: {} }, ...operation } } }, schemas);
const query = (schema, more = {}) =>
  post({ parameters: [{ name: "dry_run", in: "query", schema, ...more }] });
const byId = (name, schema = string) =>
  document({
    [`/jobs/{${name}}`]: {
      get: { operationId: "a", parameters: [{ name, in: "path", required: true, schema }] },
    },
  });
const body = (requestBody) => post({ requestBody });
const replies = (responses) => post({ responses });
const headers = (header) =>
  replies({ 204: { headers: header && { ETag: { schema: string, ...header } } } });
const secured = (...security) => post({ security });
const scheme = (key) => ({ ...secured({ key: [] }), components: { securitySchemes: { key } } });
const apiKey = (name) => scheme({ type: "apiKey", in: "header", name });
const login = (tokenUrl) => scheme({ type: "oauth2", flows: { password: { tokenUrl } } });
const events = (data) =>
  replies({ 200: { content: { "text/event-stream": { itemSchema: object({ data }) } } } });
const upload = (scan) => body(content(object({ scan }), "multipart/form-data"));
const file = { ...string, format: "binary" };
const Job = object({ id: string }, "id");
const form = (tags) => ({
  content: {
    "application/x-www-form-urlencoded": {
      schema: object({ tags: list(string) }),
      encoding: { tags },
    },
  },
});
const served = (...urls) => ({ ...post({}), servers: urls.map((url) => ({ url })) });
const regions = (...values) => ({
  ...post({}),
  servers: [{ url: "//{region}.test", variables: { region: { default: "eu", enum: values } } }],
});
const swagger = (basePath, more = {}) => ({
  swagger: "2.0",
  basePath,
  paths: post({}).paths,
  ...more,
});
const webhook = (operation, schemas?) => ({
  ...post({}, schemas),
  webhooks: { done: { post: operation } },
});
const hookBody = (schema, required = true) =>
  webhook({ requestBody: { ...content(schema), required } });
const signed = (required) =>
  webhook({ parameters: [{ name: "Digest", in: "header", required, schema: string }] });
const answers = (responses) => webhook({ responses });
const callback = (url, schema = Job, name = "done") =>
  post({ callbacks: { [name]: { [url]: { post: { requestBody: content(schema) } } } } });

const diff = (before, after, options?) =>
  compareModels(
    ...[before, after].map((each) => modelOfDocument(each, { sourceCase: "snake", forDiff: true })),
    options,
  );
const brief = ({ path, rule, breaksClient }) =>
  [breaksClient && "!", path, rule].filter(Boolean).join(" ");

/** Two documents, and each change between them. `!` marks one that breaks a deployed client. */
const EDITS = [
  [post({}), document({ "/jobs": { put: {} } }), "! operation-removed", "operation-added"],
  [
    post({ operationId: "a", requestBody: content(Job) }),
    post({ operationId: "b", requestBody: content(Job) }),
    "operation-renamed",
  ],
  [post({}), post({ deprecated: true }), "deprecation-changed"],
  [secured(), secured({ key: [] }), "! security-tightened"],
  [secured({ oauth: ["read"] }), secured({ oauth: ["read", "write"] }), "! security-tightened"],
  [secured({ key: [] }, { oauth: [] }), secured({ key: [] }), "! security-tightened"],
  [secured({ key: [] }), secured({ key: [] }, { oauth: [] }), "security-loosened"],
  [secured({ key: [] }), secured(), "security-loosened"],
  [apiKey("X-Key"), apiKey("x-key")],
  [apiKey("X-Key"), apiKey("X-Token"), "! security-tightened"],
  [apiKey("X-Key"), scheme({ type: "http", scheme: "bearer" }), "! security-tightened"],

  [post({}), query(string), "query.dry_run parameter-added"],
  [post({}), query(string, { required: true }), "! query.dry_run required-parameter-added"],
  [query(string), post({}), "query.dry_run parameter-removed"],
  [query(string), query(string, { required: true }), "! query.dry_run parameter-made-required"],
  [query(string, { required: true }), query(string), "query.dry_run parameter-made-optional"],
  [
    query(string),
    query(string, { name: "dryRun" }),
    "query.dryRun parameter-added",
    "query.dry_run parameter-removed",
    "! query.dryRun parameter-probably-renamed",
  ],
  [
    query(string),
    query(string, { in: "cookie" }),
    "cookie.dry_run parameter-added",
    "query.dry_run parameter-removed",
    "! cookie.dry_run parameter-probably-renamed",
  ],
  [query(string, { in: "header", name: "X-Id" }), query(string, { in: "header", name: "x-id" })],
  [query(string), query(integer), "! query.dry_run type-changed"],
  [query(integer), query(string), "query.dry_run parameter-widened"],
  [query(integer), query(list(integer)), "query.dry_run parameter-widened"],
  [query(integer), query(list(string)), "query.dry_run parameter-widened"],
  [query(list(integer)), query(list(string)), "query.dry_run parameter-widened"],
  [
    query(list(integer)),
    query({ ...list(string), maxItems: 2 }),
    "query.dry_run parameter-widened",
    "! query.dry_run bound-tightened",
  ],
  [query(list(string)), query(list(integer)), "! query.dry_run[] type-changed"],
  [query(list(integer)), query(integer), "! query.dry_run type-changed"],
  [query(nullable(string)), query(string)],
  [query(string), query({ ...string, maxLength: 3 }), "! query.dry_run bound-tightened"],
  [query({ enum: ["a", "b"] }), query({ enum: ["a", "c", "b"] }), "query.dry_run enum-value-added"],
  [
    query({ ...integer, default: 1 }),
    query({ ...integer, default: 2 }),
    "! query.dry_run default-changed",
  ],
  [
    query(list(string)),
    query(list(string), { explode: false }),
    "! query.dry_run parameter-style-changed",
  ],
  [query(string), query(string, { explode: false })],
  [byId("id"), byId("job_id"), "path.job_id parameter-renamed"],
  [byId("id"), byId("id", integer), "! path.id type-changed"],

  [post({}), body(content(Job)), "body body-added"],
  [post({}), body({ ...content(Job), required: true }), "! body body-made-required"],
  [body({ ...content(Job), required: true }), body(content(Job)), "body body-made-optional"],
  [upload(file), upload(string), "! body.scan type-changed"],
  [upload(string), upload(file), "! body.scan type-changed"],
  [body(content(Job)), post({}), "! body body-removed"],
  [
    body(content(Job)),
    body(content(Job, "multipart/form-data")),
    "! body request-media-type-removed",
    "body media-type-added",
  ],
  [body(content(Job)), body(content(Job, "application/json; charset=utf-8"))],
  [body(content({}, "image/png")), body(content({}, "image/*")), "body media-type-added"],
  [
    body(content({}, "image/*")),
    body(content({}, "image/png")),
    "! body request-media-type-removed",
  ],
  [
    body(form({})),
    body(form({ style: "pipeDelimited", explode: false })),
    "! body.tags parameter-style-changed",
  ],

  [
    replies({ 200: content(Job) }),
    replies({ 200: content(Job), 404: content(string) }),
    "404 status-added",
  ],
  [
    replies({ 200: content(Job), 404: content(string) }),
    replies({ 200: content(Job) }),
    "404 status-removed",
  ],
  [
    replies({ 200: content(Job) }),
    replies({ 200: content(Job), 201: content(Job) }),
    "201 status-added",
  ],
  [
    replies({ 200: content(Job) }),
    replies({ 200: content(Job), 202: content(string) }),
    "! 202 status-added",
  ],
  [replies({ 200: content(Job) }), replies({ 200: content(Job), 204: {} }), "! 204 status-added"],
  [replies({ 200: content(Job), 204: {} }), replies({ 200: content(Job) }), "204 status-removed"],
  [
    replies({ 200: content(Job) }),
    replies({ 201: content(Job) }),
    "201 status-added",
    "! 200 status-removed",
  ],
  [
    replies({ 200: content(Job) }),
    replies({ "2XX": content(Job) }),
    "2XX status-added",
    "200 status-removed",
  ],
  [replies({ 200: content(Job) }), replies({ 200: {} }), "! 200 reply-media-type-removed"],
  [replies({ 200: {} }), replies({ 200: content(Job) }), "200 media-type-added"],
  [
    replies({ 200: content(Job) }),
    replies({ 200: content(Job, "text/event-stream") }),
    "! 200 reply-media-type-removed",
    "200 media-type-added",
  ],
  [
    replies({ 400: content(Job) }),
    replies({ 400: content(Job, "application/problem+json") }),
    "400 reply-media-type-removed",
    "400 media-type-added",
  ],
  [headers(undefined), headers({}), "204.header.ETag reply-header-added"],
  [headers({}), headers(undefined), "204.header.ETag reply-header-removed"],
  [headers({ required: true }), headers(undefined), "! 204.header.ETag reply-header-removed"],
  [headers({ required: true }), headers({}), "! 204.header.ETag reply-header-made-optional"],
  [headers({}), headers({ required: true }), "204.header.ETag reply-header-made-required"],
  [headers({ schema: integer }), headers({}), "! 204.header.ETag type-changed"],

  [login("/token"), login("/login"), "! key login-url-removed", "key login-url-added"],
  [
    events(string),
    events({ ...string, contentSchema: object({ data: string }) }),
    "! 200 event-form-changed",
  ],
  [served("/v1"), served("/v2"), "! server-removed", "server-added"],
  [served("/v1"), served("/v2", "/v1/"), "server-added"],
  [served("/v1"), { ...post({ servers: [{ url: "/v1" }] }), servers: [{ url: "/v2" }] }],
  [regions("eu", "us"), regions("eu"), "! server-removed"],
  [swagger("/v1"), swagger("/v2"), "! server-removed", "server-added"],
  [swagger("/v1"), swagger("/v1", { host: "a.test" })],
  [swagger("/", { host: "a.test" }), swagger("/", { host: "a.test", schemes: ["https"] })],
  [swagger(undefined), post({})],
  [served("/v1"), post({}), "! server-removed"],
  [served("/v1"), served("https://a.test/v1")],
  [served("https://A.test:443/v1"), served("https://a.test/v1")],
  [served("https://a.test/v1"), served("https://b.test/v1"), "! server-removed", "server-added"],
  [served("http://a.test", "https://a.test"), served("https://a.test"), "! server-removed"],
  [served("//a.test:{port}"), served("//b.test:{port}"), "! server-removed", "server-added"],
  [login("/token"), login("https://a.test/token")],

  [post({}), hookBody(Job), "hook-added"],
  [hookBody(Job), post({}), "! hook-removed"],
  [hookBody(Job), hookBody(Job, false), "! body hook-body-made-optional"],
  [hookBody(Job), hookBody(object({ id: string })), "! id field-made-optional"],
  [hookBody(object({ id: string })), hookBody(Job), "id field-made-required"],
  [hookBody(Job), hookBody(object({ id: { ...string, readOnly: true } }, "id"))],
  [
    ...[Job, object({ id: integer }, "id")].map((Event) =>
      webhook({ requestBody: content(component("Event")) }, { Event }),
    ),
    "! id type-changed",
  ],
  [signed(true), signed(false), "! header.Digest reply-header-made-optional"],
  [webhook({ security: [{ key: [] }] }), webhook({}), "! hook-security-changed"],
  [answers({ 200: {} }), answers({ 202: {} }), "! 200 hook-status-removed", "202 status-added"],
  [answers({ 200: {} }), answers({ 200: content(Job) }), "! 200 body-made-required"],
  [callback("{$request.body#/url}"), callback("{$request.query.url}"), "! hook-url-changed"],
  [callback("{$url}"), callback("{$url}", Job, "finished")],
  [
    callback("{$url}"),
    callback("{$url}", object({ id: string }), "over"),
    "! id field-made-optional",
  ],
  [callback("{$url}"), callback("{$url}", object({ id: string })), "! id field-made-optional"],
];

describe("an edit to an operation", () => {
  it.each(
    EDITS.map(([before, after, ...changes]) => [
      changes.join(", ") || "no change",
      before,
      after,
      changes,
    ]),
  )("%#: %s", (_name, before, after, changes) => {
    expect(diff(before, after).map(brief)).toEqual(changes);
  });

  it("has a case for each rule", () => {
    const covered = EDITS.flatMap(([, , ...changes]) =>
      changes.map((each) => each.split(" ").at(-1)),
    );
    expect(covered).toEqual(expect.arrayContaining(Object.keys(OPERATION_RULES)));
  });

  it("compares a new status with the range that an old client reads it as", () => {
    const old = { 204: {}, default: content(Job) };
    const changes = diff(replies(old), replies({ ...old, 404: content(string) }));
    expect(changes.filter((change) => change.breaksClient).map(brief)).toEqual([
      "! 404 type-changed",
    ]);
  });
});

const key = (schema) => object({ the_key: schema });
const needed = (schema) => object({ the_key: schema }, "the_key");
const fixed = (...values) => needed({ enum: values });
const PLACES = {
  request: (schema) => body(content(schema)),
  reply: (schema) => replies({ 200: content(schema) }),
};

describe("an edit to a schema", () => {
  const brokenPlaces = (before, after, options?) =>
    Object.entries(PLACES).flatMap(([name, place]) => {
      const asComponent = (Job) => ({
        ...place(list(component("Job"))),
        components: { schemas: { Job } },
      });
      const [inline, named] = [place, asComponent].map((wrap) =>
        diff(wrap(before), wrap(after), options).some((change) => change.breaksClient),
      );
      expect(named).toBe(inline);
      return inline ? name : [];
    });

  it.each([
    ["an optional key comes", object({ a: integer }), object({ a: integer, b: string }), ""],
    [
      "a required key comes",
      object({ a: integer }),
      object({ a: integer, b: string }, "b"),
      "request",
    ],
    ["an optional key goes", object({ a: integer, b: string }), object({ a: integer }), ""],
    [
      "a required key goes",
      object({ a: integer, b: string }, "b"),
      object({ a: integer }),
      "reply",
    ],
    [
      "a defaulted key goes",
      object({ a: integer, b: { ...string, default: "" } }),
      object({ a: integer }),
      "reply",
    ],
    ["a key becomes required", key(string), needed(string), "request"],
    ["a key becomes optional", needed(string), key(string), "reply"],
    ["a key is renamed", key(string), object({ other: string }), "request reply"],
    [
      "a former name is listed",
      key(string),
      object({ other: { ...string, "x-former-names": ["the_key"] } }),
      "reply",
    ],
    ["a key changes its case", key(string), object({ theKey: string }), "request reply"],
    ["a value comes", fixed("a", "b"), fixed("a", "b", "c"), "reply"],
    ["a value goes", fixed("a", "b", "c"), fixed("a", "b"), "request"],
    [
      "a member comes that reads as one whose keys all have defaults",
      { anyOf: [key({ ...string, default: "ok" }), integer] },
      { anyOf: [Job, key({ ...string, default: "ok" }), integer] },
      "reply",
    ],
    ["null comes", needed(string), needed(nullable(string)), "reply"],
    ["null comes to an optional key", key(string), key(nullable(string)), "reply"],
    ["null goes", key(nullable(string)), key(string), "request"],
    ["a bound comes", needed(string), needed({ ...string, maxLength: 9 }), "request"],
    ["a bound goes", needed({ ...string, maxLength: 9 }), needed(string), "reply"],
    ["fractions come", needed(integer), needed(number), "reply"],
    ["a type changes", needed(integer), needed(string), "request reply"],
    ["an object becomes any value", needed(Job), needed({}), "reply"],
    ["a default comes", key(string), key({ ...string, default: "a" }), ""],
    ["an object closes", Job, closed(Job), "request"],
    ["an object opens", closed(Job), Job, "reply"],
    ["a required key becomes readOnly", needed(string), needed({ ...string, readOnly: true }), ""],
    [
      "a required key becomes writeOnly",
      needed(string),
      needed({ ...string, writeOnly: true }),
      "reply",
    ],
    [
      "a required key is no longer readOnly",
      needed({ ...string, readOnly: true }),
      needed(string),
      "request",
    ],
    [
      "a required readOnly key comes",
      Job,
      object({ id: string, at: { ...string, readOnly: true } }, "id", "at"),
      "",
    ],
  ])("%s", (_name, before, after, places) => {
    expect(brokenPlaces(before, after).join(" ")).toBe(places);
  });

  it.each([
    ["a value comes", fixed("a", "b"), fixed("a", "b", "c"), ""],
    ["any string comes", fixed("a", "b"), needed(string), ""],
    ["a value goes", fixed("a", "b", "c"), fixed("a", "b"), "request"],
    ["a constant gains a value", fixed("a"), fixed("a", "b"), "reply"],
    ["a fraction comes", fixed(1, 2), fixed(1, 2, 2.5), "reply"],
  ])("with open enums, %s", (_name, before, after, places) => {
    expect(brokenPlaces(before, after, { openEnums: true }).join(" ")).toBe(places);
  });

  it("is reported once, with the operations that it reaches", () => {
    const using = (Job, Note) =>
      post({ responses: { 200: content(component("Job")) } }, { Job, Note });
    const after = using(object({ id: string, cost: number }, "cost"), integer);
    const changes = diff(using(Job, string), after);
    expect(formatReport(changes, modelOfDocument(after), true).split("\n")).toEqual([
      "api/Job (in POST /jobs)",
      "  id: was required, is now optional",
      "    breaks forward, source [field-made-optional]",
      "  cost: the required field is added",
      "    breaks nothing [required-field-added]",
      "",
      "api/Note (in no operation)",
      "  was a string, is now an integer",
      "    breaks backward, forward, source [type-changed]",
      "",
      "3 changes. Breaks: 1 backward, 2 forward, 2 source.",
      "1 breaks a deployed client.",
    ]);
  });
});
