import { describe, expect, it } from "vitest";
import { assemble, blocksOf, FORMATS, pathsOf } from "#test/replies";
import { chatChunk, geminiChunk } from "#test/samples";
import { translateResponse, translateStream } from "./index.js";

const NAMES = Object.keys(FORMATS);
const chat = (message, finish_reason) => ({ choices: [{ message, finish_reason }] });
const claude = (content, stop_reason) => ({ type: "message", content, stop_reason });
const bedrock = (content, stopReason) => ({ output: { message: { content } }, stopReason });
const hello = [{ type: "text", text: "Hello" }];
const wipe = (text, index = 0) => ({
  index,
  id: `c${index}`,
  function: { name: "wipe", arguments: text },
});
const claudeEvents = (pieces, stop_reason) => [
  { type: "message_start", message: { id: "m" } },
  {
    type: "content_block_start",
    index: 0,
    content_block: { type: "tool_use", id: "c", name: "wipe", input: {} },
  },
  ...pieces.map((partial_json) => ({
    type: "content_block_delta",
    index: 0,
    delta: { type: "input_json_delta", partial_json },
  })),
  { type: "content_block_stop", index: 0 },
  { type: "message_delta", delta: { stop_reason } },
  { type: "message_stop" },
];

/** The calls of a reply that a client would run. */
const runnable = (reply) =>
  blocksOf(reply, "toolCall").filter(({ argumentsError }) => !argumentsError);

describe.each(NAMES)("a call that is not whole, toward %s", (to) => {
  const { fromResponse, fromStream } = FORMATS[to];
  const custom = { id: "c", type: "custom", custom: { name: "patch", input: "*** Begin" } };
  const item = {
    type: "custom_tool_call",
    call_id: "c",
    name: "patch",
    input: "*** Be",
    status: "incomplete",
  };

  it.each([
    chat({ tool_calls: [wipe('{"only":"tm')] }, "tool_calls"),
    chat({ tool_calls: [wipe('{"only":"tm')] }, "length"),
    chat({ tool_calls: [wipe("[1]")] }, "tool_calls"),
    chat({ tool_calls: [wipe("")] }, "length"),
    chat({ tool_calls: [custom] }, "length"),
    claude([{ type: "tool_use", id: "c", name: "wipe", input: { dry: false } }], "max_tokens"),
    bedrock([{ toolUse: { toolUseId: "c", name: "wipe", input: {} } }], "max_tokens"),
    { output: [item], status: "incomplete", incomplete_details: { reason: "max_output_tokens" } },
  ])("cannot be run from the response %j", (body) => {
    const { value, losses } = translateResponse(body, { to });
    expect(runnable(fromResponse(value).value)).toEqual([]);
    expect(losses).not.toEqual([]);
  });

  const finish = (finish_reason) => chatChunk({}, { finish_reason });
  const added = {
    type: "response.output_item.added",
    item: { type: "function_call", call_id: "c", name: "wipe" },
  };
  it.each([
    ["openai-chat", [chatChunk({ tool_calls: [wipe('{"only":"tm')] }), finish("tool_calls")]],
    [
      "openai-chat",
      [chatChunk({ tool_calls: [wipe('{"a":1,}'), wipe("{", 1)] }), finish("tool_calls")],
    ],
    ["openai-chat", [chatChunk({ tool_calls: [wipe("")] }), finish("length")]],
    ["openai-chat", [chatChunk({ tool_calls: [wipe('{"a":')] }), finish("content_filter")]],
    ["openai-chat", [chatChunk({ tool_calls: [wipe("")] })]],
    ["anthropic", claudeEvents(['{"only":"tm'], "max_tokens")],
    ["anthropic", claudeEvents([], "max_tokens")],
    ["openai-responses", [added, { type: "response.completed", response: {} }]],
    [
      "gemini",
      [
        geminiChunk([{ functionCall: { name: "wipe", willContinue: true } }], {
          finishReason: "MAX_TOKENS",
        }),
      ],
    ],
  ])("cannot be run from a stream of %s: %j", (from, source) => {
    const events = [...translateStream(source, { from, to })];
    const reply = assemble(fromStream, events).value;
    if (reply.stopReason !== "error") expect(runnable(reply)).toEqual([]);
    // These clients run a call as soon as its block stops, with whatever they can read of it.
    if (from !== to)
      expect(JSON.stringify(events)).not.toMatch(
        /content_block_stop|contentBlockStop|"functionCall"/,
      );
    expect(JSON.stringify(events)).not.toContain('"arguments":"{}"');
  });

  it("is told from one that takes no arguments", () => {
    const events = translateStream(claudeEvents([], "tool_use"), { from: "anthropic", to });
    expect(assemble(fromStream, events).value).toMatchObject({
      stopReason: "toolUse",
      content: [{ name: "wipe", arguments: {} }],
    });
  });
});

