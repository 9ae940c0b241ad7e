/** The body of `POST /models/{model}:generateContent` for a conversation of text, images, thinking and tool calls. */
export interface GenerateContentRequest extends Settings {
  contents: Content[];
  generationConfig?: { maxOutputTokens: number };
}

/** The argument of `generateContent` and `generateContentStream` in `@google/genai`. */
export interface SdkRequest {
  model: string;
  contents: Content[];
  config: Settings & { maxOutputTokens?: number };
}

interface Settings {
  systemInstruction?: { parts: { text: string }[] };
  tools?: {
    functionDeclarations: {
      name: string;
      description: string;
      parametersJsonSchema: Record<string, unknown>;
    }[];
  }[];
}

export interface Content {
  role: "user" | "model";
  parts: Part[];
}

export interface Part {
  text?: string;
  thought?: boolean;
  thoughtSignature?: string;
  inlineData?: { mimeType: string; data: string };
  functionCall?: { id?: string; name: string; args: Record<string, unknown> };
  functionResponse?: {
    id?: string;
    name: string;
    response: { output: string } | { error: string };
    parts?: Pick<Part, "inlineData">[];
  };
}

/** The HTTP body with all that it can hold: files, server-side tools and settings. */
export interface FullGenerateContentRequest {
  contents: FullContent[];
  systemInstruction?: Pick<FullContent, "parts">;
  tools?: Record<string, unknown>[];
  toolConfig?: Record<string, unknown>;
  generationConfig?: { maxOutputTokens?: number; temperature?: number; [key: string]: unknown };
  [key: string]: unknown;
}

export interface FullContent {
  role: string;
  parts: (Omit<Part, "functionResponse"> & Record<string, unknown>)[];
}
