// Takes out of a message what the target cannot be sent, and reports it.

import type { Part } from "@turnwire/core";
import { locateParts } from "@turnwire/core/internal/messages/parts";
import { unreachable } from "@turnwire/core/internal/unreachable";
import type {
  Message,
  ProviderPart,
  TextContent,
  ThinkingContent,
  ToolCall,
} from "@turnwire/types/chat";
import type { Path } from "@turnwire/validators";
import { describeValue } from "@turnwire/validators/internal/describe";
import type { RequestFormat } from "../format.js";
import { merge } from "../json.js";
import { flatMap } from "../lists.js";
import {
  type Call,
  type OutgoingPart,
  type Report,
  reportRounding,
  type Text,
  takeExtra,
} from "../outgoing.js";
import { type Extra, extraOf } from "../provider-data.js";
import { filterFile, filterImage } from "./filter-file.js";
import { pathOf } from "./paths.js";
import { asFile, type RequestRules } from "./rules.js";
import { type Origin, originOf } from "./same-model.js";
import type { Turn } from "./turns.js";

/** The request that is being planned. */
export interface Target {
  format: RequestFormat;
  rules: RequestRules;
  model: string;
  provider: string;
  repairs: boolean;
  report: Report;
}

/** What is known of the message that holds a part. */
export interface Holder {
  role: Message["role"];
  origin: Origin;
  verbatim: boolean;
}

export function isVerbatim(extra: Extra, { provider, repairs }: Target): boolean {
  return !repairs || extra["~verbatim"] === provider;
}

export function toTurn(message: Message, target: Target): Turn {
  const { format, rules, report } = target;
  const path = pathOf(message, ["messages"]);
  const { role } = message;
  const origin =
    role === "assistant" ? originOf(message, format, target.provider, target.model) : "sameModel";
  const extra = takeExtra(message, path, format.name, origin !== "other", report);
  const verbatim = isVerbatim(extra, target);
  const located = locateParts(message);
  const isOwnReply = role === "assistant" && origin === "sameModel";
  const replayable =
    isOwnReply && !verbatim ? rules.replayable(located.map(({ part }) => part)) : undefined;
  const parts = flatMap(located, ({ part, path: place }, index) => {
    const isSigned = isOwnReply && (replayable?.[index] ?? true);
    return filterPart(
      part,
      pathOf(part, [...path, ...place]),
      { role, origin, verbatim },
      isSigned,
      target,
    );
  });
  if (role !== "toolResult") return { role, parts, verbatim, path, extra };
  if (message.isError && !rules.marksErrors && !extra["~type"]) {
    report(
      "dropped_metadata",
      [...path, "isError"],
      `${format.title} cannot mark a result as an error`,
    );
  }
  const { toolCallId: id, toolName: name, isError, cacheControl } = message;
  return { role, id, name, isError, cacheControl, parts, verbatim, path, extra };
}

/** `keepsSignature` says that the part goes back to the model that wrote it, which will take it. */
function filterPart(
  part: Part,
  path: Path,
  holder: Holder,
  keepsSignature: boolean,
  target: Target,
): OutgoingPart | [] {
  const { format, rules, report } = target;
  const isBound = holder.role === "assistant" && rules.isBoundToModel?.(part);
  const isOwn = isBound ? keepsSignature : holder.origin !== "other";
  const extra = (): Extra => takeExtra(part, path, format.name, isOwn, report);
  const why =
    holder.origin === "sameModel"
      ? "the provider would not take it back"
      : "it came from another provider or model";
  const leaveOut = (what: string, key: string): void =>
    report("dropped_metadata", [...path, key], `${what} is left out: ${why}`);
  switch (part.type) {
    case "text":
      if (part.textSignature && !keepsSignature) leaveOut("a signature", "textSignature");
      return filterText(part, path, extra(), keepsSignature, holder, target);
    case "thinking":
      if (keepsSignature) return merge(part, { path, extra: extra() });
      return dropThinking(part, path, why, report);
    case "toolCall":
      if (part.thoughtSignature && !keepsSignature) leaveOut("a signature", "thoughtSignature");
      if (part.namespace && holder.origin === "other") leaveOut("a tool's namespace", "namespace");
      return filterCall(part, path, extra(), keepsSignature, holder, target);
    case "image":
      return filterImage(merge(asFile(part), { path, extra: extra() }), holder, target);
    case "file":
      return filterFile(merge(part, { path, extra: extra() }), holder, target);
    case "provider":
      if (isOwn && isForTarget(part, target)) return merge(part, { path, extra: extra() });
      report(
        "dropped_content",
        path,
        `a block of kind ${describeValue(part.kind)} is left out: only its own provider takes it`,
      );
      return [];
    default:
      return unreachable(part);
  }
}

function filterText(
  part: TextContent,
  path: Path,
  extra: Extra,
  keepsSignature: boolean,
  holder: Holder,
  target: Target,
): Text {
  const { format, rules, report } = target;
  const { text, cacheControl } = part;
  const result: Text = { type: "text", text, cacheControl, path, extra };
  if (keepsSignature) result.textSignature = part.textSignature;
  if (!part.citations?.length) return result;
  // In a reply, its origin says whose the citations are. Elsewhere only their own data can.
  const isOwn =
    holder.role === "assistant"
      ? holder.origin !== "other"
      : part.citations.every(({ providerData }) => providerData?.[format.name]);
  if (isOwn && rules.takesCitations) {
    result.citations = part.citations.map((citation) => ({
      ...citation,
      extra: extraOf(citation, format.name),
    }));
  } else {
    report(
      "dropped_metadata",
      [...path, "citations"],
      "citations are left out: the target takes none but its own",
    );
  }
  return result;
}

function dropThinking(part: ThinkingContent, path: Path, why: string, report: Report): [] {
  const what = part.thinkingSignature ? "thinking with its signature" : "thinking";
  if (part.thinkingSignature || part.thinking.trim() || part.providerData) {
    report("dropped_content", path, `${what} is left out: ${why}`);
  }
  return [];
}

function filterCall(
  part: ToolCall,
  path: Path,
  extra: Extra,
  own: boolean,
  { origin }: Holder,
  { rules, report }: Target,
): Call {
  const call: Call = merge(part, { storedId: part.id, own, path, extra });
  if (!own) call.thoughtSignature = undefined;
  if (origin === "other") call.namespace = undefined;
  if (part.argumentsText && !rules.sendsArgumentsAsText) reportRounding(path, report);
  if (part.argumentsError && !extra["~arguments"]) {
    report(
      "rewritten",
      [...path, "argumentsError"],
      "arguments that could not be read are sent as they are stored",
    );
  }
  return call;
}

function isForTarget(part: ProviderPart, { format, provider }: Target): boolean {
  return part.format === format.name && (part.provider ?? provider) === provider;
}
