// The rules that `toRequest` follows suit every model of a provider, so some models take more.
// Where a request shows that, its message is marked, and goes back to that provider unrepaired.

import { locateParts } from "@turnwire/core/internal/messages/parts";
import type { Context, FilePart, Message } from "@turnwire/types/chat";
import type { FormatName } from "../format.js";
import { flatMap } from "../lists.js";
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

  /** The ids of the last reply's calls that are still unanswered, the next one last. */
  let expected: string[] = [];
  for (const message of messages) {
    const isInTurn = message.role !== "toolResult" || message.toolCallId === expected.pop();
    if (!isInTurn || isUnusual(message, rules)) mark(message);
    if (message.role === "toolResult") continue;
    const blocks = message.role === "assistant" ? message.content : [];
    expected = flatMap(blocks, (block) => (block.type === "toolCall" ? block.id : [])).reverse();
  }
  if (!rules.refusesBlanks) markCallIds(context, rules, mark, format);
  for (const tool of tools) if (needsSchemaRepair(tool.parameters, rules)) mark(tool);
}

/** Marks the replies whose ids would be replaced: those that are not legal, or are used again. */
function markCallIds(
  context: Context,
  rules: RequestRules,
  mark: (value: object) => unknown,
  format: FormatName,
): void {
  const earlier = new Set<string>();
  for (const message of context.messages) {
    if (message.role !== "assistant") continue;
    const ids = flatMap(message.content, (block) =>
      block.type === "toolCall" ? (rules.resultId?.(block.id) ?? block.id) : [],
    );
    const repeats = ids.some((id) => earlier.has(id));
    if (repeats) addExtra(message, format, { "~repeatsIds": true });
    if (repeats || !ids.every((id) => isLegal(id, rules.callIds))) mark(message);
    for (const id of ids) earlier.add(id);
  }
}

function isUnusual(message: Message, rules: RequestRules): boolean {
  const parts = locateParts(message).map(({ part }) => part);
  const files = flatMap(parts, (part) =>
    part.type === "file" || part.type === "image" ? asFile(part) : [],
  );
  const isTaken = (file: FilePart): boolean =>
    rules.takesFile(file, message.role) && (!file.name || rules.takesFileName(file));
  if (!files.every(isTaken)) return true;
  if (message.role === "system") return parts.length === 0 || !rules.takesLateInstructions;
  if (message.role === "toolResult" && parts.every((part) => part.type === "text" && !part.text))
    return true;
  if (rules.refusesBlanks) return false;
  if (parts.length === 0) return true;
  if (parts.some((part) => part.type === "text" && !part.textSignature && !part.text.trim()))
    return true;
  if (message.role !== "assistant") return false;
  const replayable = rules.replayable(parts);
  const isRefused = (part: { type: string }, index: number): boolean =>
    part.type === "thinking" && (!replayable[index] || index === parts.length - 1);
  return parts.some(isRefused);
}
