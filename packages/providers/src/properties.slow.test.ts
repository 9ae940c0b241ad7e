import { lintContext } from "@turnwire/core";
import { ValidationError } from "@turnwire/validators";
import { AssistantMessageSchema, ContextSchema } from "@turnwire/validators/chat";
import { LLMOutputSchema } from "@turnwire/validators/output";
import fc from "fast-check";
import { afterEach, describe, expect, it } from "vitest";
import { call, image, result, system, text, thinking, tool, user } from "#test/conversations";
import { assemble, blocksOf, FORMATS, frozen } from "#test/replies";
import { brokenRules } from "#test/rules";
import { runs } from "#test/runs";
import { geminiChunk, SAMPLES } from "#test/samples";

const RUNS = runs(120);
const PROTOTYPES = [Object.prototype, Array.prototype, Function.prototype];
const keysBefore = PROTOTYPES.map(Reflect.ownKeys);

afterEach(() => expect(PROTOTYPES.map(Reflect.ownKeys)).toEqual(keysBefore));

const odd = fc.oneof(
  fc.constantFrom(
    undefined,
    null,
    -1,
    0.5,
    1e9,
    1e300,
    true,
    "",
    "__proto__",
    "constructor",
    [],
    [null],
    {},
  ),
  fc.constantFrom("text", "thinking", "reasoning", "message", "tool_use", "function_call", "error"),
  fc.constant(JSON.parse('{"__proto__":{"polluted":true}}')),
  fc.jsonValue({ maxDepth: 2 }),
);

/** `value` with up to three of its parts, at any depth, replaced by something odd. */
const mistyped = (value) =>
  fc.array(fc.tuple(fc.nat(), odd), { maxLength: 3 }).map((edits) => {
    const copy = JSON.parse(JSON.stringify(value));
    const places = [];
    JSON.stringify(copy, function (key, part) {
      if (key) places.push([this, key]);
      return part;
    });
    for (const [at, part] of places.length > 0 ? edits : []) {
      const [parent, key] = places[at % places.length];
      parent[key] = part;
    }
    return frozen(copy);
  });

function expectValidOrOwnError(schema, read) {
  let value: unknown;
  try {
    ({ value } = read());
  } catch (error) {
    if (error instanceof ValidationError) return;
    throw error;
  }
  expect(schema.is(value)).toBe(true);
}

const partial = (...partialArgs) =>
  geminiChunk([{ functionCall: { partialArgs, willContinue: true } }]);
const PARTIAL_CALL = [
  geminiChunk([{ functionCall: { name: "plan", willContinue: true } }]),
  partial(
    { jsonPath: "$.steps[0].title", stringValue: "Pa" },
    { jsonPath: "$.steps[1]", numberValue: 2 },
  ),
  partial({ jsonPath: "$.__proto__.polluted", boolValue: true }),
  partial({ jsonPath: "$.constructor.prototype.polluted", nullValue: null }),
];

