// What each setting becomes in each format. A format that is absent from a row lacks the setting.
// The type tests check these keys and values against the SDKs' declarations.
import type Anthropic from "@anthropic-ai/sdk";
import type { ConverseCommandInput } from "@aws-sdk/client-bedrock-runtime";
import {
  FunctionCallingConfigMode,
  type GenerationConfig,
  ServiceTier,
  ThinkingLevel,
  type ToolConfig,
} from "@google/genai";
import type { RequestOptionsInput } from "@turnwire/types/chat";
import type OpenAI from "openai";

interface Row {
  given: RequestOptionsInput;
  /** The SDK no longer declares the sampling settings, which only earlier models take. */
  anthropic?: Partial<Anthropic.MessageCreateParams> & {
    temperature?: number;
    top_p?: number;
    top_k?: number;
  };
  bedrock?: Partial<Omit<ConverseCommandInput, "toolConfig">> & {
    toolConfig?: Partial<ConverseCommandInput["toolConfig"]>;
  };
  gemini?: {
    generationConfig?: GenerationConfig;
    toolConfig?: ToolConfig;
    serviceTier?: ServiceTier;
  };
  "openai-chat"?: Partial<OpenAI.ChatCompletionCreateParams>;
  "openai-responses"?: Partial<OpenAI.Responses.ResponseCreateParams>;
}

type Shared = Row["openai-chat"] & Row["openai-responses"];
const openAI = (keys: Shared) => ({ "openai-chat": keys, "openai-responses": keys });
const schema = {
  type: "object",
  properties: { tide: { type: "string" } },
  additionalProperties: false,
};
const { ANY, AUTO, NONE } = FunctionCallingConfigMode;

