import type { Context } from "@turnwire/types/chat";
import { ValidationError } from "@turnwire/validators";
import { ContextSchema } from "@turnwire/validators/chat";
import { depthIssue } from "@turnwire/validators/internal";
import type { AnyContext, ToRequestOptions } from "../options.js";
import { Field, startReading } from "../read/field.js";

/** The conversation in canonical form. Throws `ValidationError` if no request can be made of it. */
export function checkInput(input: AnyContext, options: ToRequestOptions): Context {
  const given = new Field(
    options,
    startReading(false, () => {}),
  );
  if (!given.get("model").string()) given.get("model").fail("invalid_value", "expected a name");
  given.get("maxTokens").count(0);

  const context = ContextSchema.parse(input);
  // Parsing does not look inside arguments and schemas, but they must be written out as JSON.
  const messages = context.messages.map((message) => ({
    content: message.content,
    toolsAdded: message.role === "system" && message.toolsAdded,
  }));
  const issue = depthIssue({ messages, tools: context.tools });
  if (issue) throw new ValidationError([issue]);
  return context;
}
