import { describe, expect, it } from "vitest";
import { tool, user } from "#test/conversations";
import { FORMATS } from "#test/replies";
import { translateRequest } from "../../index.js";

const CLAUDE = ["anthropic", "claude-sonnet-4-5"];
const string = { type: "string" };
const object = (properties, more) => ({ type: "object", properties, ...more });
const closed = (properties) => object(properties, { additionalProperties: false });
const strict = (parameters, name = "look") => ({ ...tool(name, parameters), strict: true });
const note = (keywords) => `Must also match this JSON Schema: ${JSON.stringify(keywords)}`;

/** What the format reads back, with the losses. The input must stay as it was. */
function send([format, model], tools, options = {}) {
  const before = JSON.stringify([tools, options]);
  const { toRequest, fromRequest } = FORMATS[format];
  const { value, losses } = toRequest({ tools, messages: [user("Hi")] }, { model, ...options });
  expect(JSON.stringify([tools, options])).toBe(before);
  const read = fromRequest(value, { model });
  return {
    tools: read.value.tools,
    schema: read.value.tools[0]?.parameters,
    reply: read.options.responseFormat?.schema,
    lost: losses.map(({ code, path }) => `${code} ${path.join(".")}`),
  };
}

describe("a union at the root of a tool's schema", () => {
  const read = object({ op: { const: "read" }, path: string }, { required: ["op", "path"] });
  const list = object({ op: { const: "list" }, depth: { type: "integer" } }, { required: ["op"] });
  const oneOf = [read, list];

  it.each([
    CLAUDE,
    ["bedrock", "us.anthropic.claude-opus-4-7"],
    ["openai-chat", "gpt-5"],
    ["openai-responses", "gpt-4.1"],
  ])("becomes one object in %s for %s", (...route) => {
    const { schema, lost } = send(route, [tool("look", { oneOf, description: "A step." })]);
    expect(schema).toEqual({
      type: "object",
      description: `A step.\n\n${note({ oneOf })}`,
      properties: {
        op: { anyOf: [{ const: "read" }, { const: "list" }] },
        path: string,
        depth: { type: "integer" },
      },
      required: ["op"],
    });
    expect(lost).toEqual(["rewritten tools.0.parameters.oneOf"]);
  });

  it.each([
    ["openai-responses", "gpt-5"],
    ["openai-chat", "mystery-1"],
    ["gemini", "gemini-2.5-pro"],
  ])("stays in %s for %s", (...route) => {
    const parameters = object({}, { oneOf });
    expect(send(route, [tool("look", parameters)])).toMatchObject({ schema: parameters, lost: [] });
  });

  it("requires what any branch of an allOf does, through references that may be recursive", () => {
    const $defs = { read, loop: { anyOf: [{ $ref: "#/$defs/loop" }, list] } };
    const allOf = [{ $ref: "#/$defs/read" }, { $ref: "#/$defs/loop" }, { $ref: "#/missing/x" }];
    const { schema } = send(CLAUDE, [tool("look", object({ op: string }, { $defs, allOf }))]);
    expect(schema.properties).toEqual({ op: string, path: string, depth: { type: "integer" } });
    expect(schema.required).toEqual(["op", "path"]);
  });

  it.each([false, true])("keeps the target of a reference into a branch, strict: %s", (strict) => {
    const to = { $ref: "#/oneOf/0/properties/path" };
    const oneOf = [read, object({ to, other: { not: to } })];
    const { schema } = send(CLAUDE, [{ ...tool("look", { oneOf }), strict }]);
    const target = ({ $ref }) =>
      $ref
        .split("/")
        .slice(1)
        .reduce((value, step) => value[step], schema);
    expect(target(schema.properties.to)).toEqual(string);
    if (!strict) expect(target(schema.properties.other.not)).toEqual(string);
  });

  it("follows a reference with escapes", () => {
    const $defs = { "Op<read>": read, "op/list": list };
    const anyOf = ["Op%3Cread%3E", "op~1list", "100%"].map((name) => ({ $ref: `#/$defs/${name}` }));
    const { schema } = send(CLAUDE, [tool("look", { anyOf, $defs })]);
    expect(Object.keys(schema.properties)).toEqual(["op", "path", "depth"]);
  });

  it("is an object for the client's own model too", () => {
    const tools = [{ name: "look", input_schema: { oneOf } }];
    const body = { model: CLAUDE[1], messages: [{ role: "user", content: "Hi" }], tools };
    const { value } = translateRequest(body, { from: "anthropic", to: "anthropic" });
    expect(value.tools[0].input_schema.type).toBe("object");
  });
});