export const SETTINGS: Row[] = [
  {
    given: { maxTokens: 300 },
    anthropic: { max_tokens: 300 },
    bedrock: { inferenceConfig: { maxTokens: 300 } },
    gemini: { generationConfig: { maxOutputTokens: 300 } },
    "openai-chat": { max_completion_tokens: 300 },
    "openai-responses": { max_output_tokens: 300 },
  },
  {
    given: { temperature: 0 },
    anthropic: { temperature: 0 },
    bedrock: { inferenceConfig: { temperature: 0 } },
    gemini: { generationConfig: { temperature: 0 } },
    ...openAI({ temperature: 0 }),
  },
  {
    given: { topP: 0.9 },
    anthropic: { top_p: 0.9 },
    bedrock: { inferenceConfig: { topP: 0.9 } },
    gemini: { generationConfig: { topP: 0.9 } },
    ...openAI({ top_p: 0.9 }),
  },
  {
    given: { topK: 40 },
    anthropic: { top_k: 40 },
    bedrock: { additionalModelRequestFields: { top_k: 40 } },
    gemini: { generationConfig: { topK: 40 } },
  },
  {
    given: { stop: ["END"] },
    anthropic: { stop_sequences: ["END"] },
    bedrock: { inferenceConfig: { stopSequences: ["END"] } },
    gemini: { generationConfig: { stopSequences: ["END"] } },
    "openai-chat": { stop: ["END"] },
  },
  { given: { seed: 0 }, gemini: { generationConfig: { seed: 0 } }, "openai-chat": { seed: 0 } },
  {
    given: { toolChoice: "auto" },
    anthropic: { tool_choice: { type: "auto" } },
    bedrock: { toolConfig: { toolChoice: { auto: {} } } },
    gemini: { toolConfig: { functionCallingConfig: { mode: AUTO } } },
    ...openAI({ tool_choice: "auto" }),
  },
  {
    given: { toolChoice: "none" },
    anthropic: { tool_choice: { type: "none" } },
    gemini: { toolConfig: { functionCallingConfig: { mode: NONE } } },
    ...openAI({ tool_choice: "none" }),
  },
  {
    given: { toolChoice: "required" },
    anthropic: { tool_choice: { type: "any" } },
    bedrock: { toolConfig: { toolChoice: { any: {} } } },
    gemini: { toolConfig: { functionCallingConfig: { mode: ANY } } },
    ...openAI({ tool_choice: "required" }),
  },
  {
    given: { toolChoice: { name: "look" } },
    anthropic: { tool_choice: { type: "tool", name: "look" } },
    bedrock: { toolConfig: { toolChoice: { tool: { name: "look" } } } },
    gemini: {
      toolConfig: { functionCallingConfig: { mode: ANY, allowedFunctionNames: ["look"] } },
    },
    "openai-chat": { tool_choice: { type: "function", function: { name: "look" } } },
    "openai-responses": { tool_choice: { type: "function", name: "look" } },
  },
  {
    given: { parallelToolCalls: false },
    anthropic: { tool_choice: { type: "auto", disable_parallel_tool_use: true } },
    ...openAI({ parallel_tool_calls: false }),
  },
  {
    given: { responseFormat: { type: "json" } },
    gemini: { generationConfig: { responseMimeType: "application/json" } },
    "openai-chat": { response_format: { type: "json_object" } },
    "openai-responses": { text: { format: { type: "json_object" } } },
  },
  {
    given: { responseFormat: { type: "json", schema, name: "tide" } },
    anthropic: { output_config: { format: { type: "json_schema", schema } } },
    bedrock: {
      outputConfig: {
        textFormat: {
          type: "json_schema",
          structure: { jsonSchema: { name: "tide", schema: JSON.stringify(schema) } },
        },
      },
    },
    gemini: {
      generationConfig: { responseMimeType: "application/json", responseJsonSchema: schema },
    },
    "openai-chat": {
      response_format: { type: "json_schema", json_schema: { name: "tide", schema } },
    },
    "openai-responses": { text: { format: { type: "json_schema", name: "tide", schema } } },
  },
  {
    given: { reasoning: "low" },
    anthropic: { thinking: { type: "enabled", budget_tokens: 2048 }, max_tokens: 6144 },
    bedrock: {
      additionalModelRequestFields: { thinking: { type: "enabled", budget_tokens: 2048 } },
    },
    gemini: { generationConfig: { thinkingConfig: { thinkingLevel: ThinkingLevel.LOW } } },
    "openai-chat": { reasoning_effort: "low" },
    "openai-responses": { reasoning: { effort: "low" } },
  },
  {
    given: { reasoningBudget: 8000 },
    anthropic: { thinking: { type: "enabled", budget_tokens: 8000 } },
    bedrock: {
      additionalModelRequestFields: { thinking: { type: "enabled", budget_tokens: 8000 } },
    },
    gemini: { generationConfig: { thinkingConfig: { thinkingBudget: 8000 } } },
    "openai-chat": { reasoning_effort: "medium" },
    "openai-responses": { reasoning: { effort: "medium" } },
  },
  {
    given: { reasoningBudget: 0 },
    anthropic: { thinking: { type: "disabled" } },
    bedrock: { additionalModelRequestFields: { thinking: { type: "disabled" } } },
    // This model cannot stop thinking.
    gemini: { generationConfig: { thinkingConfig: { thinkingLevel: ThinkingLevel.LOW } } },
    "openai-chat": { reasoning_effort: "none" },
    "openai-responses": { reasoning: { effort: "none" } },
  },
  {
    given: { cacheRetention: "long" },
    anthropic: {
      messages: [
        {
          role: "user",
          content: [{ type: "text", text: "Hi", cache_control: { type: "ephemeral", ttl: "1h" } }],
        },
      ],
    },
    bedrock: {
      messages: [
        { role: "user", content: [{ text: "Hi" }, { cachePoint: { type: "default", ttl: "1h" } }] },
      ],
    },
    ...openAI({ prompt_cache_retention: "24h" }),
  },
  { given: { sessionId: "s1" }, ...openAI({ prompt_cache_key: "s1" }) },
  {
    given: { metadata: { user_id: "u1" } },
    anthropic: { metadata: { user_id: "u1" } },
    bedrock: { requestMetadata: { user_id: "u1" } },
    "openai-responses": { metadata: { user_id: "u1" } },
  },
  { given: { store: true }, ...openAI({ store: true }) },
  {
    given: { serviceTier: "flex" },
    bedrock: { serviceTier: { type: "flex" } },
    gemini: { serviceTier: ServiceTier.FLEX },
    ...openAI({ service_tier: "flex" }),
  },
  {
    given: { serviceTier: "default" },
    anthropic: { service_tier: "standard_only" },
    bedrock: { serviceTier: { type: "default" } },
    gemini: { serviceTier: ServiceTier.STANDARD },
    ...openAI({ service_tier: "default" }),
  },
  {
    given: { verbosity: "low" },
    "openai-chat": { verbosity: "low" },
    "openai-responses": { text: { verbosity: "low" } },
  },
  {
    given: { frequencyPenalty: 0.5, provider: "google-vertex" },
    gemini: { generationConfig: { frequencyPenalty: 0.5 } },
    "openai-chat": { frequency_penalty: 0.5 },
  },
  {
    given: { presencePenalty: -0.5, provider: "google-vertex" },
    gemini: { generationConfig: { presencePenalty: -0.5 } },
    "openai-chat": { presence_penalty: -0.5 },
  },
  {
    given: { reasoningSummary: "auto", reasoning: "low" },
    anthropic: { thinking: { type: "enabled", budget_tokens: 2048, display: "summarized" } },
    bedrock: {
      additionalModelRequestFields: { thinking: { type: "enabled", display: "summarized" } },
    },
    gemini: { generationConfig: { thinkingConfig: { includeThoughts: true } } },
    "openai-responses": { reasoning: { effort: "low", summary: "auto" } },
  },
];
