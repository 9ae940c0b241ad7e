import type { AssistantMessage } from "@turnwire/types/chat";
import type { Format } from "../format.js";
import type { ToRequestOptions } from "../options.js";

/** -2025-08-07, -20250929, @20250929, -09-2025, -05-06, -0613 and -001. */
const DATE = /[-@](\d{4}-\d\d-\d\d|\d{8}|\d\d-\d{4}|[01]\d-[0-3]\d|\d{4}|00\d)$/;
/** claude-3-7-sonnet-latest and claude-sonnet-4-0 stand for dated names without these endings. */
const ALIAS = /-(latest|0)$/;

/** Whether a reply came from the provider and model that the request is for. */
export function isOwnReply(
  message: AssistantMessage,
  format: Format,
  { model, provider = format.provider }: ToRequestOptions,
): boolean {
  if (message.provider !== provider) return false;
  if (message.api && !format.apis.includes(message.api)) return false;
  const names = [message.model, message.responseModel ?? ""].filter(Boolean);
  // A Gemini request does not name its model, so the replies read from one cannot either.
  return names.length === 0 || names.some((name) => isSameModel(name, model));
}

/** A dated name and its alias are the same model. Two dates are two models. */
export function isSameModel(first: string, second: string): boolean {
  const [one, other] = [first, second].map((name) => name.replace(/^(.*\/)?models\//, "")) as [
    string,
    string,
  ];
  const isAliasOf = (alias: string, dated: string): boolean =>
    alias.replace(ALIAS, "") === dated.replace(DATE, "");
  return one === other || isAliasOf(one, other) || isAliasOf(other, one);
}
