// One made-up reply in each format, whole and streamed: it thinks, speaks, and calls a tool.
export const ARGUMENTS = { city_name: "Oslo", unitSystem: { wind_speed: "m/s" } };
const JSON_TEXT = JSON.stringify(ARGUMENTS);
const PIECES = [JSON_TEXT.slice(0, 9), JSON_TEXT.slice(9)];

export const chatChunk = (delta, rest = {}) => ({
  id: "reply_1",
  object: "chat.completion.chunk",
  model: "thinker-2026-01-15",
  choices: [{ index: 0, delta, ...rest }],
});

export const geminiChunk = (parts, rest = {}) => ({
  responseId: "reply_1",
  modelVersion: "thinker-2026-01-15",
  candidates: [{ content: { role: "model", parts }, ...rest }],
});

export const blockEvents = (index, content_block, ...deltas) => [
  { type: "content_block_start", index, content_block },
  ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
  { type: "content_block_stop", index },
];

export const itemEvents = (output_index, item, ...deltas) => [
  {
    type: "response.output_item.added",
    output_index,
    item: { type: item.type, id: item.id, call_id: item.call_id, name: item.name },
  },
  ...deltas.map(([kind, delta, rest]) => ({
    type: `response.${kind}.delta`,
    output_index,
    delta,
    ...rest,
  })),
  { type: "response.output_item.done", output_index, item },
];

function anthropic() {
  const head = { type: "message", id: "reply_1", role: "assistant", model: "thinker-2026-01-15" };
  const input = { input_tokens: 10, cache_read_input_tokens: 90 };
  const use = { type: "tool_use", id: "call_1", name: "weather" };
  const turn = [
    { type: "thinking", thinking: "Needs a lookup.", signature: "SIGNED+/=" },
    { type: "text", text: "One moment." },
    { ...use, input: ARGUMENTS },
  ];
  return {
    turn,
    response: {
      ...head,
      content: turn,
      stop_reason: "tool_use",
      usage: { ...input, output_tokens: 25 },
    },
    events: [
      {
        type: "message_start",
        message: { ...head, content: [], usage: { ...input, output_tokens: 1 } },
      },
      ...blockEvents(
        0,
        { type: "thinking", thinking: "", signature: "" },
        { type: "thinking_delta", thinking: "Needs a lookup." },
        { type: "signature_delta", signature: "SIGNED+/=" },
      ),
      ...blockEvents(
        1,
        { type: "text", text: "" },
        { type: "text_delta", text: "One " },
        { type: "text_delta", text: "moment." },
      ),
      ...blockEvents(
        2,
        { ...use, input: {} },
        ...PIECES.map((partial_json) => ({ type: "input_json_delta", partial_json })),
      ),
      {
        type: "message_delta",
        delta: { stop_reason: "tool_use" },
        usage: { input_tokens: null, output_tokens: 25 },
      },
      { type: "message_stop" },
    ],
    error: { type: "error", error: { type: "overloaded_error", message: "Try later" } },
    replyIn: (body) => body.messages[1].content,
  };
}

function gemini() {
  const usageMetadata = {
    promptTokenCount: 100,
    cachedContentTokenCount: 90,
    candidatesTokenCount: 20,
    thoughtsTokenCount: 5,
  };
  const turn = [
    { text: "Needs a lookup.", thought: true },
    { text: "One moment." },
    {
      functionCall: { id: "call_1", name: "weather", args: ARGUMENTS },
      thoughtSignature: "SIGNED+/=",
    },
  ];
  return {
    turn,
    response: { ...geminiChunk(turn, { finishReason: "STOP" }), usageMetadata },
    events: [
      ...[turn[0], { text: "One " }, { text: "moment." }, turn[2]].map((part) =>
        geminiChunk([part]),
      ),
      { ...geminiChunk([{ text: "" }], { finishReason: "STOP" }), usageMetadata },
    ],
    error: { error: { code: 503, message: "Try later", status: "UNAVAILABLE" } },
    replyIn: (body) => body.contents[1].parts,
  };
}

