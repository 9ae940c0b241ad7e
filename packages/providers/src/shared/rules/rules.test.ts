import { describe, expect, it } from "vitest";
import { assistant, call, image, result, text, thinking, tool, user } from "#test/conversations";
import { FORMATS } from "#test/replies";
import { translateRequest } from "../../index.js";

const SONNET = "claude-sonnet-4-5";
const ON_BEDROCK = "eu.anthropic.claude-sonnet-4-5-20250929-v1:0";
const CLAUDES = [
  ["anthropic", { model: SONNET }],
  ["anthropic", { model: "claude-sonnet-4-5@20250929", provider: "google-vertex" }],
  ["bedrock", { model: ON_BEDROCK }],
  ["openai-chat", { model: "anthropic/claude-sonnet-4.5", provider: "openrouter" }],
];
const asking = { tools: [tool()], messages: [user("Hi")] };
const inLoop = { tools: [tool()], messages: [user("Hi"), assistant([call("c1")]), result("c1")] };
const file = (mimeType) => ({ type: "file", mimeType, data: "YSxi" });

/** The request as its own format reads it back, with the places of the losses. */
function send(format, options, context = asking) {
  const { value, losses } = FORMATS[format].toRequest(context, options);
  const read = FORMATS[format].fromRequest(value, options);
  const { provider, providerData, ...settings } = read.options;
  return { body: value, settings, ...read.value, lost: losses.map(({ path }) => path.join(".")) };
}

describe.each(CLAUDES)("Claude through %s %j", (format, endpoint) => {
  const ask = (options, context) =>
    send(format, { ...endpoint, maxTokens: 9000, ...options }, context);

  it.each([
    [{ temperature: 0.3, topP: 0.8 }, { temperature: 0.3 }, ["options.topP"]],
    [{ temperature: 1, topP: 0.8 }, { topP: 0.8 }, []],
    [{ temperature: 1.6 }, { temperature: 1 }, ["options.temperature"]],
    [{ stop: ["\n\n", "END"] }, { stop: ["END"] }, ["options.stop.0"]],
    [
      { reasoningBudget: 2000, temperature: 0.3 },
      { reasoningBudget: 2000 },
      ["options.temperature"],
    ],
    [
      { reasoning: "low", toolChoice: "required", temperature: 0.3 },
      { toolChoice: "required", temperature: 0.3 },
      ["options.reasoning"],
    ],
  ])("is sent %j as %j", (given, sent, lost) => {
    const answer = ask(given);
    expect(answer.settings).toEqual({ maxTokens: 9000, ...sent });
    expect(answer.lost).toEqual(lost);
  });

  it("does not think in a tool loop that lacks its thinking, until the user speaks", () => {
    expect(ask({ reasoningBudget: 2000 }, inLoop)).toMatchObject({
      lost: ["options.reasoningBudget"],
    });
    const later = {
      ...inLoop,
      messages: [...inLoop.messages, assistant([text("Done")]), user("More")],
    };
    expect(ask({ reasoningBudget: 2000 }, later)).toMatchObject({
      settings: { reasoningBudget: 2000 },
      lost: [],
    });
  });

  it("gets no white space at the end of a last reply", () => {
    const { messages, lost } = ask({}, { messages: [user("Hi"), assistant([text("It is ")])] });
    expect(messages[1].content).toMatchObject([{ text: "It is" }]);
    expect(lost).toEqual(["messages.1.content.0"]);
  });

  it("gets no long cache mark after a short one", () => {
    const messages = [
      user([text("a", { cacheControl: {} }), text("b", { cacheControl: { ttl: "1h" } })]),
    ];
    const { body, lost } = ask({}, { messages });
    expect(JSON.stringify(body)).not.toContain("1h");
    expect(lost).toEqual(["messages.0.content.1.cacheControl"]);
  });
});

