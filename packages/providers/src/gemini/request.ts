import type { Open, Schema } from "../shared/open.js";

/** The body of `POST /models/{model}:generateContent`. */
export type GenerateContentRequest = Open<
  Settings & {
    contents: Content[];
    generationConfig?: Open<GenerationConfig>;
    toolConfig?: Open<{
      functionCallingConfig?: { mode?: string; allowedFunctionNames?: string[] };
    }>;
  }
>;

/** The argument of `generateContent` and `generateContentStream` in `@google/genai`. */
export interface SdkRequest {
  model: string;
  contents: Content[];
  /** The keys for which the SDK has enums of its own, such as `toolConfig`, are `unknown` here. */
  config: Open<Settings & GenerationConfig>;
}

type Settings = {
  systemInstruction?: { parts: Part[] };
  tools?: Open<{
    functionDeclarations?: Open<{
      name: string;
      description: string;
      parametersJsonSchema?: Schema;
    }>[];
  }>[];
};

type GenerationConfig = {
  maxOutputTokens?: number;
  temperature?: number;
  topP?: number;
  topK?: number;
  seed?: number;
  frequencyPenalty?: number;
  presencePenalty?: number;
  stopSequences?: string[];
  responseMimeType?: string;
  responseJsonSchema?: Schema;
  thinkingConfig?: Open<{ thinkingBudget?: number; includeThoughts?: boolean }>;
};

export type Content = Open<{ role: string; parts: Part[] }>;

type Part = Open<{
  text?: string;
  thought?: boolean;
  thoughtSignature?: string;
  inlineData?: { mimeType: string; data: string; displayName?: string };
  fileData?: { mimeType?: string; fileUri: string; displayName?: string };
  functionCall?: { id?: string; name: string; args: Record<string, unknown> };
  functionResponse?: {
    id?: string;
    name: string;
    response: Record<string, unknown>;
    parts?: { inlineData?: { mimeType: string; data: string } }[];
  };
}>;
