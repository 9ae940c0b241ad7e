import { readFileSync } from "node:fs";
import * as conventions from "@opentelemetry/semantic-conventions/incubating";
import { partsOf } from "@turnwire/core";
import {
  AssistantMessageSchema,
  ContextSchema,
  RequestOptionsSchema,
} from "@turnwire/validators/chat";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { corpusPath, noCorpus } from "#support/corpus";
import { reply, usage } from "#support/streams";
import { anyMessages, call, issuesOf, placesOf, result, text, user } from "#test/conversations";
import { messagesValidator } from "#test/otel-schema";
import { ATTRIBUTES, PROVIDER_NAMES, SETTINGS } from "./attributes.js";
import { fromSpanAttributes, toSpanAttributes } from "./index.js";

const INPUT = "gen_ai.input.messages";
const withContent = (exchange) => toSpanAttributes(exchange, { includeContent: true });
const readMessages = (...messages) => fromSpanAttributes({ [INPUT]: messages });
const bare = (fields) => AssistantMessageSchema.parse(fields);

const search = {
  type: "provider",
  format: "anthropic",
  kind: "server_tool_use",
  data: { id: "s1", name: "web_search" },
};
const tool = { name: "tides", description: "Tide times", parameters: { type: "object" } };
const exchange = {
  context: {
    systemPrompt: "Be brief.",
    messages: [
      user(
        [
          text("High water?"),
          { type: "image", data: "AA==", mimeType: "image/png" },
          { type: "file", mimeType: "image/*", url: "https://example.com/a" },
          { type: "file", mimeType: "application/pdf", fileId: "f1" },
        ],
        { timestamp: 0 },
      ),
      bare({
        content: [search, { type: "thinking", thinking: "Look." }, call("c1")],
        stopReason: "toolUse",
      }),
      result("c1", "Down", { isError: true, timestamp: 0 }),
    ],
    tools: [tool],
  },
  options: {
    provider: "mistral",
    model: "large",
    temperature: 0,
    maxTokens: 99,
    topP: 0.9,
    topK: 4,
    stop: ["END"],
    seed: 0,
    sessionId: "s",
    responseFormat: { type: "json" },
  },
  reply: bare({
    content: [call("c2")],
    provider: "mistral",
    model: "large",
    responseId: "r1",
    responseModel: "large-2",
    stopReason: "toolUse",
    usage: { input: 10, output: 5, cacheRead: 100, cacheWrite: 20, reasoning: 2, totalTokens: 135 },
  }),
};

