import type { FullMessagesRequest } from "./anthropic/request.js";
import type { MessagesEvent, MessagesResponse } from "./anthropic/response.js";
import type { ConverseEvent, ConverseRequest, ConverseResponse } from "./bedrock/bodies.js";
import type { FullGenerateContentRequest } from "./gemini/request.js";
import type { GenerateContentResponse } from "./gemini/response.js";
import type { FullChatRequest } from "./openai-chat/request.js";
import type { ChatChunk, ChatResponse } from "./openai-chat/response.js";
import type { FullResponsesRequest } from "./openai-responses/request.js";
import type { ResponsesEvent, ResponsesResponse } from "./openai-responses/response.js";

/** Each format's request body. */
export interface Requests {
  anthropic: FullMessagesRequest;
  bedrock: ConverseRequest;
  gemini: FullGenerateContentRequest;
  "openai-chat": FullChatRequest;
  "openai-responses": FullResponsesRequest;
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
