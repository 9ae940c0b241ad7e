// Prepares a reply to be written as a format's response or stream.
import type { Part } from "@turnwire/core";
import { locateParts } from "@turnwire/core/internal/messages/parts";
import { unreachable } from "@turnwire/core/internal/unreachable";
import type {
  AssistantMessage,
  Citation,
  FilePart,
  MessageMeta,
  StopReason,
  TextContent,
  Usage,
} from "@turnwire/types/chat";
import type { Path } from "@turnwire/validators";
import { describeValue } from "@turnwire/validators/internal/describe";
import { asObject } from "@turnwire/validators/internal/json";
import { withoutItemId } from "../call-ids.js";
import { textOfFile } from "../files.js";
import type { ReplyWritingFormat } from "../format.js";
import { hash } from "../hash.js";
import { entry, merge } from "../json.js";
import { flatMap } from "../lists.js";
import type { ToResponseOptions } from "../options.js";
import {
  type OutgoingCitation,
  type OutgoingPart,
  type Report,
  reportRounding,
  takeExtra,
  textPart,
} from "../outgoing.js";
import { type Extra, extraOf } from "../provider-data.js";
import { asFile } from "../write/rules.js";
import { reportUsage, type UsageDetail } from "./usage.js";

/** Why a reply ended, as finely as every format can say it. */
export type Ending = "stop" | "length" | "toolUse" | "filtered" | "failed";

export type ReplyForm = "response" | "stream";

/** What a format's responses can hold of another format's replies. */
export interface ReplyRules {
  /** Starts the id of a reply that has none. */
  idPrefix: string;
  /** The format's word for each ending. A failure is an error body instead. */
  stopReasons: Record<Exclude<Ending, "failed">, string>;
  /** How the format's readers take one of its words. */
  readStopReason(raw: string): StopReason;
  takesFile(file: FilePart): boolean;
  takesUrlCitations: boolean;
  takesCitedText?: boolean;
  /** Where a call's arguments travel as text, which keeps the digits of long numbers. */
  argumentsAsText: readonly ReplyForm[];
  /** The details of usage that it writes. Any other is reported as a loss. */
  usageDetails: readonly UsageDetail[];
}

/** The providers' words for a reply that a content filter ended. */
const FILTERED =
  /refusal|sensitive|content_filter|guardrail|safety|recitation|blocklist|prohibited|spii/i;

const SIGNED_KEYS = ["textSignature", "thinkingSignature", "thoughtSignature", "namespace"];

export interface ReplyHead {
  id: string;
  model: string;
  timestamp: number;
  /** Whether the reply came in this format, so that its signatures and provider data go out too. */
  isOwn: boolean;
  usage: Usage | undefined;
}

export interface OutgoingReply extends ReplyHead {
  parts: OutgoingPart[];
  usage: Usage;
  ending: Ending;
  /** The format's word for the ending, or `""` where it must be written as an error. */
  stopReason: string;
  errorMessage: string;
  /** The message's own provider data, and that of the response around it. */
  extra: Extra;
  response: Extra;
}

export function replyHead(
  format: ReplyWritingFormat,
  meta: MessageMeta,
  options: ToResponseOptions,
): ReplyHead {
  const { api = "", responseId, responseModel, model = "", timestamp = 0, usage } = meta;
  return {
    id: responseId ?? format.replyRules.idPrefix + hash(`${model} ${timestamp}`),
    model: options.model ?? responseModel ?? model,
    timestamp,
    isOwn: format.apis.includes(api),
    usage,
  };
}

export function outgoingReply(
  format: ReplyWritingFormat,
  message: AssistantMessage,
  head: ReplyHead,
  form: ReplyForm,
  report: Report | undefined,
): OutgoingReply {
  const { isOwn } = head;
  const parts = flatMap(
    locateParts(message),
    ({ part, path }) => outgoingPart(format, part, path, isOwn, report) ?? [],
  );
  const extra = takeExtra(message, [], format.name, isOwn, report);
  if (report) reportAround(format, message, parts, { isOwn, form }, report);
  const { usage, errorMessage = `The reply ended as ${message.stopReason}` } = message;
  const response = isOwn ? asObject(extra["~response"]) : {};
  const { ending, stopReason } = endingOf(format, message, isOwn);
  const { id, model, timestamp } = head;
  return {
    id,
    model,
    timestamp,
    isOwn,
    parts,
    usage,
    ending,
    stopReason,
    errorMessage,
    extra,
    response,
  };
}

