import type { Message, ToolCall } from "@turnwire/types/chat";
import type { Path } from "@turnwire/validators";
import type { Part } from "../messages/parts.js";
import { isSigned } from "./empty.js";
import type { Report } from "./rules.js";
import { isWellFormed, toWellFormed } from "./well-formed.js";

/** Replaces lone surrogates in those keys of a message that a provider is sent. */
export function repairSurrogates(message: Message, path: Path, report: Report): Message {
  let repaired = message;
  if (message.role === "toolResult") {
    repaired = repairKeys(message, ["toolCallId", "toolName"], path, report);
  } else if (message.role === "system") {
    repaired = repairKeys(message, ["sections", "toolsAdded", "toolsRemoved"], path, report);
  }
  const { content } = message;
  if (typeof content === "string") return repairKeys(repaired, ["content"], path, report);
  const parts = content.map((part, index) => repairPart(part, [...path, "content", index], report));
  const isUnchanged = parts.every((part, index) => part === content[index]);
  return isUnchanged ? repaired : ({ ...repaired, content: parts } as Message);
}

function repairPart(part: Part, path: Path, report: Report): Part {
  // No signature covers a call's id, which must go on matching its result's.
  if (isSigned(part))
    return part.type === "toolCall" ? repairKeys(part, ["id"], path, report) : part;
  switch (part.type) {
    case "text":
      return repairKeys(part, ["text", "citations"], path, report);
    case "thinking":
      return repairKeys(part, ["thinking"], path, report);
    case "toolCall":
      return repairCall(part, path, report);
    case "file":
      return repairKeys(part, ["name", "text", "url"], path, report);
    case "image":
    case "provider":
      return part;
    default:
      return part satisfies never;
  }
}

function repairCall(call: ToolCall, path: Path, report: Report): ToolCall {
  const repaired = repairKeys(call, ["id", "name", "arguments"], path, report);
  if (repaired.arguments === call.arguments || call.argumentsText === undefined) return repaired;
  // The text gets the same repair, so that it still matches and its exact numbers are still sent.
  const argumentsText = call.argumentsText.replace(
    /\\ud[89ab]..\\ud[c-f]..|(\\ud[89a-f]..|\p{Cs})|\\./giu,
    (match, lone?: string) => (lone ? "\uFFFD" : match),
  );
  return { ...repaired, argumentsText };
}

/** Replaces lone surrogates anywhere under `keys`. Returns `object` itself if there are none. */
export function repairKeys<T extends object>(
  object: T,
  keys: (keyof T & string)[],
  path: Path,
  report: Report,
): T {
  let repaired = object;
  for (const key of keys) {
    if (isWellFormed(object[key])) continue;
    let shouldRepair = false;
    const value = toWellFormed(object[key], (inner) => {
      shouldRepair = report.add({ code: "lone_surrogate", path: [...path, key, ...inner] });
    });
    if (shouldRepair) repaired = { ...repaired, [key]: value };
  }
  return repaired;
}
