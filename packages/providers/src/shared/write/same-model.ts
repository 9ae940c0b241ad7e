import type { AssistantMessage } from "@turnwire/types/chat";
import type { FormatInfo } from "../format.js";
import { formatDataOf } from "../provider-data.js";

/** -2025-08-07, -20250929, @20250929, -09-2025, -05-06, -0613 and -001. */
const DATE = /[-@](\d{4}-\d\d-\d\d|\d{8}|\d\d-\d{4}|[01]\d-[0-3]\d|\d{4}|00\d)$/;
/** claude-3-7-sonnet-latest and claude-sonnet-4-0 stand for dated names without these endings. */
const ALIAS = /-(latest|0)$/;

/** Whose reply it is, as seen from the provider and model that a request is for. */
export type Origin = "sameModel" | "sameProvider" | "other";

export function originOf(
  message: AssistantMessage,
  format: FormatInfo,
  provider: string,
  model: string,
): Origin {
  if (message.provider !== provider) return "other";
  if (message.api && !format.apis.includes(message.api)) return "other";
  if (message.model === model) return "sameModel";
  // A model that declined and fell back to another still takes that other's reply.
  const declined = formatDataOf(message, format.name)["~declinedModel"];
  const names = [message.model, message.responseModel, declined].filter(
    (name): name is string => typeof name === "string" && name !== "",
  );
  // A Gemini request does not name its model, so the replies read from one cannot either.
  const isSame = names.length === 0 || names.some((name) => isSameModel(name, model));
  return isSame ? "sameModel" : "sameProvider";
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
