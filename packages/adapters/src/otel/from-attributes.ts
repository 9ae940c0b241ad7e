import type { Converted } from "@turnwire/core";
import type { Field } from "@turnwire/core/internal";
import { storeParts } from "@turnwire/core/internal";
import type {
  AssistantMessage,
  Context,
  Message,
  RequestOptions,
  Tool,
} from "@turnwire/types/chat";
import { ValidationError } from "@turnwire/validators";
import { RequestOptionsSchema } from "@turnwire/validators/chat";
import { createIssue, describeValue } from "@turnwire/validators/internal";
import { withoutUndefined } from "../shared/fields.js";
import { ATTRIBUTES, FORMER_PROVIDER_NAMES, PROVIDER_NAMES, SETTINGS } from "./attributes.js";
import { MessageReader } from "./read-messages.js";
import { readReply } from "./read-reply.js";
import { reportUnreadKeys, SpanReader } from "./span-reader.js";

/** A request and its reply. `reply` is absent if the span says nothing of one. */
export interface Exchange {
  context: Context;
  options: RequestOptions & { model?: string };
  reply?: AssistantMessage;
}

/**
 * Reads the attributes of a GenAI inference span. Content may be JSON text or structured.
 * Attributes of other conventions are passed over. Throws `ValidationError` if one is malformed.
 */
export function fromSpanAttributes(attributes: unknown): Converted<Exchange> {
  const span = new SpanReader(attributes);
  const options = readOptions(span);
  const context = readContext(span);
  const reply = readReply(span, options);
  span.attributes.skip([ATTRIBUTES.operation, "gen_ai.request.stream"]);
  span.reportUnreadAttributes();
  return { value: withoutUndefined({ context, options, reply }), losses: span.losses };
}

function readOptions(span: SpanReader): Exchange["options"] {
  const name = span.get("provider").optional?.string();
  const [provider = FORMER_PROVIDER_NAMES.get(name ?? "") ?? name] =
    [...PROVIDER_NAMES].find(([, each]) => each === name) ?? [];
  const options: Exchange["options"] = { provider, model: span.get("model").optional?.string() };
  for (const [key, attribute] of Object.entries(SETTINGS)) {
    const field = span.attributes.get(attribute);
    if (field.present) Object.assign(options, readSetting(field, key));
  }
  const type = span.get("outputType").optional?.string() ?? "text";
  if (type === "json") options.responseFormat = { type };
  else if (type !== "text") {
    const reason = `the output type ${describeValue(type)} has no counterpart`;
    span.get("outputType").lose("dropped_setting", reason);
  }
  return withoutUndefined(options);
}

/** Checks the attribute as that key of the options, and names the attribute in any issue. */
function readSetting(field: Field, key: string): RequestOptions {
  const { data, issues } = RequestOptionsSchema.safeParse({ [key]: field.take() });
  if (data) return data;
  throw new ValidationError(
    issues.map(({ code, path, detail, message }) =>
      createIssue(code, [...field.path, ...path.slice(1)], detail ?? message),
    ),
  );
}

function readContext(span: SpanReader): Context {
  const reader = new MessageReader();
  const instructions = span.list("instructions").map((part) => reader.readPart(part, "system"));
  const texts = instructions.flatMap((part) => (part.type === "text" ? [part.text] : []));
  const others = instructions.filter((part) => part.type !== "text");
  const messages = span.list("inputMessages").flatMap((message) => reader.readMessage(message));
  if (others.length > 0) {
    messages.unshift(storeParts<Message>({ role: "system", content: [], timestamp: 0 }, others));
    const reason = "instructions that are not text are moved to a system message";
    span.get("instructions").lose("rewritten", reason);
  }
  const tools = span.list("tools").flatMap((tool) => readTool(tool));
  return { systemPrompt: texts.join("\n\n"), messages, tools };
}

function readTool(source: Field): Tool[] {
  const type = source.get("type").string();
  if (type !== "function") {
    const reason = `a tool of type ${describeValue(type)} has no counterpart`;
    source.lose("dropped_setting", reason);
    return [];
  }
  const tool = {
    name: source.get("name").string(),
    description: source.get("description").optional?.string() ?? "",
    parameters: source.get("parameters").optional?.object() ?? { type: "object" },
  };
  reportUnreadKeys(source);
  return [tool];
}
