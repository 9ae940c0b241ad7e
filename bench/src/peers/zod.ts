// Message in camelCase, with defaults. A null is let through where Python writes one.
import * as z from "zod";

const count = z.int().nonnegative();
const opaque = z.record(z.string(), z.unknown());
const maybeText = z.string().nullish();

const kept = { providerData: opaque.nullish() };
const cached = { cacheControl: z.looseObject({ ttl: maybeText }).nullish(), ...kept };
const citation = z.looseObject({
  url: maybeText,
  title: maybeText,
  citedText: maybeText,
  startIndex: count.nullish(),
  endIndex: count.nullish(),
  ...kept,
});
const wholePartKeys = { provider: maybeText, ...cached };
const file = z.looseObject({
  type: z.literal("file"),
  mimeType: maybeText,
  name: maybeText,
  data: maybeText,
  text: maybeText,
  url: maybeText,
  fileId: maybeText,
  ...wholePartKeys,
});
const providerPart = z.looseObject({
  type: z.literal("provider"),
  format: z.string(),
  kind: z.string(),
  data: z.unknown(),
  ...wholePartKeys,
});

const text = z.looseObject({
  type: z.literal("text"),
  text: z.string(),
  textSignature: maybeText,
  citations: z.array(citation).nullish(),
  ...cached,
});
const image = z.looseObject({
  type: z.literal("image"),
  data: z.string(),
  mimeType: z.string(),
  ...cached,
});
const thinking = z.looseObject({
  type: z.literal("thinking"),
  thinking: z.string(),
  thinkingSignature: maybeText,
  redacted: z.boolean().nullish(),
  ...cached,
});
const toolCall = z.looseObject({
  type: z.literal("toolCall"),
  id: z.string(),
  name: z.string(),
  arguments: opaque,
  thoughtSignature: maybeText,
  namespace: maybeText,
  argumentsError: maybeText,
  argumentsText: maybeText,
  ...cached,
});
const inputParts = z.array(z.discriminatedUnion("type", [text, image, file, providerPart]));

const cost = z.looseObject({
  input: z.number().default(0),
  output: z.number().default(0),
  cacheRead: z.number().default(0),
  cacheWrite: z.number().default(0),
  total: z.number().default(0),
  totalFromProvider: z.boolean().nullish(),
});
const modelUsage = z.looseObject({
  model: z.string(),
  input: count,
  output: count,
  cacheRead: count,
  cacheWrite: count,
});
const usage = z.looseObject({
  input: count.default(0),
  output: count.default(0),
  cacheRead: count.default(0),
  cacheWrite: count.default(0),
  totalTokens: count.default(0),
  cost: cost.prefault({}),
  cacheWrite1h: count.nullish(),
  reasoning: count.nullish(),
  imageOutput: count.nullish(),
  audioInput: count.nullish(),
  audioOutput: count.nullish(),
  cacheWrite12h: count.nullish(),
  serviceTier: maybeText,
  serverToolCalls: z.record(z.string(), count).nullish(),
  otherModels: z.array(modelUsage).nullish(),
});

const diagnostic = z.looseObject({
  type: z.string(),
  timestamp: z.int(),
  error: z
    .looseObject({
      name: maybeText,
      message: z.string(),
      stack: maybeText,
      code: z.union([z.string(), z.number()]).nullish(),
    })
    .nullish(),
  details: opaque.nullish(),
});
const deferred = z.looseObject({
  provider: z.string(),
  modelId: z.string(),
  api: z.string(),
  id: z.string(),
  expiresAt: z.int().nullish(),
  pollAfterMs: z.number().nullish(),
  data: z.unknown().optional(),
});
const nestedCall = z.looseObject({
  id: z.string(),
  name: z.string(),
  arguments: opaque.nullish(),
  argumentsBytes: count.nullish(),
  status: z.enum(["ok", "error", "unfinished"]),
  durationMs: z.number().nullish(),
  error: maybeText,
});
const tool = z.looseObject({
  name: z.string(),
  description: z.string(),
  parameters: opaque,
  constrainedSampling: z.unknown().optional(),
  namespace: maybeText,
  strict: z.boolean().nullish(),
  ...cached,
});

export const message = z.discriminatedUnion("role", [
  z.looseObject({
    role: z.literal("user"),
    ...kept,
    content: z.union([z.string(), inputParts]),
    timestamp: z.int(),
  }),
  z.looseObject({
    role: z.literal("assistant"),
    ...kept,
    content: z
      .array(z.discriminatedUnion("type", [text, thinking, toolCall, file, providerPart]))
      .default([]),
    api: z.string().default(""),
    provider: z.string().default(""),
    model: z.string().default(""),
    responseId: maybeText,
    usage: usage.prefault({}),
    stopReason: z
      .enum(["stop", "length", "toolUse", "error", "aborted", "pending", "deferred"])
      .default("stop"),
    errorMessage: maybeText,
    timestamp: z.int().default(0),
    responseModel: maybeText,
    rawStopReason: maybeText,
    endTurn: z.boolean().nullish(),
    durationMs: z.number().nullish(),
    providerThinkingLevel: maybeText,
    thinkingLevel: z.enum(["minimal", "low", "medium", "high", "xhigh", "max", "off"]).nullish(),
    diagnostics: z.array(diagnostic).nullish(),
    deferred: deferred.nullish(),
    error: z
      .looseObject({
        kind: z.enum([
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
        status: z.int().min(100).max(599).nullish(),
        retryAfterMs: count.nullish(),
      })
      .nullish(),
  }),
  z.looseObject({
    role: z.literal("toolResult"),
    ...cached,
    toolCallId: z.string(),
    toolName: z.string(),
    content: inputParts.default([]),
    details: z.unknown().optional(),
    isError: z.boolean().default(false),
    timestamp: z.int().default(0),
    usage: usage.nullish(),
    durationMs: z.number().nullish(),
    nestedCalls: z.looseObject({ complete: z.boolean(), calls: z.array(nestedCall) }).nullish(),
  }),
  z.looseObject({
    role: z.literal("system"),
    ...kept,
    content: z.union([
      z.string(),
      z.array(z.discriminatedUnion("type", [text, file, providerPart])),
    ]),
    sections: z.record(z.string(), z.string().nullable()).nullish(),
    toolsAdded: z.array(tool).nullish(),
    toolsRemoved: z.array(z.looseObject({ name: z.string() })).nullish(),
    timestamp: z.int(),
  }),
]);
