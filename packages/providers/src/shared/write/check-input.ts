import type { Context, RequestOptions } from "@turnwire/types/chat";
import { ValidationError } from "@turnwire/validators";
import { ContextSchema, RequestOptionsSchema } from "@turnwire/validators/chat";
import { depthIssue, findTooDeep } from "@turnwire/validators/internal/depth";
import { describeValue } from "@turnwire/validators/internal/describe";
import { createIssue } from "@turnwire/validators/internal/issue";
import type { AnyContext, ToRequestOptions } from "../options.js";

/** The conversation in canonical form, as a copy. Throws `ValidationError` if it cannot be written. */
export function checkContext(input: AnyContext): Context {
  const context = ContextSchema.parse(input);
  // Parsing does not look inside opaque values, but those that are sent must be written as JSON.
  if (findTooDeep(context)) {
    const unsent = { details: undefined, nestedCalls: undefined };
    checkDepth({
      ...context,
      messages: context.messages.map((message) => ({ ...message, ...unsent })),
    });
  }
  return context;
}

/** The settings in canonical form, and the keys among them that no schema declares. */
export function checkOptions(input: ToRequestOptions): {
  options: RequestOptions;
  unknownKeys: string[];
} {
  const { model, repair, ...settings }: Partial<ToRequestOptions> = input ?? {};
  if (typeof model !== "string" || !model) {
    const code = model === undefined ? "missing_key" : "invalid_value";
    throw new ValidationError([
      createIssue(code, ["model"], `expected a name, got ${describeValue(model)}`),
    ]);
  }
  const options = RequestOptionsSchema.parse(settings, { unknownKeys: "strip" });
  checkDepth(options);
  const isStripped = (key: string): boolean =>
    !(key in options) && Reflect.get(settings, key) != null;
  if (!Object.keys(settings).some(isStripped)) return { options, unknownKeys: [] };
  // A key in snake_case is not unknown, so the names are taken from a second parse.
  const given = RequestOptionsSchema.parse(settings);
  return { options, unknownKeys: Object.keys(given).filter((key) => !(key in options)) };
}

export function checkDepth(value: unknown): void {
  const issue = depthIssue(value);
  if (issue) throw new ValidationError([issue]);
}