describe("a schema that Claude enforces", () => {
  const given = object({
    minimum: { type: "integer", minimum: 1 },
    tags: { type: "array", minItems: 1, items: { oneOf: [{ ...string, format: "uuid" }] } },
  });
  const sent = closed({
    minimum: { type: "integer", description: note({ minimum: 1 }) },
    tags: { type: "array", minItems: 1, items: { anyOf: [{ ...string, format: "uuid" }] } },
  });

  it("is closed and has its bounds in the description, for a strict tool and any reply", () => {
    const responseFormat = { type: "json", schema: given };
    const answer = send(CLAUDE, [strict(given), tool("lax", given)], { responseFormat });
    expect([answer.schema, answer.tools[1].parameters, answer.reply]).toEqual([sent, given, sent]);
    expect(answer.lost).toContain("dropped_setting tools.0.parameters.properties.minimum.minimum");
  });

  it("is not strict if it needs further keys", () => {
    const map = closed({ env: { type: "object", additionalProperties: string } });
    const { tools, schema, lost } = send(CLAUDE, [strict(map)]);
    expect([tools[0].strict, schema, lost]).toEqual([
      undefined,
      map,
      ["dropped_setting tools.0.strict"],
    ]);
  });

  it.each([
    { allOf: [object({ a: string }), object({ b: string })] },
    object({ a: string }, { anyOf: [object({ b: string }), object({ c: string })] }),
    object({ a: string }, { $ref: "#" }),
  ])("is not closed where no value would fit (%#)", (item) => {
    const both = object({ item });
    const answer = send(CLAUDE, [strict(both)], { responseFormat: { type: "json", schema: both } });
    expect([answer.tools[0].strict, answer.schema, answer.reply]).toEqual([undefined, both, both]);
    expect(answer.lost).toContain("warning options.responseFormat.schema.properties.item");
  });

  it("is strict in the first twenty tools", () => {
    const tools = Array.from({ length: 21 }, (_, at) => strict(closed({}), `t${at}`));
    expect(send(CLAUDE, tools).lost).toEqual(["dropped_setting tools.20.strict"]);
  });

  it("is a loss for a model that enforces none", () => {
    const responseFormat = { type: "json", schema: sent };
    const { lost } = send(["anthropic", "claude-sonnet-4-0"], [strict(sent)], { responseFormat });
    expect(lost).toEqual([
      "dropped_setting tools.0.strict",
      "dropped_setting options.responseFormat",
    ]);
  });
});

it.each(["openai-chat", "openai-responses"])(
  "%s gets lists and patterns that it takes",
  (format) => {
    const pattern = "^\\p{L}+$";
    const word = { ...string, pattern: "^(?<!x)\\w+$" };
    const given = object({ ids: { type: ["array", "null"] }, name: { ...string, pattern }, word });
    expect(send([format, "gpt-5"], [tool("look", given)]).schema.properties).toEqual({
      ids: { type: ["array", "null"], items: {} },
      name: { ...string, description: note({ pattern }) },
      word,
    });
  },
);

it("OpenAI's reply schema is not closed where no value would fit", () => {
  const needs = (key, value = string) => object({ [key]: value }, { required: [key] });
  const schema = needs("item", { ...needs("a"), anyOf: [needs("b"), needs("c")] });
  const responseFormat = { type: "json", schema, strict: true };
  const { reply, lost } = send(["openai-chat", "gpt-5"], [], { responseFormat });
  expect([reply, lost]).toEqual([schema, ["dropped_setting options.responseFormat.strict"]]);
});

it("OpenAI does not enforce a schema with oneOf", () => {
  const given = { ...closed({ a: { oneOf: [string] } }), required: ["a"] };
  const { tools, lost } = send(["openai-chat", "gpt-5"], [strict(given)]);
  expect([tools[0].strict, lost[0]]).toEqual([false, "dropped_setting tools.0.strict"]);
});
