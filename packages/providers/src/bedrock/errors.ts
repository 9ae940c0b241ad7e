import { asObject, isRecord } from "@turnwire/validators/internal";
import type { JsonObject } from "../shared/json.js";
import type { ErrorWords, Failure } from "../shared/respond/failure.js";
import { memberOf } from "./member.js";

/** Each row's code is the stream's event, of which there are fewer than exceptions. */
export const ERRORS: ErrorWords = {
  rate_limit: [429, "ThrottlingException", "throttlingException"],
  overloaded: [503, "ServiceUnavailableException", "serviceUnavailableException"],
  context_window: [400, "ValidationException", "validationException"],
  invalid_request: [400, "ValidationException", "validationException"],
  not_found: [404, "ResourceNotFoundException", "validationException"],
  authentication: [403, "UnrecognizedClientException"],
  permission: [403, "AccessDeniedException"],
  quota: [400, "ServiceQuotaExceededException", "throttlingException"],
  timeout: [408, "ModelTimeoutException", "modelTimeoutException"],
  content_filter: [400, "ValidationException", "validationException"],
  server: [500, "InternalServerException"],
  contextPhrase: "Input is too long",
};

const ERROR_KEYS = /^(message|__type|resourceName|originalStatusCode)$/i;

/** An error body is `{ message }`, and an error event `{ throttlingException: { message } }`. */
export function errorIn(body: JsonObject): JsonObject | undefined {
  const name = memberOf(body);
  if (name.endsWith("Exception"))
    return { error: { message: asObject(body[name]).message, code: name } };
  const message = body.message ?? body.Message;
  const isError =
    typeof message === "string" && Object.keys(body).every((key) => ERROR_KEYS.test(key));
  return isError ? { error: { message, type: body.__type } } : undefined;
}

/** The SDKs take the exception's name from `__type` where no header gives it. */
export function writeError({ body, type, message }: Failure): JsonObject {
  return isRecord(body) ? body : { __type: type, message };
}

export function writeErrorEvent({ body, code, message }: Failure): JsonObject {
  const isEvent = isRecord(body) && memberOf(body).endsWith("Exception");
  return isEvent ? body : { [code ?? "modelStreamErrorException"]: { message } };
}
