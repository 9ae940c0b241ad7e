import { describe, expect, it } from "vitest";
import { FORMATS, MODELS } from "#test/replies";
import { FORMATS as WHOLE } from "../../formats.js";
import { translateRequest } from "../../index.js";
import { declaredTools } from "./declared.js";

const OTHERS = ["anthropic", "bedrock", "gemini", "openai-chat"];
const fn = (name) => ({
  type: "function",
  name,
  description: "",
  parameters: { type: "object", properties: {} },
  strict: false,
});
const grammar = { syntax: "lark", definition: 'start: "go"' };
const patch = {
  type: "custom",
  name: "patch",
  description: "Edits",
  format: { type: "grammar", ...grammar },
};
const docks = {
  type: "namespace",
  name: "mcp__docks__",
  description: "Berths.",
  tools: [fn("list"), fn("book")],
};
const hi = [{ role: "user", content: "Hi" }];

function translate(body, to, options) {
  const { value, losses } = translateRequest(body, { to, model: MODELS[to], ...options });
  const read = FORMATS[to].fromRequest(value);
  return {
    value,
    losses,
    ...read.value,
    options: read.options,
    names: read.value.tools.map(({ name }) => name),
  };
}

describe("a coding agent's tools", () => {
  const tools = [fn("list"), patch, docks, { type: "local_shell" }, { type: "apply_patch" }];
  const body = {
    tools,
    input: [
      ...hi,
      {
        type: "function_call",
        call_id: "c1",
        namespace: "mcp__docks__",
        name: "list",
        arguments: "{}",
      },
      { type: "function_call_output", call_id: "c1", output: "none" },
      { type: "custom_tool_call", call_id: "c2", name: "patch", input: "go" },
      { type: "custom_tool_call_output", call_id: "c2", output: "ok" },
    ],
  };
  const targets = [
    ...OTHERS.map((to) => [to, {}]),
    ["openai-responses", { provider: "xai", model: "grok-4" }],
  ];

  it.each(targets)("reach %s %j as functions, with their calls", (to, options) => {
    const { names, messages, losses, tools: sent } = translate(body, to, options);
    expect(names).toEqual([
      "list",
      "patch",
      "mcp__docks__list",
      "mcp__docks__book",
      "local_shell",
      "apply_patch",
    ]);
    expect(sent[2].description).toBe("Berths.");
    expect(
      messages.filter(({ role }) => role === "toolResult").map(({ toolName }) => toolName),
    ).toEqual(["mcp__docks__list", "patch"]);
    expect(losses.filter(({ code }) => code === "dropped_content")).toEqual([]);
    expect([...declaredTools(WHOLE["openai-responses"], body, WHOLE[to])]).toEqual([
      ["list", { name: "list", type: "function" }],
      ["patch", { name: "patch", type: "custom" }],
      ["mcp__docks__list", { name: "list", namespace: "mcp__docks__", type: "function" }],
      ["mcp__docks__book", { name: "book", namespace: "mcp__docks__", type: "function" }],
      ["local_shell", { name: "local_shell", type: "local_shell_call" }],
      ["apply_patch", { name: "apply_patch", type: "apply_patch_call" }],
    ]);
  });

  it("leave no item of another kind for a provider that gets functions", () => {
    const { value } = translate(body, "openai-responses", { provider: "xai", model: "grok-4" });
    expect(JSON.stringify(value)).not.toMatch(/custom|namespace/);
  });

  it("stay as they are toward their own API", () => {
    expect(translateRequest(body, { to: "openai-responses", model: "gpt-5.1" })).toMatchObject({
      value: { tools },
      losses: [],
    });
  });

  it("keep a grammar where the target has custom tools, and show it elsewhere", () => {
    const given = { tools: [patch], tool_choice: { type: "custom", name: "patch" }, input: "Hi" };
    const { value, losses } = translate(given, "openai-chat");
    expect(value.tools).toEqual([
      {
        type: "custom",
        custom: { name: "patch", description: "Edits", format: { type: "grammar", grammar } },
      },
    ]);
    expect([value.tool_choice, losses]).toEqual([
      { type: "custom", custom: { name: "patch" } },
      [],
    ]);
    expect(translate(value, "openai-responses").value).toMatchObject({
      tools: given.tools,
      tool_choice: given.tool_choice,
    });

    const shown = translate(given, "anthropic");
    expect(shown.tools[0].parameters.properties.input.description).toContain(grammar.definition);
    expect(shown.losses).toMatchObject([{ code: "dropped_setting", path: ["tools", 0, "format"] }]);
  });

  it("get distinct names where a flattened one is taken", () => {
    const { names } = translate(
      { tools: [docks, fn("mcp__docks__list")], input: "Hi" },
      "anthropic",
    );
    expect(new Set(names).size).toBe(3);
    expect(names[2]).toBe("mcp__docks__list");
  });

  it("include those that the input adds, or a search has found", () => {
    const search = {
      type: "tool_search",
      execution: "client",
      description: "Finds tools",
      parameters: { type: "object" },
    };
    const input = [
      { type: "additional_tools", role: "developer", tools: [fn("extra")] },
      ...hi,
      { type: "tool_search_call", call_id: "s1", execution: "client", arguments: {} },
      {
        type: "tool_search_output",
        call_id: "s1",
        execution: "client",
        tools: [docks, fn("extra")],
      },
    ];
    const { names, losses } = translate({ tools: [search], input }, "anthropic");
    expect(names).toEqual(["tool_search", "extra", "mcp__docks__list", "mcp__docks__book"]);
    expect(losses.filter(({ code }) => code === "dropped_content")).toEqual([]);
  });
});

