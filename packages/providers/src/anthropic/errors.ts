import { isRecord } from "@turnwire/validators/internal";
import type { JsonObject } from "../shared/json.js";
import type { ErrorWords, Failure } from "../shared/respond/failure.js";

export const ERRORS: ErrorWords = {
  rate_limit: [429, "rate_limit_error"],
  overloaded: [529, "overloaded_error"],
  context_window: [400, "invalid_request_error"],
  invalid_request: [400, "invalid_request_error"],
  not_found: [404, "not_found_error"],
  authentication: [401, "authentication_error"],
  permission: [403, "permission_error"],
  quota: [402, "billing_error"],
  timeout: [504, "timeout_error"],
  content_filter: [400, "invalid_request_error"],
  server: [500, "api_error"],
  contextPhrase: "prompt is too long",
};

export function writeError({ body, type, message }: Failure): JsonObject {
  return isRecord(body) ? body : { type: "error", error: { type, message }, request_id: null };
}
