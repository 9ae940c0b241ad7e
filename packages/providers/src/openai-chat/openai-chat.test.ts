import { describe, expect, it } from "vitest";
import { assistant, call, image, result, system, text, thinking, user } from "#test/conversations";
import { assemble, pathsOf } from "#test/replies";
import { chatChunk } from "#test/samples";
import { fromRequest, fromResponse, fromStream, toLLMOutput, toRequest } from "./index.js";

const END = chatChunk({}, { finish_reason: "stop" });
const streamOf = (...deltas) =>
  assemble(fromStream, [...deltas.map((delta) => chatChunk(delta)), END]);
const completion = (message, rest = {}) => ({
  model: "m",
  choices: [{ message, finish_reason: "stop" }],
  ...rest,
});
const piece = (index, id, name, json) => ({ index, id, function: { name, arguments: json } });
const _ = undefined;

describe("tool calls in a stream", () => {
  it.each([
    [
      "interleaved",
      [
        piece(0, "a", "one", '{"n"'),
        piece(1, "b", "two", '{"n"'),
        piece(0, _, _, ":1}"),
        piece(1, _, _, ":2}"),
      ],
    ],
    [
      "without an index",
      [
        piece(_, "a", "one", '{"n"'),
        piece(_, _, _, ":1}"),
        piece(_, "b", "two", '{"n"'),
        piece(_, _, _, ":2}"),
      ],
    ],
    [
      "by id alone",
      [piece(_, "a", "one", '{"n"'), piece(_, "b", "two", '{"n":2}'), piece(_, "a", _, ":1}")],
    ],
    [
      "with an index that comes late, or drifts",
      [
        piece(_, "a", "one", '{"n"'),
        piece(0, _, _, ":1}"),
        piece(1, "b", "two", '{"n"'),
        piece(2, "b", _, ":2}"),
      ],
    ],
    [
      "with arguments ahead of id and name",
      [piece(0, "a", "one", '{"n":1}'), piece(1, _, _, '{"n"'), piece(1, "b", "two", ":2}")],
    ],
    ["from index 1", [piece(1, "a", "one", '{"n":1}'), piece(4e9, "b", "two", '{"n":2}')]],
    [
      "all at index 0",
      [piece(0, "a", "one", '{"n":1}'), piece(0, "b", "two", '{"n"'), piece(0, _, _, ":2}")],
    ],
    [
      "with ids and names repeated or blank",
      [
        piece(0, "a", "one", '{"n"'),
        piece(0, "a", "one", ":1}"),
        piece(1, "b", "two", ""),
        piece(1, "", "", '{"n":2}'),
        piece(2, "", "", ""),
      ],
    ],
    [
      "with a late name and a late id",
      [
        piece(0, "a", _, '{"n"'),
        piece(0, _, "one", ":1}"),
        piece(1, _, "two", ""),
        piece(1, "b", _, '{"n":2}'),
      ],
    ],
    [
      "with objects for arguments",
      [piece(0, "a", "one", { n: 1 }), piece(1, "b", "two", { n: 2 })],
    ],
  ])("are read %s", (_name, pieces) => {
    const { value, deltas } = streamOf(...pieces.map((each) => ({ tool_calls: [each] })));
    expect(value.content).toEqual([
      call("a", "one", { arguments: { n: 1 } }),
      call("b", "two", { arguments: { n: 2 } }),
    ]);
    expect(value.stopReason).toBe("toolUse");
    expect(deltas.filter(({ type }) => type === "toolcall_start")).toMatchObject([
      { id: "a", toolName: "one" },
      { id: "b", toolName: "two" },
    ]);
  });

  it("get ids of their own when they have none", () => {
    const [first, second] = streamOf({
      tool_calls: [piece(_, "", "one", "{}"), piece(_, "", "one", "{}")],
    }).value.content;
    expect(new Set([first.id, second.id, ""]).size).toBe(3);
  });

  it.each([
    [{ tool_calls: [piece(0, "a", "look", "")] }, {}],
    [{ tool_calls: [piece(0, "a", "look", "null")] }, {}],
    [{ function_call: { name: "look", arguments: '{"n":1}' } }, { n: 1 }],
    [
      { tool_calls: [{ id: "a", type: "custom", custom: { name: "look", input: 'say "hi"' } }] },
      { input: 'say "hi"' },
    ],
  ])("and in a response may be %j", (message, args) => {
    for (const { value } of [streamOf(message), fromResponse(completion(message))]) {
      expect(value.content).toMatchObject([call(expect.any(String), "look")]);
      expect(value.content[0].arguments).toEqual(args);
    }
  });
});