it.each(Object.keys(FORMATS))("changes no setting for an unknown model in %s", (format) => {
  const given = { maxTokens: 50, temperature: 0.3, topP: 0.8, toolChoice: "required" };
  expect(send(format, { model: "mystery-1", ...given })).toMatchObject({
    settings: given,
    lost: [],
  });
});

it.each([
  ["anthropic", "claude-opus-4-6", { reasoning: "xhigh" }, { reasoning: "high" }],
  ["anthropic", "claude-opus-4-7", { reasoning: "xhigh", topK: 5 }, { reasoning: "xhigh" }],
  [
    "anthropic",
    "claude-opus-5-5",
    { reasoningBudget: 0, toolChoice: "required" },
    { reasoning: "low" },
  ],
  ["anthropic", "claude-3-5-haiku-latest", { reasoning: "low" }, {}],
  ["gemini", "gemini-3.1-pro-preview", { reasoning: "minimal" }, { reasoning: "low" }],
  ["gemini", "gemini-4-neon", { reasoning: "max" }, { reasoning: "xhigh" }],
  ["gemini", "gemini-2.5-pro", { reasoningBudget: 0 }, { reasoningBudget: 128 }],
  ["gemini", "gemini-2.5-flash", { reasoningBudget: 31_999 }, { reasoningBudget: 24_576 }],
  ["gemini", "gemini-2.0-flash", { reasoning: "low" }, {}],
  [
    "bedrock",
    ON_BEDROCK,
    { maxTokens: 500, reasoning: "low", temperature: 0 },
    { maxTokens: 500, temperature: 0 },
  ],
  ["gemini", "gemini-2.5-flash", { responseFormat: { type: "json" } }, {}],
  ["openai-responses", "gpt-5.4", { reasoningBudget: 1024 }, { reasoning: "low" }],
  ["openai-chat", "gpt-5.4", { reasoning: "low" }, { reasoningBudget: 0 }],
  ["openai-chat", "gpt-5.6-sol", { temperature: 0.2 }, { temperature: 0.2, reasoningBudget: 0 }],
  ["openai-chat", "gpt-6-astra", { reasoning: "max" }, { reasoning: "xhigh" }],
  ["gemini", "gemini-2.5-flash", { stop: [..."uvwxyz"] }, { stop: [..."uvwxy"] }],
  ["gemini", "gemini-2.5-flash", { frequencyPenalty: 0.5, presencePenalty: 0.5 }, {}],
  ["openai-chat", "deepseek-v4-pro", { toolChoice: "required" }, {}],
  ["openai-chat", "deepseek-chat", { responseFormat: { schema: { type: "object" } } }, {}],
  ["bedrock", "qwen.qwen3-32b-v1:0", { stop: ["END"] }, {}],
  ["openai-chat", "gpt-4.1", { reasoning: "low", verbosity: "low" }, {}],
  ["openai-chat", "o3", { temperature: 0.2, stop: ["END"] }, {}],
  ["openai-chat", "gpt-4.1", { stop: [..."vwxyz"] }, { stop: [..."vwxy"] }],
  ["openai-chat", "gpt-4.1", { metadata: { a: "b" } }, {}],
  ["openai-responses", "gpt-5-mini", { reasoningBudget: 0 }, { reasoning: "minimal" }],
  ["openai-responses", "gpt-5.4", { reasoning: "low", topP: 0.5 }, { reasoning: "low" }],
  ["bedrock", "amazon.nova-pro-v1:0", { maxTokens: 0 }, { maxTokens: 1 }],
])("%s sends %s %j as %j, with a loss", (format, model, given, sent) => {
  const { settings, lost } = send(format, { model, ...given });
  expect(settings).toEqual(format === "anthropic" ? { maxTokens: 4096, ...sent } : sent);
  expect(lost).not.toEqual([]);
});

it.each([
  [{ reasoning: "medium" }, 8192 + 4096],
  [{ reasoningBudget: 2000 }, undefined],
])("Claude on Bedrock, asked for %j, gets the token limit %s", (given, limit) => {
  expect(send("bedrock", { model: ON_BEDROCK, ...given }).settings.maxTokens).toBe(limit);
});

