import type { Converted } from "@turnwire/core";
import { countTokens, wasFiltered } from "@turnwire/core/internal";
import type {
  AssistantMessage,
  AssistantMessageInput,
  AssistantMessageSnake,
  Context,
  ContextInput,
  ContextSnake,
  RequestOptions,
  RequestOptionsInput,
  RequestOptionsSnake,
  Usage,
} from "@turnwire/types/chat";
import {
  AssistantMessageSchema,
  ContextSchema,
  RequestOptionsSchema,
} from "@turnwire/validators/chat";
import { describeValue } from "@turnwire/validators/internal";
import { withoutUndefined } from "../shared/fields.js";
import { fieldOf } from "../shared/read.js";
import {
  ATTRIBUTES,
  CONTENT_FILTER,
  FINISH_REASONS,
  OTHER_ERROR,
  PROVIDER_NAMES,
  SETTINGS,
} from "./attributes.js";
import { LossReport } from "./loss-report.js";
import { writeMessage, writeParts, writeTool } from "./write-messages.js";

/** What `span.setAttributes` takes. */
export type SpanAttributes = Record<string, string | number | string[]>;

/** A request and its reply, in either spelling. Each key may be left out. */
export interface ExchangeInput {
  context?: ContextInput | ContextSnake | undefined;
  options?: ((RequestOptionsInput | RequestOptionsSnake) & { model?: string }) | undefined;
  reply?: AssistantMessageInput | AssistantMessageSnake | undefined;
}

export interface SpanOptions {
  /** Records instructions, messages and tools. They may hold personal data, so the default is false. */
  includeContent?: boolean;
}

type Draft = Record<string, SpanAttributes[string] | undefined>;

/**
 * Writes a request and its reply as the attributes of a GenAI inference span.
 * `apiKey` and `headers` are never recorded. Throws `ValidationError` if the input is malformed.
 */
export function toSpanAttributes(
  exchange: ExchangeInput,
  spanOptions: SpanOptions = {},
): Converted<SpanAttributes> {
  const { context, options, model, reply } = parseExchange(exchange);
  // The text "false", as from an environment variable, must not turn content on.
  const includeContent = spanOptions.includeContent === true;
  const report = new LossReport(exchange);
  const provider = reply?.provider || options.provider;
  if (!provider) {
    const reason = `the conventions require ${ATTRIBUTES.provider}, and no provider is named`;
    report.add("warning", ["options", "provider"], reason);
  }
  const draft: Draft = {
    [ATTRIBUTES.operation]: provider?.startsWith("google") ? "generate_content" : "chat",
    [ATTRIBUTES.provider]: provider ? (PROVIDER_NAMES.get(provider) ?? provider) : undefined,
    [ATTRIBUTES.model]: model || reply?.model || undefined,
    ...writeSettings(options, report),
    ...(reply && writeReply(reply, report)),
    ...(includeContent && context && writeContext(context, report)),
    ...(includeContent && reply && writeOutput(reply, report)),
  };
  return { value: withoutUndefined(draft) as SpanAttributes, losses: report.losses };
}

function parseExchange(exchange: unknown) {
  const input = fieldOf(exchange);
  input.object();
  const parsed = {
    context: input.get("context").optional?.parse(ContextSchema),
    options: input.get("options").optional?.parse(RequestOptionsSchema) ?? {},
    model: input.get("options").get("model").optional?.string(),
    reply: input.get("reply").optional?.parse(AssistantMessageSchema),
  };
  // A context or a reply passed by itself would otherwise give an empty span.
  for (const key of Object.keys(input.rest(true))) {
    const detail = `expected only "context", "options" and "reply", got ${describeValue(key)}`;
    input.get(key).fail("unknown_key", detail);
  }
  return parsed;
}

function writeSettings(options: RequestOptions & { model?: string }, report: LossReport): Draft {
  const { apiKey, headers, maxRetryDelayMs, provider, model, responseFormat, ...rest } = options;
  const draft: Draft = { [ATTRIBUTES.outputType]: responseFormat?.type };
  for (const key of Object.keys(SETTINGS) as (keyof typeof SETTINGS)[]) {
    draft[SETTINGS[key]] = rest[key];
    rest[key] = undefined;
  }
  report.addKeys(rest, ["options"], "dropped_setting");
  report.addKeys(
    { ...responseFormat, type: undefined },
    ["options", "responseFormat"],
    "dropped_setting",
  );
  return draft;
}

function writeReply(reply: AssistantMessage, report: LossReport): Draft {
  // The span has its own times, and the rest of these are written elsewhere.
  const { role, content, api, provider, model, timestamp, durationMs, ...fields } = reply;
  const { responseId, responseModel, usage, stopReason, rawStopReason, error, ...rest } = fields;
  report.addKeys(rest, ["reply"]);
  report.addKeys({ ...error, kind: undefined }, ["reply", "error"]);
  const finishReason = finishReasonOf(reply);
  const errorType = finishReason === "error" ? (error?.kind ?? OTHER_ERROR) : finishReason;
  const hasFailed = stopReason === "error" || stopReason === "aborted";
  return {
    [ATTRIBUTES.responseId]: responseId,
    [ATTRIBUTES.responseModel]: responseModel,
    [ATTRIBUTES.finishReasons]: [finishReason],
    [ATTRIBUTES.errorType]: hasFailed ? errorType : undefined,
    ...writeUsage(usage, report),
  };
}

function finishReasonOf(reply: AssistantMessage): string {
  return wasFiltered(reply) ? CONTENT_FILTER : FINISH_REASONS[reply.stopReason];
}

function writeUsage(usage: Usage, report: LossReport): Draft {
  const { input, output, cacheRead, cacheWrite, reasoning, totalTokens, cost, ...rest } = usage;
  report.addKeys({ ...rest, cost: cost.total > 0 ? cost : undefined }, ["reply", "usage"]);
  // All zeros means that the provider reported nothing.
  if (countTokens(usage) === 0) return {};
  return {
    // The conventions count cached tokens as input too, and Turnwire does not.
    [ATTRIBUTES.inputTokens]: input + cacheRead + cacheWrite,
    [ATTRIBUTES.outputTokens]: output,
    [ATTRIBUTES.cacheReadTokens]: cacheRead || undefined,
    [ATTRIBUTES.cacheWriteTokens]: cacheWrite || undefined,
    [ATTRIBUTES.reasoningTokens]: reasoning,
  };
}

function writeContext(context: Context, report: LossReport): Draft {
  const { systemPrompt, messages, tools, ...rest } = context;
  report.addKeys(rest, ["context"]);
  return {
    [ATTRIBUTES.instructions]: toJson(
      systemPrompt ? [{ type: "text", content: systemPrompt }] : [],
    ),
    [ATTRIBUTES.inputMessages]: toJson(
      messages.map((message, index) =>
        writeMessage(message, ["context", "messages", index], report),
      ),
    ),
    [ATTRIBUTES.tools]: toJson(
      tools.map((tool, index) => writeTool(tool, ["context", "tools", index], report)),
    ),
  };
}

function writeOutput(reply: AssistantMessage, report: LossReport): Draft {
  const parts = writeParts(reply, ["reply"], report);
  const message = { role: "assistant", parts, finish_reason: finishReasonOf(reply) };
  return { [ATTRIBUTES.outputMessages]: toJson([message]) };
}

/** OpenTelemetry's JavaScript API takes no nested values, so the conventions allow JSON text. */
function toJson(list: object[]): string | undefined {
  return list.length > 0 ? JSON.stringify(list) : undefined;
}
