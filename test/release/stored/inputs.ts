// Made-up provider traffic, which record.ts has a release read and store.
const pdf = "JVBERi0=";
const search = { type: "server_tool_use", id: "srvtoolu_1", name: "web_search", input: {} };
const found = { type: "web_search_tool_result", tool_use_id: "srvtoolu_1", content: [] };
const document = {
  type: "document",
  source: { type: "base64", media_type: "application/pdf", data: pdf },
};
const text = (text: string) => ({ type: "text", text });

export const requests = {
  anthropic: {
    model: "claude-sonnet-4-5",
    max_tokens: 100,
    messages: [
      { role: "user", content: [text("Compare"), document, text("with today's table.")] },
      {
        role: "assistant",
        content: [
          text("Looking."),
          search,
          found,
          { type: "tool_use", id: "toolu_1", name: "open", input: {} },
        ],
      },
      {
        role: "user",
        content: [
          { type: "tool_result", tool_use_id: "toolu_1", content: [document, text("Opened.")] },
        ],
      },
    ],
  },
  "openai-chat": {
    model: "gpt-5",
    messages: [
      {
        role: "user",
        content: [
          { type: "image_url", image_url: { url: "https://example.com/buoy.png" } },
          text("What is this?"),
        ],
      },
    ],
  },
  "openai-responses": {
    model: "gpt-5",
    input: [
      {
        role: "user",
        content: [
          { type: "input_file", file_id: "file_1" },
          { type: "input_text", text: "File this." },
        ],
      },
      {
        type: "web_search_call",
        id: "ws_1",
        status: "completed",
        action: { type: "search", query: "tides" },
      },
      {
        type: "mcp_approval_request",
        id: "mcpr_1",
        server_label: "desk",
        name: "file",
        arguments: "{}",
      },
      {
        type: "mcp_approval_request",
        id: "mcpr_2",
        server_label: "desk",
        name: "shred",
        arguments: "{}",
      },
      {
        type: "mcp_approval_response",
        approval_request_id: "mcpr_1",
        approve: true,
        reason: "Go on.",
      },
      { type: "mcp_approval_response", approval_request_id: "mcpr_2", approve: false },
    ],
  },
  gemini: {
    contents: [
      {
        role: "user",
        parts: [
          { inlineData: { mimeType: "audio/wav", data: "UklGRg==" } },
          { text: "Who speaks?" },
        ],
      },
    ],
  },
  bedrock: {
    modelId: "amazon.nova-pro-v1:0",
    messages: [
      {
        role: "user",
        content: [
          { text: "Sum up" },
          { document: { format: "pdf", name: "tides", source: { bytes: pdf } } },
        ],
      },
    ],
  },
};

const block = (index: number, content_block: object, ...deltas: object[]) => [
  { type: "content_block_start", index, content_block },
  ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
  { type: "content_block_stop", index },
];
const citation = {
  type: "web_search_result_location",
  url: "https://example.com",
  title: "Tides",
  cited_text: "HW 14:05",
  encrypted_index: "e1",
};
const searching = [
  {
    type: "message_start",
    message: { id: "msg_1", model: "claude-sonnet-4-5", usage: { input_tokens: 9 } },
  },
  ...block(0, text(""), { type: "text_delta", text: "Looking." }),
  ...block(1, search, { type: "input_json_delta", partial_json: '{"query":"tides"}' }),
  ...block(2, found),
  ...block(
    3,
    text(""),
    { type: "citations_delta", citation },
    { type: "text_delta", text: "At 14:05." },
  ),
  ...block(4, { ...search, id: "srvtoolu_2" }),
  { type: "message_delta", delta: { stop_reason: "end_turn" }, usage: { output_tokens: 4 } },
  { type: "message_stop" },
];
const chunk = (parts: object[], finishReason?: string) => ({
  candidates: [{ content: { role: "model", parts }, finishReason }],
});

export const streams = [
  ["anthropic", searching],
  ["anthropic", searching.slice(0, 8)],
  [
    "gemini",
    [
      chunk([{ inlineData: { mimeType: "image/png", data: "iVBORw==" } }]),
      chunk([{ text: "A buoy." }], "STOP"),
    ],
  ],
];