it.each([
  ["claude-sonnet-4-5", "assistant"],
  ["claude-sonnet-4-6", "user"],
])("a translated request for %s may end with the role %s", (model, role) => {
  const messages = ["user", "assistant"].map((role) => ({ role, content: "Hi" }));
  const { value } = translateRequest({ messages }, { to: "anthropic", model });
  expect(value.messages.at(-1).role).toBe(role);
});

it.each([
  ["deepseek-chat", "system"],
  ["mistral-large-latest", "system"],
  ["mystery-1", "developer"],
])("%s gets a developer's instructions with the role %s", (model, role) => {
  const messages = ["developer", "user"].map((role) => ({ role, content: "Hi" }));
  const { value } = translateRequest({ messages }, { to: "openai-chat", model });
  expect(value.messages[0]).toEqual({ role, content: "Hi" });
});

it.each(["anthropic", "bedrock", "gemini"])(
  "%s applies no rule of a model that it does not serve",
  (to) => {
    const body = { model: "gpt-5", temperature: 0, messages: [{ role: "user", content: "Hi" }] };
    const { value, losses } = translateRequest(body, { to });
    expect([JSON.stringify(value).includes('"temperature":0'), losses]).toEqual([true, []]);
  },
);

it.each([
  ["deepseek-v4-pro", "text"],
  ["glm-5.3", "text"],
  ["deepseek-flash", "image"],
])("%s gets an image as %s", (model, type) => {
  const { messages } = send("openai-chat", { model }, { messages: [user([text("See"), image()])] });
  expect(messages[0].content[1].type).toBe(type);
});

it("lets Claude 4.6 think adaptively beside a forced tool", () => {
  const given = { reasoning: "low", toolChoice: "required" };
  expect(send("anthropic", { model: "claude-opus-4-6", ...given })).toMatchObject({
    settings: given,
    lost: [],
  });
});

it("gives Claude one cache mark on a result", () => {
  const marked = { ...result("c1", [text("ok", { cacheControl: {} })]), cacheControl: {} };
  const { body } = send(
    "anthropic",
    { model: SONNET },
    { ...inLoop, messages: inLoop.messages.with(2, marked) },
  );
  expect(body.messages[2].content).toEqual([
    {
      type: "tool_result",
      tool_use_id: "c1",
      content: [text("ok")],
      cache_control: { type: "ephemeral" },
    },
  ]);
});

