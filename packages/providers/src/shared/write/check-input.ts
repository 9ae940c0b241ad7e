import type { Context, RequestOptions } from "@turnwire/types/chat";
import { ValidationError } from "@turnwire/validators";
import { compactParser } from "@turnwire/validators/internal/compact/parser";
import { depthIssue, findTooDeep } from "@turnwire/validators/internal/depth";
import { describeValue } from "@turnwire/validators/internal/describe";
import { describeContext } from "@turnwire/validators/internal/generated/chat/Context";
import { describeRequestOptions } from "@turnwire/validators/internal/generated/chat/RequestOptions";
import { createIssue } from "@turnwire/validators/internal/issue";
import { merge } from "../json.js";
import type { AnyContext, ToRequestOptions } from "../options.js";

type CheckedOptions = RequestOptions & Pick<ToRequestOptions, "model" | "repair">;

const parseContext = /* @__PURE__ */ compactParser<Context>(describeContext);
const parseOptions = /* @__PURE__ */ compactParser<CheckedOptions>(describeRequestOptions);

/** The conversation in canonical form. Throws `ValidationError` if it cannot be written. */
export function checkContext(input: AnyContext): Context {
  const context = parseContext(input);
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
  // The caller's object often began as a spread, which is slow to read more than once: see `merge`.
  const isPlain = !input || Object.getPrototypeOf(input) === Object.prototype;
  const given = merge(input, !isPlain && { model: input.model, repair: input.repair });
  const { model }: Partial<ToRequestOptions> = given;
  if (typeof model === "string" && model) return parseOptions(given);
  const code = model === undefined ? "missing_key" : "invalid_value";
  throw new ValidationError([
    createIssue(code, ["model"], `expected a name, got ${describeValue(model)}`),
  ]);
}

export function checkDepth(value: unknown): void {
  const issue = depthIssue(value);
  if (issue) throw new ValidationError([issue]);
}
