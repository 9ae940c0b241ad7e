// Takes out of a message what the target cannot be sent, and reports it.

import type { Part } from "@turnwire/core";
import { contentParts, unreachable } from "@turnwire/core/internal";
import type {
  Message,
  ProviderPart,
  TextContent,
  ThinkingContent,
  ToolCall,
} from "@turnwire/types/chat";
import type { Path } from "@turnwire/validators";
import { asObject, describeValue } from "@turnwire/validators/internal";
import { hasMadeUpMessageId } from "../call-ids.js";
import type { RequestFormat } from "../format.js";
import { merge } from "../json.js";
import {
  type Call,
  type PreparedPart,
  type Report,
  reportRounding,
  type Text,
  takeFormatData,
  textPart,
} from "../prepared-parts.js";
import { type FormatData, formatDataOf } from "../provider-data.js";
import { qualifiedName } from "../tools/names.js";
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
  /** Whether the replies come from a client's request, which does not say who wrote them. */
  isTranslated: boolean;
  /** The qualified names of the declared tools that have a namespace. */
  namespaced: ReadonlySet<string> | undefined;
  report: Report;
}

/** What is known of the message that holds a part. */
export interface Holder {
  role: Message["role"];
  origin: Origin;
  verbatim: boolean;
}

export function isVerbatim(formatData: FormatData, { provider, repairs }: Target): boolean {
  return !repairs || formatData["~verbatim"] === provider;
}

/** `index` is the message's place in the caller's conversation. After a repair, `pathOf` knows that. */
export function toTurn(message: Message, index: number | undefined, target: Target): Turn {
  const { format, rules, report } = target;
  const path = index === undefined ? (pathOf(message) ?? ["messages"]) : ["messages", index];
  const { role } = message;
  const origin =
    role === "assistant" ? originOf(message, format, target.provider, target.model) : "sameModel";
  const formatData = takeFormatData(message, path, format.name, origin !== "other", report);
  const verbatim = isVerbatim(formatData, target);
  const content = contentParts(message);
  const isOwnReply = role === "assistant" && origin === "sameModel";
  const replayable = isOwnReply && !verbatim ? rules.replayable(content) : undefined;
  const holder = { role, origin, verbatim };
  const parts: PreparedPart[] = [];
  for (let position = 0; position < content.length; position++) {
    const part = content[position] as Part;
    const place =
      index === undefined
        ? (pathOf(part) ?? [...path, "content", position])
        : ["messages", index, "content", position];
    const isSigned = isOwnReply && (replayable?.[position] ?? true);
    const prepared = filterPart(part, place, holder, isSigned, target);
    if (prepared) parts.push(prepared);
  }
  if (role !== "toolResult") return { role, parts, verbatim, path, formatData };
  if (message.isError && !rules.marksErrors && !formatData["~type"]) {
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
    formatData,
  };
}

/** `keepsSignature` says that the part goes back to the model that wrote it, which will take it. */
function filterPart(
  part: Part,
  path: Path,
  holder: Holder,
  keepsSignature: boolean,
  target: Target,
): PreparedPart | undefined {
  const { format, rules, report } = target;
  const isBound = holder.role === "assistant" && rules.isBoundToModel?.(part);
  const isOwn = isBound ? keepsSignature : holder.origin !== "other";
  if (part.type === "thinking" && !keepsSignature) {
    if (target.isTranslated && rules.takesUnsignedThinking && isUnsigned(part))
      return {
        type: "thinking",
        thinking: part.thinking,
        thinkingSignature: "reasoning_content",
        path,
        formatData: {},
      };
    const { thinking, thinkingSignature, providerData } = part;
    const what = thinkingSignature ? "thinking with its signature" : "thinking";
    if (thinkingSignature || thinking.trim() || providerData)
      report("dropped_content", path, leftOut(what, holder));
    return undefined;
  }
  if (part.type === "provider" && !(isOwn && isForTarget(part, target))) {
    if (part.kind === "tool_reference") return filterToolReference(part, path, target);
    report(
      "dropped_content",
      path,
      `a block of kind ${describeValue(part.kind)} is left out: only its own provider takes it`,
    );
    return undefined;
  }
  const formatData = takeFormatData(part, path, format.name, isOwn, report);
  switch (part.type) {
    case "text":
      return filterText(part, path, formatData, keepsSignature, holder, target);
    case "toolCall":
      return filterCall(part, path, formatData, keepsSignature, holder, target);
    case "image":
      return filterImage(merge(asFile(part), { path, formatData }), holder, target);
    case "file":
      return filterFile(merge(part, { path, formatData }), holder, target);
    case "thinking":
    case "provider":
      return merge(part, { path, formatData });
    default:
      return unreachable(part);
  }
}

/** In Chat, the signature of plain reasoning is the name of the key that held it. */
function isUnsigned({ thinking, thinkingSignature = "" }: ThinkingContent): boolean {
  return thinking.trim() !== "" && /^(reasoning(_content|_text)?)?$/.test(thinkingSignature);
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
  formatData: FormatData,
  keepsSignature: boolean,
  holder: Holder,
  target: Target,
): Text {
  const { format, rules, report } = target;
  const { text, cacheControl } = part;
  const textSignature = keepsSignature ? part.textSignature : undefined;
  const result: Text = { type: "text", text, textSignature, cacheControl, path, formatData };
  if (part.textSignature && !keepsSignature && !hasMadeUpMessageId(part.textSignature))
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
      formatData: formatDataOf(citation, format.name),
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
  formatData: FormatData,
  own: boolean,
  holder: Holder,
  { rules, namespaced, report }: Target,
): Call {
  const call: Call = merge(part, { storedId: part.id, own, path, formatData });
  if (part.thoughtSignature && !own) {
    call.thoughtSignature = undefined;
    report("dropped_metadata", [...path, "thoughtSignature"], leftOut("a signature", holder));
  }
  // Another provider is sent functions for the kinds of call that it lacks.
  if (holder.origin === "other" && !rules.takesBuiltInTools)
    call.formatData = { ...formatData, "~type": undefined };
  if (holder.origin === "other" && !rules.takesCustomTools)
    call.formatData = { ...call.formatData, "~custom": undefined };
  if (part.namespace && holder.origin === "other" && !namespaced?.has(qualifiedName(part))) {
    call.namespace = undefined;
    report("dropped_metadata", [...path, "namespace"], leftOut("a tool's namespace", holder));
  }
  if (part.argumentsText && !rules.sendsArgumentsAsText) reportRounding(path, report);
  if (part.argumentsError && !formatData["~arguments"]) {
    report(
      "dropped_content",
      [...path, "argumentsError"],
      `the arguments of this earlier call of ${describeValue(part.name)} could not be read, so the model does not see them as it wrote them`,
    );
  }
  return call;
}

/** What a client's search for tools found. Claude loads the tool by it, and other models are sent every tool. */
function filterToolReference(
  part: ProviderPart,
  path: Path,
  { format, model, report }: Target,
): PreparedPart {
  if (part.format === format.name && model.includes("claude"))
    return merge(part, { path, formatData: {} });
  report("rewritten", path, "a reference to a tool is sent as text");
  const text = textPart(`(tool available: ${asObject(part.data).tool_name})`, path);
  return { ...text, cacheControl: part.cacheControl };
}

function isForTarget(part: ProviderPart, { format, provider }: Target): boolean {
  return part.format === format.name && (part.provider ?? provider) === provider;
}