describe("toSpanAttributes", () => {
  test("records settings, usage and the finish reason, and no content unless asked", () => {
    expect(toSpanAttributes(exchange)).toEqual({
      value: {
        "gen_ai.operation.name": "chat",
        "gen_ai.provider.name": "mistral_ai",
        "gen_ai.conversation.id": "s",
        "gen_ai.output.type": "json",
        "gen_ai.request.model": "large",
        "gen_ai.request.temperature": 0,
        "gen_ai.request.max_tokens": 99,
        "gen_ai.request.top_p": 0.9,
        "gen_ai.request.top_k": 4,
        "gen_ai.request.stop_sequences": ["END"],
        "gen_ai.request.seed": 0,
        "gen_ai.response.id": "r1",
        "gen_ai.response.model": "large-2",
        "gen_ai.response.finish_reasons": ["tool_call"],
        "gen_ai.usage.input_tokens": 130,
        "gen_ai.usage.output_tokens": 5,
        "gen_ai.usage.cache_read.input_tokens": 100,
        "gen_ai.usage.cache_creation.input_tokens": 20,
        "gen_ai.usage.reasoning.output_tokens": 2,
      },
      losses: [],
    });
  });

  test("records content in the conventions' parts", () => {
    const { value } = withContent(exchange);
    const toolCall = (id) => ({
      type: "tool_call",
      id,
      name: "tides",
      arguments: { port_name: "Brest" },
    });
    expect(JSON.parse(value["gen_ai.system_instructions"])).toEqual([
      { type: "text", content: "Be brief." },
    ]);
    expect(JSON.parse(value["gen_ai.tool.definitions"])).toEqual([{ type: "function", ...tool }]);
    expect(JSON.parse(value["gen_ai.output.messages"])).toEqual([
      { role: "assistant", parts: [toolCall("c2")], finish_reason: "tool_call" },
    ]);
    expect(JSON.parse(value[INPUT])).toEqual([
      {
        role: "user",
        parts: [
          { type: "text", content: "High water?" },
          { type: "blob", modality: "image", mime_type: "image/png", content: "AA==" },
          { type: "uri", modality: "image", uri: "https://example.com/a" },
          { type: "file", modality: "document", mime_type: "application/pdf", file_id: "f1" },
        ],
      },
      {
        role: "assistant",
        parts: [
          {
            type: "server_tool_call",
            id: "s1",
            name: "web_search",
            server_tool_call: { type: "server_tool_use", format: "anthropic", data: search.data },
          },
          { type: "reasoning", content: "Look." },
          toolCall("c1"),
        ],
      },
      {
        role: "tool",
        parts: [
          { type: "tool_call_response", id: "c1", name: "tides", response: "Down", is_error: true },
        ],
      },
    ]);
  });

  test("every name that it writes is one of the conventions' own", () => {
    const names = [...Object.values({ ...ATTRIBUTES, ...SETTINGS }), ...PROVIDER_NAMES.values()];
    const known = new Set(Object.values(conventions));
    expect(names.filter((name) => !known.has(name))).toEqual([]);
  });

  test("takes snake_case", () => {
    const snake = {
      context: ContextSchema.toSnakeCase(exchange.context),
      options: RequestOptionsSchema.toSnakeCase(exchange.options),
      reply: AssistantMessageSchema.toSnakeCase(exchange.reply),
    };
    expect(withContent(snake)).toEqual(withContent(exchange));
  });

  test("only true turns content on", () => {
    expect(toSpanAttributes(exchange, { includeContent: "false" })).toEqual(
      toSpanAttributes(exchange),
    );
  });

  test("never records a credential", () => {
    const options = { provider: "openai", api_key: "secret", headers: { authorization: "secret" } };
    expect(JSON.stringify(withContent({ options }))).not.toContain("secret");
  });

  test("reports the keys of an enclosing object, which are kept among the hints", () => {
    const providerData = { anthropic: { "~parent": { trace_id: 7 } } };
    const { losses } = withContent({ context: { messages: [user("Hi", { providerData })] } });
    expect(placesOf(losses)).toContainEqual([
      "dropped_metadata",
      "context.messages.0.providerData",
    ]);
  });

  test("reports what has no place, as the input spells it, but not layout hints", () => {
    const hints = { gemini: { "~omit": ["id"] } };
    const { losses } = withContent({
      options: { tool_choice: "none", response_format: { schema: {} }, provider_data: hints },
      context: {
        messages: [
          { role: "system", content: "", timestamp: 0, tools_added: [tool] },
          user([
            text("Hi", { cache_control: {}, provider_data: hints }),
            { type: "file", text: "x" },
          ]),
        ],
      },
      reply: {
        content: [text("Hi", { text_signature: "s" })],
        provider_data: { gemini: { safety: 1 } },
        usage: { cost: { total: 1 } },
      },
    });
    expect(placesOf(losses)).toEqual([
      ["warning", "options.provider"],
      ["dropped_setting", "options.tool_choice"],
      ["dropped_setting", "options.response_format.schema"],
      ["dropped_metadata", "reply.provider_data"],
      ["dropped_metadata", "reply.usage.cost"],
      ["dropped_content", "context.messages.0.tools_added"],
      ["dropped_metadata", "context.messages.1.content.0.cache_control"],
      ["rewritten", "context.messages.1.content.1"],
      ["dropped_metadata", "reply.content.0.text_signature"],
    ]);
  });

  test.each([
    [{ stopReason: "length" }, "length", undefined],
    [{ stopReason: "error" }, "error", "_OTHER"],
    [{ stopReason: "error", rawStopReason: "SAFETY" }, "content_filter", "content_filter"],
    [
      { stopReason: "error", rawStopReason: "incomplete.content_filter" },
      "content_filter",
      "content_filter",
    ],
    [
      { stopReason: "error", error: { kind: "content_filter" }, content: [text("Hi")] },
      "content_filter",
      "content_filter",
    ],
    [{ stopReason: "error", error: { kind: "rate_limit" } }, "error", "rate_limit"],
    [{ stopReason: "aborted" }, "aborted", "aborted"],
  ])("the ending %j", (ending, reason, errorType) => {
    const { value } = toSpanAttributes({ reply: reply({ usage, ...ending }) });
    expect([value["gen_ai.response.finish_reasons"], value["error.type"]]).toEqual([
      [reason],
      errorType,
    ]);
    expect(fromSpanAttributes(value).value.reply).toMatchObject({
      stopReason: ending.stopReason,
      ...(ending.error && { error: ending.error }),
    });
  });

  test.each([
    [
      { context: { messages: [{ role: "user", content: 7, timestamp: 0 }] } },
      "invalid_type",
      ["context", "messages", 0, "content"],
    ],
    [{ options: { max_tokens: "9" } }, "invalid_type", ["options", "max_tokens"]],
    [{ messages: [] }, "unknown_key", ["messages"]],
  ])("refuses %j", (input, code, path) => {
    expect(issuesOf(() => toSpanAttributes(input))).toEqual([[code, path]]);
  });
});

