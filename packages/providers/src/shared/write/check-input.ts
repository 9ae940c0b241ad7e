import type { Context, RequestOptions } from "@turnwire/types/chat";
import { ValidationError } from "@turnwire/validators";
import { ContextSchema, RequestOptionsSchema } from "@turnwire/validators/chat";
import { checkDepth, createIssue, describeValue, findTooDeep } from "@turnwire/validators/internal";
import { merge } from "../json.js";
import type { AnyContext, ToRequestOptions } from "../options.js";

type CheckedOptions = RequestOptions & Pick<ToRequestOptions, "model" | "repair">;

/** The conversation in canonical form. Throws `ValidationError` if it cannot be written. */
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

/** The settings in canonical form. Keys that no schema declares stay, to be reported. */
export function checkOptions(input: ToRequestOptions): CheckedOptions {
  // These two are read by name, so that they may be getters of a class.
  const given = merge({ model: input?.model, repair: input?.repair }, input);
  const { model }: Partial<ToRequestOptions> = given;
  if (typeof model === "string" && model)
    return RequestOptionsSchema.parse(given) as CheckedOptions;
  const code = model === undefined ? "missing_key" : "invalid_value";
  throw new ValidationError([
    createIssue(code, ["model"], `expected a name, got ${describeValue(model)}`),
  ]);
}
