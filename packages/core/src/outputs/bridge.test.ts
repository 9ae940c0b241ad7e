import { AssistantMessageSchema } from "@turnwire/validators/chat";
import { formatPath } from "@turnwire/validators/internal";
import { LLMOutputSchema } from "@turnwire/validators/output";
import { describe, expect, test } from "vitest";
import { corpusRecords, noCorpus } from "#support/corpus";
import { call, frozen, text } from "#test/messages";
import { messageToOutput } from "./message-to-output.js";
import { outputToMessages } from "./output-to-messages.js";
import { FINISH_REASONS, STOP_REASONS } from "./stop-reasons.js";

const toOutput = (fields) => messageToOutput(frozen(AssistantMessageSchema.parse(fields)));
const toMessages = (fields) =>
  outputToMessages(frozen(LLMOutputSchema.parse({ model: "m", ...fields })));
const lost = ({ losses }) => losses.map(({ path }) => formatPath(path));
const thinking = (words, more = {}) => ({ type: "thinking", thinking: words, ...more });

test("what both families can hold goes both ways with no loss", () => {
  const counts = { input: 1, output: 2, cacheRead: 3, cacheWrite: 4 };
  const message = AssistantMessageSchema.parse({
    model: "m",
    content: [
      thinking("hm"),
      text("hi"),
      call("a", { arguments: { a_b: 1 }, argumentsError: "cut" }),
    ],
    usage: { ...counts, totalTokens: 10 },
    stopReason: "toolUse",
    durationMs: 1500,
  });
  const toolCalls = [
    { id: "a", function: "search", arguments: { a_b: 1 }, type: "function", parseError: "cut" },
  ];
  const output = {
    model: "m",
    completions: [{ reasoningTokens: "hm", text: "hi", toolCalls, finishReason: "tool_calls" }],
    errors: [],
    usage: counts,
    duration: 1.5,
  };
  expect(messageToOutput(message)).toStrictEqual({ value: output, losses: [] });
  expect(outputToMessages(output)).toStrictEqual({ value: [message], losses: [] });
});

describe("messageToOutput", () => {
  test("names each key that an output cannot hold", () => {
    const converted = toOutput({
      content: [
        thinking("a", { thinkingSignature: "s" }),
        thinking("[redacted]", { redacted: true }),
        { ...text("b"), textSignature: "s" },
        call("c", { thoughtSignature: "s" }),
      ],
      usage: { input: 1, totalTokens: 7, reasoning: 1, cost: { total: 0.1 } },
      provider: "p",
      timestamp: 5,
      responseId: "r",
      rawStopReason: "constructor",
      vendor_key: null,
    });
    expect(converted.value.completions[0].reasoningTokens).toBe("a");
    expect(lost(converted).sort()).toEqual([
      "content[0].thinkingSignature",
      "content[1]",
      "content[2].textSignature",
      "content[3].thoughtSignature",
      "provider",
      "rawStopReason",
      "responseId",
      "timestamp",
      "usage.cost",
      "usage.reasoning",
      "usage.totalTokens",
      "vendor_key",
    ]);
  });

  test("joins blocks, and names those that lose their place", () => {
    const converted = toOutput({ content: [text("a"), thinking("b"), call("c"), text("d")] });
    expect(converted.value.completions[0]).toMatchObject({ text: "ad", reasoningTokens: "b" });
    expect(lost(converted)).toEqual(["content[1]", "content[3]"]);
  });

  test.each(Object.keys(FINISH_REASONS))(
    "the stop reason %s comes back, or is a loss",
    (stopReason) => {
      const converted = toOutput({ stopReason });
      const [back] = outputToMessages(converted.value).value;
      expect(lost(converted)).toEqual(back.stopReason === stopReason ? [] : ["stopReason"]);
      expect(converted.value.errors).toEqual(
        ["error", "aborted"].includes(stopReason) ? ["other"] : [],
      );
    },
  );
});

describe("outputToMessages", () => {
  test.each(Object.keys(STOP_REASONS))("the finish reason %s comes back", (finishReason) => {
    const [message] = toMessages({ completions: [{ finishReason }] }).value;
    expect(messageToOutput(message).value.completions).toEqual([{ finishReason }]);
  });

  test("gives a message per completion, counts usage once, and names what is left", () => {
    const view = { format: "text", content: "v" };
    const converted = toMessages({
      completions: [
        { topLogprobs: [] },
        { toolCalls: [{ id: "a", function: "f", arguments: {}, view }] },
      ],
      usage: { input: 5, audio: 1 },
      errors: ["rate_limit"],
      fromCache: true,
    });
    expect(converted.value.map((m) => [m.usage.input, m.stopReason])).toEqual([
      [5, "stop"],
      [0, "toolUse"],
    ]);
    expect(lost(converted)).toEqual([
      "completions[0].topLogprobs",
      "completions[1].toolCalls[0].view",
      "usage.audio",
      "errors",
      "fromCache",
    ]);
  });

  test("puts error ids on the message that failed", () => {
    const converted = toMessages({ completions: [{ finishReason: "error" }], errors: ["a", "b"] });
    expect(converted).toMatchObject({ value: [{ errorMessage: "a, b" }], losses: [] });
  });

  test("with no completion, all else is a loss", () => {
    const converted = toMessages({ usage: { input: 5 }, errors: ["no_response"] });
    expect(converted.value).toEqual([]);
    expect(lost(converted)).toEqual(["model", "usage.input", "errors"]);
  });
});

test.skipIf(noCorpus)("real replies become valid outputs, and valid messages again", () => {
  const replies = corpusRecords("pi/messages.jsonl").filter(({ role }) => role === "assistant");
  const said = ({ content }) => content.map((block) => block.text ?? "").join("");
  expect(replies.length).toBeGreaterThan(0);
  for (const reply of replies) {
    const { value } = toOutput(reply);
    const [back] = outputToMessages(value).value;
    expect([LLMOutputSchema.is(value), AssistantMessageSchema.is(back)]).toEqual([true, true]);
    expect(said(back)).toBe(said(reply));
  }
});

test("files, citations and exact numbers are losses, each with its code, in either spelling", () => {
  const message = AssistantMessageSchema.parse({
    content: [
      { type: "text", text: "a", citations: [{}] },
      { type: "toolCall", id: "c", name: "f", arguments: {}, argumentsText: "{}" },
      { type: "file", url: "https://example.com/a.png" },
    ],
    usage: { cacheRead: 2, serviceTier: "flex" },
  });
  const { value, losses } = messageToOutput(message);
  expect(losses.map(({ code, path }) => `${code} ${path.join(".")}`)).toEqual([
    "dropped_metadata content.0.citations",
    "dropped_content content.1.argumentsText",
    "dropped_content content.2",
    "dropped_metadata usage.serviceTier",
  ]);
  expect(messageToOutput(AssistantMessageSchema.toSnakeCase(message))).toEqual({ value, losses });
  expect(outputToMessages(LLMOutputSchema.toSnakeCase(value))).toEqual(outputToMessages(value));
});
