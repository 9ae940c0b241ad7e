import type { Context, RequestOptions } from "@turnwire/types/chat";
import { ValidationError } from "@turnwire/validators";
import { compactParser } from "@turnwire/validators/internal/compact/parser";
import { depthIssue, findTooDeep } from "@turnwire/validators/internal/depth";
import { describeValue } from "@turnwire/validators/internal/describe";
import { describeContext } from "@turnwire/validators/internal/generated/chat/Context";
import { describeRequestOptions } from "@turnwire/validators/internal/generated/chat/RequestOptions";
import { createIssue } from "@turnwire/validators/internal/issue";
import type { AnyContext, ToRequestOptions } from "../options.js";

const parseContext = /* @__PURE__ */ compactParser<Context>(describeContext);
const parseOptions = /* @__PURE__ */ compactParser<RequestOptions>(describeRequestOptions);
let optionNames: Set<string> | undefined;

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
  optionNames ??= new Set(describeRequestOptions().fields?.map(({ keys }) => keys[0]));
  const options = parseOptions(settings);
  const unknownKeys: string[] = [];
  // `settings` is a copy, so its keys can be deleted.
  for (const key in options) {
    if (optionNames.has(key)) continue;
    if (Reflect.get(options, key) !== null) unknownKeys.push(key);
    Reflect.deleteProperty(options, key);
  }
  checkDepth(options);
  return { options, unknownKeys };
}

export function checkDepth(value: unknown): void {
  const issue = depthIssue(value);
  if (issue) throw new ValidationError([issue]);
}
