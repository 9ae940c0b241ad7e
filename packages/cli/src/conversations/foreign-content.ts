import type { Path } from "@turnwire/validators";
import { MessageSchema } from "@turnwire/validators/chat";
import { createProblem, isRecord } from "@turnwire/validators/internal";
import type { AnyProblem } from "../problem.js";

/** The keys under which other formats keep what belongs in `content`, and its kind of block here. */
const FOREIGN_KEYS: readonly (readonly [key: string, block?: string])[] = [
  // OpenAI Chat and the vendors that follow it
  ["tool_calls", "toolCall"],
  ["function_call", "toolCall"],
  ["refusal"],
  ["audio"],
  ["images"],
  ["reasoning"],
  ["reasoning_content"],
  ["reasoning_details"],
  // Their camelCase SDKs, and the AI SDK
  ["toolCalls", "toolCall"],
  ["functionCall", "toolCall"],
  ["toolInvocations", "toolCall"],
  // Gemini, the AI SDK and OpenTelemetry
  ["parts"],
  // Ollama
  ["thinking"],
];

/**
 * Finds content that an unparsed message holds under another format's key. Such a message is valid,
 * since unknown keys are kept, but its content would be taken for empty or its calls left out.
 */
export function findForeignContent(message: unknown, path: Path): AnyProblem[] {
  if (!isRecord(message)) return [];
  const { content } = message;
  const blocks = Array.isArray(content) ? content : [];
  const found = FOREIGN_KEYS.find(([key, block]) => {
    if (!isFilled(message[key])) return false;
    if (block) return !blocks.some((each) => each?.type === block);
    return !isFilled(content) || (blocks.length > 0 && blocks.every(isBlankText));
  });
  const key = found?.[0] ?? (content == null ? findUnknownKey(message) : undefined);
  if (!key) return [];
  const detail = `this looks like the content of a message in another format; "turnwire import" reads such messages in a request or a response`;
  return [createProblem("invalid_format", [...path, key], detail)];
}

/** A reply may lack `content`. If it has a filled key of no known meaning, that is likely its content. */
function findUnknownKey(message: Record<string, unknown>): string | undefined {
  if (message.role !== "assistant") return undefined;
  const issues = MessageSchema.safeParse(message, { unknownKeys: "reject" }).issues ?? [];
  return issues
    .filter(({ code, path }) => code === "unknown_key" && path.length === 1)
    .map(({ path }) => String(path[0]))
    .find((key) => isFilled(message[key]));
}

function isFilled(value: unknown): boolean {
  if (typeof value === "string") return value.trim() !== "";
  return Array.isArray(value) ? value.length > 0 : isRecord(value);
}

function isBlankText(block: unknown): boolean {
  return isRecord(block) && block.type === "text" && !isFilled(block.text);
}