describe("on Bedrock", () => {
  const own = { provider: "amazon-bedrock", api: "bedrock-converse-stream", model: ON_BEDROCK };
  const layout = (model, messages, options) =>
    send("bedrock", { model, ...options }, { tools: [tool()], messages }).body.messages.map(
      ({ content }) => content.map((block) => Object.keys(block)[0]).join(),
    );
  const [hi, calling] = inLoop.messages;

  it.each([
    [
      [hi, assistant([thinking("Hm", "c2ln")], own), hi],
      ["text", "reasoningContent,text", "text"],
    ],
    [
      [hi, assistant([text("A")], own), assistant([thinking("Hm", "c2ln"), text("B")], own)],
      ["text", "text", "text", "reasoningContent,text"],
    ],
    [
      [hi, calling, { ...result("c1", [image()]), isError: true }],
      ["text", "toolUse", "toolResult,text,image"],
    ],
    [
      [...inLoop.messages, user([text("And"), file("application/pdf")])],
      ["text", "toolUse", "toolResult", "text", "text,document"],
    ],
  ])("Claude's turns are laid out as it needs (%#)", (messages, expected) => {
    expect(layout(ON_BEDROCK, messages)).toEqual(expected);
  });

  it.each([
    ["text/csv", "text,cachePoint,document"],
    ["application/pdf", "text,document,cachePoint"],
  ])("a cache mark beside a %s goes where Claude takes it", (type, expected) => {
    expect(
      layout(ON_BEDROCK, [user([text("Sum"), file(type)])], { cacheRetention: "short" }),
    ).toEqual([expected]);
  });

  it.each([
    "us.meta.llama4-scout-17b-instruct-v1:0",
    "mistral.pixtral-large-2502-v1:0",
    "writer.palmyra-x5-v1:0",
  ])("%s has results alone in their turn", (model) => {
    const messages = [...inLoop.messages, user("In metres")];
    expect(layout(model, messages)).toEqual(["text", "toolUse", "toolResult"]);
    expect(JSON.stringify(send("bedrock", { model }, { messages }).body)).toContain("In metres");
    expect(layout(model, [...inLoop.messages, user([image()])]).slice(2)).toEqual([
      "toolResult",
      "text",
      "image",
    ]);
  });

  it("Kimi gets a result's image after the results", () => {
    const messages = [hi, calling, result("c1", [image()])];
    expect(layout("moonshotai.kimi-k2.5", messages)[2]).toBe("toolResult,text,image");
  });

  it("Mistral gets a result's image after the results, and its document in place", () => {
    const after = (file) =>
      layout("mistral.mistral-large-3", [hi, calling, result("c1", [file])]).slice(2);
    expect(after(image())).toEqual(["toolResult,text,image"]);
    expect(after({ type: "file", mimeType: "application/pdf", data: "JVBERi0x" })).toEqual([
      "toolResult",
    ]);
  });

  it.each([
    ["us.anthropic.claude-opus-4-1-20250805-v1:0", { type: "default" }],
    [ON_BEDROCK, { type: "default", ttl: "1h" }],
  ])("%s gets the long cache mark %j", (model, cachePoint) => {
    const { body } = send("bedrock", { model, cacheRetention: "long" });
    expect(body.messages[0].content[1]).toEqual({ cachePoint });
  });

  it("Palmyra gets no status, and Kimi K3 no thinking", () => {
    const failed = {
      ...inLoop,
      messages: inLoop.messages.with(2, { ...result("c1"), isError: true }),
    };
    const { body, lost } = send("bedrock", { model: "writer.palmyra-x5-v1:0" }, failed);
    expect([body.messages[2].content[0].toolResult.status, lost]).toEqual([
      undefined,
      ["messages.2.isError"],
    ]);
    const model = "us.moonshotai.kimi-k3";
    expect(
      layout(model, [hi, assistant([thinking("Hm", ""), text("A")], { ...own, model }), hi])[1],
    ).toBe("text");
  });

  it("metadata and arguments hold only what the API takes", () => {
    const messages = inLoop.messages.with(
      1,
      assistant([{ ...call("c1"), arguments: { "": 1, a: [{ "": 2 }] } }]),
    );
    const { body, lost } = send(
      "bedrock",
      { model: "any", metadata: { a: "b", n: 1, c: "d?" } },
      { ...inLoop, messages },
    );
    expect(body.requestMetadata).toEqual({ a: "b" });
    expect(body.messages[1].content[0].toolUse.input).toEqual({ a: [{}] });
    expect(lost).toEqual([
      "options.metadata.n",
      "options.metadata.c",
      "messages.1.content.0.arguments",
    ]);
    expect(send("bedrock", { model: "any", metadata: {} }).body).not.toHaveProperty(
      "requestMetadata",
    );
  });

  it("the tool choice none keeps the model from calling, or is lost content", () => {
    expect(send("bedrock", { model: "any", toolChoice: "none" }).tools).toEqual([]);
    expect(
      send("bedrock", { model: ON_BEDROCK, toolChoice: "none" }, inLoop).body
        .additionalModelRequestFields,
    ).toEqual({
      tool_choice: { type: "none" },
    });
    const { losses } = FORMATS.bedrock.toRequest(inLoop, { model: "any", toolChoice: "none" });
    expect(losses).toMatchObject([{ code: "dropped_content" }]);
  });
});

