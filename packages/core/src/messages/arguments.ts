import type { ToolCall } from "@turnwire/types/chat";
import {
  describeValue,
  findTooDeep,
  hasRoundedNumber,
  isRecord,
  MAX_DEPTH,
  sameJson,
  stringifyExact,
} from "@turnwire/validators/internal";
import { parseJson } from "../parse-json.js";

export type ParsedArguments = Pick<ToolCall, "arguments" | "argumentsText" | "argumentsError">;

/**
 * Parses the text of a tool call's arguments. Blank text and `null` mean `{}`, and an object that
 * was encoded twice is unwrapped. Any other text gives `{}` and an `argumentsError` that quotes it.
 */
export function parseArguments(text: string): ParsedArguments {
  return (
    tryParseArguments(text) ?? {
      arguments: {},
      argumentsError: `The arguments are not a JSON object: ${text}`,
    }
  );
}

/** As `parseArguments`, but undefined for text that it cannot read. */
export function tryParseArguments(text: string): ParsedArguments | undefined {
  const value = text.trim() ? parseJson(text) : null;
  const json = typeof value === "string" ? value : text;
  const object = typeof value === "string" ? parseJson(value) : value === null ? {} : value;
  if (!isRecord(object) || findTooDeep(object)) return undefined;
  return hasRoundedNumber(json)
    ? { arguments: object, argumentsText: json }
    : { arguments: object };
}

/** Why `tryParseArguments` cannot read this text. */
export function describeUnreadArguments(text: string): string {
  try {
    const value: unknown = JSON.parse(text);
    const isObject = isRecord(typeof value === "string" ? parseJson(value) : value);
    return isObject
      ? `nested deeper than the limit of ${MAX_DEPTH} levels`
      : `got ${describeValue(value)}`;
  } catch (error) {
    return (error as SyntaxError).message;
  }
}

/** A call's arguments as JSON: the model's own `argumentsText`, unless they were edited since. */
export function stringifyArguments(call: Pick<ToolCall, "arguments" | "argumentsText">): string {
  const json = stringifyExact(call.arguments);
  const { argumentsText } = call;
  const original = argumentsText === undefined ? undefined : parseJson(argumentsText);
  if (!isRecord(original) || findTooDeep(original)) return json;
  // Both are compared as stored, where a number that overflows has become null.
  const matches = sameJson(JSON.parse(JSON.stringify(original)), JSON.parse(json));
  return matches ? (argumentsText as string) : json;
}
