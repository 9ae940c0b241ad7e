import { describe, expect, it } from "vitest";
import { result, text, user } from "#test/conversations";
import * as bedrock from "./bedrock/index.js";
import { translateRequest } from "./index.js";
import * as responses from "./openai-responses/index.js";

const ask = [{ role: "user", content: "Is the lock open?" }];

describe.each([
  [
    "anthropic",
    "minimax",
    {
      max_tokens: 10,
      metadata: { user_id: "PRIVATE" },
      container: "PRIVATE",
      mcp_servers: [
        { type: "url", url: "https://a.test", name: "a", authorization_token: "PRIVATE" },
      ],
      messages: [
        {
          role: "user",
          content: [{ type: "document", source: { type: "file", file_id: "PRIVATE" } }],
        },
      ],
    },
  ],
  [
    "openai-responses",
    "xai",
    {
      safety_identifier: "PRIVATE",
      prompt_cache_key: "PRIVATE",
      tools: [{ type: "mcp", server_label: "a", headers: { key: "PRIVATE" } }],
      input: ask,
    },
  ],
  ["openai-chat", "groq", { user: "PRIVATE", metadata: { tenant: "PRIVATE" }, messages: ask }],
  [
    "gemini",
    "another",
    {
      cachedContent: "PRIVATE",
      tools: [{ mcpServers: [{ streamableHttpTransport: { headers: { key: "PRIVATE" } } }] }],
      contents: [{ role: "user", parts: [{ text: "Hi" }] }],
    },
  ],
  [
    "bedrock",
    "another",
    {
      requestMetadata: { user: "PRIVATE" },
      messages: [{ role: "user", content: [{ text: "Hi" }] }],
    },
  ],
])("within %s, toward %s", (format, provider, body) => {
  const options = { from: format, to: format, model: "any", provider };
  const countPrivate = (value) => JSON.stringify(value).split("PRIVATE").length - 1;

  it("leaves out and reports what was meant for the format's vendor", () => {
    const { value, losses } = translateRequest(body, options);
    expect(countPrivate(value)).toBe(0);
    expect(losses.length).toBeGreaterThanOrEqual(countPrivate(body));
  });

  it("keeps all that was written for that provider", () => {
    const { value, losses } = translateRequest(body, { ...options, fromProvider: provider });
    expect(countPrivate(value)).toBe(countPrivate(body));
    expect(losses).toEqual([]);
  });
});

describe("an MCP approval request", () => {
  const item = {
    type: "mcp_approval_request",
    id: "mcpr_1",
    server_label: "sea",
    name: "sink",
    arguments: "{}",
  };
  const reply = responses.fromResponse({
    model: "gpt-5",
    status: "completed",
    output: [item],
  }).value;

  it.each([
    ['{"approve":true}', false, { approve: true }],
    ['{"approve":true}', true, { approve: false }],
    ['{"approve":false,"reason":"No"}', false, { approve: false, reason: "No" }],
    ['{"approve":"true"}', false, { approve: false, reason: '{"approve":"true"}' }],
    ["Not that one.", false, { approve: false, reason: "Not that one." }],
    ["true", false, { approve: false, reason: "true" }],
  ])("answered with %s (error: %s) gives %j", (answer, isError, decision) => {
    const messages = [user("Hi"), reply, { ...result("mcpr_1"), content: [text(answer)], isError }];
    const { input } = responses.toRequest({ messages }, { model: "gpt-5" }).value;
    expect(input.at(-1)).toEqual({
      type: "mcp_approval_response",
      approval_request_id: "mcpr_1",
      ...decision,
    });
  });

  it.each([{ approve: true }, { approve: true, reason: "Fine" }, { approve: false }])(
    "keeps the decision %j through a round trip",
    (decision) => {
      const answer = { type: "mcp_approval_response", approval_request_id: "mcpr_1", ...decision };
      const body = { model: "gpt-5", input: [...ask, item, answer] };
      expect(translateRequest(body, { to: "openai-responses" }).value.input.at(-1)).toEqual(answer);
    },
  );
});

it.each([
  ["us.openai.gpt-5.6-luna", "high", { reasoning: { effort: "high" } }],
  ["us.openai.gpt-5.6-luna", "minimal", { reasoning: { effort: "low" } }],
  ["openai.gpt-oss-120b-1:0", "max", { reasoning_effort: "high" }],
])("Bedrock's %s takes the effort %s as %j", (model, reasoning, fields) => {
  const { value } = bedrock.toRequest({ messages: [user("Hi")] }, { model, reasoning });
  expect(value.additionalModelRequestFields).toEqual(fields);
});

it("keeps the token of an MCP server that a search found from another provider", () => {
  const tools = [
    { type: "function", name: "tide" },
    { type: "mcp", server_label: "crm", authorization: "SECRET" },
  ];
  const input = [
    { type: "tool_search_call", call_id: "c", execution: "client", arguments: {} },
    { type: "tool_search_output", call_id: "c", execution: "client", tools },
  ];
  const { value, losses } = translateRequest({ input }, { to: "openai-chat", model: "any" });
  expect(value.messages.at(-1).content).toBe(JSON.stringify(tools.slice(0, 1)));
  expect(losses).toMatchObject([{ code: "dropped_content", path: ["input", 1, "tools", 1] }]);
});

it("keeps a screenshot's file id from another provider", () => {
  const input = [
    { type: "computer_call", call_id: "c", action: { type: "screenshot" } },
    {
      type: "computer_call_output",
      call_id: "c",
      output: { type: "computer_screenshot", file_id: "file-9" },
    },
  ];
  const send = (provider) =>
    translateRequest({ model: "any", input }, { to: "openai-responses", provider });
  expect(send("openai").value.input).toMatchObject(input);
  expect(JSON.stringify(send("xai").value)).not.toContain("file-9");
});
