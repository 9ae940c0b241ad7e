// The rules that `toRequest` follows suit every model of a provider, so some models take more.
// Where a request shows that, its message is marked, and goes back to that provider unrepaired.

import type { Part } from "@turnwire/core";
import { locateParts } from "@turnwire/core/internal/messages/parts";
import type { Context, Message, ToolCall } from "@turnwire/types/chat";
import type { FormatName } from "../format.js";
import { addExtra } from "../provider-data.js";
import { isLegal } from "../write/names.js";
import { asFile, type RequestRules } from "../write/rules.js";
import { needsSchemaRepair } from "../write/tools.js";

export function markVerbatim(
  context: Context,
  format: FormatName,
  provider: string,
  rules: RequestRules,
): void {
  const mark = (value: object): unknown => addExtra(value, format, { "~verbatim": provider });
  const { messages, tools } = context;
  const first = messages.find(({ role }) => role !== "system");
  if (!first) mark(context);
  else if (first.role === "assistant" && rules.startsWithUser) mark(first);

  /** The last reply's calls, and how many results have followed it. */
  let calls: ToolCall[] = [];
  let answered = 0;
  let earlierIds: Set<string> | undefined;
  for (const message of messages) {
    const isInTurn = message.role !== "toolResult" || message.toolCallId === calls[answered++]?.id;
    if (!isInTurn || isUnusual(message, rules)) mark(message);
    if (message.role === "toolResult") continue;
    calls = message.role === "assistant" ? message.content.filter(isCall) : [];
    answered = 0;
    if (calls.length === 0 || rules.refusesBlanks) continue;
    // Ids that are not legal, or are used again, would be replaced.
    earlierIds ??= new Set();
    const ids = calls.map(({ id }) => rules.resultId?.(id) ?? id);
    const repeats = ids.some((id) => earlierIds?.has(id));
    if (repeats) addExtra(message, format, { "~repeatsIds": true });
    if (repeats || !ids.every((id) => isLegal(id, rules.callIds))) mark(message);
    for (const id of ids) earlierIds.add(id);
  }
  for (const tool of tools) if (needsSchemaRepair(tool.parameters, rules)) mark(tool);
}

function isCall(part: Part): part is ToolCall {
  return part.type === "toolCall";
}

function isUnusual(message: Message, rules: RequestRules): boolean {
  const { role, content, extraParts } = message;
  const parts: Part[] =
    extraParts || typeof content === "string"
      ? locateParts(message).map(({ part }) => part)
      : content;
  let hasContent = false;
  let hasBlank = parts.length === 0;
  let hasThinking = false;
  for (const part of parts) {
    const { type } = part;
    hasContent ||= type !== "text" || part.text !== "";
    hasBlank ||= type === "text" && !part.textSignature && !part.text.trim();
    hasThinking ||= type === "thinking";
    if (type !== "file" && type !== "image") continue;
    const file = asFile(part);
    if (!rules.takesFile(file, role) || (file.name && !rules.takesFileName(file))) return true;
  }
  if (role === "system") return parts.length === 0 || !rules.takesLateInstructions;
  if (role === "toolResult" && !hasContent) return true;
  if (rules.refusesBlanks) return false;
  if (hasBlank || !hasThinking) return hasBlank;
  const replayable = rules.replayable(parts, true);
  return parts.some(
    ({ type }, index) => type === "thinking" && (!replayable[index] || index === parts.length - 1),
  );
}
