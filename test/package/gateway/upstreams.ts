// Stand-ins for five upstreams. Each streams a step of a tool loop in its own format, and refuses a
// request as the real one does. None uses Turnwire's writers, apart from the framing of events.
import { brokenRules } from "../../../packages/providers/test/rules.js";
import { blockEvents, itemEvents } from "../../../packages/providers/test/samples.js";

/** What the model thinks at a step, in two pieces, and the signature that it issues for that. */
export const thought = (step) => [`Step ${step}: `, "the tide tables will tell."];
export const signature = (step) => btoa(`issued for step ${step}`);
export const ANSWER = "At 14:05.";
export const INPUT = "Brest";

const thinking = (step) => thought(step).join("");
const halves = (text) => [text.slice(0, 5), text.slice(5)];
const typed = (list, type) => list.filter((each) => each.type === type);
const blocksOf = (messages) =>
  messages.flatMap(({ content }) => (Array.isArray(content) ? content : []));
const unknownKeys = (object, known) =>
  Object.keys(object).filter((key) => !known.split(/\s+/).includes(key));
/** The names of the rules that do not hold. */
const broken = (rules) => Object.keys(rules).filter((name) => !rules[name]);

/** The tool whose description names the step, and arguments that fit its first parameter. */
function pick(tools, step, schemaOf) {
  const tool = tools.find(({ description }) => description?.includes(`Use at step ${step}.`));
  const [parameter] = Object.keys((tool && schemaOf(tool)?.properties) ?? {});
  return tool && { ...tool, json: JSON.stringify({ [parameter]: INPUT }) };
}

/** Claude's rules, wherever it is served. `openings` has the first block of each reply, as [text, signature]. */
function claudeFaults({ config, maxTokens, temperature, topP, openings }) {
  const isThinking = config?.type === "enabled";
  return broken({
    "thinking was asked for": isThinking,
    "the budget is below max_tokens":
      config?.budget_tokens >= 1024 && config.budget_tokens < maxTokens,
    "temperature is 1 with thinking": (temperature ?? 1) === 1,
    "temperature and top_p are not both set": temperature === undefined || topP === undefined,
    "each reply opens with its own signed thinking": openings.every(
      ([text, signed], at) => text === thinking(at + 1) && signed === signature(at + 1),
    ),
  });
}

const anthropicError = (type, message) => ({ type: "error", error: { type, message } });
const openAIError = (type, code, message) => ({ error: { message, type, param: null, code } });
const geminiError = (code, status, message) => ({ error: { code, message, status } });

const anthropic = {
  env: { MODEL: "claude-sonnet-4-5" },
  path: "/v1/messages",
  keyHeader: "x-api-key",
  results: ({ messages }) => typed(blocksOf(messages), "tool_result"),
  faults: (body, { headers }) => [
    ...unknownKeys(
      body,
      "model messages system tools tool_choice max_tokens stream thinking metadata temperature top_p output_config context_management service_tier cache_control",
    ),
    ...broken({
      "it asks for a stream": body.stream,
      "context_management has its beta":
        !body.context_management || /context-management/.test(headers["anthropic-beta"]),
    }),
    ...claudeFaults({
      config: body.thinking,
      maxTokens: body.max_tokens,
      temperature: body.temperature,
      topP: body.top_p,
      openings: body.messages
        .filter(({ role }) => role === "assistant")
        .map(({ content: [first] }) => [first.thinking, first.signature]),
    }),
  ],
  events({ tools, model }, step) {
    const tool = pick(tools, step, (each) => each.input_schema);
    const usage = { input_tokens: 30, output_tokens: 1 };
    return [
      {
        type: "message_start",
        message: {
          type: "message",
          id: `msg_${step}`,
          role: "assistant",
          model: `${model}-20250929`,
          content: [],
          usage,
        },
      },
      ...blockEvents(
        0,
        { type: "thinking", thinking: "", signature: "" },
        ...thought(step).map((piece) => ({ type: "thinking_delta", thinking: piece })),
        { type: "signature_delta", signature: signature(step) },
      ),
      ...(tool
        ? blockEvents(
            1,
            { type: "tool_use", id: `toolu_${step}`, name: tool.name, input: {} },
            ...halves(tool.json).map((partial_json) => ({
              type: "input_json_delta",
              partial_json,
            })),
          )
        : blockEvents(
            1,
            { type: "text", text: "" },
            ...halves(ANSWER).map((text) => ({ type: "text_delta", text })),
          )),
      {
        type: "message_delta",
        delta: { stop_reason: tool ? "tool_use" : "end_turn" },
        usage: { output_tokens: 7 },
      },
      { type: "message_stop" },
    ];
  },
  rateLimit: anthropicError("rate_limit_error", "Slow down"),
  rateLimitEvent: anthropicError("rate_limit_error", "Slow down"),
  overflow: anthropicError(
    "invalid_request_error",
    "prompt is too long: 200251 tokens > 200000 maximum",
  ),
};

