import { isRecord } from "@turnwire/validators/internal";
import { asList, type JsonObject } from "../shared/json.js";
import type { ErrorWords, Failure } from "../shared/respond/failure.js";

export const ERRORS: ErrorWords = {
  rate_limit: [429, "RESOURCE_EXHAUSTED"],
  overloaded: [503, "UNAVAILABLE"],
  context_window: [400, "INVALID_ARGUMENT"],
  invalid_request: [400, "INVALID_ARGUMENT"],
  not_found: [404, "NOT_FOUND"],
  authentication: [401, "UNAUTHENTICATED"],
  permission: [403, "PERMISSION_DENIED"],
  quota: [429, "RESOURCE_EXHAUSTED"],
  timeout: [504, "DEADLINE_EXCEEDED"],
  content_filter: [400, "INVALID_ARGUMENT"],
  server: [500, "INTERNAL"],
  contextPhrase: "exceeds the maximum number of tokens allowed",
  takesRetryDelay: true,
};

export function writeError({ body, status, type, message, retryAfterMs }: Failure): JsonObject {
  const own = asList(body)[0] ?? body;
  if (isRecord(own)) return own;
  const retry = retryAfterMs !== undefined && {
    details: [
      {
        "@type": "type.googleapis.com/google.rpc.RetryInfo",
        retryDelay: `${retryAfterMs / 1000}s`,
      },
    ],
  };
  return { error: { code: status, message, status: type, ...retry } };
}
