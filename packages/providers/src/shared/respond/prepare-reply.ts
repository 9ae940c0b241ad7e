// Prepares a reply to be written as a format's response or stream.

import type { AssistantMessage, ToolCall } from "@turnwire/types/chat";
import { asObject } from "@turnwire/validators/internal";
import { type Ending, endingOf, FALLBACKS } from "../endings.js";
import type { ReplyWritingFormat } from "../format.js";
import { merge } from "../json.js";
import { type PreparedPart, reportRounding, takeFormatData } from "../prepared-parts.js";
import { type FormatData, formatDataOf } from "../provider-data.js";
import { reportEnvelope } from "./envelope-losses.js";
import { type Failure, failureOf } from "./failure.js";
import type { ReplyHead } from "./head.js";
import { preparePart, type Recipient } from "./prepare-part.js";
import type { ReplyForm } from "./rules.js";
import { reportUsage, withServiceTier } from "./usage.js";

export const BROKEN_CALL = "The model made a tool call that is cut off, malformed or withdrawn";

/** The endings whose meaning a client misses if its format has no word for them. */
const UNSAID: Partial<Record<Ending, string>> = {
  paused: "the turn is only paused",
  refused: "the text is a refusal",
  contextWindow: "the context window is full",
};

export interface PreparedReply extends ReplyHead {
  parts: PreparedPart[];
  /** The format's word for the ending, or `""` where it must be written as an error. */
  stopReason: string;
  /** Present if the reply failed or was filtered, even where the format has a word for that. */
  failure: Failure | undefined;
  /** False for a request that the provider refused, before any reply. */
  hasBegun: boolean;
  /** The message's own provider data, and that of the response around it. */
  formatData: FormatData;
  response: FormatData;
}

export function prepareReply(
  message: AssistantMessage,
  form: ReplyForm,
  recipient: Recipient,
): PreparedReply {
  const { format, head, report } = recipient;
  const { isOwn } = head;
  const ownWord = isOwn ? ownStopReason(format, message) : "";
  const content = form === "response" && !ownWord ? withLastCallCut(message) : message.content;
  const prepared = content.map((part, index) => preparePart(part, index, recipient));
  const lacksCall = content.some(({ type }, index) => type === "toolCall" && !prepared[index]);
  const parts =
    head.signer?.signAll(prepared, form) ?? prepared.filter((part) => part !== undefined);
  const isMalformed =
    lacksCall && (message.stopReason === "toolUse" || message.stopReason === "stop");
  const ending = isMalformed ? "malformedCall" : endingOf(message);
  const stopReason = (!isMalformed && ownWord) || wordFor(ending, recipient);
  const cause = isMalformed ? { stopReason: "error" as const, errorMessage: BROKEN_CALL } : message;
  const hasFailed = ending === "failed" || ending === "filtered" || ending === "malformedCall";
  const formatData = takeFormatData(message, [], format.name, isOwn, report);
  const reply: PreparedReply = merge(head, {
    usage: withServiceTier(format, message.usage, isOwn),
    parts: parts.filter((part) => isOwn || !isBlankThinking(part)),
    stopReason,
    failure: hasFailed ? failureOf(format, cause, head, form) : undefined,
    hasBegun:
      !message.error ||
      message.responseId !== undefined ||
      message.rawStopReason !== undefined ||
      content.length > 0,
    formatData,
    response: isOwn ? asObject(formatData["~response"]) : {},
  });
  reportRest(message, reply, form, recipient);
  return reply;
}

/** The provider's own word stands unless the stop reason was edited, or an error came after it. */
function ownStopReason(format: ReplyWritingFormat, message: AssistantMessage): string {
  const { stopReason, rawStopReason: raw = "", content } = message;
  const { stopReasons, readStopReason } = format.replyRules;
  const hasLostCalls = stopReason === "stop" && raw === stopReasons.toolUse;
  const isUnexplained = content.length === 0 && !formatDataOf(message, format.name)["~error"];
  const read = readStopReason(raw) ?? (isUnexplained ? "error" : "stop");
  return !hasLostCalls && read === (stopReason === "toolUse" ? "stop" : stopReason) ? raw : "";
}

/** A reply that failed keeps its last call as far as that had come, with no mark. */
function withLastCallCut({ content, stopReason }: AssistantMessage): AssistantMessage["content"] {
  const last = content.at(-1);
  if (last?.type !== "toolCall" || (stopReason !== "error" && stopReason !== "aborted"))
    return content;
  const cut: ToolCall = { ...last, argumentsError: last.argumentsError ?? BROKEN_CALL };
  return [...content.slice(0, -1), cut];
}

function wordFor(ending: Ending, { format, report }: Recipient): string {
  const { stopReasons } = format.replyRules;
  const word = stopReasons[ending];
  if (word !== undefined || !(ending in FALLBACKS)) return word ?? "";
  const unsaid = UNSAID[ending];
  if (unsaid) report?.("rewritten", ["rawStopReason"], `${format.title} cannot say that ${unsaid}`);
  return stopReasons[FALLBACKS[ending as keyof typeof FALLBACKS]] ?? "";
}

function isBlankThinking(part: PreparedPart): boolean {
  return part.type === "thinking" && !part.thinking && !part.thinkingSignature;
}

/** Reports the losses that are not those of one part. */
function reportRest(
  message: AssistantMessage,
  { parts, failure }: PreparedReply,
  form: ReplyForm,
  { format, head, report }: Recipient,
): void {
  if (!report) return;
  const { argumentsAsText, errors } = format.replyRules;
  for (const part of argumentsAsText.includes(form) ? [] : parts) {
    if (part.type === "toolCall" && part.argumentsText) reportRounding(part.path, report);
  }
  reportEnvelope(message, head.isOwn ? format.name : undefined, report);
  if (!head.isOwn) reportUsage(format, message.usage, report);
  if (failure?.retryAfterMs !== undefined && !failure.body && !errors.takesRetryDelay)
    report(
      "dropped_metadata",
      ["error", "retryAfterMs"],
      `an error of ${format.title} has no retry delay`,
    );
}
