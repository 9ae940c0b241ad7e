// Made-up responses with what only their own format can carry: signatures, citations, files,
// server-side tools and other kinds of call.
const url = "https://example.com/tides";
const PNG = "iVBORw0KGgo=";
const answer = "High tide 🌊 is at two.";

const anthropic = {
  type: "message",
  id: "msg_1",
  role: "assistant",
  model: "claude-sonnet-4-5",
  content: [
    { type: "redacted_thinking", data: "U0VDUkVU" },
    { type: "server_tool_use", id: "srvtoolu_1", name: "web_search", input: { query: "tides" } },
    {
      type: "web_search_tool_result",
      tool_use_id: "srvtoolu_1",
      content: [{ type: "web_search_result", url, title: "Tides", encrypted_content: "RU5D" }],
    },
    { type: "thinking", thinking: "Found it.", signature: "U0lH" },
    {
      type: "text",
      text: answer,
      citations: [
        {
          type: "web_search_result_location",
          url,
          title: "Tides",
          cited_text: "14:00",
          encrypted_index: "SURY",
        },
      ],
    },
    { type: "tool_use", id: "toolu_1", name: "book", input: { at: 14 } },
  ],
  stop_reason: "tool_use",
  usage: { input_tokens: 9, output_tokens: 4, server_tool_use: { web_search_requests: 1 } },
};

const bedrock = {
  output: {
    message: {
      role: "assistant",
      content: [
        { reasoningContent: { redactedContent: "U0VDUkVU" } },
        {
          citationsContent: {
            content: [{ text: answer }],
            citations: [{ title: "Tides", location: { web: { url } } }],
          },
        },
        { image: { format: "png", source: { bytes: PNG } } },
        { toolUse: { toolUseId: "tooluse_1", name: "book", input: { at: 14 } } },
      ],
    },
  },
  stopReason: "tool_use",
  usage: { inputTokens: 9, outputTokens: 4, totalTokens: 13 },
};

const gemini = {
  responseId: "r1",
  modelVersion: "gemini-3-pro",
  candidates: [
    {
      content: {
        role: "model",
        parts: [
          { executableCode: { language: "PYTHON", code: "print(14)" } },
          { text: answer, thoughtSignature: "U0lH" },
          { inlineData: { mimeType: "image/png", data: PNG }, thoughtSignature: "SU1H" },
          { functionCall: { id: "c1", name: "book", args: { at: 14 } }, thoughtSignature: "Q0FM" },
        ],
      },
      finishReason: "STOP",
      groundingMetadata: {
        groundingChunks: [{ web: { uri: url, title: "Tides" } }],
        groundingSupports: [
          {
            segment: { startIndex: 15, endIndex: 24, text: "is at two" },
            groundingChunkIndices: [0],
          },
        ],
      },
    },
  ],
  usageMetadata: { promptTokenCount: 9, candidatesTokenCount: 4, totalTokenCount: 13 },
};

const citation = { url, title: "Tides", start_index: 12, end_index: 21 };

const chat = {
  id: "gen-1",
  object: "chat.completion",
  model: "thinker",
  choices: [
    {
      index: 0,
      message: {
        role: "assistant",
        reasoning_details: [{ type: "reasoning.text", text: "Found it.", signature: "U0lH" }],
        content: answer,
        annotations: [{ type: "url_citation", url_citation: citation }],
        tool_calls: [
          { id: "c1", type: "function", function: { name: "book", arguments: '{"at":14}' } },
          { id: "c2", type: "custom", custom: { name: "plot", input: 'N"E' } },
        ],
      },
      finish_reason: "tool_calls",
    },
  ],
  usage: {
    prompt_tokens: 9,
    completion_tokens: 4,
    cost: 0.25,
    is_byok: true,
    cost_details: { upstream_inference_cost: 2 },
    server_tool_use_details: { web_search_requests: 1 },
  },
};

const item = (type, id, rest) => ({ type, id, status: "completed", ...rest });

const responses = {
  id: "resp_1",
  object: "response",
  model: "gpt-5",
  status: "completed",
  output: [
    { type: "reasoning", id: "rs_1", summary: [], encrypted_content: "U0VDUkVU" },
    item("web_search_call", "ws_1", { action: { type: "search", query: "tides" } }),
    item("message", "msg_1", {
      role: "assistant",
      content: [
        { type: "output_text", text: answer, annotations: [{ type: "url_citation", ...citation }] },
      ],
    }),
    item("image_generation_call", "ig_1", { result: PNG, output_format: "png" }),
    item("function_call", "fc_1", { call_id: "c1", name: "book", arguments: '{"at":14}' }),
    item("custom_tool_call", "ctc_1", { call_id: "c2", name: "plot", input: 'N"E' }),
    item("apply_patch_call", "apc_1", {
      call_id: "c3",
      operation: { type: "delete_file", path: "old.txt" },
    }),
  ],
  usage: { input_tokens: 9, output_tokens: 4, total_tokens: 13 },
};

export const RICH_RESPONSES = {
  anthropic,
  bedrock,
  gemini,
  "openai-chat": chat,
  "openai-responses": responses,
};
