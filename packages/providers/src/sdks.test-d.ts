import type Anthropic from "@anthropic-ai/sdk";
import type {
  ConverseCommandInput,
  ConverseCommandOutput,
  ConverseStreamCommandInput,
  ConverseStreamOutput,
} from "@aws-sdk/client-bedrock-runtime";
import type {
  Content,
  GenerateContentParameters,
  GenerateContentResponse,
  Tool,
} from "@google/genai";
import type { Converted } from "@turnwire/core";
import type { Context, ContextSnake, StreamDelta } from "@turnwire/types/chat";
import type { LLMOutput } from "@turnwire/types/output";
import type OpenAI from "openai";
import { expectTypeOf } from "vitest";
import * as anthropic from "./anthropic/index.js";
import * as bedrock from "./bedrock/index.js";
import * as gemini from "./gemini/index.js";
import { translateRequest, translateStream } from "./index.js";
import * as chat from "./openai-chat/index.js";
import * as responses from "./openai-responses/index.js";
import "../test/settings.js";

declare const context: Context;
declare const stored: ContextSnake;
const options = { model: "any" };

expectTypeOf(
  anthropic.toRequest(context, options).value,
).toExtend<Anthropic.MessageCreateParamsNonStreaming>();
expectTypeOf(
  chat.toRequest(stored, options).value,
).toExtend<OpenAI.ChatCompletionCreateParamsNonStreaming>();
expectTypeOf(
  responses.toRequest(context, options).value,
).toExtend<OpenAI.Responses.ResponseCreateParamsNonStreaming>();
expectTypeOf(gemini.toSdkRequest(context, options).value).toExtend<GenerateContentParameters>();
expectTypeOf(gemini.toRequest(context, options).value).toExtend<{
  contents: Content[];
  tools?: Tool[];
}>();

expectTypeOf(bedrock.toSdkRequest(context, options).value).toExtend<ConverseCommandInput>();
expectTypeOf(bedrock.toSdkRequest(context, options).value).toExtend<ConverseStreamCommandInput>();
// The HTTP body has base64 where the SDK takes bytes, and no model.
expectTypeOf(bedrock.toRequest(context, options).value).not.toExtend<ConverseCommandInput>();

// The types say what the values can be.
expectTypeOf(anthropic.toRequest(context, options).value.system).not.toExtend<string | undefined>();
expectTypeOf(chat.toRequest(context, options).value.temperature).toEqualTypeOf<
  number | undefined
>();

declare const claude: Anthropic;
declare const openai: OpenAI;
claude.messages.create({ ...anthropic.toRequest(context, options).value, stream: true });
openai.chat.completions.create({ ...chat.toRequest(context, options).value, stream: true });
openai.responses.create({ ...responses.toRequest(context, options).value, stream: true });
expectTypeOf(
  claude.messages.create(anthropic.toRequest(context, options).value),
).resolves.toExtend<Anthropic.Message>();
expectTypeOf(
  openai.chat.completions.create(chat.toRequest(context, options).value),
).resolves.toExtend<OpenAI.ChatCompletion>();

// @ts-expect-error A request needs a model.
anthropic.toRequest(context, {});

declare const live: AsyncGenerator<GenerateContentResponse>;
declare const recorded: Anthropic.RawMessageStreamEvent[];
expectTypeOf(gemini.fromStream(live)).toEqualTypeOf<AsyncGenerator<StreamDelta, void>>();
expectTypeOf(anthropic.fromStream(recorded)).toEqualTypeOf<Generator<StreamDelta, void>>();

declare const converse: AsyncIterable<ConverseStreamOutput>;
declare const output: ConverseCommandOutput;
expectTypeOf(bedrock.fromStream(converse)).toEqualTypeOf<AsyncGenerator<StreamDelta, void>>();
bedrock.toResponse(bedrock.fromResponse(output).value);

// What is written or translated for a format fits that format's framing, and no other's.
expectTypeOf(bedrock.toEventStream(bedrock.toStream(gemini.fromStream(live)))).toEqualTypeOf<
  ReadableStream<Uint8Array>
>();
new Response(anthropic.toSSE(translateStream(live, { from: "gemini", to: "anthropic" })));
// @ts-expect-error These are Chat's events.
anthropic.toSSE(translateStream(live, { from: "gemini", to: "openai-chat" }));
// @ts-expect-error There is no such format.
translateRequest({}, { to: "openai" });

declare const completion: OpenAI.ChatCompletion;
declare const chunks: AsyncIterable<OpenAI.ChatCompletionChunk>;
expectTypeOf(chat.toLLMOutput(completion)).toEqualTypeOf<Converted<LLMOutput>>();
expectTypeOf(chat.toLLMOutput(JSON.parse("{}"))).toEqualTypeOf<Converted<LLMOutput>>();
expectTypeOf(chat.toLLMOutput(chunks)).toEqualTypeOf<Promise<Converted<LLMOutput>>>();
