import { expect, it } from "vitest";
import { deltasOf } from "#test/deltas";
import { assemble, FORMATS, pathsOf } from "#test/replies";
import { RICH_RESPONSES } from "#test/rich-replies";
import { geminiChunk } from "#test/samples";
import { translateResponse, translateStream } from "./index.js";

const NAMES = Object.keys(FORMATS);
const choices = [{ message: { content: "Hi" }, finish_reason: "stop" }];
const counts = { input_tokens: 3, output_tokens: 1 };
const message = {
  type: "message",
  id: "msg_1",
  phase: "final_answer",
  content: [{ type: "output_text", text: "Hi", logprobs: [] }],
};

/** Plain replies, with the keys that their providers add to every one. */
const PLAIN = [
  { choices, service_tier: "default", system_fingerprint: "fp_1" },
  {
    type: "message",
    content: [{ type: "text", text: "Hi" }],
    stop_reason: "end_turn",
    context_management: { applied_edits: [] },
    usage: { ...counts, service_tier: "standard", inference_geo: "global" },
  },
  { output: [message], status: "completed", service_tier: "auto", billing: { payer: "developer" } },
  {
    ...geminiChunk([{ text: "Hi", thoughtSignature: "U0lH" }], {
      finishReason: "STOP",
      avgLogprobs: -1,
      safetyRatings: [{ probability: "NEGLIGIBLE" }],
    }),
    usageMetadata: {
      promptTokenCount: 3,
      trafficType: "ON_DEMAND",
      promptTokensDetails: [{ modality: "TEXT", tokenCount: 3 }],
    },
  },
  {
    output: { message: { content: [{ text: "Hi" }] } },
    stopReason: "end_turn",
    metrics: { latencyMs: 9 },
    performanceConfig: { latency: "standard" },
  },
];

it.each(PLAIN)("the plain reply %j goes to every format with no loss", (body) => {
  expect(NAMES.flatMap((to) => translateResponse(body, { to }).losses)).toEqual([]);
});

it.each([
  [
    "default",
    {
      anthropic: "standard",
      bedrock: "default",
      gemini: "standard",
      "openai-responses": "default",
    },
  ],
  ["flex", { bedrock: "flex", gemini: "flex", "openai-responses": "flex" }],
])("the tier %s gets each format's own word, or is a loss", (service_tier, words) => {
  for (const to of NAMES.filter((name) => name !== "openai-chat")) {
    const { value, losses } = translateResponse(
      { choices, service_tier, usage: { prompt_tokens: 1 } },
      { to },
    );
    expect(FORMATS[to].fromResponse(value).value.usage.serviceTier).toBe(words[to]);
    expect(pathsOf(losses)).toEqual(words[to] ? [] : ["service_tier"]);
  }
});

it("a reply has the keys that the format always sends", () => {
  const to = (format) => translateResponse({ choices }, { to: format }).value;
  expect(to("anthropic")).toMatchObject({
    container: null,
    stop_details: null,
    content: [{ citations: null }],
    usage: { service_tier: null, server_tool_use: null },
  });
  expect(to("openai-responses")).toMatchObject({
    instructions: null,
    metadata: {},
    temperature: null,
    top_p: null,
    output: [{ content: [{ logprobs: [] }] }],
    usage: { input_tokens_details: { cache_write_tokens: 0 } },
  });
});

it("counts audio tokens apart, in the formats that can", () => {
  const usageMetadata = {
    promptTokenCount: 50,
    promptTokensDetails: [{ modality: "AUDIO", tokenCount: 40 }],
  };
  const body = { ...geminiChunk([{ text: "Hi" }], { finishReason: "STOP" }), usageMetadata };
  const { value } = translateResponse(body, { to: "openai-chat" });
  expect(value.usage.prompt_tokens_details.audio_tokens).toBe(40);
  expect(translateResponse(value, { to: "gemini" }).value.usageMetadata).toMatchObject(
    usageMetadata,
  );
  expect(pathsOf(translateResponse(body, { to: "anthropic" }).losses)).toEqual([
    "usageMetadata.promptTokensDetails",
  ]);
});

