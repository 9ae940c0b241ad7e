import type { AssistantMessage, Message, MessageSnake, UserMessage } from "@turnwire/types/chat";
import { expectTypeOf } from "vitest";
import { type Part, partsOf, userMessage, withParts } from "../index.js";

declare const user: UserMessage;
declare const reply: AssistantMessage;
declare const messages: Message[];
declare const snake: MessageSnake;

expectTypeOf(partsOf(user)[0]?.type).toEqualTypeOf<
  "text" | "image" | "file" | "provider" | undefined
>();
expectTypeOf(withParts(reply, partsOf(reply))).toEqualTypeOf<AssistantMessage>();
expectTypeOf(messages.map((each) => withParts(each, partsOf(each)))).toEqualTypeOf<Message[]>();
expectTypeOf(messages.flatMap(partsOf)).toEqualTypeOf<Part[]>();
expectTypeOf(withParts(snake, partsOf(snake))).toEqualTypeOf<Message>();
// @ts-expect-error: a user's turn holds no reasoning
userMessage({ type: "thinking", thinking: "" });
// @ts-expect-error: nor can it be given any
withParts(user, partsOf(reply));
