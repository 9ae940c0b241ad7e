import { parseJson, ValidationError } from "@turnwire/validators";
import { defineSchema } from "@turnwire/validators/internal";
import type { AnySchema } from "./operation.js";

/** Lets `parseJson` keep the digits of a body that has no schema. */
export const ANY_JSON: AnySchema = /* @__PURE__ */ defineSchema({
  is: () => true,
  read: (value) => value,
  rename: (value) => value,
  describe: () => ({}),
});

export function parseJsonOrText(text: string): unknown {
  try {
    return text === "" ? undefined : parseJson(ANY_JSON, text);
  } catch (error) {
    if (error instanceof ValidationError) return text;
    throw error;
  }
}
