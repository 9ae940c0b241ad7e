import { readdirSync, readFileSync } from "node:fs";
import { AssistantMessageSchema } from "@turnwire/validators/chat";
import { describe, expect, it } from "vitest";
import { corpusPath, corpusRecords, noCorpus, parseJsonLines } from "#support/corpus";
import { result, user } from "#test/conversations";
import { assemble, blocksOf, FORMATS, frozen } from "#test/replies";
import { brokenRules } from "#test/rules";
import { toLLMOutput } from "./openai-chat/index.js";

const recordings = (
  noCorpus ? [] : readdirSync(corpusPath("providers")).filter((name) => name in FORMATS)
).flatMap((format) =>
  ["responses", "streams"].flatMap((kind) =>
    readdirSync(corpusPath(`providers/${format}/${kind}`))
      .filter((name) => !name.endsWith(".expected.json"))
      .map((name) => [`${format}/${kind}/${name}`, format]),
  ),
);

function load(path) {
  const text = readFileSync(corpusPath(`providers/${path}`), "utf8");
  if (path.endsWith(".json")) return frozen(JSON.parse(text));
  const lines = path.endsWith(".sse") ? text.match(/(?<=^data: ?)\{.*/gm).join("\n") : text;
  return frozen(parseJsonLines(lines));
}

function read(path, format) {
  const { fromResponse, fromStream } = FORMATS[format];
  return path.endsWith(".json") ? fromResponse(load(path)) : assemble(fromStream, load(path));
}

const joined = (message, type) =>
  blocksOf(message, type)
    .map((block) => block[type])
    .join("");
const squeezed = (text) => text.replace(/\s/g, "");

describe.skipIf(noCorpus)("the recordings", () => {
  it.each(recordings)("%s gives its expected values", (path, format) => {
    const expected = load(path.replace(/\.\w+$/, ".expected.json"));
    const { value } = read(path, format);
    expect(AssistantMessageSchema.is(value)).toBe(true);
    expect(joined(value, "text")).toBe(expected.refusal ?? expected.text);
    expect(squeezed(joined(value, "thinking"))).toBe(squeezed(expected.thinking));
    expect(value.usage).toMatchObject(expected.usage ?? {});
    if (expected.stopReason) expect(value.stopReason).toBe(expected.stopReason);
    if (expected.error) expect(value.errorMessage).toContain(expected.error);
    if (expected.toolCalls) {
      const calls = blocksOf(value, "toolCall").map((call, index) => ({
        id: expected.toolCalls[index]?.id && call.id.split("|")[0],
        name: call.name,
        arguments: call.arguments,
      }));
      expect(calls).toEqual(expected.toolCalls);
    }
    if (expected.choices) {
      const { completions } = toLLMOutput(load(path)).value;
      expect(completions.map(({ text }) => text)).toEqual(expected.choices.map(({ text }) => text));
    }
  });

  it.each(recordings)(
    "%s goes to every format, and back to its own with its signatures",
    (path, format) => {
      const { value } = read(path, format);
      const results = blocksOf(value, "toolCall").map(({ id }) => result(id));
      const stored = JSON.parse(JSON.stringify(AssistantMessageSchema.toSnakeCase(value)));
      const context = { messages: [user("Hello"), stored, ...results, user("Go on")] };
      const secrets =
        JSON.stringify(value.content).match(
          /(?<=ignature\\?":\\?"|encrypted_content\\":\\")[\w+/=-]{40,}/g,
        ) ?? [];
      for (const [target, { toRequest }] of Object.entries(FORMATS)) {
        const options = { model: value.model || "any" };
        const body = toRequest(context, options).value;
        expect(brokenRules(target, body, options)).toEqual([]);
        const sent = JSON.stringify(body);
        expect(secrets.filter((secret) => sent.includes(secret))).toEqual(
          target === format ? secrets : [],
        );
      }
    },
  );

  it("lose nothing but further choices", () => {
    const lossy = recordings.filter(([path, format]) => read(path, format).losses.length > 0);
    expect(lossy).toEqual(recordings.filter(([path]) => path.includes("three-choices")));
  });
});

describe.skipIf(noCorpus)("a real agent's messages", () => {
  it.each([
    ["anthropic", { model: "claude-sonnet-4-5" }],
    ["bedrock", { model: "us.anthropic.claude-sonnet-4-5-20250929-v1:0" }],
    ["gemini", { model: "gemini-3-pro-preview" }],
    ["gemini", { model: "gemini-2.5-pro" }],
    ["openai-chat", { model: "gpt-5" }],
    ["openai-chat", { model: "large", provider: "mistral" }],
    ["openai-responses", { model: "gpt-5.1-codex" }],
  ])("export to %s %j within its rules, from either spelling", (format, options) => {
    const { toRequest, fromRequest } = FORMATS[format];
    const messages = frozen(corpusRecords("pi/messages.jsonl"));
    const { value } = toRequest({ messages }, options);
    expect(brokenRules(format, value, options)).toEqual([]);
    expect(
      toRequest({ messages: corpusRecords("pi/messages.snake.jsonl") }, options).value,
    ).toEqual(value);

    const calls = (list) =>
      list
        .flatMap((each) => (each.role === "assistant" ? blocksOf(each, "toolCall") : []))
        .map((each) => [each.name, each.arguments]);
    const back = fromRequest(value, options);
    expect(back.losses).toEqual([]);
    expect(calls(back.value.messages)).toEqual(calls(messages));
    expect(toRequest(back.value, { ...back.options, ...options }).value).toEqual(value);
  });
});
