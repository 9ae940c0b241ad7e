import { describe, expect, it } from "vitest";
import { call, result, text, tool, user } from "#test/conversations";
import { FORMATS, MODELS } from "#test/replies";
import { SETTINGS } from "#test/settings";

const context = { tools: [tool()], messages: [user("Hi")] };

describe.each(Object.keys(FORMATS))("settings toward %s", (name) => {
  const { fromRequest, toRequest } = FORMATS[name];
  const model = MODELS[name];
  const write = (options, given = context) => toRequest(given, { model, ...options });

  it.each(SETTINGS)("$given", ({ given, [name]: expected }) => {
    const { value, losses } = write(given);
    const [key] = Object.keys(given);
    if (!expected) {
      expect(losses).toMatchObject([{ code: "dropped_setting", path: ["options", key] }]);
      return;
    }
    expect(value).toMatchObject(expected);
    expect(losses.filter(({ code }) => code !== "rewritten")).toEqual([]);
    const read = fromRequest(value, { model });
    expect(write(read.options, read.value).value).toEqual(value);
  });

  it("sends no setting that was not given, and never a key or a header", () => {
    const plain = write({});
    expect(write({ apiKey: "SECRET", headers: { authorization: "SECRET" } })).toEqual(plain);
    expect(fromRequest(plain.value).options).toEqual(
      name === "anthropic" ? { maxTokens: 4096 } : {},
    );
  });

  it("sends providerData only to its own format", () => {
    const { value, losses } = write({
      providerData: { [name]: { own: false }, other: { not: 1 } },
    });
    expect(value.own).toBe(false);
    expect(value).not.toHaveProperty("not");
    expect(losses).toMatchObject([
      { code: "dropped_setting", path: ["options", "providerData", "other", "not"] },
    ]);
  });

  it("names a renamed tool in the tool choice as it was declared", () => {
    const { value, toolNames } = write(
      { toolChoice: { name: "a b" } },
      { ...context, tools: [tool("a b")] },
    );
    expect(toolNames).toEqual({ [fromRequest(value).options.toolChoice.name]: "a b" });
  });
});

describe("cacheRetention", () => {
  const conversation = {
    systemPrompt: "Be brief.",
    tools: [tool("first"), tool()],
    messages: [
      user("Hi"),
      { role: "assistant", content: [call("c1")] },
      result("c1", [text("ok")]),
    ],
  };
  const write = (name, cacheRetention, given = conversation) =>
    FORMATS[name].toRequest(given, { model: MODELS[name], cacheRetention });

  it.each([
    ["short", {}],
    ["long", { ttl: "1h" }],
  ])(
    "%s marks the last tool, the prompt and the last turn where a provider needs marks",
    (retention, ttl) => {
      const { tools, system, messages } = write("anthropic", retention).value;
      const mark = { type: "ephemeral", ...ttl };
      expect(
        [...tools, ...system, messages[2].content[0]].map((each) => each.cache_control),
      ).toEqual([undefined, mark, mark, mark]);

      const converse = write("bedrock", retention).value;
      for (const list of [converse.toolConfig.tools, converse.system, converse.messages[2].content])
        expect(list.at(-1)).toEqual({ cachePoint: { type: "default", ...ttl } });
    },
  );

  it.each(["gemini", "openai-chat", "openai-responses"])("short needs nothing in %s", (name) => {
    expect(write(name, "short")).toEqual(write(name, undefined));
  });

  it.each(Object.keys(FORMATS))("none takes the marks out toward %s, with a loss", (name) => {
    const marked = { messages: [user([text("Hi", { cacheControl: {} })])] };
    const { value, losses } = write(name, "none", marked);
    expect(JSON.stringify(value)).not.toMatch(/cache/i);
    expect(losses.map(({ path }) => path.at(-1))).toContain("cacheControl");
  });
});
