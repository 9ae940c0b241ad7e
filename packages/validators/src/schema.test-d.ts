import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { Message, MessageInput, MessageSnake, Usage } from "@turnwire/types/chat";
import { expectTypeOf } from "vitest";
import { MessageSchema } from "./generated/chat/index.js";
import type { Issue } from "./index.js";

declare const payload: unknown;

const message = MessageSchema.parse(payload);
expectTypeOf(message).toEqualTypeOf<Message>();
if (message.role === "assistant") expectTypeOf(message.usage).toEqualTypeOf<Usage>();
if (MessageSchema.is(payload)) expectTypeOf(payload).toEqualTypeOf<Message>();

const result = MessageSchema.safeParse(payload);
if (result.success) expectTypeOf(result.data).toEqualTypeOf<Message>();
else expectTypeOf(result.issues).toEqualTypeOf<Issue[]>();

expectTypeOf(MessageSchema.toSnakeCase).toEqualTypeOf<(value: Message) => MessageSnake>();
expectTypeOf(MessageSchema.toCamelCase).toEqualTypeOf<(value: MessageSnake) => Message>();

expectTypeOf(MessageSchema).toExtend<StandardSchemaV1<MessageInput, Message>>();
expectTypeOf<StandardSchemaV1.InferOutput<typeof MessageSchema>>().toEqualTypeOf<Message>();
