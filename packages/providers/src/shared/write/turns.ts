import { dataKeys } from "@turnwire/core/internal";
import type { CacheControl } from "@turnwire/types/chat";
import type { JsonObject } from "../json.js";
import type { Call, Prepared, PreparedPart, Text } from "../prepared-parts.js";

/** Stand where a provider refuses to have nothing. */
export const NO_OUTPUT = "(no output)";
export const NO_MESSAGE = "(continue)";

interface TurnBase {
  parts: PreparedPart[];
  /** Whether it was read from a request to this provider, and goes back without repairs. */
  verbatim: boolean;
}

export type MessageTurn = Prepared<TurnBase & { role: "system" | "user" | "assistant" }>;

export type ResultTurn = Prepared<
  TurnBase & {
    role: "toolResult";
    /** The legal id and name of its call. */
    id: string;
    name: string;
    /** Absent where the call is not in the conversation. */
    call: Call | undefined;
    /** Its place among the conversation's calls, or -1. */
    callPosition: number;
    isError: boolean;
    cacheControl?: CacheControl | undefined;
  }
>;

/** A message that is ready to be written. */
export type Turn = MessageTurn | ResultTurn;

/** Drops blank text. White space between two texts moves to the second, to keep them apart. */
export function withoutBlanks(parts: PreparedPart[]): PreparedPart[] {
  if (parts.every((part) => part.type !== "text" || part.text.trim())) return parts;
  const kept: PreparedPart[] = [];
  let gap = "";
  for (const part of parts) {
    const isUnsigned = part.type === "text" && !part.textSignature;
    const last = kept.at(-1);
    if (isUnsigned && !part.text.trim() && !(part.formatData["~whiteSpace"] && parts.length > 1)) {
      if (last?.type === "text") gap += part.text;
      if (last && part.cacheControl) last.cacheControl = part.cacheControl;
      continue;
    }
    kept.push(isUnsigned && gap ? { ...part, text: gap + part.text } : part);
    gap = "";
  }
  return kept;
}

/** The texts of a message, for the formats that take them as one string. */
export function joinTexts(parts: readonly PreparedPart[], separator: string): string {
  let joined: string | undefined;
  for (const part of parts) {
    if (part.type === "text")
      joined = joined === undefined ? part.text : joined + separator + part.text;
  }
  return joined ?? "";
}

/** Joins neighbours of one role, for the formats whose roles alternate. */
export function joinNeighbours<Message extends { role?: unknown }>(
  messages: Message[],
  key: keyof Message,
): Message[] {
  const joined: Message[] = [];
  for (const message of messages) {
    const last = joined.at(-1);
    const [list, further] = [last?.[key], message[key]];
    // A message with keys of its own stays apart, so that they keep their place.
    const joins = last?.role === message.role && Object.keys(message).length === 2;
    if (joins && Array.isArray(list) && Array.isArray(further))
      for (const part of further) list.push(part);
    else joined.push(message);
  }
  return joined;
}

/** For OpenAI's formats: a string, unless a part is more than text or the source was a list. */
export function stringOrList(
  { parts, formatData }: Pick<Turn, "parts" | "formatData">,
  separator: string,
  writePart: (part: PreparedPart) => JsonObject,
): string | JsonObject[] {
  const isString = !formatData["~list"] && parts.every(isBareText);
  return isString ? joinTexts(parts, separator) : parts.map((part) => writePart(part));
}

/** Whether it is a text with no citations and no key of its own. */
export function isPlainText(part: PreparedPart): part is Text {
  return part.type === "text" && !part.citations && isBareText(part);
}

/** A string can stand for such a text, since OpenAI's formats have its citations elsewhere. */
function isBareText({ type, formatData }: PreparedPart): boolean {
  return type === "text" && !formatData["~refusal"] && dataKeys(formatData).length === 0;
}
