import type { Content } from "./request.js";

/** What `generateContent` returns, and also each event of a stream: candidates, or an error. */
export interface GenerateContentResponse {
  candidates?: {
    content: Content;
    finishReason?: string;
    index: number;
    [key: string]: unknown;
  }[];
  usageMetadata?: {
    promptTokenCount: number;
    candidatesTokenCount: number;
    totalTokenCount: number;
  };
  responseId?: string;
  modelVersion?: string;
  error?: { code: number; message: string; status: string };
  [key: string]: unknown;
}