const bedrock = {
  env: { MODEL: "us.anthropic.claude-sonnet-4-5-20250929-v1:0" },
  path: "/model/us.anthropic.claude-sonnet-4-5-20250929-v1%3A0/converse-stream",
  keyHeader: "authorization",
  results: ({ messages }) => blocksOf(messages).flatMap(({ toolResult }) => toolResult ?? []),
  faults: (body) => [
    ...unknownKeys(
      body,
      "messages system toolConfig inferenceConfig additionalModelRequestFields requestMetadata outputConfig serviceTier",
    ),
    ...claudeFaults({
      config: body.additionalModelRequestFields?.thinking,
      maxTokens: 4096,
      ...body.inferenceConfig,
      openings: body.messages
        .filter(({ role }) => role === "assistant")
        .map(({ content: [first] }) => first.reasoningContent?.reasoningText ?? {})
        .map(({ text, signature: signed }) => [text, signed]),
    }),
  ],
  events({ toolConfig }, step) {
    const tool = pick(
      toolConfig.tools.flatMap(({ toolSpec }) => toolSpec ?? []),
      step,
      (each) => each.inputSchema.json,
    );
    const block = (contentBlockIndex, deltas) => [
      ...deltas.map((delta) => ({ contentBlockDelta: { contentBlockIndex, delta, p: "abcd" } })),
      { contentBlockStop: { contentBlockIndex } },
    ];
    return [
      { messageStart: { role: "assistant" } },
      ...block(0, [
        ...thought(step).map((text) => ({ reasoningContent: { text } })),
        { reasoningContent: { signature: signature(step) } },
      ]),
      ...(tool
        ? [
            {
              contentBlockStart: {
                contentBlockIndex: 1,
                start: { toolUse: { toolUseId: `tooluse_${step}`, name: tool.name } },
              },
            },
            ...block(
              1,
              halves(tool.json).map((input) => ({ toolUse: { input } })),
            ),
          ]
        : block(
            1,
            halves(ANSWER).map((text) => ({ text })),
          )),
      { messageStop: { stopReason: tool ? "tool_use" : "end_turn" } },
      {
        metadata: {
          usage: { inputTokens: 30, outputTokens: 7, totalTokens: 37 },
          metrics: { latencyMs: 5 },
        },
      },
    ];
  },
  // Bedrock's error bodies have only a message.
  rateLimit: { message: "Slow down" },
  rateLimitEvent: { throttlingException: { message: "Slow down" } },
  overflow: {
    message: "The model returned the following errors: Input is too long for requested model.",
  },
};

