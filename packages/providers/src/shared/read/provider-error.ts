import { parseJson } from "@turnwire/core/internal/parse-json";
import { findTooDeep } from "@turnwire/validators/internal/depth";
import { isRecord } from "@turnwire/validators/internal/json";

/** The message of an error body or an error event, in any of the shapes that providers use. */
export function providerError(body: unknown): string | undefined {
  // Google's streaming endpoints wrap theirs in a list.
  if (Array.isArray(body) && body.length === 1 && isRecord(body[0])) return providerError(body[0]);
  if (!isRecord(body)) return undefined;
  const error = body.error || ((body.type === "error" || body.object === "error") && body);
  return error ? messageOf(error) : undefined;
}

/** The vendors' SDKs do not yield an error event: they throw, with it as `error` or in the message. */
export function describeThrown(thrown: unknown): [message: string, reason: "error" | "aborted"] {
  if (!isRecord(thrown)) return [String(thrown), "error"];
  const aborted = thrown.name === "AbortError" || thrown.constructor?.name === "APIUserAbortError";
  const message = messageOf(thrown);
  // Google's SDK has the body nowhere but in its message.
  const event = thrown.error ?? parseJson(message.slice(message.indexOf("{")));
  return [providerError(event) ?? message, aborted ? "aborted" : "error"];
}

function messageOf(error: unknown): string {
  const said = isRecord(error) ? [error.message, error.detail, error.code, error.status] : [error];
  for (const each of said) {
    if (typeof each === "string" && each !== "") return each;
    // Mistral's message is an object that lists the faulty keys.
    if (typeof each === "object" && each && !findTooDeep(each)) return JSON.stringify(each);
  }
  return "The provider reported an error, with no message";
}
