// What real clients send to a gateway that asks another model than they name.
import { describe, expect, it } from "vitest";
import { FORMATS } from "#test/replies";
import { translateRequest } from "./index.js";

const hi = { role: "user", content: "Hi" };
const claudeCode = { model: "claude-opus-4-7", max_tokens: 200_000, messages: [hi] };

function translate(body, from, to, model, provider?) {
  const { value, losses } = translateRequest(body, { from, to, model, provider });
  return { value, lost: losses.map(({ code, path }) => `${code} ${path.join(".")}`) };
}

describe("the token limit", () => {
  it.each([
    ["anthropic", "claude-3-5-haiku-latest", 8192],
    ["anthropic", "claude-opus-4-1", 32_000],
    ["anthropic", "claude-haiku-4-5", 64_000],
    ["bedrock", "us.anthropic.claude-opus-4-6-v1", 128_000],
    ["bedrock", "us.amazon.nova-pro-v1:0", 10_000],
    ["bedrock", "us.meta.llama4-scout-17b-instruct-v1:0", 8192],
    ["gemini", "gemini-2.5-pro", 65_536],
    ["openai-chat", "gpt-4o-mini", 16_384],
    ["openai-responses", "gpt-4.1", 32_768],
    ["openai-responses", "gpt-5.2", 128_000],
  ])("is lowered in %s for %s to %d", (to, model, limit) => {
    const { value, lost } = translate(claudeCode, "anthropic", to, model);
    expect(FORMATS[to].fromRequest(value).options.maxTokens).toBe(limit);
    expect(lost).toEqual(["rewritten max_tokens"]);
  });

  it.each([
    "mystery-1",
    "claude-opus-4-10",
    "claude-37-sonnet",
    "gpt-4.10",
    "gpt-5.10",
    "gpt-6.9",
    "gpt-6b",
    "gemini-30",
    "gemini-9-pro",
  ])("stays, with the other settings, for the unknown model %s", (model) => {
    const tools = [{ type: "function", function: { name: "look", description: "Looks." } }];
    const body = { model, messages: [hi], tools, max_completion_tokens: 200_000 };
    const penalised = model.startsWith("gpt-6") ? body : { ...body, frequency_penalty: 0.5 };
    const sent = translate(penalised, "openai-chat", "openai-chat", model);
    expect(sent).toEqual({ value: penalised, lost: [] });
  });

  it("cannot be waived by a key of the client's", () => {
    const body = { ...claudeCode, "~verbatim": claudeCode.model };
    expect(translate(body, "anthropic", "anthropic", body.model).value.max_tokens).toBe(128_000);
  });

  it.each([
    ["anthropic", "claude-opus-4-1", undefined, { max_tokens: 200_000 }, 32_000, 27_904],
    [
      "openai-chat",
      "anthropic/claude-opus-4.1",
      "openrouter",
      { max_tokens: 64_000 },
      32_000,
      27_904,
    ],
    ["anthropic", "claude-opus-4-1", undefined, {}, 32_000, 27_904],
    ["bedrock", "us.anthropic.claude-opus-4-1", undefined, {}, 32_000, 27_904],
    ["anthropic", "claude-haiku-4-5", undefined, { stream: true }, 54_096, 50_000],
  ])("leaves room beside a budget in %s for %s (%#)", (to, model, provider, more, ...sent) => {
    const body = { messages: [hi], thinking: { type: "enabled", budget_tokens: 50_000 }, ...more };
    const { value } = translate(body, "anthropic", to, model, provider);
    const { options } = FORMATS[to].fromRequest(value, { provider });
    expect([options.maxTokens, options.reasoningBudget]).toEqual(sent);
  });

  it.each([
    [true, 32_000],
    [false, 4096],
  ])("is Claude's default for a client that names none, with stream %s", (stream, limit) => {
    const body = { input: "Hi", stream };
    const { value, lost } = translate(body, "openai-responses", "anthropic", "claude-opus-4-7");
    expect([value.max_tokens, lost]).toEqual([limit, []]);
  });

  it.each([
    ["gpt-5", "max_completion_tokens"],
    ["gpt-4.1", "max_tokens"],
  ])("reaches %s as %s", (model, key) => {
    const body = { model: "gpt-4o", max_tokens: 50, messages: [hi] };
    const { value } = translate(body, "openai-chat", "openai-chat", model);
    expect(value).toEqual({ model, messages: [hi], [key]: 50 });
  });
});

