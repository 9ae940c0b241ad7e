import type { AssistantMessageEvent, StreamDelta, StreamDeltaSnake } from "@turnwire/types/chat";
import { expectTypeOf } from "vitest";
import { checkOrder, createAssembler, toDeltas, toEvents } from "../index.js";

declare const events: AssistantMessageEvent[];
declare const arriving: AsyncIterable<AssistantMessageEvent>;
declare const stored: StreamDeltaSnake[];

expectTypeOf(toDeltas(events)).toEqualTypeOf<Generator<StreamDelta, void>>();
expectTypeOf(toDeltas(arriving)).toEqualTypeOf<AsyncGenerator<StreamDelta, void>>();
expectTypeOf(toEvents(stored)).toEqualTypeOf<Generator<AssistantMessageEvent, void>>();
expectTypeOf(toEvents(toDeltas(arriving))).toEqualTypeOf<
  AsyncGenerator<AssistantMessageEvent, void>
>();
expectTypeOf(checkOrder(stored)).toEqualTypeOf<Generator<StreamDeltaSnake, void>>();

// @ts-expect-error: a delta names its block
createAssembler().push({ type: "text_delta", delta: "Hi" });
