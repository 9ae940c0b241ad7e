import { ValidationError } from "@turnwire/validators";
import { describe, expect, it } from "vitest";
import { image, text, tool, user } from "#test/conversations";
import { assemble, blocksOf, FORMATS, MODELS, summaryOf } from "#test/replies";
import { RICH_RESPONSES } from "#test/rich-replies";
import { SAMPLES } from "#test/samples";
import { detectFormat, translateRequest, translateResponse, translateStream } from "./index.js";

const NAMES = Object.keys(FORMATS);

describe.each(NAMES)("toward %s", (to) => {
  const { fromRequest, fromResponse, fromStream, toRequest } = FORMATS[to];
  const model = MODELS[to];
  const write = (context) => toRequest({ messages: [user("Hi")], ...context }, { model });

  it.each(NAMES)("a reply from %s has its tool's own name again", (from) => {
    const { response, events, error } = SAMPLES[from];
    const options = { to, toolNames: { weather: "get the weather" }, model: "alias" };
    const whole = fromResponse(translateResponse(response, options).value).value;
    const streamed = assemble(fromStream, translateStream(events, { ...options, from })).value;
    expect(summaryOf(streamed)).toEqual(summaryOf(whole));
    expect(blocksOf(whole, "toolCall")).toMatchObject([{ name: "get the weather" }]);
    expect(whole).toMatchObject({
      stopReason: "toolUse",
      usage: { input: 10, cacheRead: 90, output: 25 },
    });

    const failed = translateStream([...events.slice(0, 2), error], { from, to });
    expect(assemble(fromStream, failed).value.errorMessage).toBe("Try later");
  });

  it.each([
    [
      {
        type: "document",
        source: { type: "base64", media_type: "application/pdf", data: "JVBERi0x" },
      },
      "JVBERi0x",
    ],
    [
      { type: "document", source: { type: "text", media_type: "text/plain", data: "Slack at 3" } },
      "Slack at 3",
    ],
    [
      { type: "search_result", source: "kb", title: "Tides", content: [text("Slack at 3")] },
      "Slack at 3",
    ],
    [
      { type: "image", source: { type: "url", url: "https://example.com/a.png" } },
      "example.com/a.png",
    ],
  ])("a result's $0.type reaches the model", (block, expected) => {
    const messages = [
      { role: "user", content: "Hi" },
      { role: "assistant", content: [{ type: "tool_use", id: "c1", name: "look", input: {} }] },
      { role: "user", content: [{ type: "tool_result", tool_use_id: "c1", content: [block] }] },
    ];
    const sent = JSON.stringify(
      translateRequest({ max_tokens: 99, messages }, { to, model }).value,
    );
    expect(sent).toContain(expected);
    expect(sent).not.toContain("no output");
  });

  it("an image whose data is a URL is sent as what it is", () => {
    const images = ["data:image/png;base64,AAAA", "https://example.com/b.png"].map((data) => ({
      ...image(),
      data,
    }));
    const { value, losses } = write({ messages: [user(images)] });
    expect(fromRequest(value).value.messages[0].content[0]).toMatchObject({ data: "AAAA" });
    expect(JSON.stringify(value)).not.toMatch(/(base64,|"(data|bytes)":")(https|data):/);
    expect(losses.filter(({ code }) => code === "repaired")).toHaveLength(2);
  });

  it("a strict tool stays strict, or gets a loss", () => {
    const { value, losses } = write({
      tools: [
        {
          ...tool("look", { type: "object", properties: {}, additionalProperties: false }),
          strict: true,
        },
      ],
    });
    expect(fromRequest(value).value.tools[0].strict).toBe(to === "gemini" ? undefined : true);
    expect(losses.map(({ path }) => path)).toEqual(to === "gemini" ? [["tools", 0, "strict"]] : []);
  });

  it("a tool's schema gets what the provider needs", () => {
    const { value, losses } = write({
      tools: [tool("look", { type: "object", oneOf: [{ required: ["a"] }] })],
    });
    const { properties } = fromRequest(value).value.tools[0].parameters;
    if (to.startsWith("openai")) expect(properties).toEqual({});
    if (to === "anthropic" || to === "bedrock")
      expect(losses).toMatchObject([
        { code: "rewritten", path: ["tools", 0, "parameters", "oneOf"] },
      ]);
    if (to === "gemini") expect(losses).toEqual([]);
  });
});

it("takes cache marks from a snake_case Context, in Anthropic's spelling too", () => {
  const cache_control = { type: "ephemeral", ttl: "1h" };
  const context = {
    tools: [{ ...tool(), cache_control }],
    messages: [user([text("Hi", { cache_control })])],
  };
  const { value, losses } = FORMATS.anthropic.toRequest(context, { model: MODELS.anthropic });
  expect(value).toMatchObject({
    tools: [{ cache_control }],
    messages: [{ content: [{ cache_control }] }],
  });
  expect(losses).toEqual([]);
  expect(FORMATS.bedrock.toRequest(context, { model: MODELS.bedrock }).losses).toEqual([]);
});

it("keeps OpenRouter's server-side tools for OpenRouter", () => {
  const body = {
    model: "a/b",
    messages: [{ role: "user", content: "Hi" }],
    tools: [{ type: "openrouter:datetime" }],
  };
  expect(
    translateRequest(body, {
      to: "openai-chat",
      fromProvider: "openrouter",
      provider: "openrouter",
    }),
  ).toMatchObject({
    value: body,
    losses: [],
  });
});

describe("detectFormat", () => {
  it.each(NAMES)("knows the requests, responses and events of %s", (name) => {
    const context = { tools: [tool()], messages: [user("Hi")] };
    const request = FORMATS[name].toRequest(context, { model: "any" }).value;
    const bodies = [request, RICH_RESPONSES[name], ...SAMPLES[name].events];
    expect([...new Set(bodies.map(detectFormat))]).toEqual([name]);
  });

  it.each([[null], ["text"], [[]], [{}], [{ role: "user", content: "Hi" }]])(
    "takes %j for none",
    (body) => {
      expect(detectFormat(body)).toBeUndefined();
      expect(() => translateRequest(body, { to: "gemini", model: "any" })).toThrow(ValidationError);
    },
  );
});
