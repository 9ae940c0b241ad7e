import { parseJson } from "@turnwire/core/internal";
import { isRecord } from "@turnwire/validators/internal";

/** The message of an error body or an error event, in any of the shapes that providers use. */
export function providerError(body: unknown): string | undefined {
  if (!isRecord(body)) return undefined;
  const error = body.error || ((body.type === "error" || body.object === "error") && body);
  return error ? messageOf(error) : undefined;
}

/**
 * The vendors' SDKs do not yield an error event: they throw, with it as `error` or in the message.
 */
export function describeThrown(thrown: unknown): [message: string, reason: "error" | "aborted"] {
  if (!isRecord(thrown)) return [String(thrown), "error"];
  const aborted = thrown.name === "AbortError" || thrown.constructor?.name === "APIUserAbortError";
  const message = messageOf(thrown);
  const event = thrown.error ?? parseJson(message.slice(message.indexOf("{")));
  return [providerError(event) ?? message, aborted ? "aborted" : "error"];
}

function messageOf(error: unknown): string {
  const said = isRecord(error) ? [error.message, error.code, error.status] : [error];
  return (
    said.find((each): each is string => typeof each === "string" && each !== "") ??
    "The provider reported an error, with no message"
  );
}
