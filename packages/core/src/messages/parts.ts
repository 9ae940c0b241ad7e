import type {
  ExtraPart,
  ImageContent,
  Message,
  MessageInput,
  MessageSnake,
  UserMessage,
} from "@turnwire/types/chat";
import { MessageSchema } from "@turnwire/validators/chat";
import { inCamelCase } from "./camel-case.js";

/** A message in either spelling. */
export type AnyMessage = MessageInput | MessageSnake;

type ContentItem<M extends Message = Message> = Exclude<M["content"], string>[number];

/** A content item or an extra part. `Part<UserMessage>` has only those that a user's turn holds. */
export type Part<M extends Message = Message> = ContentItem<M> | ExtraPart;

/** What a message can be built from. A string is a text part. */
export type PartInput<M extends Message = Message> = Part<M> | ImageContent | string;

export interface LocatedPart<M extends Message = Message> {
  part: Part<M>;
  /** Where the message stores the part. String content is at `["content", 0]`. */
  path: ["content" | "extraParts", number];
}

const CONTENT_TYPES: Record<Message["role"], ContentItem["type"][]> = {
  system: ["text"],
  user: ["text", "image"],
  assistant: ["text", "thinking", "toolCall"],
  toolResult: ["text", "image"],
};

/** Every part of a message in order: its content items and its extra parts, without `at`. */
export function partsOf<M extends Message>(message: M): Part<M>[];
export function partsOf(message: AnyMessage): Part[];
export function partsOf(message: AnyMessage): Part[] {
  return locateParts(inCamelCase(MessageSchema, message)).map(({ part }) => part);
}

/**
 * A copy of the message that holds these parts, in this order. An image that the role's `content`
 * cannot hold becomes a file part. String content stays a string while it is one plain text.
 */
export function withParts<M extends Message>(message: M, parts: readonly PartInput<M>[]): M;
// For snake_case or missing defaults only, so that a `Message` with wrong parts stays an error.
export function withParts<M extends AnyMessage>(
  message: Exclude<M, Message> extends never ? never : M,
  parts: readonly PartInput[],
): Message;
export function withParts(message: AnyMessage, parts: readonly PartInput[]): Message {
  return storeParts(inCamelCase(MessageSchema, message), parts);
}

/** A user's message with these parts, stamped with the current time. */
export function userMessage(...parts: PartInput<UserMessage>[]): UserMessage {
  return storeParts<UserMessage>({ role: "user", content: [], timestamp: Date.now() }, parts);
}

/** As `partsOf`, for a camelCase message, with each part's path. */
export function locateParts<M extends Message>(message: M): LocatedPart<M>[] {
  const { content, extraParts } = message;
  const items = typeof content === "string" ? [{ type: "text", text: content }] : content;
  const located = items.map(
    (item, index): LocatedPart<M> => ({ part: item as Part<M>, path: ["content", index] }),
  );
  if (!extraParts?.length) return located;

  const extras = extraParts.map(({ at = 0, ...part }, index) => ({
    position: Math.min(at, items.length),
    entry: { part, path: ["extraParts", index] } satisfies LocatedPart<M>,
  }));
  // The sort is stable, so extra parts keep their order and precede the item at their position.
  return [...extras, ...located.map((entry, position) => ({ position, entry }))]
    .sort((a, b) => a.position - b.position)
    .map(({ entry }) => entry);
}

/** As `withParts`, for a camelCase message. */
export function storeParts<M extends Message>(message: M, inputs: readonly PartInput<M>[]): M {
  const types: string[] = [...CONTENT_TYPES[message.role], "image", "file", "provider"];
  const parts = inputs.map((input, index): Part => {
    const part: Part = typeof input === "string" ? { type: "text", text: input } : input;
    if (types.includes(part.type)) return part;
    const type = JSON.stringify(part.type);
    throw new TypeError(`parts[${index}]: a ${message.role} message cannot hold type ${type}`);
  });
  return setParts(Object.assign({}, message), parts);
}

/** As `storeParts`, but in place, and for parts that the message's role is known to hold. */
export function setParts<M extends Message>(message: M, parts: readonly Part[]): M {
  const content: ContentItem[] = [];
  const extraParts: ExtraPart[] = [];
  const holdsImages = message.role === "user" || message.role === "toolResult";
  for (const part of parts) {
    const at = content.length;
    if (part.type === "file" || part.type === "provider")
      extraParts.push(Object.assign({}, part, { at }));
    else if (part.type === "image" && !holdsImages) extraParts.push({ ...part, type: "file", at });
    else content.push(part);
  }
  const stored: Message = message;
  const text = typeof stored.content === "string" ? plainText(content) : undefined;
  stored.content = (text ?? content) as typeof stored.content;
  if (extraParts.length > 0) stored.extraParts = extraParts;
  else if ("extraParts" in stored) delete stored.extraParts;
  return message;
}

/** The text of content that a string can stand for: one text block with no further keys. */
function plainText(content: ContentItem[]): string | undefined {
  const [first] = content;
  const isPlain = content.length === 1 && first?.type === "text" && Object.keys(first).length === 2;
  return isPlain ? first.text : undefined;
}
