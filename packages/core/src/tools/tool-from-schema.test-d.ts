import type { Tool, ToolCall } from "@turnwire/types/chat";
import { type } from "arktype";
import { expectTypeOf } from "vitest";
import { z } from "zod";
import { type ToolArguments, toolFromSchema, validateToolCall } from "./index.js";

const weather = toolFromSchema(
  "weather",
  "",
  z.object({ city: z.string(), days: z.number().default(1) }),
);
const read = toolFromSchema("read", "", type({ path: "string" }));
const plain = toolFromSchema("plain", "", { type: "object" });
type Weather = { city: string; days?: number | undefined };
declare const call: ToolCall;
declare const stored: Tool[];

expectTypeOf(weather).toExtend<Tool>();
expectTypeOf<ToolArguments<typeof weather>>().toEqualTypeOf<Weather>();
expectTypeOf<ToolArguments<typeof read>>().toEqualTypeOf<{ path: string }>();
expectTypeOf<ToolArguments<typeof plain>>().toEqualTypeOf<Tool["parameters"]>();

expectTypeOf(validateToolCall([weather], call).data).toEqualTypeOf<Weather | undefined>();
expectTypeOf(validateToolCall([weather, read], call).data).toEqualTypeOf<
  Weather | { path: string } | undefined
>();
expectTypeOf(validateToolCall([weather, read], { ...call, name: "read" }).data).toEqualTypeOf<
  { path: string } | undefined
>();
expectTypeOf(validateToolCall(stored, call).data).toEqualTypeOf<Tool["parameters"] | undefined>();