it("does not count twice the tokens that were both written to the cache and read from it", () => {
  const usage = {
    prompt_tokens: 50,
    completion_tokens: 2,
    total_tokens: 52,
    prompt_tokens_details: { cached_tokens: 45, cache_write_tokens: 45 },
  };
  expect(FORMATS["openai-chat"].fromResponse({ choices, usage }).value.usage).toMatchObject({
    cacheRead: 45,
    totalTokens: 52,
  });
});

it("a loss names its place in the body, or in the event that had it", () => {
  const body = RICH_RESPONSES.anthropic;
  const { losses } = translateResponse(body, { to: "gemini" });
  expect(pathsOf(losses)).toEqual([
    "content.1",
    "content.2",
    "content.4.citations.0.cited_text",
    "content.4.citations.0",
    "usage.server_tool_use",
  ]);
  const events = [
    ...FORMATS.anthropic.toStream(deltasOf(FORMATS.anthropic.fromResponse(body).value)),
  ];
  const streamed = [];
  Array.from(
    translateStream(events, {
      from: "anthropic",
      to: "gemini",
      onLoss: (loss) => streamed.push(loss),
    }),
  );
  const found = streamed.map(({ path }) => path.reduce((value, key) => value[key], events));
  expect([found[0], found.at(-1)]).toMatchObject([body.content[1], body.usage.server_tool_use]);
});

it("sends a server-side call before its result has come", () => {
  const [, call] = RICH_RESPONSES.anthropic.content;
  const { deltas } = assemble(FORMATS.anthropic.fromStream, [
    { type: "content_block_start", index: 0, content_block: call },
    { type: "content_block_stop", index: 0 },
  ]);
  expect(deltas).toMatchObject([
    { type: "start" },
    { type: "part", contentIndex: 0, part: { data: call } },
    { type: "error" },
  ]);
  expect(deltas[2].revisions).toBeUndefined();
});

it("keeps the place of a Responses item that is done only after the next has begun", () => {
  const search = (status) => ({ type: "web_search_call", id: "ws_1", status });
  const { value } = assemble(FORMATS["openai-responses"].fromStream, [
    { type: "response.output_item.added", output_index: 0, item: search("in_progress") },
    { type: "response.output_item.done", output_index: 1, item: message },
    { type: "response.output_item.done", output_index: 0, item: search("completed") },
    { type: "response.completed", response: {} },
  ]);
  expect(value.content).toMatchObject([{ data: search("completed") }, { text: "Hi" }]);
});

it("joins Bedrock's streamed bytes as bytes, and the texts of a cited block", () => {
  const { fromStream, fromResponse } = FORMATS.bedrock;
  const pieces = [Uint8Array.of(7), Uint8Array.of(8, 9)];
  const delta = (contentBlockIndex, delta) => ({ contentBlockDelta: { contentBlockIndex, delta } });
  const { value } = assemble(fromStream, [
    ...pieces.map((redactedContent) => delta(0, { reasoningContent: { redactedContent } })),
    { contentBlockStart: { contentBlockIndex: 1, start: { image: { format: "png" } } } },
    ...pieces.map((bytes) => delta(1, { image: { source: { bytes } } })),
    { messageStop: { stopReason: "end_turn" } },
  ]);
  expect(value.content).toMatchObject([{ thinkingSignature: "BwgJ" }, { data: "BwgJ" }]);
  const citationsContent = {
    content: [{ text: "High " }, { text: "tide" }],
    citations: [{ title: "T" }],
  };
  expect(
    fromResponse({ output: { message: { content: [{ citationsContent }] } } }).value.content,
  ).toMatchObject([{ text: "High tide", citations: [{ title: "T" }] }]);
});