describe("replies", () => {
  it.each([
    [
      "OpenAI",
      {
        total_tokens: 120,
        prompt_tokens_details: { cached_tokens: 60, cache_write_tokens: 30 },
        completion_tokens_details: { reasoning_tokens: 5 },
      },
      [10, 20, 60, 30],
    ],
    [
      "DeepSeek",
      { prompt_cache_hit_tokens: 60, prompt_tokens_details: { cached_tokens: 60 } },
      [40, 20, 60, 0],
    ],
    ["Mistral", { num_cached_tokens: 100, total_tokens: 120 }, [0, 20, 100, 0]],
    [
      "xAI",
      { total_tokens: 125, completion_tokens_details: { reasoning_tokens: 5 } },
      [100, 25, 0, 0],
    ],
    ["Gemini", { total_tokens: 170 }, [100, 70, 0, 0]],
    ["a proxy for Claude", { total_tokens: 180, cache_read_input_tokens: 60 }, [100, 20, 60, 0]],
  ])("count each token of %s once", (_vendor, counts, [input, output, cacheRead, cacheWrite]) => {
    const usage = { prompt_tokens: 100, completion_tokens: 20, ...counts };
    expect(fromResponse(completion({}, { usage })).value.usage).toMatchObject({
      input,
      output,
      cacheRead,
      cacheWrite,
    });
  });

  it.each([
    ["length", "length"],
    ["content_filter", "error"],
    ["tool_calls", "stop"],
    ["eos", "stop"],
  ])("read %s as %s when they only speak", (finish_reason, stopReason) => {
    const { value } = assemble(fromStream, [chatChunk({ content: "Hi" }, { finish_reason })]);
    expect(value).toMatchObject({ stopReason, rawStopReason: finish_reason });
  });

  it("are whole without a finish reason only if a chunk of usage alone ends them", () => {
    const usage = { prompt_tokens: 1 };
    const spoken = { ...chatChunk({ content: "Hi" }), usage };
    expect(assemble(fromStream, [spoken]).value.stopReason).toBe("error");
    expect(assemble(fromStream, [spoken, { choices: [], usage }]).value.stopReason).toBe("stop");
  });

  it("keep refusals, audio and citations, and report further choices once", () => {
    const chunk = {
      citations: ["a"],
      choices: [
        { index: 1, delta: { content: "B" } },
        { index: 0, delta: { refusal: "No", audio: { data: "aGk=" } } },
      ],
    };
    const { value, losses } = assemble(fromStream, [chunk, chunk, END]);
    expect(value).toMatchObject({
      content: [text("NoNo"), { type: "file", data: btoa("hihi") }],
      stopReason: "stop",
    });
    expect(value.providerData["openai-chat"]["~response"].citations).toEqual(["a"]);
    expect(pathsOf(losses)).toEqual(["0.choices.0"]);
  });

  it.each([
    [1_750_000_000, 1_750_000_000_000],
    [1_750_000_000.25, 1_750_000_000_250],
    [1_750_000_000_123, 1_750_000_000_123],
    [1e300, 0],
  ])("read the time %d as %d", (created, timestamp) => {
    expect(fromResponse(completion({}, { created })).value.timestamp).toBe(timestamp);
  });

  it("take `refusal: false` for no refusal", () => {
    const { value, losses } = fromResponse(completion({ content: "Hi", refusal: false }));
    expect([value.content, losses]).toEqual([[text("Hi")], []]);
  });

  it("find Mistral's cached tokens under its own spelling", () => {
    const usage = { prompt_tokens: 10, prompt_token_details: { cached_tokens: 8 } };
    expect(fromResponse(completion({}, { usage })).value.usage).toMatchObject({
      input: 2,
      cacheRead: 8,
    });
  });

  it("do not take a missing input count for reasoning", () => {
    const usage = { completion_tokens: 22, total_tokens: 146 };
    expect(fromResponse(completion({}, { usage })).value.usage.output).toBe(22);
  });

  it("keep Perplexity's images and LiteLLM's signed thinking", () => {
    const body = completion({ thinking_blocks: [{ signature: "S" }] }, { images: [{}] });
    expect(fromResponse(body).value.providerData["openai-chat"]).toEqual({
      thinking_blocks: [{ signature: "S" }],
      "~response": { images: [{}] },
    });
  });

  it("fail if there is no choice, or Groq says why it stopped early", () => {
    const empty = { object: "chat.completion", choices: [] };
    expect(fromResponse(empty).value).toMatchObject({ stopReason: "error" });
    expect(toLLMOutput(empty).value.errors).toEqual(["no_response"]);
    const stopped = { ...chatChunk({ content: "Hi" }), x_groq: { error: "over_capacity" } };
    expect(assemble(fromStream, [stopped]).value).toMatchObject({
      content: [text("Hi")],
      errorMessage: "over_capacity",
    });
  });

  it("read Mistral's content lists", () => {
    const content = [{ type: "thinking", thinking: [text("Hm")] }, text("Hi")];
    expect(fromResponse(completion({ content })).value.content).toMatchObject([
      { type: "thinking", thinking: "Hm" },
      text("Hi"),
    ]);
  });

  const google = { extra_content: { google: { thought_signature: "S" } } };
  it.each([
    { reasoning_content: "Hm" },
    { reasoning_text: "Hm", reasoning_opaque: "S" },
    {
      reasoning_details: [
        { type: "reasoning.summary", summary: "Hm" },
        { type: "reasoning.encrypted", data: "S" },
      ],
    },
    {
      reasoning_details: ["A", "B"].map((signature) => ({
        type: "reasoning.text",
        text: "Hm",
        signature,
      })),
    },
    google,
    {
      tool_calls: [
        {
          id: "functions.look:0",
          type: "function",
          function: { name: "look", arguments: "{}" },
          ...google,
        },
      ],
    },
  ])("go back to their vendor with %j", (extra) => {
    const message = { role: "assistant", content: "Hi", ...extra };
    const options = { provider: "vendor", model: "m" };
    const reply = fromResponse(completion(message), options).value;
    expect(toRequest({ messages: [user("Go"), reply] }, options).value.messages[1]).toEqual(
      message,
    );
  });
});

