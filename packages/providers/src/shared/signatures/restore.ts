// Rebuilds a reply as its model wrote it, from what the client echoed and what its wrappers held.

import { parseJson } from "@turnwire/core/internal";
import type {
  AssistantContentItem,
  AssistantMessage,
  ProviderPart,
  TextContent,
  ToolCall,
} from "@turnwire/types/chat";
import { asObject, findTooDeep } from "@turnwire/validators/internal";
import { isMadeUp, withoutItemId } from "../call-ids.js";
import { isSearchPart } from "../tools/web-search.js";
import type { Target } from "../write/filter.js";
import { pathOf } from "../write/paths.js";
import type { SignedPart } from "./wrapper.js";

export interface FoundPart {
  part: SignedPart;
  /** The index at which the part's reply starts in the client's turn. */
  start: number;
}

/** Records in `ids` each call whose id it changes. */
export function restoreReply(
  message: AssistantMessage,
  found: FoundPart[],
  target: Target,
  ids: Map<string, string>,
): AssistantMessage {
  const { format, provider, model } = target;
  const isSameFormat = format.apis.includes(message.api);
  // The thinking that the client saw is a copy of that in the wrappers.
  const copies = message.content.map((part) =>
    part.type === "thinking"
      ? undefined
      : isSameFormat
        ? { ...part }
        : withoutClientKeys(part, target),
  );
  const texts = copies.filter(
    (part): part is TextContent => part?.type === "text" && part.text !== "",
  );
  const calls = copies.filter((part) => part?.type === "toolCall");
  const callsById = new Map(calls.map((call) => [withoutItemId(call.id), call]));
  const hasThinking = found.some(({ part }) => part.type === "thinking");
  for (const { part } of found) {
    if (part.type === "toolCall")
      signCall(
        callsById.get(withoutItemId(part.text)) ?? unnamed(calls[part.calls], part),
        part,
        hasThinking,
      );
    const text = part.type === "text" && !part.isHidden && (texts[part.texts] ?? texts.at(-1));
    if (text) text.textSignature ??= part.signature;
  }
  for (const [index, part] of message.content.entries()) {
    const copy = copies[index];
    if (part.type === "toolCall" && copy?.type === "toolCall") ids.set(part.id, copy.id);
  }
  const content = withHiddenParts(copies, found, target);
  return { ...message, content, api: format.apis[0], provider, model, responseModel: undefined };
}

/** The ids and citations in an echo are in the client's format, and mean nothing to the model. */
function withoutClientKeys(part: AssistantContentItem, { report }: Target): AssistantContentItem {
  if (part.type === "toolCall")
    return { ...part, id: withoutItemId(part.id), thoughtSignature: undefined };
  if (part.type !== "text") return part;
  if (part.citations?.length) {
    const path = [...(pathOf(part) ?? ["messages"]), "citations"];
    report("dropped_metadata", path, "citations are left out: the target takes none but its own");
  }
  return { ...part, textSignature: undefined, citations: undefined };
}

/** A call that came without an id may reach the client without one, so it is found by its place. */
function unnamed(call: ToolCall | undefined, part: SignedPart): ToolCall | undefined {
  return call && isMadeUp(call.id) && isMadeUp(part.text) ? call : undefined;
}

/** Responses refuses an item's id without the reasoning before it. */
function signCall(call: ToolCall | undefined, part: SignedPart, hasThinking: boolean): void {
  if (!call) return;
  if (part.signature) call.thoughtSignature = part.signature;
  if (hasThinking && !isMadeUp(call.id)) call.id = part.text;
}

/** Puts the parts that only the wrappers hold among those that the client saw. */
function withHiddenParts(
  copies: (AssistantContentItem | undefined)[],
  found: FoundPart[],
  target: Target,
): AssistantContentItem[] {
  const seen: AssistantContentItem[] = [];
  const seenBefore = copies.map((part) => {
    const count = seen.length;
    if (part && (part.type !== "text" || part.text || part.textSignature)) seen.push(part);
    return count;
  });
  const textCount = seen.filter(({ type }) => type === "text").length;
  const placed = seen.map((part, place) => ({ part, place, order: Number.POSITIVE_INFINITY }));
  for (const { part, start } of found) {
    // Chat's clients join all texts, and have all thinking ahead of them.
    const place = (seenBefore[start] ?? 0) + part.calls + Math.min(part.texts, textCount);
    const hidden = hiddenPart(part, target);
    if (hidden) placed.push({ part: hidden, place, order: part.index });
  }
  return placed
    .sort((one, other) => one.place - other.place || one.order - other.order)
    .map(({ part }) => part);
}

function hiddenPart(
  { type, signature, text, isHidden }: SignedPart,
  { format }: Target,
): AssistantContentItem | undefined {
  if (type === "text" && isHidden) return { type, text: "", textSignature: signature };
  if (type === "thinking") {
    const signed = signature && { thinkingSignature: signature };
    return { type, thinking: text, ...signed, ...(isHidden && { redacted: true }) };
  }
  if (type !== "provider") return undefined;
  const { kind, data } = asObject(parseJson(text));
  if (typeof kind !== "string" || findTooDeep(data)) return undefined;
  const part: ProviderPart = { type, format: format.name, kind, data: asObject(data) };
  return isSearchPart(part) ? part : undefined;
}
