import type * as chat from "@turnwire/types/chat";
import { expectTypeOf } from "vitest";
import type { SimpleStreamOptions, StreamOptions } from "./options.js";

expectTypeOf<Omit<StreamOptions, "signal" | "onPayload">>().toEqualTypeOf<chat.StreamOptions>();
expectTypeOf<SimpleStreamOptions>().toExtend<StreamOptions & chat.SimpleStreamOptions>();
expectTypeOf<StreamOptions["signal"]>().toEqualTypeOf<AbortSignal | undefined>();
expectTypeOf<NonNullable<StreamOptions["onPayload"]>>().parameters.toEqualTypeOf<
  [unknown, chat.Model]
>();