describe("toRequest", () => {
  const messages = [
    user("Go"),
    assistant([call("call_a")]),
    result("call_a", [image()], { isError: true }),
    system("Hurry"),
  ];

  it("sends a result's images after the results, and late instructions in their place", () => {
    const { value, losses } = toRequest({ messages }, { model: "gpt-5", maxTokens: 9 });
    expect(value.messages.map(({ role }) => role)).toEqual([
      "user",
      "assistant",
      "tool",
      "user",
      "system",
    ]);
    expect(value.messages[3].content[1].image_url.url).toBe("data:image/png;base64,aGk=");
    expect(value.max_completion_tokens).toBe(9);
    expect(pathsOf(losses)).toEqual(["messages.2.isError"]);
  });

  it("puts a cache breakpoint on a reply's text, but not on its call", () => {
    const cacheControl = {};
    const reply = assistant([
      { ...text("Looking."), cacheControl },
      { ...call("call_a"), cacheControl },
    ]);
    const { value, losses } = toRequest(
      { messages: [user("Go"), reply, result("call_a", [text("Done")])] },
      { model: "gpt-5.6" },
    );
    expect(value.messages[1].content).toEqual([
      { type: "text", text: "Looking.", prompt_cache_breakpoint: { mode: "explicit" } },
    ]);
    expect(pathsOf(losses)).toEqual(["messages.1.content.1.cacheControl"]);
  });

  it("meets Mistral's rules for its models", () => {
    const { value } = toRequest({ messages }, { model: "devstral-medium", maxTokens: 9 });
    expect(value.messages.map(({ role }) => role)).toEqual([
      "system",
      "user",
      "assistant",
      "tool",
      "assistant",
      "user",
    ]);
    expect(value.messages[3].tool_call_id).toMatch(/^[a-z0-9]{9}$/);
    expect(value.max_tokens).toBe(9);
  });

  it.each([
    [{ model: "deepseek-v4-pro" }, ""],
    [{ model: "any", provider: "deepseek" }, ""],
    [{ model: "deepseek-r1-distill-llama-70b", provider: "groq" }, undefined],
  ])("gives another's reply, toward %j, the reasoning %j", (options, reasoning) => {
    const messages = [user("Go"), assistant([thinking("Hm"), call("a")]), result("a")];
    const { value } = toRequest({ messages }, { ...options, maxTokens: 9 });
    expect(value.messages.map((each) => each.reasoning_content)).toEqual([_, reasoning, _]);
    expect(value.max_tokens).toBe(9);
  });

  it("replays the reasoning details that older logs keep on a call", () => {
    const detail = { type: "reasoning.encrypted", id: "a", data: "S" };
    const options = { provider: "openrouter", model: "m" };
    const reply = assistant(
      [call("a", "look", { thoughtSignature: JSON.stringify(detail) })],
      options,
    );
    const [sent] = toRequest({ messages: [reply] }, options).value.messages;
    expect(sent.reasoning_details).toEqual([detail]);
    expect(sent.tool_calls[0]).not.toHaveProperty("extra_content");
  });
});

