// Takes out of a message what the target cannot be sent, and reports it.

import type { Part } from "@turnwire/core";
import { type LocatedPart, locateParts } from "@turnwire/core/internal/messages/parts";
import { unreachable } from "@turnwire/core/internal/unreachable";
import type { Message, ProviderPart, TextContent, ToolCall } from "@turnwire/types/chat";
import type { Path } from "@turnwire/validators";
import { describeValue } from "@turnwire/validators/internal/describe";
import type { RequestFormat } from "../format.js";
import { merge } from "../json.js";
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

/** `index` is the message's place in the caller's conversation. After a repair, `pathOf` knows that. */
export function toTurn(message: Message, index: number | undefined, target: Target): Turn {
  const { format, rules, report } = target;
  const path = index === undefined ? (pathOf(message) ?? ["messages"]) : ["messages", index];
  const { role } = message;
  const origin =
    role === "assistant" ? originOf(message, format, target.provider, target.model) : "sameModel";
  const extra = takeExtra(message, path, format.name, origin !== "other", report);
  const verbatim = isVerbatim(extra, target);
  const located = locateParts(message);
  const isOwnReply = role === "assistant" && origin === "sameModel";
  const replayable =
    isOwnReply && !verbatim ? rules.replayable(located.map(({ part }) => part)) : undefined;
  const holder = { role, origin, verbatim };
  const parts: OutgoingPart[] = [];
  for (let position = 0; position < located.length; position++) {
    const { part, path: inner } = located[position] as LocatedPart;
    const place =
      index === undefined
        ? (pathOf(part) ?? [...path, ...inner])
        : ["messages", index, inner[0], inner[1]];
    const isSigned = isOwnReply && (replayable?.[position] ?? true);
    const outgoing = filterPart(part, place, holder, isSigned, target);
    if (outgoing) parts.push(outgoing);
  }
  if (role !== "toolResult") return { role, parts, verbatim, path, extra };
  if (message.isError && !rules.marksErrors && !extra["~type"]) {
    report(
      "dropped_metadata",
      [...path, "isError"],
      `${format.title} cannot mark a result as an error`,
    );
  }
  const { toolCallId: id, toolName: name, isError, cacheControl } = message;
  return {
    role,
    id,
    name,
    call: undefined,
    callPosition: -1,
    isError,
    cacheControl,
    parts,
    verbatim,
    path,
    extra,
  };
}

/** `keepsSignature` says that the part goes back to the model that wrote it, which will take it. */
function filterPart(
  part: Part,
  path: Path,
  holder: Holder,
  keepsSignature: boolean,
  target: Target,
): OutgoingPart | undefined {
  const { format, rules, report } = target;
  const isBound = holder.role === "assistant" && rules.isBoundToModel?.(part);
  const isOwn = isBound ? keepsSignature : holder.origin !== "other";
  if (part.type === "thinking" && !keepsSignature) {
    const { thinking, thinkingSignature, providerData } = part;
    const what = thinkingSignature ? "thinking with its signature" : "thinking";
    if (thinkingSignature || thinking.trim() || providerData)
      report("dropped_content", path, leftOut(what, holder));
    return undefined;
  }
  if (part.type === "provider" && !(isOwn && isForTarget(part, target))) {
    report(
      "dropped_content",
      path,
      `a block of kind ${describeValue(part.kind)} is left out: only its own provider takes it`,
    );
    return undefined;
  }
  const extra = takeExtra(part, path, format.name, isOwn, report);
  switch (part.type) {
    case "text":
      return filterText(part, path, extra, keepsSignature, holder, target);
    case "toolCall":
      return filterCall(part, path, extra, keepsSignature, holder, target);
    case "image":
      return filterImage(merge(asFile(part), { path, extra }), holder, target);
    case "file":
      return filterFile(merge(part, { path, extra }), holder, target);
    case "thinking":
    case "provider":
      return merge(part, { path, extra });
    default:
      return unreachable(part);
  }
}

function leftOut(what: string, { origin }: Holder): string {
  const why =
    origin === "sameModel"
      ? "the provider would not take it back"
      : "it came from another provider or model";
  return `${what} is left out: ${why}`;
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
  const textSignature = keepsSignature ? part.textSignature : undefined;
  const result: Text = { type: "text", text, textSignature, cacheControl, path, extra };
  if (part.textSignature && !keepsSignature)
    report("dropped_metadata", [...path, "textSignature"], leftOut("a signature", holder));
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

function filterCall(
  part: ToolCall,
  path: Path,
  extra: Extra,
  own: boolean,
  holder: Holder,
  { rules, report }: Target,
): Call {
  const call: Call = merge(part, { storedId: part.id, own, path, extra });
  if (part.thoughtSignature && !own) {
    call.thoughtSignature = undefined;
    report("dropped_metadata", [...path, "thoughtSignature"], leftOut("a signature", holder));
  }
  if (part.namespace && holder.origin === "other") {
    call.namespace = undefined;
    report("dropped_metadata", [...path, "namespace"], leftOut("a tool's namespace", holder));
  }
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