describe.each(Object.keys(FORMATS))("the readers of %s", (name) => {
  const { fromResponse, fromStream, fromRequest, toRequest, toLLMOutput } = FORMATS[name];
  const { response, error } = SAMPLES[name];
  const events = [...(name === "gemini" ? PARTIAL_CALL : []), ...SAMPLES[name].events];
  const disordered = fc.oneof(
    fc.constant(events),
    fc.subarray([...events, error]),
    fc.shuffledSubarray([...events, ...events, error]),
  );

  // The assembler would throw StreamError if the deltas were out of order, so none is allowed.
  it("give well-ordered deltas or ValidationError, however events are dropped, moved or mistyped", () => {
    const property = fc.property(disordered.chain(mistyped), (stream) => {
      expectValidOrOwnError(AssistantMessageSchema, () => assemble(fromStream, stream));
    });
    fc.assert(property, RUNS);
  });

  it("give a message or ValidationError for any response", () => {
    const property = fc.property(fc.oneof(mistyped(response), odd), (body) => {
      expectValidOrOwnError(AssistantMessageSchema, () => fromResponse(body));
    });
    fc.assert(property, RUNS);
  });

  it("give a Context or ValidationError for any request", () => {
    const reply = fromResponse(response).value;
    const answer = result(blocksOf(reply, "toolCall")[0].id, [text("ok"), image()]);
    const context = {
      systemPrompt: "Hi",
      tools: [tool()],
      messages: [user([image()]), reply, answer],
    };
    const request = toRequest(context, { model: "thinker" }).value;
    const property = fc.property(fc.oneof(mistyped(request), odd), (body) => {
      expectValidOrOwnError(ContextSchema, () => fromRequest(body));
    });
    fc.assert(property, RUNS);
  });

  it("take a whole reply with more blocks than a stream may have", () => {
    const widen = (_, part) =>
      Array.isArray(part) &&
      part.some((each) => each.function || each.functionCall || each.toolUse || each.name)
        ? Array(10_001).fill(part.at(-1))
        : part;
    const { value } = fromResponse(JSON.parse(JSON.stringify(response), widen));
    expect(blocksOf(value, "toolCall")).toHaveLength(10_001);
    const request = toRequest(
      { messages: [user("Hi"), value] },
      { model: "thinker", repair: false },
    ).value;
    expect(blocksOf(fromRequest(request).value.messages[1], "toolCall")).toHaveLength(10_001);
  });

  if (!toLLMOutput) return;
  it("give an output or one of the library's errors for any stream", () => {
    const property = fc.property(disordered.chain(mistyped), (stream) => {
      try {
        expect(LLMOutputSchema.is(toLLMOutput(stream).value)).toBe(true);
      } catch (thrown) {
        if (!/^(Validation|IncompleteToolCall|CompletionTooLong)Error$/.test(thrown.name))
          throw thrown;
      }
    });
    fc.assert(property, RUNS);
  });
});

const id = fc.constantFrom(
  "a",
  "a",
  "b",
  "",
  " ",
  "a|fc_1",
  "a|fc_2",
  "a.b",
  "a_b",
  "é",
  "x".repeat(70),
  `${"x".repeat(70)}y`,
  "\ud800",
);
const name = fc.constantFrom("look", "look.up", "look_up", "", "9 lives", "n".repeat(200));
const words = fc.constantFrom("Hello", "Hello ", "", " \n", "\ud83d").map((each) => text(each));
const parts = fc.array(
  fc.oneof(words, fc.constantFrom("image/png", "image/gif", "image/JPG", "text/csv").map(image)),
  { maxLength: 3 },
);
const ownReplies = Object.entries(SAMPLES).map(
  ([format, { response }]) => FORMATS[format].fromResponse(response).value,
);
const reply = fc.constantFrom(...ownReplies).chain((own) => {
  const block = fc.oneof(
    words,
    fc.constantFrom(
      ...own.content,
      thinking("Hm"),
      thinking(""),
      thinking("", undefined, { redacted: true }),
    ),
    fc.tuple(id, name).map((pair) => call(...pair)),
  );
  return fc.array(block, { maxLength: 4 }).map((content) => ({ ...own, content }));
});
const messy = fc.record({
  tools: fc.array(
    name.map((each) => tool(each, { description: "\ud800" })),
    { maxLength: 3 },
  ),
  messages: fc.array(
    fc.oneof(
      parts.map(user),
      reply,
      fc.tuple(id, parts, fc.record({ isError: fc.boolean() })).map((each) => result(...each)),
      words.map((each) => system([each])),
    ),
    { maxLength: 8 },
  ),
});

it.each([
  ...Object.keys(FORMATS).map((format) => [format, { model: "thinker" }]),
  ["gemini", { model: "gemini-2.5-flash" }],
  ["openai-chat", { model: "thinker", provider: "mistral" }],
])(
  "toRequest for %s %j meets the rules from any messy history, the same each time",
  (format, options) => {
    const { toRequest, fromRequest } = FORMATS[format];
    const property = fc.property(messy, (context) => {
      const converted = toRequest(frozen(context), options);
      expect(brokenRules(format, converted.value, options)).toEqual([]);
      expect(toRequest(context, options)).toEqual(converted);
      expect(lintContext(fromRequest(converted.value).value)).toEqual([]);
    });
    fc.assert(property, RUNS);
  },
);