it("fromRequest reads the older function calling, and keeps names and files", () => {
  const { value, losses } = fromRequest({
    functions: [{ name: "look" }],
    messages: [
      { role: "developer", content: [text("Be brief.")] },
      {
        role: "user",
        name: "ann",
        content: [
          { type: "image_url", image_url: { url: "https://example.com/a.png" } },
          { type: "input_audio" },
        ],
      },
      { role: "assistant", content: null, function_call: { name: "look", arguments: "{oops" } },
      { role: "function", name: "look", content: "ok" },
      { role: "system", content: "Hurry" },
    ],
  });
  const [asked] = value.messages[1].content;
  expect(value).toMatchObject({
    systemPrompt: "Be brief.",
    tools: [{ name: "look", parameters: { type: "object" } }],
  });
  expect(asked.argumentsError).toContain("{oops");
  expect(value.messages.slice(2)).toMatchObject([result(asked.id), system("Hurry")]);
  expect(value.messages[0]).toMatchObject({
    content: [{ url: "https://example.com/a.png" }, { kind: "input_audio" }],
    providerData: { "openai-chat": { name: "ann" } },
  });
  expect(losses).toEqual([]);
});

it("fromRequest takes a bar in an id as any other character", () => {
  const ids = ["a", "a|b"];
  const asked = { role: "assistant", tool_calls: ids.map((id) => piece(_, id, "look", "{}")) };
  const answers = ids.map((id) => ({ role: "tool", tool_call_id: id, content: "ok" }));
  const { messages } = fromRequest({ messages: [asked, ...answers] }).value;
  expect(messages.slice(1).map(({ toolCallId }) => toolCallId)).toEqual(ids);
});
