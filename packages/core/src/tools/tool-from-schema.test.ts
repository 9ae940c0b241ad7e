import { ToolSchema } from "@turnwire/validators/chat";
import { type } from "arktype";
import { expect, test } from "vitest";
import { z } from "zod";
import * as mini from "zod/mini";
import { toolFromSchema } from "./tool-from-schema.js";

const properties = { city_name: { type: "string" }, days: { type: "number" } };

test.each([
  ["JSON Schema", { type: "object", properties, required: ["city_name"] }],
  [
    "zod",
    z.object({ city_name: z.string().transform((s) => s.length), days: z.number().default(1) }),
  ],
  ["ArkType", type({ city_name: "string", days: "number = 1" })],
])("%s gives a plain tool that describes what the model must write", (_name, schema) => {
  const tool = toolFromSchema("weather", "A forecast.", schema);
  expect(tool).toMatchObject({
    name: "weather",
    description: "A forecast.",
    parameters: { type: "object", properties, required: ["city_name"] },
  });
  expect(ToolSchema.parse(JSON.parse(JSON.stringify(tool)))).toEqual(tool);
});

test.each([
  [z.string(), 'its type is "string"'],
  [[], "got a list"],
  [undefined, "got undefined"],
  [mini.object({}), "this zod schema has no JSON Schema; convert it first"],
])("refuses what cannot describe arguments (%#)", (schema, cause) => {
  expect(() => toolFromSchema("t", "", schema)).toThrow(
    new TypeError(`tool "t" needs a schema for an object: ${cause}`),
  );
});