function chat() {
  const usage = {
    prompt_tokens: 100,
    completion_tokens: 25,
    total_tokens: 125,
    prompt_tokens_details: { cached_tokens: 90 },
  };
  const detail = { type: "reasoning.text", text: "Needs a lookup.", index: 0 };
  const call = (text) => ({
    id: "call_1",
    type: "function",
    function: { name: "weather", arguments: text },
  });
  const turn = {
    role: "assistant",
    content: "One moment.",
    tool_calls: [call(JSON_TEXT)],
    reasoning_details: [{ ...detail, signature: "SIGNED+/=" }],
  };
  return {
    turn,
    response: {
      ...chatChunk({}),
      object: "chat.completion",
      choices: [{ index: 0, message: turn, finish_reason: "tool_calls" }],
      usage,
    },
    events: [
      chatChunk({ role: "assistant", reasoning: detail.text, reasoning_details: [detail] }),
      chatChunk({
        reasoning_details: [{ type: "reasoning.text", index: 0, signature: "SIGNED+/=" }],
      }),
      chatChunk({ content: "One " }),
      chatChunk({ content: "moment." }),
      chatChunk({ tool_calls: [{ index: 0, ...call(PIECES[0]) }] }),
      chatChunk({ tool_calls: [{ index: 0, function: { arguments: PIECES[1] } }] }),
      { ...chatChunk({}, { finish_reason: "tool_calls" }), usage },
    ],
    error: { error: { type: "server_error", message: "Try later" } },
    replyIn: (body) => body.messages[1],
  };
}

function responses() {
  const head = { id: "reply_1", object: "response", model: "thinker-2026-01-15" };
  const turn = [
    {
      type: "reasoning",
      id: "rs_1",
      summary: [{ type: "summary_text", text: "Needs a lookup." }],
      encrypted_content: "SIGNED+/=",
    },
    {
      type: "message",
      id: "msg_1",
      role: "assistant",
      status: "completed",
      phase: "commentary",
      content: [{ type: "output_text", text: "One moment.", annotations: [] }],
    },
    {
      type: "function_call",
      id: "fc_1",
      status: "completed",
      call_id: "call_1",
      name: "weather",
      arguments: JSON_TEXT,
    },
  ];
  const usage = {
    input_tokens: 100,
    input_tokens_details: { cached_tokens: 90 },
    output_tokens: 25,
    total_tokens: 125,
  };
  const response = { ...head, status: "completed", output: turn, usage };
  return {
    turn,
    response,
    events: [
      { type: "response.created", response: { ...head, status: "in_progress", output: [] } },
      ...itemEvents(0, turn[0], ["reasoning_summary_text", "Needs a lookup."]),
      ...itemEvents(1, turn[1], ["output_text", "One "], ["output_text", "moment."]),
      ...itemEvents(2, turn[2], ...PIECES.map((piece) => ["function_call_arguments", piece])),
      { type: "response.completed", response },
    ],
    error: { type: "error", code: "server_error", message: "Try later" },
    replyIn: (body) => body.input.slice(1, 4),
  };
}

export const converseBlock = (contentBlockIndex, start, ...deltas) => [
  ...(start ? [{ contentBlockStart: { contentBlockIndex, start } }] : []),
  ...deltas.map((delta) => ({ contentBlockDelta: { contentBlockIndex, delta } })),
  { contentBlockStop: { contentBlockIndex } },
];

function bedrock() {
  const use = { toolUseId: "call_1", name: "weather" };
  const usage = { inputTokens: 10, cacheReadInputTokens: 90, outputTokens: 25, totalTokens: 125 };
  const turn = [
    { reasoningContent: { reasoningText: { text: "Needs a lookup.", signature: "SIGNED+/=" } } },
    { text: "One moment." },
    { toolUse: { ...use, input: ARGUMENTS } },
  ];
  return {
    turn,
    response: {
      output: { message: { role: "assistant", content: turn } },
      stopReason: "tool_use",
      usage,
    },
    events: [
      { messageStart: { role: "assistant" } },
      ...converseBlock(
        0,
        null,
        { reasoningContent: { text: "Needs a lookup." } },
        { reasoningContent: { signature: "SIGNED+/=" } },
      ),
      ...converseBlock(1, null, { text: "One " }, { text: "moment." }),
      ...converseBlock(2, { toolUse: use }, ...PIECES.map((input) => ({ toolUse: { input } }))),
      { messageStop: { stopReason: "tool_use" } },
      { metadata: { usage } },
    ],
    error: { throttlingException: { message: "Try later" } },
    replyIn: (body) => body.messages[1].content,
  };
}

/** `turn` is what must go back to the provider, and `replyIn` finds it in the next request. */
export const SAMPLES = {
  anthropic: anthropic(),
  bedrock: bedrock(),
  gemini: gemini(),
  "openai-chat": chat(),
  "openai-responses": responses(),
};
