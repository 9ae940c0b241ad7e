import type { Message } from "@turnwire/types/chat";
import type { LintCode } from "@turnwire/types/report";
import { repairData } from "./base64.js";
import type { Conversation } from "./lint.js";
import { Report, type Violation } from "./rules.js";
import { repairKeys, repairSurrogates } from "./surrogates.js";
import { isInOrder, repairTurns } from "./turns.js";
import { isWellFormed } from "./well-formed.js";

/**
 * The one pass behind lint and repair, so that they cannot disagree on what a fault is.
 * It takes camelCase, and returns the conversation itself if that has no fault.
 */
export function repairParsed<C extends Conversation>(
  context: C,
  ignore: readonly LintCode[] | undefined,
): { value: C; violations: Violation[] } {
  const report = new Report(ignore);
  const rest = repairKeys(context, ["systemPrompt", "tools"], [], report);
  // Text comes first, since repairing two different ids can make them the same.
  const encoded = context.messages.map((message, index) => {
    if (isPlainText(message)) return message;
    const path = ["messages", index];
    return repairData(repairSurrogates(message, path, report), path, report);
  });
  const messages = isInOrder(encoded) ? encoded : repairTurns(encoded, report);
  const { violations } = report;
  if (violations.length === 0) return { value: context, violations };
  violations.sort((a, b) => messageIndex(a) - messageIndex(b));
  return { value: { ...rest, messages }, violations };
}

/** Most turns hold only well-formed text, which has nothing to repair. */
function isPlainText(message: Message): boolean {
  const { role, content } = message;
  if (role === "system") return false;
  if (
    role === "toolResult" &&
    !(isWellFormed(message.toolCallId) && isWellFormed(message.toolName))
  )
    return false;
  if (typeof content === "string") return isWellFormed(content);
  for (const part of content) {
    if (part.type !== "text" || part.citations || !isWellFormed(part.text)) return false;
  }
  return true;
}

function messageIndex({ path }: Violation): number {
  return path[0] === "messages" ? Number(path[1]) : -1;
}
