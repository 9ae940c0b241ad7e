// Gives a model back what it needs of its own replies, from the wrappers that a client echoed.
import type {
  AssistantContentItem,
  AssistantMessage,
  Context,
  Message,
} from "@turnwire/types/chat";
import type { Target } from "../write/filter.js";
import { pathOf, withPaths } from "../write/paths.js";
import { isSameModel } from "../write/same-model.js";
import { type FoundPart, restoreReply } from "./restore.js";
import { type Contents, hasWrapper, openWrappers } from "./wrapper.js";

/** The context without any wrapper. It is the same object if it had none. */
export function unwrapSignatures(context: Context, target: Target): Context {
  if (!context.messages.some(hasWrappers)) return context;
  /** The stored id of each call whose id changed, by the id that the client gave. */
  const ids = new Map<string, string>();
  const messages = withPaths(context).messages.map((message): Message => {
    if (message.role === "toolResult")
      return { ...message, toolCallId: ids.get(message.toolCallId) ?? message.toolCallId };
    if (message.role !== "assistant") return message;
    for (const part of message.content) if (part.type === "toolCall") ids.delete(part.id);
    return hasWrappers(message) ? unwrapReply(message, target, ids) : message;
  });
  return { ...context, messages };
}

function hasWrappers(message: Message): boolean {
  return (
    message.role === "assistant" && message.content.some((part) => hasWrapper(signatureOf(part)))
  );
}

function signatureOf(part: AssistantContentItem): string | undefined {
  if (part.type === "thinking") return part.thinkingSignature;
  if (part.type === "text") return part.textSignature;
  return part.type === "toolCall" ? part.thoughtSignature : undefined;
}

/** A provider may refuse a reply that has only some of its thinking, so one bad wrapper voids them all. */
function unwrapReply(
  message: AssistantMessage,
  target: Target,
  ids: Map<string, string>,
): AssistantMessage {
  const found = new Map<string, FoundPart>();
  /** Where each reply starts, if the client has joined several into one turn. */
  const starts = new Map<string, number>();
  const content = message.content.map(withoutWrapper);
  let fault: string | undefined;
  for (const [position, holder] of message.content.entries()) {
    for (const contents of openWrappers(signatureOf(holder) ?? "")) {
      if (!contents) fault = "its signature is cut off or altered";
      else if (!isFor(contents, target)) fault ??= "it came from another provider or model";
      const { reply = "", parts = [] } = contents ?? {};
      const start = starts.get(reply) ?? (starts.size > 0 ? position : 0);
      starts.set(reply, start);
      for (const part of parts) found.set(`${reply} ${part.index}`, { part, start });
    }
  }
  if (!fault) return restoreReply({ ...message, content }, [...found.values()], target, ids);
  for (const part of message.content) {
    if (!hasWrapper(signatureOf(part))) continue;
    target.report(
      "dropped_content",
      pathOf(part) ?? ["messages"],
      `thinking is left out: ${fault}`,
    );
  }
  // The rest is a stranger's too: its ids and signatures are of no use without that thinking.
  return { ...message, provider: "", content: content.filter(({ type }) => type !== "thinking") };
}

/** A client may move a wrapper from its thinking block to a text or a call. */
function withoutWrapper(part: AssistantContentItem): AssistantContentItem {
  if (!hasWrapper(signatureOf(part))) return part;
  if (part.type === "text") return { ...part, textSignature: undefined };
  return part.type === "toolCall" ? { ...part, thoughtSignature: undefined } : part;
}

/** A Bedrock reply does not name its model, so its wrapper has no name unless the caller gave one. */
function isFor({ api, provider, models }: Contents, target: Target): boolean {
  return (
    target.format.apis.includes(api) &&
    (provider === "" || provider === target.provider) &&
    (models.length === 0 || models.some((name) => isSameModel(name, target.model)))
  );
}
