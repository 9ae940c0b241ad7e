import type { Context, ContextSnake, Message } from "@turnwire/types/chat";
import { expectTypeOf } from "vitest";
import { type Conversation, lintContext, repairContext } from "../index.js";

declare const context: Context & { title: string };
declare const snake: ContextSnake;

expectTypeOf(repairContext(context).value.title).toEqualTypeOf<string>();
expectTypeOf(repairContext(context, { ignore: ["empty_message"] }).value).toExtend<Context>();
expectTypeOf(repairContext(snake).value).toExtend<Conversation>();
expectTypeOf(repairContext(snake).value).not.toHaveProperty("system_prompt");
expectTypeOf(repairContext(snake).value.messages).toEqualTypeOf<Message[]>();
// @ts-expect-error: not a code
lintContext(context, { ignore: ["empty"] });