describe("fromSpanAttributes", () => {
  test("gives back what was recorded", () => {
    expect(fromSpanAttributes(withContent(exchange).value)).toEqual({
      value: exchange,
      losses: [],
    });
    expect(fromSpanAttributes({ "http.route": "/" })).toEqual({
      value: { context: ContextSchema.parse({}), options: {} },
      losses: [],
    });
  });

  test("a long number keeps its digits", () => {
    const argumentsText = '{"id":12345678901234567891}';
    const content = [call("c1", { arguments: JSON.parse(argumentsText), argumentsText })];
    expect(
      fromSpanAttributes(withContent({ reply: { content } }).value).value.reply.content,
    ).toEqual(content);
  });

  test("a broken call is not recorded as one without arguments", () => {
    const content = [call("c1", { arguments: {}, argumentsError: "Cut off" })];
    const { value } = withContent({ reply: { content } });
    expect(JSON.parse(value["gen_ai.output.messages"])[0].parts[0]).not.toHaveProperty("arguments");
    expect(fromSpanAttributes(value).value.reply.content).toEqual(content);
  });

  test.each([
    ["vertex_ai", "google-vertex"],
    ["gemini", "google"],
    ["az.ai.openai", "azure"],
  ])("the former name %s is the provider %s", (name, provider) => {
    expect(fromSpanAttributes({ "gen_ai.system": name }).value.options).toEqual({ provider });
  });

  test("an unknown reason with no content is an error", () => {
    const choice = { role: "assistant", parts: [], finish_reason: "tired" };
    const { value, losses } = fromSpanAttributes({ "gen_ai.output.messages": [choice] });
    expect([value.reply.stopReason, losses[0].code]).toEqual(["error", "warning"]);
  });

  test("reads another instrumentation's span", () => {
    const choice = { role: "assistant", parts: [{ type: "text", content: "Hi" }] };
    const { value, losses } = fromSpanAttributes({
      "gen_ai.system": "openai",
      "gen_ai.request.presence_penalty": 1,
      "gen_ai.response.finish_reasons": ["MAX_TOKENS", "STOP"],
      "gen_ai.usage.prompt_tokens": 30,
      "gen_ai.usage.completion_tokens": 2,
      "gen_ai.usage.cache_write.input_tokens": 20,
      "gen_ai.output.messages": [choice, choice],
      "gen_ai.tool.definitions": '[{"type":"function","name":"tides"},{"type":"web_search"}]',
    });
    expect(value.reply).toMatchObject({
      provider: "openai",
      content: [text("Hi")],
      stopReason: "length",
      rawStopReason: "MAX_TOKENS",
      usage: { input: 10, output: 2, cacheWrite: 20, totalTokens: 32 },
    });
    expect(value.context.tools).toEqual([{ ...tool, description: "" }]);
    expect(placesOf(losses)).toEqual([
      ["dropped_setting", "gen_ai.tool.definitions.1"],
      ["dropped_content", "gen_ai.output.messages.1"],
      ["dropped_setting", "gen_ai.request.presence_penalty"],
    ]);
  });

  test("splits results out of a user's message, and keeps parts and roles that it does not know", () => {
    const { value, losses } = readMessages(
      {
        role: "assistant",
        parts: [{ type: "tool_call", id: "c1", name: "tides", arguments: '{"port_name":"Brest"}' }],
      },
      {
        role: "user",
        parts: [
          { type: "tool_call_response", id: "c1", result: [{ type: "file" }] },
          { type: "text", content: "Go" },
        ],
      },
      { role: "judge", name: "Ada", parts: [{ type: "score", value: 3 }] },
    );
    expect(value.context.messages).toMatchObject([
      { content: [call("c1")] },
      result("c1", '[{"type":"file"}]', { timestamp: 0 }),
      { role: "user", content: [text("Go")] },
      { role: "user", content: [{ format: "otel", kind: "score" }] },
    ]);
    expect(placesOf(losses)).toEqual([
      ["rewritten", `${INPUT}.2.role`],
      ["dropped_metadata", `${INPUT}.2.name`],
    ]);
    expect(JSON.parse(withContent(value).value[INPUT])[3].parts).toEqual([
      { type: "score", value: 3 },
    ]);
  });

  test("warns of counts and reasons that it has to guess at", () => {
    const { value, losses } = fromSpanAttributes({
      "gen_ai.usage.input_tokens": 3,
      "gen_ai.usage.cache_read.input_tokens": 50,
      "gen_ai.response.finish_reasons": ["tired"],
    });
    expect(value.reply).toMatchObject({
      usage: { input: 3, cacheRead: 50 },
      stopReason: "stop",
      rawStopReason: "tired",
    });
    expect(losses.map(({ code }) => code)).toEqual(["warning", "warning"]);
  });

  test.each([
    [INPUT, '[{"role":"user","par', "invalid_json", []],
    [
      INPUT,
      '[{"role":"user","parts":[{"type":"text"}]}]',
      "missing_key",
      [0, "parts", 0, "content"],
    ],
    [
      INPUT,
      [{ role: "tool", parts: [{ type: "tool_call_response" }] }],
      "missing_key",
      [0, "parts", 0, "response"],
    ],
    ["gen_ai.request.stop_sequences", ["a", 7], "invalid_type", [1]],
    ["gen_ai.usage.input_tokens", "12", "invalid_type", []],
  ])("refuses %s = %j", (name, value, code, path) => {
    expect(issuesOf(() => fromSpanAttributes({ [name]: value }))).toEqual([
      [code, [name, ...path]],
    ]);
  });
});

