import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { arbitraryOf } from "#support/arbitrary";
import { everyType, schemaOf } from "#support/families";
import { damaged } from "#support/parse-properties";
import { compactParser } from "./parser.js";

const parserOf = (schema) => compactParser(schema["~codec"].outline);

function outcome(parse, input) {
  try {
    return { data: parse(input) };
  } catch (error) {
    if (!error.issues) throw error;
    // The compact parser goes through the keys in the order of the input, not of the schema.
    return { issues: error.issues.toSorted((a, b) => a.message.localeCompare(b.message)) };
  }
}

describe.each(everyType.filter(({ type }) => type.family.name === "chat"))(
  "$id",
  ({ type, schema }) => {
    test("parses as its generated validator does, in both spellings and when damaged", () => {
      const parse = parserOf(schema);
      const valid = arbitraryOf(type.definition);
      const inputs = fc.oneof(
        valid,
        valid.map(schema.toSnakeCase),
        valid.map((value) => schema.parse(value)),
        damaged(type, schema),
      );
      const property = fc.property(inputs, (input) => {
        expect(outcome(parse, input)).toEqual(outcome(schema.parse, input));
      });
      fc.assert(property, { seed: 1, numRuns: 60 });
    });
  },
);

describe("what no JSON schema generates", () => {
  const schema = schemaOf("chat/Context");
  const reply = (keys) => ({ messages: [{ role: "assistant", ...keys }] });
  class Text {
    type = "text";
    get text() {
      return "from a getter";
    }
  }

  test.each([
    ["two spellings that agree", { systemPrompt: "a", system_prompt: "a" }],
    ["two spellings that differ", { systemPrompt: "a", system_prompt: "b" }],
    ["null beside the other spelling", { systemPrompt: null, system_prompt: "b" }],
    ["a null in a required key's other spelling", reply({ deferred: { model_id: null } })],
    ["keys that are undefined", reply({ usage: undefined, responseId: undefined })],
    ["a key named __proto__", JSON.parse('{"__proto__": {"tools": 1}}')],
    ["a getter on a prototype", reply({ content: [new Text()] })],
    [
      "a getter in snake_case",
      Object.create(Object.defineProperty({}, "system_prompt", { get: () => "Hi" })),
    ],
    ["inherited keys", reply({ content: [Object.create({ type: "text", text: "Hi" })] })],
    [
      "several faults",
      { tools: [{ name: 1 }, 2], system_prompt: 3, messages: [{ role: "tool" }, {}] },
    ],
    ["a missing key in snake_case", { system_prompt: "", messages: [{ role: "toolResult" }] }],
    ["a hole in a list", { messages: new Array(1) }],
    ["a list with a tag", { messages: [Object.assign([], { role: "assistant" })] }],
    ["a number that is not finite", reply({ durationMs: Number.NaN })],
  ])("%s", (_, input) => {
    expect(outcome(parserOf(schema), input)).toEqual(outcome(schema.parse, input));
  });

  test("only what must change is copied, and the input stays as it was", () => {
    const canonical = schema.parse(reply({ content: [{ type: "text", text: "Hi" }] }));
    expect(parserOf(schema)(canonical)).toBe(canonical);
    const input = { messages: canonical.messages, system_prompt: "Be brief." };
    expect(parserOf(schema)(input).messages).toBe(canonical.messages);
    expect(Object.keys(input)).toEqual(["messages", "system_prompt"]);
  });

  test("a secret is not shown, and the issues have their limit", () => {
    const options = schemaOf("chat/RequestOptions");
    for (const input of [{ api_key: 1234, headers: { a: 1234 } }, { headers: "a: 1234" }]) {
      expect(outcome(parserOf(options), input)).toEqual(outcome(options.parse, input));
    }
    const input = { stop: new Array(5000).fill(1) };
    expect(outcome(parserOf(options), input)).toEqual(outcome(options.parse, input));
  });

  test("it stops at the limit of issues", () => {
    const messages = new Array(1000).fill(1);
    Object.defineProperty(messages, 500, { get: () => expect.unreachable() });
    expect(outcome(parserOf(schema), { messages }).issues).toHaveLength(100);
  });

  test("an issue's path starts with the one given", () => {
    expect(() => parserOf(schema)({ tools: 1 }, [3])).toThrow("[3].tools: expected a list, got 1");
  });
});
