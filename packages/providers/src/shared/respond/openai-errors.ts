import { isRecord } from "@turnwire/validators/internal";
import type { JsonObject } from "../json.js";
import type { ErrorWords, Failure } from "./failure.js";

/** Both OpenAI formats have one error body. */
export const OPENAI_ERRORS: ErrorWords = {
  rate_limit: [429, "rate_limit_error", "rate_limit_exceeded"],
  overloaded: [503, "server_error", "server_is_overloaded"],
  context_window: [400, "invalid_request_error", "context_length_exceeded"],
  invalid_request: [400, "invalid_request_error"],
  not_found: [404, "invalid_request_error", "not_found"],
  authentication: [401, "authentication_error", "invalid_api_key"],
  permission: [403, "permission_error"],
  quota: [429, "insufficient_quota", "insufficient_quota"],
  timeout: [504, "server_error", "timeout"],
  content_filter: [400, "invalid_request_error", "content_filter"],
  server: [500, "server_error"],
};

export function writeOpenAIError({ body, message, type, code }: Failure): JsonObject {
  return isRecord(body) ? body : { error: { message, type, param: null, code: code ?? null } };
}