describe("toward OpenAI", () => {
  const required = { type: "object", properties: { a: { type: "string" } }, required: ["a"] };

  it("a cache key and a schema's name are made legal", () => {
    const responseFormat = { schema: required, name: "Tide table.v2" };
    const { body } = send("openai-chat", {
      model: "gpt-4.1",
      sessionId: "s".repeat(90),
      responseFormat,
    });
    expect(body.prompt_cache_key).toHaveLength(64);
    expect(body.response_format.json_schema.name).toBe("Tide_table_v2");
  });

  it("a schema that cannot be strict is not sent as strict", () => {
    const lax = {
      ...required,
      additionalProperties: false,
      properties: { a: { ...required, required: [] } },
    };
    const { tools, lost } = send(
      "openai-chat",
      { model: "gpt-5" },
      { ...asking, tools: [{ ...tool("look", lax), strict: true }] },
    );
    expect(tools).toMatchObject([{ strict: false, parameters: lax }]);
    expect(lost).toEqual(["tools.0.strict", "tools.0.parameters.properties.a"]);
  });

  it.each([
    [required, { strict: true, schema: { ...required, additionalProperties: false } }, "rewritten"],
    [{ ...required, required: [] }, { strict: false }, "dropped_setting"],
  ])(
    "Gemini's reply schema stays enforced, or is a loss (%#)",
    (responseJsonSchema, format, code) => {
      const body = {
        contents: "Hi",
        generationConfig: { responseMimeType: "application/json", responseJsonSchema },
      };
      const { value, losses } = translateRequest(body, { to: "openai-responses", model: "gpt-5" });
      expect(value.text.format).toMatchObject(format);
      expect(losses).toMatchObject([{ code }]);
    },
  );
});

describe("a client that dropped the signatures", () => {
  const body = {
    max_tokens: 500,
    tools: [{ name: "look", input_schema: { type: "object" } }],
    messages: [
      { role: "user", content: "Hi" },
      {
        role: "assistant",
        content: [
          { type: "thinking", thinking: "Look first.", signature: "" },
          { type: "tool_use", id: "c1", name: "look", input: {} },
        ],
      },
      { role: "user", content: [{ type: "tool_result", tool_use_id: "c1", content: "ok" }] },
    ],
  };
  const toChat = (model, provider) =>
    translateRequest(body, { to: "openai-chat", model, provider });

  it("gives Gemini its stand-in through Chat", () => {
    const { value, losses } = toChat("gemini-3-flash-preview", "google");
    expect(value.messages[1].tool_calls[0].extra_content.google.thought_signature).toBe(
      "skip_thought_signature_validator",
    );
    expect(losses.at(-1)).toMatchObject({ code: "repaired", path: ["messages", 1, "content", 1] });
  });

  it.each([
    ["deepseek-v4-pro", "deepseek", "Look first."],
    ["kimi-k3", "moonshotai", "Look first."],
    ["gpt-5", undefined, undefined],
  ])("gives %s the reasoning that it needs", (model, provider, expected) => {
    expect(toChat(model, provider).value.messages[1].reasoning_content).toBe(expected);
  });
});

it("waives the rules for settings that go back to the model that they were read for, but not in a translation", () => {
  const body = {
    model: SONNET,
    max_tokens: 9,
    temperature: 0.3,
    top_p: 0.8,
    context_management: { edits: [{ type: "clear_thinking_20251015" }] },
    messages: [{ role: "user", content: "Hi" }],
  };
  const { fromRequest, toRequest } = FORMATS.anthropic;
  const { value, options } = fromRequest(body);
  const { messages, ...settings } = body;
  expect(toRequest(value, { ...options, model: SONNET }).value).toMatchObject(settings);
  expect(toRequest(value, { ...options, model: "claude-haiku-4-5" }).value.top_p).toBeUndefined();
  expect(translateRequest(body, { to: "anthropic" }).value.top_p).toBeUndefined();
});