test("any part either comes back unchanged, or has a loss at its place", () => {
  const property = fc.property(anyMessages, (messages) => {
    const { value, losses } = withContent({ context: { messages } });
    const back = fromSpanAttributes(value);
    expect(back.losses).toEqual([]);
    expect(back.value.context.messages.map(({ role }) => role)).toEqual(
      messages.map(({ role }) => role),
    );
    for (const [index, message] of messages.entries()) {
      const own = losses.filter(({ path }) => path[2] === index);
      const lostKeys = new Set([
        ...own.map(({ path }) => path[5]),
        "providerData",
        "argumentsText",
        // A broken call is recorded without its arguments.
        ...partsOf(message).flatMap((part) =>
          part.argumentsError === undefined ? [] : "arguments",
        ),
      ]);
      const kept = (part) => Object.entries(part).filter(([key]) => !lostKeys.has(key));
      const comparable = (each) =>
        partsOf(each).map((part) =>
          Object.fromEntries(
            kept(
              part.data === undefined || part.type === "provider"
                ? part
                : { ...part, type: "file" },
            ),
          ),
        );
      if (own.some(({ path }) => path.length === 5)) continue;
      expect(comparable(back.value.context.messages[index])).toEqual(comparable(message));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

describe.skipIf(noCorpus)("the conventions' schema for input messages", () => {
  test("accepts whatever is written", () => {
    const validate = messagesValidator();
    expect(validate([{ role: "user", parts: [{ type: "text" }] }])).not.toBeNull();
    const property = fc.property(anyMessages, (messages) => {
      expect(validate(JSON.parse(withContent({ context: { messages } }).value[INPUT]))).toBeNull();
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  test("the reader gives its verdict on each case", () => {
    const { valid, invalid } = JSON.parse(
      readFileSync(corpusPath("schemas/otel-input/cases.json"), "utf8"),
    );
    for (const { value } of valid)
      expect(readMessages(...value).value.context.messages).toHaveLength(value.length);
    for (const { value } of invalid)
      expect(issuesOf(() => fromSpanAttributes({ [INPUT]: value }))).toHaveLength(1);
  });
});
