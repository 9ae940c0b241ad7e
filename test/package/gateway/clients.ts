// Agents on the official SDKs. `ask` streams one reply, echoes it into the history as such an agent
// does, and gives what it saw. `answer` adds a call's result.
import { anthropicAt, openAIAt } from "../../../packages/providers/test/sdk-clients.js";
import { INPUT } from "./upstreams.js";

const QUESTION = "When is high tide in Brest?";
const schema = (parameter) => ({
  type: "object",
  properties: { [parameter]: { type: "string" } },
  required: [parameter],
  additionalProperties: false,
});
const atStep = (step) => `Use at step ${step}.`;
const typed = (list, type) => list.filter((each) => each.type === type);

/** Anthropic takes names of up to 128 characters, and OpenAI and Bedrock of up to 64. */
const MCP_TOOL = `mcp__harbour__${"tides_of_the_sea_".repeat(4)}`;

function claudeCode(url) {
  const cache_control = { type: "ephemeral" };
  const $schema = "http://json-schema.org/draft-07/schema#";
  const reminder = { type: "text", text: "<system-reminder>The date is 1 May.</system-reminder>" };
  const messages = [
    { role: "user", content: [reminder, { type: "text", text: QUESTION, cache_control }] },
  ];
  const request = {
    model: "claude-opus-4-5",
    max_tokens: 32_000,
    betas: ["interleaved-thinking-2025-05-14", "context-management-2025-06-27"],
    thinking: { type: "enabled", budget_tokens: 31_999 },
    context_management: { edits: [{ type: "clear_thinking_20251015", keep: "all" }] },
    metadata: { user_id: `user_${"0".repeat(64)}_account__session_1` },
    system: [
      { type: "text", text: "You are a coding agent.", cache_control },
      { type: "text", text: "Be brief.", cache_control },
    ],
    tools: [
      { name: "Bash", description: atStep(1), input_schema: { ...schema("command"), $schema } },
      { name: MCP_TOOL, description: atStep(2), input_schema: { ...schema("port"), $schema } },
    ],
    messages,
  };
  const stream = () => anthropicAt(url).beta.messages.stream(request);
  return {
    stream,
    expectedCalls: [
      { name: "Bash", input: { command: INPUT } },
      { name: MCP_TOOL, input: { port: INPUT } },
    ],
    async ask() {
      const { content, usage } = await stream().finalMessage();
      messages.push({ role: "assistant", content });
      return {
        thinking: typed(content, "thinking")
          .map(({ thinking }) => thinking)
          .join(""),
        text: typed(content, "text")
          .map(({ text }) => text)
          .join(""),
        call: typed(content, "tool_use")[0],
        tokens: [usage.input_tokens, usage.output_tokens],
      };
    },
    answer({ id }, content) {
      // The cache mark moves to the latest turn.
      delete messages.at(-2).content.at(-1).cache_control;
      messages.push({
        role: "user",
        content: [{ type: "tool_result", tool_use_id: id, content, cache_control }],
      });
    },
  };
}

function chatAgent(url) {
  const messages = [
    { role: "developer", content: "Be brief." },
    { role: "user", content: QUESTION },
  ];
  const tools = ["locate", "tides"].map((name, at) => ({
    type: "function",
    function: { name, description: atStep(at + 1), parameters: schema("port") },
  }));
  const request = {
    model: "gpt-5",
    reasoning_effort: "medium",
    temperature: 0.2,
    top_p: 0.9,
    stream_options: { include_usage: true },
    tools,
    messages,
  };
  return {
    expectedCalls: ["locate", "tides"].map((name) => ({
      function: { name, arguments: JSON.stringify({ port: INPUT }) },
    })),
    async ask() {
      const stream = openAIAt(`${url}/v1`).chat.completions.stream(request);
      let thinking = "";
      stream.on("chunk", ({ choices }) => {
        thinking += choices[0]?.delta.reasoning_content ?? choices[0]?.delta.reasoning ?? "";
      });
      const { choices, usage } = await stream.finalChatCompletion();
      const { message } = choices[0];
      messages.push(message);
      return {
        thinking,
        text: message.content ?? "",
        call: message.tool_calls?.[0],
        tokens: [usage.prompt_tokens, usage.completion_tokens],
      };
    },
    answer: ({ id }, content) => messages.push({ role: "tool", tool_call_id: id, content }),
  };
}

function codex(url) {
  const said = (role, text) => ({ type: "message", role, content: [{ type: "input_text", text }] });
  const input = [
    said("developer", "The sandbox is read-only."),
    said("user", "<environment_context>bash</environment_context>"),
    said("user", QUESTION),
  ];
  const request = {
    model: "gpt-5-codex",
    instructions: "You are a coding agent.",
    store: false,
    include: ["reasoning.encrypted_content"],
    reasoning: { effort: "medium", summary: "auto" },
    text: { verbosity: "low" },
    prompt_cache_key: "session-1",
    tool_choice: "auto",
    parallel_tool_calls: false,
    tools: [
      {
        type: "function",
        name: "shell_command",
        description: "Runs a command.",
        strict: false,
        parameters: schema("command"),
      },
      {
        type: "custom",
        name: "apply_patch",
        description: atStep(1),
        format: { type: "grammar", syntax: "lark", definition: "start: /.+/" },
      },
      {
        type: "namespace",
        name: "mcp__harbour__",
        description: "The harbour's tools.",
        tools: [
          {
            type: "function",
            name: "tides",
            description: atStep(2),
            strict: false,
            parameters: schema("port"),
          },
        ],
      },
    ],
    input,
  };
  return {
    expectedCalls: [
      { type: "custom_tool_call", name: "apply_patch", input: INPUT },
      {
        type: "function_call",
        namespace: "mcp__harbour__",
        name: "tides",
        arguments: JSON.stringify({ port: INPUT }),
      },
    ],
    async ask() {
      const stream = openAIAt(`${url}/v1`).responses.stream(request);
      // Codex takes each item from the event that ends it, and sends it back without its id.
      const items = [];
      stream.on("response.output_item.done", ({ item }) => items.push(item));
      const { error, usage } = await stream.finalResponse();
      // This API states a failure in the response, and the SDK does not throw it.
      if (error) throw Object.assign(new Error(error.message), { code: error.code });
      input.push(...items.map(({ id, ...item }) => item));
      const texts = (type, key) =>
        typed(items, type)
          .flatMap((item) => item[key] ?? [])
          .map(({ text }) => text)
          .join("");
      return {
        thinking: texts("reasoning", "summary") || texts("reasoning", "content"),
        text: texts("message", "content"),
        call: items.find(({ type }) => type.endsWith("_call")),
        tokens: [usage.input_tokens, usage.output_tokens],
      };
    },
    answer: ({ type, call_id }, output) => input.push({ type: `${type}_output`, call_id, output }),
  };
}

export const CLIENTS = {
  anthropic: claudeCode,
  "openai-chat": chatAgent,
  "openai-responses": codex,
};