describe("an allow-list", () => {
  const body = {
    tools: [fn("read"), fn("list"), fn("erase"), { type: "web_search" }],
    tool_choice: {
      type: "allowed_tools",
      mode: "required",
      tools: ["read", "list"].map((name) => ({ type: "function", name })),
    },
    input: "Hi",
  };

  it.each(OTHERS)("still holds in %s", (to) => {
    const { names, options, value } = translate(body, to);
    expect(options.allowedTools ?? names).toEqual(["read", "list"]);
    expect(options.toolChoice).toBe("required");
    expect(JSON.stringify(value)).not.toMatch(/search/i);
  });
});

describe("web search", () => {
  const searching = (search, rest) => ({
    max_tokens: 99,
    messages: hi,
    tools: [{ type: "web_search_20250305", name: "web_search", ...search }],
    ...rest,
  });

  it("becomes the target's own, with its limits and place", () => {
    const user_location = { type: "approximate", city: "Brest" };
    const body = searching({ allowed_domains: ["a.test"], user_location });
    const { value, losses } = translate(body, "openai-responses");
    expect([value.tools, losses]).toEqual([
      [{ type: "web_search", filters: { allowed_domains: ["a.test"] }, user_location }],
      [],
    ]);
    expect(translate(value, "anthropic").value.tools).toEqual(body.tools);
    expect(translate(searching(), "gemini").value.tools).toEqual([{ googleSearch: {} }]);
  });

  it.each([
    ["gemini", { allowed_domains: ["a.test"] }],
    ["openai-responses", { blocked_domains: ["a.test"] }],
    ["bedrock", {}],
  ])("is left out toward %s with %j, and so is a choice of it", (to, search) => {
    const { value, losses } = translate(
      searching(search, { tool_choice: { type: "tool", name: "web_search" } }),
      to,
    );
    expect(JSON.stringify(value)).not.toMatch(/search/i);
    expect(losses).toMatchObject([
      {
        code: "dropped_content",
        path: ["tools", 0],
        reason: expect.stringContaining("web_search"),
      },
      { code: "dropped_setting", path: ["tool_choice"] },
    ]);
  });
});

it.each(OTHERS)("the settings for tools are not sent to %s without tools", (to) => {
  const { options } = translate(
    { input: "Hi", tools: [], tool_choice: "required", parallel_tool_calls: false },
    to,
  );
  expect(Object.keys(options).filter((key) => /tool/i.test(key))).toEqual([]);
});
