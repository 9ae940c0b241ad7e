import type { Part } from "@turnwire/core";
import type { Field } from "@turnwire/core/internal";
import { countTokens, FILTERED, storeParts } from "@turnwire/core/internal";
import type { AssistantMessage, StopReason, UsageInput } from "@turnwire/types/chat";
import { AssistantMessageSchema, ErrorKindSchema } from "@turnwire/validators/chat";
import { describeValue } from "@turnwire/validators/internal";
import { withoutUndefined } from "../shared/fields.js";
import {
  type AttributeName,
  CONTENT_FILTER,
  FINISH_REASONS,
  OTHER_ERROR,
  PROVIDER_FINISH_REASONS,
} from "./attributes.js";
import { MessageReader } from "./read-messages.js";
import { reportUnreadKeys, type SpanReader } from "./span-reader.js";

type Ending = Pick<AssistantMessage, "stopReason" | "rawStopReason" | "errorMessage" | "error">;

/** A span that has any of these has a reply. */
const REPLY_ATTRIBUTES: readonly AttributeName[] = [
  "outputMessages",
  "finishReasons",
  "responseId",
  "responseModel",
  "errorType",
  "inputTokens",
  "outputTokens",
  "cacheReadTokens",
  "cacheWriteTokens",
  "reasoningTokens",
];

export function readReply(
  span: SpanReader,
  { provider, model }: { provider?: string; model?: string },
): AssistantMessage | undefined {
  if (!REPLY_ATTRIBUTES.some((name) => span.get(name).present)) return undefined;
  const { parts, finishReason } = readFirstChoice(span);
  const reason = span.get("finishReasons").optional?.items()[0] ?? finishReason;
  const isEmpty = span.get("outputMessages").present && parts.length === 0;
  const ending = readEnding(span, reason, isEmpty);
  // Gemini's reason is "STOP" after a call too.
  if (ending.stopReason === "stop" && parts.some(({ type }) => type === "toolCall")) {
    ending.stopReason = "toolUse";
  }
  const fields = {
    provider,
    model,
    responseId: span.get("responseId").optional?.string(),
    responseModel: span.get("responseModel").optional?.string(),
    usage: readUsage(span),
    ...ending,
  };
  return storeParts(AssistantMessageSchema.parse(withoutUndefined(fields)), parts);
}

function readFirstChoice(span: SpanReader): { parts: Part[]; finishReason?: Field } {
  const [choice, ...others] = span.list("outputMessages");
  if (!choice) return { parts: [] };
  for (const other of others) other.lose("dropped_content", "only the first choice is read");
  const reader = new MessageReader();
  const parts = choice.get("parts").objects();
  const finishReason = choice.get("finish_reason").optional;
  choice.skip(["role", "finish_reason"]);
  reportUnreadKeys(choice);
  return { parts: parts.map((part) => reader.readPart(part, "assistant")), finishReason };
}

function readEnding(span: SpanReader, source: Field | undefined, isEmpty: boolean): Ending {
  const errorType = span.get("errorType").optional?.string();
  const reason = source?.string();
  const name = reason?.toLowerCase() ?? "";
  const stopReasons = Object.keys(FINISH_REASONS) as StopReason[];
  const own = stopReasons.find((each) => FINISH_REASONS[each] === name);
  const known = own ?? PROVIDER_FINISH_REASONS.get(name);
  const rawStopReason = own ? undefined : reason;
  if (known === "aborted") return { stopReason: known };
  if (FILTERED.test(name))
    return { stopReason: "error", rawStopReason, error: { kind: CONTENT_FILTER } };
  if (ErrorKindSchema.is(errorType))
    return { stopReason: "error", rawStopReason, error: { kind: errorType } };
  if (errorType !== undefined) {
    const errorMessage = errorType === OTHER_ERROR ? undefined : errorType;
    return { stopReason: "error", rawStopReason, errorMessage };
  }
  if (source && !known) {
    const stopReason = isEmpty ? "error" : "stop";
    source.lose("warning", `the reason ${describeValue(reason)} is read as "${stopReason}"`);
    return { stopReason, rawStopReason };
  }
  return { stopReason: known ?? "stop", rawStopReason };
}

function readUsage(span: SpanReader): UsageInput {
  const count = (name: AttributeName): number | undefined => span.get(name).optional?.count();
  const [cacheRead = 0, cacheWrite = 0] = [count("cacheReadTokens"), count("cacheWriteTokens")];
  const cached = cacheRead + cacheWrite;
  const total = count("inputTokens") ?? cached;
  if (total < cached) {
    const reason = "the input tokens are fewer than the cached ones, so are read as uncached";
    span.get("inputTokens").lose("warning", reason);
  }
  const counts = withoutUndefined({
    input: total < cached ? total : total - cached,
    output: count("outputTokens"),
    cacheRead,
    cacheWrite,
    reasoning: count("reasoningTokens"),
  });
  return { ...counts, totalTokens: countTokens(counts) };
}