/** Reports the losses that `outgoingPart` does not. */
function reportAround(
  format: ReplyWritingFormat,
  message: AssistantMessage,
  parts: OutgoingPart[],
  { isOwn, form }: { isOwn: boolean; form: ReplyForm },
  report: Report,
): void {
  const roundsNumbers = !format.replyRules.argumentsAsText.includes(form);
  for (const part of roundsNumbers ? parts : []) {
    if (part.type === "toolCall" && part.argumentsText) reportRounding(part.path, report);
  }
  for (const name in message.providerData) {
    if (name === format.name && isOwn) continue;
    const providerData = entry(name, asObject(message.providerData[name])["~response"]);
    takeExtra({ providerData }, [], format.name, false, report);
  }
  if (!isOwn) reportUsage(format, message.usage, report);
}

/** Without `report`, no loss is worded. */
export function outgoingPart(
  format: ReplyWritingFormat,
  part: Part,
  path: Path,
  isOwn: boolean,
  report: Report | undefined,
): OutgoingPart | undefined {
  const extra = takeExtra(part, path, format.name, isOwn, report);
  if (!isOwn && report)
    for (const key of SIGNED_KEYS) {
      if (Reflect.get(part, key))
        report("dropped_metadata", [...path, key], "it is valid only in the format that issued it");
    }
  if (part.cacheControl)
    report?.("dropped_metadata", [...path, "cacheControl"], "a response has no cache marks");
  switch (part.type) {
    case "text": {
      const citations = citationsOf(format, part, path, isOwn, report);
      const textSignature = isOwn ? part.textSignature : undefined;
      return { type: "text", text: part.text, textSignature, citations, path, extra };
    }
    case "thinking":
      if (isOwn) return merge(part, { path, extra });
      return part.redacted || !part.thinking
        ? undefined
        : { type: "thinking", thinking: part.thinking, path, extra };
    case "toolCall": {
      if (part.argumentsError)
        report?.(
          "rewritten",
          [...path, "argumentsError"],
          "arguments that could not be read are sent as they are stored",
        );
      const call = merge(part, { storedId: part.id, own: isOwn, path, extra });
      if (isOwn) return call;
      return merge(call, {
        id: withoutItemId(part.id),
        thoughtSignature: undefined,
        namespace: undefined,
      });
    }
    case "image":
    case "file": {
      const file = asFile(part);
      const isUsable = isOwn || file.fileId === undefined;
      if (isUsable && format.replyRules.takesFile(file)) return merge(file, { path, extra });
      const text = textOfFile(file);
      if (text !== undefined) report?.("rewritten", path, "a text file is sent as text");
      else report?.("dropped_content", path, `a response of ${format.title} cannot hold this file`);
      return text === undefined ? undefined : textPart(text, path);
    }
    case "provider":
      if (part.format === format.name) return merge(part, { path, extra });
      report?.(
        "dropped_content",
        path,
        `a block of kind ${describeValue(part.kind)} is left out: only its own format has it`,
      );
      return undefined;
    default:
      return unreachable(part);
  }
}

function citationsOf(
  format: ReplyWritingFormat,
  { citations }: TextContent,
  path: Path,
  isOwn: boolean,
  report: Report | undefined,
): OutgoingCitation[] | undefined {
  if (!citations) return undefined;
  return flatMap(citations, (citation: Citation, index) => {
    const place = [...path, "citations", index];
    if (isOwn) return merge(citation, { extra: extraOf(citation, format.name) });
    if (citation.url && format.replyRules.takesUrlCitations) {
      if (citation.citedText && !format.replyRules.takesCitedText) {
        report?.(
          "dropped_metadata",
          [...place, "citedText"],
          "the cited passage has no counterpart",
        );
      }
      return merge(citation, { extra: takeExtra(citation, place, format.name, false, report) });
    }
    report?.("dropped_metadata", place, "this citation has no counterpart");
    return [];
  });
}

function endingOf(
  format: ReplyWritingFormat,
  message: AssistantMessage,
  isOwn: boolean,
): Pick<OutgoingReply, "ending" | "stopReason"> {
  const { stopReason, rawStopReason: raw = "" } = message;
  const { stopReasons, readStopReason } = format.replyRules;
  const isFiltered = stopReason === "error" && FILTERED.test(raw);
  const isNormal = stopReason === "stop" || stopReason === "length" || stopReason === "toolUse";
  const ending = isNormal ? stopReason : isFiltered ? "filtered" : "failed";
  // The provider's own word stands unless the stop reason was edited, or an error came after it.
  const lostCalls = ending === "stop" && raw === stopReasons.toolUse;
  const keepsRaw =
    isOwn &&
    raw !== "" &&
    !lostCalls &&
    readStopReason(raw) === (stopReason === "toolUse" ? "stop" : stopReason);
  if (keepsRaw) return { ending, stopReason: raw };
  return { ending, stopReason: ending === "failed" ? "" : stopReasons[ending] };
}
