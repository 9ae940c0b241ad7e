// The rules that `toRequest` follows suit every model of a provider, so some models take more.
// Where a request shows that, its message is marked, and goes back to that provider unrepaired.

import type { Part } from "@turnwire/core";
import { addProviderData, contentParts } from "@turnwire/core/internal";
import type { Context, FilePart, Message, RequestOptions, ToolCall } from "@turnwire/types/chat";
import { otherImageType } from "../files.js";
import type { RequestFormat } from "../format.js";
import { isEmpty } from "../json.js";
import type { FormatData } from "../provider-data.js";
import { mendSettings } from "../rules/makers.js";
import type { Route } from "../rules/rule.js";
import { kindOfTool } from "../tools/kinds.js";
import { isLegal } from "../write/names.js";
import { asFile, type RequestRules } from "../write/rules.js";
import { type DeclaredTool, needsSchemaRepair, takesKind } from "../write/tools.js";

export function markVerbatim(
  context: Context,
  format: RequestFormat,
  provider: string,
  rules: RequestRules,
): void {
  const mark = (value: object): unknown =>
    addProviderData(value, format.name, { "~verbatim": provider });
  const { messages, tools } = context;
  const first = messages.find(({ role }) => role !== "system");
  if (!first) mark(context);
  else if (first.role === "assistant" && rules.startsWithUser) mark(first);

  /** The last reply's calls, and how many results have followed it. */
  let calls: ToolCall[] = [];
  let answered = 0;
  let earlierIds: Set<string> | undefined;
  let before: Message | undefined;
  for (const message of messages) {
    // Recorded requests show that Bedrock takes some files that its models' rules would move.
    if (format.name === "bedrock" && hasFileBesideResult(message, before)) mark(message);
    before = message;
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
    if (repeats) addProviderData(message, format.name, { "~repeatsIds": true });
    if (repeats || !ids.every((id) => isLegal(id, rules.callIds))) mark(message);
    for (const id of ids) earlierIds.add(id);
  }
  for (const tool of tools) {
    const isUsualKind =
      takesKind(kindOfTool(tool), { format, rules }) && (!tool.namespace || rules.takesNamespaces);
    if (!isUsualKind || needsSchemaRepair(tool.parameters, rules)) mark(tool);
  }
}

/** For a request that goes to another model. A host takes more kinds of file than its format lists. */
export function markUnlistedFiles(
  { messages }: Context,
  format: RequestFormat,
  provider: string,
  rules: RequestRules,
): void {
  const isUnlisted = (part: Part): boolean =>
    (part.type === "file" || part.type === "image") && !takesAsItIs(asFile(part), "user", rules);
  for (const message of messages) {
    const isGiven = message.role === "user" || message.role === "toolResult";
    if (isGiven && contentParts(message).some(isUnlisted))
      addProviderData(message, format.name, { "~verbatim": provider });
  }
}

/** Whether a rule would change these settings. */
export function breaksRules(
  context: Context,
  options: RequestOptions,
  kept: FormatData,
  { format, model, provider }: Route,
  rules: RequestRules,
): boolean {
  if (isEmpty(options) && context.tools.length === 0) return false;
  const tools = context.tools.map(
    ({ name, description, parameters, strict }): DeclaredTool => ({
      name,
      givenName: name,
      kind: "function",
      description,
      parameters,
      strict,
      path: [],
      formatData: {},
    }),
  );
  const mended = { ...options };
  let isReported = false;
  mendSettings(
    {
      format,
      model,
      provider,
      rules,
      options: mended,
      kept: { ...kept },
      tools,
      system: [],
      turns: [],
    },
    () => {
      isReported = true;
    },
  );
  // A default is left out, or added, with no report.
  return isReported || Object.keys(mended).length !== Object.keys(options).length;
}

function hasFileBesideResult(message: Message, before: Message | undefined): boolean {
  const isBeside =
    message.role === "toolResult"
      ? message.isError
      : message.role === "user" && before?.role === "toolResult";
  return isBeside && contentParts(message).some(({ type }) => type === "file" || type === "image");
}

function takesAsItIs(file: FilePart, role: Message["role"], rules: RequestRules): boolean {
  return rules.takesFile(file, role) && (!file.name || rules.takesFileName(file));
}

function isCall(part: Part): part is ToolCall {
  return part.type === "toolCall";
}

function isUnusual(message: Message, rules: RequestRules): boolean {
  const { role } = message;
  const parts = contentParts(message);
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
    if (!takesAsItIs(file, role, rules)) return true;
    if (role === "toolResult" && rules.refusesInResult?.(file)) return true;
    if (!rules.refusesBlanks && otherImageType(file)) return true;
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
