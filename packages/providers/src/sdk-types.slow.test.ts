// The vendors generate their SDKs' types from their published schemas. So a reply that the compiler
// takes for the SDK's type has every required key, and no value outside an enum.
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { writeFiles } from "#support/generated-project";
import { scratchFolder } from "#support/scratch";
import { typeErrors } from "#support/type-check";
import { deltasOf } from "#test/deltas";
import { FORMATS } from "#test/replies";
import { RICH_RESPONSES } from "#test/rich-replies";
import { SAMPLES } from "#test/samples";
import { exchangesOf } from "#test/traffic";
import { translateResponse, translateStream } from "./index.js";

const HEAD = `
import type Anthropic from "@anthropic-ai/sdk";
import type * as Bedrock from "@aws-sdk/client-bedrock-runtime";
import type * as Gemini from "@google/genai";
import type OpenAI from "openai";

/** As it is on the wire: no methods, bytes in base64, and an enum's values as plain text. */
type Wire<T> = T extends string ? \`\${T}\` : T extends Uint8Array ? string
  : T extends object ? { [Key in keyof T as T[Key] extends Function ? never : Key]: Wire<T[Key]> } : T;
type GeminiReply = Wire<Pick<Gemini.GenerateContentResponse, "candidates" | "usageMetadata" | "promptFeedback">>;
/** The SDK adds this key itself. */
type Response = Omit<OpenAI.Responses.Response, "output_text">;
type ResponsesEvent<Event = OpenAI.Responses.ResponseStreamEvent> =
  Event extends { response: unknown } ? Omit<Event, "response"> & { response: Response } : Event;
/** A delta may have only keys that OpenAI's lacks, which the compiler takes for a mistake. */
type Choice = Omit<OpenAI.ChatCompletionChunk.Choice, "delta"> & {
  delta: OpenAI.ChatCompletionChunk.Choice.Delta & Record<string, unknown>;
};
type Chunk = Omit<OpenAI.ChatCompletionChunk, "choices"> & { choices: Choice[] };
type BedrockError = { [Name in keyof Bedrock.ConverseStreamOutput]: Record<Name, { message: string }> }[keyof Bedrock.ConverseStreamOutput];
type OpenAIError = { error: OpenAI.ErrorObject };
`;

/** Each format's type of a response, and of an event. */
const TYPES = {
  anthropic: [
    "Anthropic.Message | Anthropic.ErrorResponse",
    "Anthropic.MessageStreamEvent | Anthropic.ErrorResponse",
  ],
  bedrock: [
    "Wire<Bedrock.ConverseResponse> | { __type: string; message: string }",
    "Wire<Bedrock.ConverseStreamOutput> | BedrockError",
  ],
  gemini: ["GeminiReply | { error: object }", "GeminiReply | { error: object }"],
  "openai-chat": ["OpenAI.ChatCompletion | OpenAIError", "Chunk | OpenAIError"],
  "openai-responses": ["Response | OpenAIError", "ResponsesEvent"],
};

const ENDINGS = {
  anthropic: ["max_tokens", "refusal", "pause_turn", "model_context_window_exceeded"].map(
    (stop_reason) => ({ ...SAMPLES.anthropic.response, stop_reason }),
  ),
  gemini: [
    { promptFeedback: { blockReason: "SAFETY" } },
    ...[400, 401, 403, 404, 429, 500, 503].map((code) => ({ error: { code, message: "No" } })),
  ],
  "openai-chat": [
    { choices: [{ message: { refusal: "No" }, finish_reason: "stop" }], service_tier: "flex" },
  ],
};

function sourcesOf(format) {
  const { fromResponse, toStream } = FORMATS[format];
  const responses = [SAMPLES[format].response, RICH_RESPONSES[format], ...(ENDINGS[format] ?? [])];
  const streams = responses.map((each) => [...toStream(deltasOf(fromResponse(each).value, 50))]);
  const recorded = exchangesOf(format).flatMap(({ response, events }) => [response ?? events]);
  return [...responses, ...streams, ...recorded.filter(Boolean)];
}

/** Without what only sets one text or count apart from another, so that few values are left. */
function shapeOf(value) {
  return JSON.stringify(value, (key, each) => {
    if (typeof each === "number") return 1;
    if (/^(input|args)$/.test(key) && typeof each === "object") return {};
    const isWord = /(type|role|object|status|reason|tier|code|modality|format|ttl|choice)$/i.test(
      key,
    );
    if (typeof each === "string" && !isWord) return "";
    return Array.isArray(each)
      ? [...new Set(each.map(shapeOf))].map((item) => JSON.parse(item))
      : each;
  });
}

it("translated replies and streams fit the types of the target's SDK", () => {
  const lines = new Set();
  for (const from of Object.keys(FORMATS)) {
    for (const source of sourcesOf(from)) {
      for (const [at, to] of Object.keys(FORMATS).entries()) {
        if (to === from) continue;
        if (!Array.isArray(source))
          lines.add(`response${at}(${shapeOf(translateResponse(source, { from, to }).value)});`);
        else
          for (const event of translateStream(source, { from, to }))
            lines.add(`event${at}(${shapeOf(event)});`);
      }
    }
  }
  // A type parameter lets a value have further keys, such as Chat's `reasoning_content`.
  const checks = Object.keys(FORMATS).flatMap((name, at) =>
    ["response", "event"].map(
      (form, index) =>
        `declare function ${form}${at}<const T extends ${TYPES[name][index]}>(value: T): void;`,
    ),
  );
  const folder = scratchFolder();
  symlinkSync(join(import.meta.dirname, "../node_modules"), join(folder, "node_modules"));
  const compilerOptions = { strict: true, module: "nodenext", noEmit: true, skipLibCheck: true };
  writeFiles(folder, {
    "tsconfig.json": { compilerOptions },
    "replies.mts": [HEAD, ...checks, ...lines].join("\n"),
  });
  expect(lines.size).toBeGreaterThan(100);
  expect(typeErrors(folder)).toBe("");
});
