// Message in camelCase with its defaults filled, which is what `is` checks.
import * as v from "valibot";

const number = v.pipe(v.number(), v.finite());
const integer = v.pipe(v.number(), v.integer());
const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const opaque = v.looseObject({});
const maybeText = v.optional(v.string());
const maybeFlag = v.optional(v.boolean());

const kept = { providerData: v.optional(opaque) };
const cached = { cacheControl: v.optional(v.object({ ttl: maybeText })), ...kept };
const citation = v.object({
  url: maybeText,
  title: maybeText,
  citedText: maybeText,
  startIndex: v.optional(count),
  endIndex: v.optional(count),
  ...kept,
});
const wholePartKeys = { provider: maybeText, ...cached };
const file = v.object({
  type: v.literal("file"),
  mimeType: maybeText,
  name: maybeText,
  data: maybeText,
  text: maybeText,
  url: maybeText,
  fileId: maybeText,
  ...wholePartKeys,
});
const providerPart = v.object({
  type: v.literal("provider"),
  format: v.string(),
  kind: v.string(),
  data: v.unknown(),
  ...wholePartKeys,
});

const text = v.object({
  type: v.literal("text"),
  text: v.string(),
  textSignature: maybeText,
  citations: v.optional(v.array(citation)),
  ...cached,
});
const image = v.object({
  type: v.literal("image"),
  data: v.string(),
  mimeType: v.string(),
  ...cached,
});
const thinking = v.object({
  type: v.literal("thinking"),
  thinking: v.string(),
  thinkingSignature: maybeText,
  redacted: maybeFlag,
  ...cached,
});
const toolCall = v.object({
  type: v.literal("toolCall"),
  id: v.string(),
  name: v.string(),
  arguments: opaque,
  thoughtSignature: maybeText,
  namespace: maybeText,
  argumentsError: maybeText,
  argumentsText: maybeText,
  ...cached,
});
const inputParts = v.array(v.variant("type", [text, image, file, providerPart]));

const cost = v.object({
  input: number,
  output: number,
  cacheRead: number,
  cacheWrite: number,
  total: number,
  totalFromProvider: maybeFlag,
});
const modelUsage = v.object({
  model: v.string(),
  input: count,
  output: count,
  cacheRead: count,
  cacheWrite: count,
});
const usage = v.object({
  input: count,
  output: count,
  cacheRead: count,
  cacheWrite: count,
  totalTokens: count,
  cost,
  cacheWrite1h: v.optional(count),
  reasoning: v.optional(count),
  imageOutput: v.optional(count),
  audioInput: v.optional(count),
  audioOutput: v.optional(count),
  cacheWrite12h: v.optional(count),
  serviceTier: maybeText,
  serverToolCalls: v.optional(v.record(v.string(), count)),
  otherModels: v.optional(v.array(modelUsage)),
});
const diagnostic = v.object({
  type: v.string(),
  timestamp: integer,
  error: v.optional(
    v.object({
      name: maybeText,
      message: v.string(),
      stack: maybeText,
      code: v.optional(v.union([v.string(), number])),
    }),
  ),
  details: v.optional(opaque),
});
const deferred = v.object({
  provider: v.string(),
  modelId: v.string(),
  api: v.string(),
  id: v.string(),
  expiresAt: v.optional(integer),
  pollAfterMs: v.optional(number),
  data: v.optional(v.unknown()),
});
const nestedCall = v.object({
  id: v.string(),
  name: v.string(),
  arguments: v.optional(opaque),
  argumentsBytes: v.optional(count),
  status: v.picklist(["ok", "error", "unfinished"]),
  durationMs: v.optional(number),
  error: maybeText,
});
const tool = v.object({
  name: v.string(),
  description: v.string(),
  parameters: opaque,
  constrainedSampling: v.optional(v.unknown()),
  namespace: maybeText,
  strict: maybeFlag,
  ...cached,
});

export const message = v.variant("role", [
  v.object({
    role: v.literal("user"),
    ...kept,
    content: v.union([v.string(), inputParts]),
    timestamp: integer,
  }),
  v.object({
    role: v.literal("assistant"),
    ...kept,
    content: v.array(v.variant("type", [text, thinking, toolCall, file, providerPart])),
    api: v.string(),
    provider: v.string(),
    model: v.string(),
    responseId: maybeText,
    usage,
    stopReason: v.picklist([
      "stop",
      "length",
      "toolUse",
      "error",
      "aborted",
      "pending",
      "deferred",
    ]),
    errorMessage: maybeText,
    timestamp: integer,
    responseModel: maybeText,
    rawStopReason: maybeText,
    endTurn: maybeFlag,
    durationMs: v.optional(number),
    providerThinkingLevel: maybeText,
    thinkingLevel: v.optional(
      v.picklist(["minimal", "low", "medium", "high", "xhigh", "max", "off"]),
    ),
    diagnostics: v.optional(v.array(diagnostic)),
    deferred: v.optional(deferred),
    error: v.optional(
      v.object({
        kind: v.picklist([
          "rate_limit",
          "overloaded",
          "context_window",
          "invalid_request",
          "authentication",
          "permission",
          "quota",
          "timeout",
          "content_filter",
          "server",
        ]),
        status: v.optional(count),
        retryAfterMs: v.optional(count),
      }),
    ),
  }),
  v.object({
    role: v.literal("toolResult"),
    ...cached,
    toolCallId: v.string(),
    toolName: v.string(),
    content: inputParts,
    details: v.optional(v.unknown()),
    isError: v.boolean(),
    timestamp: integer,
    usage: v.optional(usage),
    durationMs: v.optional(number),
    nestedCalls: v.optional(v.object({ complete: v.boolean(), calls: v.array(nestedCall) })),
  }),
  v.object({
    role: v.literal("system"),
    ...kept,
    content: v.union([v.string(), v.array(v.variant("type", [text, file, providerPart]))]),
    sections: v.optional(v.record(v.string(), v.nullable(v.string()))),
    toolsAdded: v.optional(v.array(tool)),
    toolsRemoved: v.optional(v.array(v.object({ name: v.string() }))),
    timestamp: integer,
  }),
]);
