import type {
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

/** An item of `content`. `Part<UserMessage>` has only the kinds that a user's turn holds. */
export type Part<M extends Message = Message> = Exclude<M["content"], string>[number];

/** What a message can be built from. A string is a text part. */
export type PartInput<M extends Message = Message> = Part<M> | ImageContent | string;

/** The kinds of part that only a reply holds. */
const REPLY_KINDS: readonly Part["type"][] = ["thinking", "toolCall"];
const COMMON_KINDS: readonly Part["type"][] = ["text", "image", "file", "provider"];

/** A message's `content` as a new list. String content is one text part. */
export function partsOf<M extends Message>(message: M): Part<M>[];
export function partsOf(message: AnyMessage): Part[];
export function partsOf(message: AnyMessage): Part[] {
  return [...contentParts(inCamelCase(MessageSchema, message))];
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

/** As `partsOf`, for a camelCase message, and with no copy. */
export function contentParts<M extends Message>({ content }: M): readonly Part<M>[] {
  return (typeof content === "string" ? [{ type: "text", text: content }] : content) as Part<M>[];
}

/** As `withParts`, for a camelCase message. */
export function storeParts<M extends Message>(message: M, inputs: readonly PartInput<M>[]): M {
  const types = message.role === "assistant" ? [...COMMON_KINDS, ...REPLY_KINDS] : COMMON_KINDS;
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
  const holdsImages = message.role === "user" || message.role === "toolResult";
  const content = parts.map(
    (part): Part => (part.type === "image" && !holdsImages ? { ...part, type: "file" } : part),
  );
  const stored: Message = message;
  const text = typeof stored.content === "string" ? plainText(content) : undefined;
  stored.content = (text ?? content) as typeof stored.content;
  return message;
}

/** The text of content that a string can stand for: one text block with no further keys. */
function plainText(content: Part[]): string | undefined {
  const [first] = content;
  const isPlain = content.length === 1 && first?.type === "text" && Object.keys(first).length === 2;
  return isPlain ? first.text : undefined;
}