const gemini = {
  env: { MODEL: "gemini-3-pro-preview" },
  path: "/v1beta/models/gemini-3-pro-preview:streamGenerateContent?alt=sse",
  keyHeader: "x-goog-api-key",
  results: ({ contents }) =>
    contents.flatMap(({ parts }) => parts.flatMap((part) => part.functionResponse ?? [])),
  faults: (body) => [
    ...unknownKeys(
      body,
      "contents systemInstruction tools toolConfig generationConfig serviceTier store",
    ),
    ...broken({
      "each call has its own signature": body.contents
        .flatMap(({ parts }) => parts.filter((part) => part.functionCall))
        .every((part, at) => part.thoughtSignature === signature(at + 1)),
      "`parameters` has only OpenAPI's keywords": !/"(\$schema|additionalProperties)"/.test(
        JSON.stringify(
          body.tools
            .flatMap((tool) => tool.functionDeclarations ?? [])
            .map((each) => each.parameters),
        ),
      ),
    }),
  ],
  events({ tools }, step) {
    const tool = pick(
      tools.flatMap((each) => each.functionDeclarations ?? []),
      step,
      (each) => each.parametersJsonSchema ?? each.parameters,
    );
    const chunk = (part, rest) => ({
      responseId: `r${step}`,
      modelVersion: "gemini-3-pro-preview",
      candidates: [{ content: { role: "model", parts: [part] }, ...rest }],
    });
    const thoughtSignature = signature(step);
    return [
      ...thought(step).map((text) => chunk({ text, thought: true })),
      ...(tool
        ? [
            chunk({
              functionCall: { name: tool.name, args: JSON.parse(tool.json) },
              thoughtSignature,
            }),
          ]
        : halves(ANSWER).map((text) => chunk({ text }))),
      {
        ...chunk({ text: "", ...(!tool && { thoughtSignature }) }, { finishReason: "STOP" }),
        usageMetadata: { promptTokenCount: 30, candidatesTokenCount: 7, totalTokenCount: 37 },
      },
    ];
  },
  rateLimit: geminiError(429, "RESOURCE_EXHAUSTED", "Slow down"),
  rateLimitEvent: geminiError(429, "RESOURCE_EXHAUSTED", "Slow down"),
  overflow: geminiError(
    400,
    "INVALID_ARGUMENT",
    "The input token count (1048600) exceeds the maximum number of tokens allowed (1048576).",
  ),
};

const chat = {
  env: { MODEL: "deepseek-reasoner", PROVIDER: "deepseek" },
  path: "/chat/completions",
  keyHeader: "authorization",
  results: ({ messages }) => messages.filter(({ role }) => role === "tool"),
  faults: ({ messages, tools, stream }) =>
    broken({
      "it asks for a stream": stream,
      "each call has its own reasoning_content": messages
        .filter(({ tool_calls }) => tool_calls)
        .every((message, at) => message.reasoning_content === thinking(at + 1)),
      "there is no developer role": messages.every(({ role }) => role !== "developer"),
      "every tool is a function": tools.every(({ type }) => type === "function"),
    }),
  events({ tools, model }, step) {
    const tool = pick(
      tools.map((each) => each.function),
      step,
      (each) => each.parameters,
    );
    const chunk = (delta, finish_reason = null) => ({
      id: `chat_${step}`,
      object: "chat.completion.chunk",
      created: 1,
      model,
      choices: [{ index: 0, delta, finish_reason }],
    });
    const call = (piece) => chunk({ tool_calls: [{ index: 0, ...piece }] });
    return [
      chunk({ role: "assistant", content: null, reasoning_content: "" }),
      ...thought(step).map((reasoning_content) => chunk({ reasoning_content })),
      ...(tool
        ? [
            call({
              id: `call_${step}`,
              type: "function",
              function: { name: tool.name, arguments: "" },
            }),
            ...halves(tool.json).map((piece) => call({ function: { arguments: piece } })),
          ]
        : halves(ANSWER).map((content) => chunk({ content }))),
      {
        ...chunk({ content: "" }, tool ? "tool_calls" : "stop"),
        usage: { prompt_tokens: 30, completion_tokens: 7, total_tokens: 37 },
      },
    ];
  },
  rateLimit: openAIError("requests", "rate_limit_exceeded", "Slow down"),
  rateLimitEvent: openAIError("requests", "rate_limit_exceeded", "Slow down"),
  overflow: openAIError(
    "invalid_request_error",
    "invalid_request_error",
    "This model's maximum context length is 131072 tokens. However, you requested 140000 tokens.",
  ),
};

