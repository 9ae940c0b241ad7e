import { expect, it } from "vitest";
import { FORMATS, MODELS } from "#test/replies";
import { translateRequest } from "./index.js";

const hi = [{ role: "user", content: "Hi" }];
const calls = ["a", "b"].map((id) => ({ type: "tool_use", id, name: "look", input: {} }));
const mark = { type: "ephemeral" };
const translate = (body, to, from) => translateRequest(body, { from, to, model: MODELS[to] });
const lossesOf = (...given) =>
  translate(...given).losses.map(({ code, path }) => `${code} ${path.join(".")}`);

it.each([
  [
    {
      messages: [
        { role: "system", content: "A", name: "x" },
        { role: "user", content: "Hi", name: "ann" },
      ],
      seed: 1,
    },
    "anthropic",
    [
      "dropped_metadata messages.1.name",
      "dropped_metadata messages.0.name",
      "dropped_setting seed",
    ],
  ],
  [
    {
      max_tokens: 9,
      system: ["A", "B", "C"].map((text, at) => ({
        type: "text",
        text,
        ...(at > 0 && { cache_control: mark }),
      })),
      messages: [
        ...hi,
        { role: "assistant", content: calls },
        {
          role: "user",
          content: calls.map(({ id }) => ({
            type: "tool_result",
            tool_use_id: id,
            content: "x",
            is_error: id === "b",
          })),
        },
      ],
    },
    "openai-chat",
    [
      "dropped_metadata messages.2.content.1.is_error",
      "dropped_metadata system.1.cache_control",
      "dropped_metadata system.2.cache_control",
    ],
  ],
  [
    {
      input: "And?",
      previous_response_id: "resp_9",
      tools: [{ type: "file_search" }, { type: "mcp", server_label: "crm" }],
    },
    "anthropic",
    ["dropped_content previous_response_id", "dropped_content tools.0", "dropped_content tools.1"],
  ],
  [
    {
      contents: "Hi",
      config: { topK: 3, mediaResolution: "MEDIA_RESOLUTION_LOW", cachedContent: "c" },
    },
    "openai-chat",
    [
      "dropped_content config.cachedContent",
      "dropped_setting config.mediaResolution",
      "dropped_setting config.topK",
    ],
  ],
  [
    { contents: "Hi", generation_config: { top_k: 3 } },
    "openai-chat",
    ["dropped_setting generation_config.top_k"],
  ],
  [
    { messages: [{ role: "user", content: [{ text: "A" }, { cachePoint: { type: "default" } }] }] },
    "gemini",
    ["dropped_metadata messages.0.content.1.cachePoint"],
  ],
])("a loss points into the body that was given (%#)", (body, to, expected) => {
  expect(lossesOf(body, to).toSorted()).toEqual(expected.toSorted());
});

it.each([
  {
    messages: [{ ...hi[0], prefix: false }],
    n: 1,
    logprobs: false,
    store: false,
    service_tier: "auto",
    frequency_penalty: 0,
    response_format: { type: "text" },
  },
  {
    input: "Hi",
    store: false,
    include: ["reasoning.encrypted_content"],
    truncation: "disabled",
    tool_choice: "auto",
    parallel_tool_calls: true,
    text: { format: { type: "text" }, verbosity: "medium" },
  },
  {
    contents: "Hi",
    safetySettings: [],
    generationConfig: {
      candidateCount: 1,
      responseModalities: ["TEXT"],
      thinkingConfig: { includeThoughts: false },
    },
  },
])("values that state their defaults give no loss (%#)", (body) => {
  for (const to of Object.keys(MODELS)) expect(lossesOf(body, to), to).toEqual([]);
});

it.each([
  ["/9j/4AAQ", "image/jpeg"],
  ["R0lGODlh", "image/gif"],
  ["UklGRiQAAABXRUJQVlA4", "image/webp"],
])("an image that starts with %s is sent as %s", (data, type) => {
  const body = {
    messages: [
      {
        role: "user",
        content: [{ type: "image_url", image_url: { url: `data:image/png;base64,${data}` } }],
      },
    ],
  };
  expect(translate(body, "anthropic").value.messages[0].content[0].source.media_type).toBe(type);
  expect(lossesOf(body, "anthropic")).toEqual(["rewritten messages.0.content.0.image_url"]);
});

