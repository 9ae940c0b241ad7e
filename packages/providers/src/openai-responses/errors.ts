import type { ErrorKind } from "@turnwire/types/chat";
import { asObject } from "@turnwire/validators/internal";
import type { JsonObject } from "../shared/json.js";
import type { Failure } from "../shared/respond/failure.js";
import { writeOpenAIError } from "../shared/respond/openai-errors.js";
import type { PreparedReply } from "../shared/respond/prepare-reply.js";

/** A failed response takes few codes. Any other kind is a `server_error`. */
const RESPONSE_CODES: Partial<Record<ErrorKind, string>> = {
  rate_limit: "rate_limit_exceeded",
  quota: "rate_limit_exceeded",
  context_window: "invalid_prompt",
  invalid_request: "invalid_prompt",
  content_filter: "invalid_prompt",
};

/** A request that was refused gets an error body. A reply that had begun gets the status `failed`. */
export function writeError(failure: Failure, { hasBegun }: PreparedReply): JsonObject | undefined {
  return hasBegun ? undefined : writeOpenAIError(failure);
}

/** The `error` of a response whose status is `failed`. */
export function writeResponseError({ body, kind, message }: Failure): unknown {
  const { error, type } = asObject(body);
  return (!type && error) || { code: RESPONSE_CODES[kind] ?? "server_error", message };
}

/** The keys of the `error` event, on which the SDKs throw. Older ones look only at its `error`. */
export function writeErrorEvent(failure: Failure): JsonObject {
  const { type, sequence_number, ...own } = asObject(failure.body);
  if (type === "error") return own;
  const { error } = writeOpenAIError(failure);
  const { code = null, param = null } = asObject(error);
  return { code, message: failure.message, param, error };
}
