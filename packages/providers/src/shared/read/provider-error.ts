import { parseJson } from "@turnwire/core/internal";
import type { ReplyError } from "@turnwire/types/chat";
import { asObject, findTooDeep, isRecord } from "@turnwire/validators/internal";
import type { FormatName } from "../format.js";
import type { JsonObject } from "../json.js";
import { classifyError } from "./error-kind.js";

/** An error that a provider reported. */
export interface ReportedError {
  message: string;
  error: ReplyError;
  /** The error as it came, for a client of the same format. */
  body?: unknown;
}

/** The message of an error body or an error event, in any of the shapes that providers use. */
export function providerError(body: unknown): string | undefined {
  const error = errorObjectIn(body);
  return error && messageOf(error);
}

/** `status` is the HTTP status that came with the body, if it is known. */
export function readError(body: unknown, status?: number): ReportedError | undefined {
  const error = errorObjectIn(body);
  if (!error) return undefined;
  // OpenRouter says "Provider returned error", and has the provider's own words apart.
  const { raw } = asObject(error.metadata);
  const message = messageOf(error) + (typeof raw === "string" && raw ? `: ${raw}` : "");
  return { message, error: classifyError(error, message, status) };
}

/** The format that an error body or event is in, by its shape. Both OpenAI formats have one shape. */
export function errorFormatOf(body: unknown): FormatName {
  const { type, error, object, sequence_number } = asObject(body);
  if (Array.isArray(body) || typeof asObject(error).status === "string") return "gemini";
  if (type === "error")
    return error && sequence_number === undefined ? "anthropic" : "openai-responses";
  return error || object ? "openai-chat" : "bedrock";
}

function errorObjectIn(body: unknown): JsonObject | undefined {
  // Google's streaming endpoints wrap theirs in a list.
  if (Array.isArray(body) && body.length === 1 && isRecord(body[0])) return errorObjectIn(body[0]);
  if (!isRecord(body)) return undefined;
  const error = body.error || ((body.type === "error" || body.object === "error") && body);
  if (!error) return undefined;
  return isRecord(error) ? error : { message: error };
}

/** The provider's own error, where an SDK threw that in place of yielding it. */
export function errorThrownBy(thrown: unknown): JsonObject | undefined {
  if (!isRecord(thrown)) return undefined;
  const { name, message, error, status } = thrown;
  // Anthropic's SDK keeps the whole event, and OpenAI's the error inside it.
  if (isRecord(error) && "status" in thrown && "headers" in thrown)
    return error.error || error.type === "error" ? error : { error };
  if (thrown.$fault && typeof name === "string")
    return { [name.replace(/^./, (first) => first.toLowerCase())]: { message } };
  if (name !== "ApiError" || typeof status !== "number" || typeof message !== "string")
    return undefined;
  // Google's SDK has the body nowhere but in its message.
  const body = parseJson(message.slice(message.indexOf("{")));
  return isRecord(body) ? body : undefined;
}

function messageOf(error: JsonObject): string {
  const said = [error.message, error.detail, error.code, error.status];
  for (const each of said) {
    if (typeof each === "string" && each !== "") return each;
    // Mistral's message is an object that lists the faulty keys.
    if (typeof each === "object" && each && !findTooDeep(each)) return JSON.stringify(each);
  }
  return "The provider reported an error, with no message";
}
