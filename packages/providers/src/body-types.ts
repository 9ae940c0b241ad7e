import type { MessagesRequest } from "./anthropic/request.js";
import type { MessagesEvent, MessagesResponse } from "./anthropic/response.js";
import type { ConverseEvent, ConverseRequest, ConverseResponse } from "./bedrock/bodies.js";
import type { GenerateContentRequest } from "./gemini/request.js";
import type { GenerateContentResponse } from "./gemini/response.js";
import type { ChatRequest } from "./openai-chat/request.js";
import type { ChatChunk, ChatResponse } from "./openai-chat/response.js";
import type { ResponsesRequest } from "./openai-responses/request.js";
import type { ResponsesEvent, ResponsesResponse } from "./openai-responses/response.js";

/** Each format's request body. */
export interface Requests {
  anthropic: MessagesRequest;
  bedrock: ConverseRequest;
  gemini: GenerateContentRequest;
  "openai-chat": ChatRequest;
  "openai-responses": ResponsesRequest;
}

/** Each format's response body. */
export interface Responses {
  anthropic: MessagesResponse;
  bedrock: ConverseResponse;
  gemini: GenerateContentResponse;
  "openai-chat": ChatResponse;
  "openai-responses": ResponsesResponse;
}

/** Each format's stream event. */
export interface Events {
  anthropic: MessagesEvent;
  bedrock: ConverseEvent;
  gemini: GenerateContentResponse;
  "openai-chat": ChatChunk;
  "openai-responses": ResponsesEvent;
}