it("sound reaches Responses and Bedrock, and comes back", () => {
  const sound = { type: "input_audio", input_audio: { data: "SUQz", format: "mp3" } };
  const { value } = translate(
    { messages: [{ role: "user", content: [sound] }] },
    "openai-responses",
  );
  expect(value.input[0].content).toEqual([
    { type: "input_audio", audio_url: "data:audio/mpeg;base64,SUQz" },
  ]);
  expect(translate(value, "openai-chat").value.messages[0].content).toEqual([sound]);
  const gemini = { contents: [{ inlineData: { mimeType: "audio/mp3", data: "SUQz" } }] };
  expect(translate(gemini, "bedrock").value.messages[0].content).toEqual([
    { audio: { format: "mp3", source: { bytes: "SUQz" } } },
  ]);
});

it("adaptive thinking becomes a budget for a Claude that has no other", () => {
  const body = {
    model: "claude-opus-4-7",
    max_tokens: 30_000,
    thinking: { type: "adaptive" },
    messages: hi,
  };
  expect(translateRequest(body, { to: "anthropic" }).value.thinking).toEqual(body.thinking);
  expect(translate(body, "anthropic").value.thinking).toEqual({
    type: "enabled",
    budget_tokens: 16_384,
  });
});

it("the shorthands of Google's SDK are written as the SDK sends them", () => {
  const responseSchema = {
    $schema: "https://json-schema.org/draft/2020-12/schema",
    type: "string",
  };
  const config = {
    responseMimeType: "application/json",
    responseSchema,
    speechConfig: "Puck",
    cacheControl: { mode: "OFF" },
  };
  expect(translate({ contents: "Hi", config }, "gemini").value).toMatchObject({
    cacheControl: { mode: "OFF" },
    generationConfig: {
      responseJsonSchema: responseSchema,
      speechConfig: { voiceConfig: { prebuiltVoiceConfig: { voiceName: "Puck" } } },
    },
  });
});

it.each([
  [
    { guardContent: { text: { text: "Is it safe?", qualifiers: ["query"] } } },
    { type: "text", text: "Is it safe?" },
  ],
  [{ audio: { format: "mpga", source: { bytes: "SUQz" } } }, { mimeType: "audio/mpeg" }],
  [{ audio: { format: "x-aac", source: { bytes: "SUQz" } } }, { mimeType: "audio/aac" }],
  [{ video: { format: "mpg", source: { bytes: "AAAB" } } }, { mimeType: "video/mpeg" }],
  [{ document: { name: "a", source: { bytes: "JVBERi0x" } } }, { mimeType: "application/pdf" }],
  [{ document: { name: "a", source: { bytes: "aGk=" } } }, { mimeType: "text/plain" }],
  [{ document: { name: "a", source: { bytes: "//79" } } }, { type: "file" }],
])("Bedrock's block %j is read as %j, and comes back", (block, part) => {
  const messages = [{ role: "user", content: [{ text: "See" }, block] }];
  expect(FORMATS.bedrock.fromRequest({ messages }).value.messages[0].content[1]).toMatchObject(
    part,
  );
  expect(translate({ messages }, "bedrock")).toMatchObject({ value: { messages }, losses: [] });
});

it("puts the loss of each cache mark of a system prompt on its own block", () => {
  const marked = { type: "text", text: "Be brief.", cache_control: { type: "ephemeral" } };
  const body = {
    system: [marked, { type: "text", text: "Be kind." }, marked, marked],
    messages: [{ role: "user", content: "Hi" }],
  };
  const { losses } = translateRequest(body, { to: "gemini", model: "any" });
  expect(losses.map(({ path }) => path)).toEqual(
    [0, 2, 3].map((at) => ["system", at, "cache_control"]),
  );
});
