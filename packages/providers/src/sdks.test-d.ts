import type Anthropic from "@anthropic-ai/sdk";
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
import * as gemini from "./gemini/index.js";
import * as chat from "./openai-chat/index.js";
import * as responses from "./openai-responses/index.js";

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

// @ts-expect-error A request needs a model.
anthropic.toRequest(context, {});

declare const live: AsyncGenerator<GenerateContentResponse>;
declare const recorded: Anthropic.RawMessageStreamEvent[];
expectTypeOf(gemini.fromStream(live)).toEqualTypeOf<AsyncGenerator<StreamDelta, void>>();
expectTypeOf(anthropic.fromStream(recorded)).toEqualTypeOf<Generator<StreamDelta, void>>();

declare const completion: OpenAI.ChatCompletion;
declare const chunks: AsyncIterable<OpenAI.ChatCompletionChunk>;
expectTypeOf(chat.toLLMOutput(completion)).toEqualTypeOf<Converted<LLMOutput>>();
expectTypeOf(chat.toLLMOutput(JSON.parse("{}"))).toEqualTypeOf<Converted<LLMOutput>>();
expectTypeOf(chat.toLLMOutput(chunks)).toEqualTypeOf<Promise<Converted<LLMOutput>>>();