it("OpenAI's clients get a malformed call as the model wrote it, and the others their own word", () => {
  const body = chat({ tool_calls: [wipe('{"only":')] }, "tool_calls");
  const to = (format) => translateResponse(body, { to: format }).value;
  expect(to("openai-chat").choices[0].message.tool_calls[0].function.arguments).toBe('{"only":');
  expect(to("openai-responses").output).toMatchObject([
    { arguments: '{"only":', status: "incomplete" },
  ]);
  expect(to("gemini").candidates[0].finishReason).toBe("MALFORMED_FUNCTION_CALL");
  expect(to("bedrock").stopReason).toBe("malformed_tool_use");
  expect(to("anthropic").error.type).toBe("api_error");
});

it("warns of a call that came without its arguments", () => {
  const { losses } = FORMATS["openai-chat"].fromResponse(
    chat({ tool_calls: [wipe(undefined)] }, "tool_calls"),
  );
  expect(losses).toMatchObject([
    { code: "warning", path: ["choices", 0, "message", "tool_calls", 0] },
  ]);
});

it.each([
  [claude(hello, "pause_turn"), "stop_reason", { anthropic: "pause_turn" }],
  [
    bedrock([{ text: "Hi" }], "model_context_window_exceeded"),
    "stopReason",
    { anthropic: "model_context_window_exceeded", bedrock: "model_context_window_exceeded" },
  ],
  [
    chat({ refusal: "No." }, "stop"),
    "choices.0.finish_reason",
    {
      anthropic: '"stop_reason":"refusal"',
      "openai-chat": '"refusal":"No."',
      "openai-responses": '"refusal":"No."',
    },
  ],
])("the ending of %j keeps its meaning, or is a loss", (body, path, words) => {
  for (const to of NAMES) {
    const { value, losses } = translateResponse(body, { to });
    expect(JSON.stringify(value)).toContain(words[to] ?? "");
    expect(pathsOf(losses), to).toEqual(words[to] ? [] : [path]);
  }
});

it("a paused turn is read as one that has not ended", () => {
  expect(FORMATS.anthropic.fromResponse(claude(hello, "pause_turn"))).toMatchObject({
    value: { stopReason: "stop", rawStopReason: "pause_turn", endTurn: false },
  });
});

it.each([
  ["openai-chat", (has) => chat({ content: has ? "Hi" : null }, "halted: WHY")],
  ["anthropic", (has) => claude(has ? hello : [], "halted")],
  ["bedrock", (has) => bedrock(has ? [{ text: "Hi" }] : [], "halted")],
  [
    "openai-responses",
    (has) => ({ status: "halted", output: has ? [{ type: "message", content: "Hi" }] : [] }),
  ],
])("an unknown reason of %s is a warning, and with no content an error", (name, body) => {
  const { fromResponse } = FORMATS[name];
  expect(fromResponse(body(true))).toMatchObject({
    value: { stopReason: "stop" },
    losses: [{ code: "warning" }],
  });
  expect(fromResponse(body(false)).value.stopReason).toBe("error");
  expect(translateResponse(body(false), { from: name, to: "gemini" }).status).toBe(500);
});

it.each([
  geminiChunk([], { finishReason: "MODEL_ARMOR" }),
  { promptFeedback: { blockReason: "JAILBREAK" } },
  { promptFeedback: { blockReason: "OTHER", blockReasonMessage: "No" } },
])("Gemini's %j is a filtered reply", (body) => {
  expect(translateResponse(body, { to: "openai-chat" }).value.choices[0].finish_reason).toBe(
    "content_filter",
  );
  expect(translateResponse(body, { to: "gemini" }).value.promptFeedback).toEqual(
    body.promptFeedback,
  );
});

const idless = (delta, finish_reason) => ({ choices: [{ delta, finish_reason }] });
const counted = (text, candidatesTokenCount, finishReason) => ({
  candidates: [{ content: { parts: [{ text }] }, finishReason }],
  usageMetadata: { candidatesTokenCount },
});
const opening = idless({ role: "assistant", content: "" });

it.each([
  [
    "openai-chat",
    "error",
    [opening, idless({ content: "High" }), opening, idless({ content: "Low" }, "stop")],
  ],
  [
    "openai-chat",
    "stop",
    [idless({ content: "High" }, "stop"), idless({ content: "Low" }, "stop")],
  ],
  ["gemini", "error", [counted("High", 5), counted("Low", 2), counted("", 3, "STOP")]],
  ["gemini", "stop", [counted("High", 5, "STOP"), counted("Low", 9)]],
])(
  "a retry without ids in %s is not joined to the first reply, which ends in %s",
  (name, stopReason, events) => {
    const { value, losses } = assemble(FORMATS[name].fromStream, events);
    expect(value).toMatchObject({ stopReason, content: [{ text: "High" }] });
    expect(losses).toMatchObject([{ code: "dropped_content" }]);
  },
);
