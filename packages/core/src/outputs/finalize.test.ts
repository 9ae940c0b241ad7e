import { toJson } from "@turnwire/validators";
import { LLMOutputPartialSchema, LLMOutputSchema } from "@turnwire/validators/output";
import { describe, expect, test, vi } from "vitest";
import { corpusRecords, noCorpus } from "#support/corpus";
import { frozen } from "#test/messages";
import { CompletionTooLongError } from "./errors.js";
import { finalizeLLMOutputPartial, IncompleteToolCallError } from "./finalize.js";
import { outputToMessages } from "./output-to-messages.js";

const slot = (argumentsRaw, more = {}) => ({
  id: "a",
  function: "f",
  argumentsRaw,
  type: "function",
  ...more,
});
const finalize = (completions, onWarning?) =>
  finalizeLLMOutputPartial({ model: "m", completions }, { onWarning });
const callOf = (raw) => finalize([{ toolCalls: [slot(raw)] }]).completions[0].toolCalls[0];

test("parses arguments, skips null slots, and keeps everything else", () => {
  const completion = { text: "hi", topLogprobs: [[{ token: "hi", logprob: -1 }]], vendor_key: 1 };
  const rest = {
    model: "m",
    errors: ["rate_limit"],
    usage: { input: 1 },
    duration: 2,
    fromCache: true,
  };
  const toolCalls = [null, slot('{"file_path":1}', { index: 1 })];
  expect(
    finalizeLLMOutputPartial(frozen({ ...rest, completions: [{ ...completion, toolCalls }] })),
  ).toStrictEqual({
    ...rest,
    completions: [
      {
        ...completion,
        toolCalls: [
          { id: "a", function: "f", type: "function", index: 1, arguments: { file_path: 1 } },
        ],
      },
    ],
  });
});

test("reads a partial output as Python writes it", () => {
  const call = { id: "a", function: "f", type: "function" };
  const completion = { text: null, tool_calls: [{ ...call, arguments_raw: '{"file_path":1}' }] };
  expect(finalize([{ ...completion, finish_reason: "tool_calls" }]).completions).toStrictEqual([
    { toolCalls: [{ ...call, arguments: { file_path: 1 } }], finishReason: "tool_calls" },
  ]);
  expect(() => finalize([{ finish_reason: "length" }])).toThrow(CompletionTooLongError);
});

test("fills the defaults", () => {
  expect(finalizeLLMOutputPartial({ model: "m" })).toStrictEqual(
    LLMOutputSchema.parse({ model: "m" }),
  );
  expect(finalize([{}]).completions).toStrictEqual([{ toolCalls: [] }]);
});

test.each([null, "", " ", "null", '"{}"'])("reads the arguments %j as none", (raw) => {
  expect(callOf(raw)).toStrictEqual({ id: "a", function: "f", type: "function", arguments: {} });
});

test.each([
  ["cut short", '{"city": "Zü', /JSON/],
  ["a list", "[1]", /got a list/],
  ["a string", '"Brest"', /got "Brest"/],
  ["too deep", `${'{"a":'.repeat(20_000)}1${"}".repeat(20_000)}`, /limit of 500 levels/],
])("keeps arguments that are %s as text, with the cause", (_name, raw, cause) => {
  expect(callOf(raw).arguments).toEqual({ __parse_error_raw_args: raw });
  expect(callOf(raw).parseError).toMatch(cause);
});

test("__proto__ in arguments is a key", () => {
  expect(Object.keys(callOf('{"__proto__":{"a":1}}').arguments)).toEqual(["__proto__"]);
});

test.each([
  [{ id: null, function: null }, "id"],
  [{ function: null }, "function"],
  [{ id: undefined }, "id"],
])("refuses a call with %j before it looks at truncation", (lack, missing) => {
  const run = () => finalize([{ finishReason: "length" }, { toolCalls: [null, slot("{}", lack)] }]);
  expect(run).toThrow(IncompleteToolCallError);
  expect(run).toThrow(
    expect.objectContaining({
      missing,
      message: `completions[1].toolCalls[1]: the tool call's ${missing} never arrived`,
    }),
  );
});

test("throws, and does not warn, if the first completion is cut off with no text", () => {
  const onWarning = vi.fn();
  const completions = [{ text: "", finishReason: "length", toolCalls: [slot("{}")] }];
  expect(() => finalize(completions, onWarning)).toThrow(CompletionTooLongError);
  expect(onWarning).not.toHaveBeenCalled();
});

test("warns once for each completion that is cut off", () => {
  const onWarning = vi.fn();
  finalize(
    [{ text: " ", finishReason: "length" }, { finishReason: "stop" }, { finishReason: "length" }],
    onWarning,
  );
  expect(onWarning.mock.calls.map(([message]) => message.split(":")[0])).toEqual([
    "completions[0]",
    "completions[2]",
  ]);
});

describe.skipIf(noCorpus)("agrees with Docent", () => {
  const THROWN = {
    missing_id: { missing: "id" },
    missing_function: { missing: "function" },
    completion_too_long: { errorTypeId: "completion_too_long" },
  };
  // The wording of a parse error is Python's.
  const reworded = (output) =>
    JSON.parse(JSON.stringify(output, (key, value) => (key === "parseError" ? "any" : value)));

  test.each(corpusRecords("conformance/finalize.jsonl"))("case %#", (record) => {
    const onWarning = vi.fn();
    const run = () =>
      finalizeLLMOutputPartial(LLMOutputPartialSchema.parse(record.partial), { onWarning });
    if (record.throws) return expect(run).toThrow(expect.objectContaining(THROWN[record.throws]));
    expect(reworded(run())).toEqual(reworded(LLMOutputSchema.parse(record.output)));
    expect(onWarning).toHaveBeenCalledTimes(record.warnings);
  });
});

test("warns of a number that it had to round, and keeps its digits for whoever writes it", () => {
  const toolCalls = [
    { id: "a", function: "f", type: "function", argumentsRaw: '{"n":9007199254740993}' },
  ];
  const warnings = [];
  const output = finalizeLLMOutputPartial(
    { model: "m", completions: [{ toolCalls }] },
    { onWarning: (text) => warnings.push(text) },
  );
  expect(warnings).toEqual(["completions[0].toolCalls[0]: a number in the arguments was rounded"]);
  expect(toJson(LLMOutputSchema, output, { case: "snake" })).toContain('{"n":9007199254740993}');
  expect(outputToMessages(output).value[0].content[0].argumentsText).toBe('{"n":9007199254740993}');
});