describe("Claude Code", () => {
  const text = (text) => ({ type: "text", text });
  const asking = { ...claudeCode, max_tokens: 9000 };

  it.each([
    ["anthropic", "claude-opus-4-7", true],
    ["bedrock", "us.anthropic.claude-opus-4-7", false],
    ["openai-responses", "gpt-5", false],
  ])("has its billing line in %s for %s: %s", (to, model, isSent) => {
    const system = [text("x-anthropic-billing-header: cc_version=2.1; cch=0;"), text("Be brief.")];
    const { value, lost } = translate({ ...asking, system }, "anthropic", to, model);
    const { systemPrompt } = FORMATS[to].fromRequest(value).value;
    expect(systemPrompt).toBe(isSent ? `${system[0].text}\n\nBe brief.` : "Be brief.");
    expect(lost).toEqual(isSent ? [] : ["dropped_metadata system"]);
  });

  it("keeps a prompt that was joined onto its billing line", () => {
    const system = "x-anthropic-billing-header: cc_version=2.1.3.a1; cch=0; Be brief.";
    const { value } = translate({ ...asking, system }, "anthropic", "openai-chat", "mystery-1");
    expect(value.messages[0].content).toBe("Be brief.");
  });

  it("clears no thinking once thinking is turned off", () => {
    const edits = [{ type: "clear_thinking_20251015" }, { type: "clear_tool_uses_20250919" }];
    const thinking = { type: "enabled", budget_tokens: 2000 };
    const body = { ...asking, thinking, context_management: { edits } };
    const editsFor = (model) =>
      translate(body, "anthropic", "anthropic", model).value.context_management.edits;
    expect(editsFor("claude-3-5-haiku-latest")).toEqual(edits.slice(1));
    expect(editsFor("claude-haiku-4-5")).toEqual(edits);
  });

  it.each([
    ["claude-opus-4-7", ["user", "system"]],
    ["claude-haiku-4-5", ["user"]],
  ])("has a system message part-way only for its own model (%s)", (model, roles) => {
    const body = { ...asking, messages: [hi, { role: "system", content: "Be brief." }] };
    const { value } = translate(body, "anthropic", "anthropic", model);
    expect(value.messages.map(({ role }) => role)).toEqual(roles);
  });

  it("tells the model which tool its search found", () => {
    const content = [{ type: "tool_reference", tool_name: "Fetch" }];
    const messages = [
      hi,
      { role: "assistant", content: [{ type: "tool_use", id: "a", name: "Search", input: {} }] },
      { role: "user", content: [{ type: "tool_result", tool_use_id: "a", content }] },
    ];
    const to = (...target) => translate({ ...asking, messages }, "anthropic", ...target).value;
    expect(to("openai-chat", "gpt-5").messages[2].content).toBe("(tool available: Fetch)");
    expect(to("anthropic", "claude-opus-4-7", "google-vertex").messages[2]).toEqual(messages[2]);
  });

  it.each([
    [[], "required", []],
    [[{ name: "look", input_schema: {} }], undefined, ["dropped_setting tool_choice"]],
  ])("forces OpenAI's search only if that is the one tool (%#)", (others, choice, losses) => {
    const tools = [{ type: "web_search_20250305", name: "web_search" }, ...others];
    const body = { ...asking, tools, tool_choice: { type: "tool", name: "web_search" } };
    const { value, lost } = translate(body, "anthropic", "openai-responses", "gpt-5");
    expect([value.tool_choice, lost]).toEqual([choice, losses]);
  });
});

it.each([
  [{ messages: [hi] }, "gpt-5", false, ["reasoning.encrypted_content"]],
  [{ messages: [hi] }, "gpt-4.1", false, undefined],
  [{ messages: [hi], store: true }, "gpt-5", true, undefined],
  [{ input: "Hi" }, "gpt-5", undefined, undefined],
])("Responses stores %j only if its client expects that", (body, model, store, include) => {
  const { value } = translate(body, undefined, "openai-responses", model);
  expect([value.store, value.include]).toEqual([store, include]);
});

describe.each([
  ["openai-chat", "messages", (file) => ({ type: "file", file })],
  ["openai-responses", "input", (file) => ({ type: "input_file", ...file })],
])("a file in %s", (from, key, part) => {
  const bodyOf = (file_data) => ({
    [key]: [{ role: "user", content: [part({ filename: "a.pdf", file_data })] }],
  });

  it("may be bare base64", () => {
    const [data, body] = ["JVBERi0xLjQK", bodyOf("JVBERi0xLjQK")];
    const { value, lost } = translate(body, from, "anthropic", "claude-opus-4-7");
    expect(value.messages[0].content).toEqual([
      {
        type: "document",
        title: "a.pdf",
        source: { type: "base64", media_type: "application/pdf", data },
      },
    ]);
    expect(lost).toEqual([]);
    expect(translate(body, from, from, "gpt-5").value).toMatchObject(body);
  });

  it("may be a bare image", () => {
    const { value } = translate(bodyOf("iVBORw0KGgoA"), from, "anthropic", "claude-opus-4-7");
    expect(value.messages[0].content[0].source.media_type).toBe("image/png");
  });

  it.each(["data:application/msword;base64,0M8R4KGx", "0M8R4KGx", "aGVsbG8=", "iVBORw0KGgoA"])(
    "goes to another model of its provider as it is: %s",
    (data) => {
      const { value, lost } = translate({ model: "alias", ...bodyOf(data) }, from, from, "gpt-5");
      expect([value[key][0].content, lost]).toEqual([bodyOf(data)[key][0].content, []]);
    },
  );

  it("is never pasted into its own placeholder", () => {
    const { value } = translate(bodyOf("data:application/pdf,SECRET"), from, "bedrock", "any");
    expect(JSON.stringify(value)).not.toContain("SECRET");
  });
});
