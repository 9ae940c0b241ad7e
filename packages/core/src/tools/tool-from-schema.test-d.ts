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

const parameters = {
  type: "object",
  properties: {
    city: { type: "string", description: "Where." },
    days: { type: ["integer", "null"] },
    unit: { type: "string", enum: ["c", "f"] },
    stops: { type: "array", items: { type: "object", properties: { at: { const: 1 } } } },
    either: { anyOf: [{ type: "boolean" }, { oneOf: [{ type: "object" }, { type: "null" }] }] },
    pair: { type: "array", prefixItems: [{ type: "string" }], items: { type: "number" } },
    linked: { $ref: "#", type: "string" },
  },
  required: ["city", "unit"],
} as const;
const literal = toolFromSchema("literal", "", parameters);
expectTypeOf<ToolArguments<typeof literal>>().toEqualTypeOf<{
  city: string;
  days?: number | null;
  unit: "c" | "f";
  stops?: { at?: 1 }[];
  either?: boolean | Record<string, unknown> | null;
  pair?: unknown[];
  linked?: unknown;
}>();

const inline = toolFromSchema("inline", "", {
  type: "object",
  properties: { path: { type: "string" } },
  required: ["path"],
});
expectTypeOf(validateToolCall([inline], call).data).toEqualTypeOf<{ path: string } | undefined>();

const someRequired = toolFromSchema("some", "", { ...parameters, required: [] as string[] });
expectTypeOf<ToolArguments<typeof someRequired>["city"]>().toEqualTypeOf<string | undefined>();

const widened = { type: "object", properties: { path: { type: "string" } } };
const loose = toolFromSchema("loose", "", widened);
expectTypeOf<ToolArguments<typeof loose>>().toEqualTypeOf<Tool["parameters"]>();
const loaded = toolFromSchema("loaded", "", JSON.parse("{}"));
expectTypeOf<ToolArguments<typeof loaded>>().toEqualTypeOf<Tool["parameters"]>();
