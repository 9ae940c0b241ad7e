import { CompletionTooLongError } from "@turnwire/core";
import { expect, it } from "vitest";
import { chatChunk } from "#test/samples";
import { toLLMOutput } from "./index.js";

const yes = { token: "Yes", logprob: -0.1, bytes: [89, 101, 115] };
const no = { token: "No", logprob: -2.4 };
const usage = {
  prompt_tokens: 9,
  completion_tokens: 4,
  prompt_tokens_details: { cached_tokens: 5 },
};
const look = { id: "a", function: { name: "look", arguments: '{"user_id":1}' } };
const CHOICES = [
  [
    { content: "Yes", reasoning_content: "Hm" },
    "stop",
    { content: [{ ...yes, top_logprobs: [yes, { ...no, bytes: null }] }] },
  ],
  [{ tool_calls: [look] }, "tool_calls"],
  [{ refusal: "No" }, "stop", { refusal: [{ ...no, top_logprobs: [] }] }],
  [{ content: "Ye" }, "length"],
  [{}, "content_filter"],
];
const response = {
  model: "thinker-2026-01-15",
  choices: CHOICES.map(([message, finish_reason, logprobs], index) => ({
    index,
    message,
    finish_reason,
    logprobs,
  })),
  usage,
};
const chunks = [
  ...CHOICES.map(([delta, , logprobs], index) => chatChunk(delta, { index, logprobs })).reverse(),
  ...CHOICES.map(([, finish_reason], index) => chatChunk({}, { index, finish_reason })),
  { choices: [], usage },
];

it("reads every choice, with log probabilities and finish reasons", () => {
  const warnings = [];
  expect(toLLMOutput(response, { onWarning: (warning) => warnings.push(warning) })).toEqual({
    value: {
      model: "thinker-2026-01-15",
      completions: [
        {
          text: "Yes",
          reasoningTokens: "Hm",
          toolCalls: [],
          finishReason: "stop",
          topLogprobs: [[yes, no]],
        },
        {
          toolCalls: [{ id: "a", function: "look", type: "function", arguments: { user_id: 1 } }],
          finishReason: "tool_calls",
        },
        { text: "No", toolCalls: [], finishReason: "refusal", topLogprobs: [[no]] },
        { text: "Ye", toolCalls: [], finishReason: "length" },
        { toolCalls: [], finishReason: "content_filter" },
      ],
      errors: [],
      usage: { input: 4, output: 4, cacheRead: 5, cacheWrite: 0 },
    },
    losses: [],
  });
  expect(warnings).toHaveLength(1);
});

it("reads the same from a stream, sync or async", async () => {
  expect(toLLMOutput(chunks)).toEqual(toLLMOutput(response));
  expect(await toLLMOutput(ReadableStream.from(chunks))).toEqual(toLLMOutput(response));
});

it("records an error, and marks the choices that it cut off", () => {
  const { value, losses } = toLLMOutput([
    ...chunks.slice(0, 6),
    { error: { message: "Rate limit reached" } },
  ]);
  expect(value.errors).toEqual(["rate_limit"]);
  expect(value.completions[3]).toMatchObject({ text: "Ye", finishReason: "error" });
  expect(losses[0].reason).toContain("Rate limit reached");
  expect(toLLMOutput(chunks.slice(0, 6)).value.errors).toEqual(["other"]);
});

it("finishes as finalizeLLMOutputPartial does", () => {
  const broken = { tool_calls: [{ id: "a", function: { name: "look", arguments: "{" } }] };
  const [{ toolCalls }] = toLLMOutput({ choices: [{ message: broken }] }).value.completions;
  expect(toolCalls[0].arguments).toEqual({ __parse_error_raw_args: "{" });
  expect(() => toLLMOutput([chatChunk({}, { finish_reason: "length" })])).toThrow(
    CompletionTooLongError,
  );
  expect(() => toLLMOutput({ output: [] })).toThrow("another format");
});