/** The item that makes a call or gives the answer, and the deltas that lead up to it. */
function responsesAction(tool, step) {
  const call = {
    call_id: `call_${step}`,
    name: tool?.name,
    namespace: tool?.namespace,
    status: "completed",
  };
  const pieces = (kind, text, rest) => halves(text).map((piece) => [kind, piece, rest]);
  if (tool?.type === "custom")
    return [
      { type: "custom_tool_call", id: `ctc_${step}`, ...call, input: INPUT },
      ...pieces("custom_tool_call_input", INPUT),
    ];
  if (tool)
    return [
      { type: "function_call", id: `fc_${step}`, ...call, arguments: tool.json },
      ...pieces("function_call_arguments", tool.json),
    ];
  const content = [{ type: "output_text", text: ANSWER, annotations: [] }];
  return [
    { type: "message", id: `msg_${step}`, role: "assistant", status: "completed", content },
    ...pieces("output_text", ANSWER, { content_index: 0 }),
  ];
}

const responses = {
  env: { MODEL: "gpt-5" },
  path: "/responses",
  keyHeader: "authorization",
  results: ({ input }) => input.filter(({ type }) => type?.endsWith("_call_output")),
  faults: ({ input, store, stream, temperature }) =>
    broken({
      "it asks for a stream": stream,
      "a reasoning model takes no temperature": (temperature ?? 1) === 1,
      "each call follows its own reasoning": input
        .flatMap(({ type }, at) => (type?.endsWith("_call") ? [input[at - 1]] : []))
        .every(
          ({ type, id, encrypted_content: sealed }, at) =>
            type === "reasoning" &&
            (sealed ? sealed === signature(at + 1) : store !== false && id === `rs_${at + 1}`),
        ),
    }),
  events({ tools, model, include = [] }, step) {
    const declared = tools.flatMap(
      (each) => each.tools?.map((tool) => ({ ...tool, namespace: each.name })) ?? each,
    );
    const [action, ...deltas] = responsesAction(
      pick(declared, step, (each) => each.parameters),
      step,
    );
    const reasoning = {
      type: "reasoning",
      id: `rs_${step}`,
      summary: [{ type: "summary_text", text: thinking(step) }],
      ...(include.includes("reasoning.encrypted_content") && {
        encrypted_content: signature(step),
      }),
    };
    const head = {
      object: "response",
      id: `resp_${step}`,
      created_at: 1,
      model: `${model}-2025-08-07`,
    };
    const [added, ...rest] = itemEvents(1, action, ...deltas);
    return [
      { type: "response.created", response: { ...head, status: "in_progress", output: [] } },
      ...itemEvents(
        0,
        reasoning,
        ...thought(step).map((piece) => ["reasoning_summary_text", piece, { summary_index: 0 }]),
      ),
      { ...added, item: { ...added.item, namespace: action.namespace } },
      ...rest,
      {
        type: "response.completed",
        response: {
          ...head,
          status: "completed",
          output: [reasoning, action],
          usage: { input_tokens: 30, output_tokens: 7, total_tokens: 37 },
        },
      },
    ];
  },
  rateLimit: openAIError("requests", "rate_limit_exceeded", "Slow down"),
  rateLimitEvent: {
    type: "response.failed",
    response: {
      object: "response",
      id: "resp_1",
      status: "failed",
      output: [],
      error: { code: "rate_limit_exceeded", message: "Slow down" },
    },
  },
  overflow: openAIError(
    "invalid_request_error",
    "context_length_exceeded",
    "Your input exceeds the context window of this model.",
  ),
};

export const UPSTREAMS = {
  anthropic,
  bedrock,
  gemini,
  "openai-chat": chat,
  "openai-responses": responses,
};

/** Why the upstream would refuse this request. */
export function refusals(name, body, { url, headers }) {
  const { env, path, keyHeader, faults } = UPSTREAMS[name];
  // The shared rules know only function tools.
  const tools = body.tools?.filter(({ type = "function" }) => type === "function");
  return [
    ...broken({
      [`the path is ${path}`]: url === path,
      "the key is sent": headers[keyHeader]?.endsWith("upstream-key"),
    }),
    ...brokenRules(name, { ...body, tools }, { model: env.MODEL, provider: env.PROVIDER }),
    ...faults(body, { headers }),
  ];
}
