// Message in camelCase with its defaults filled, which is what `is` checks.
import Type from "typebox";
import { Compile } from "typebox/compile";

const count = Type.Integer({ minimum: 0 });
const opaque = Type.Object({});
const maybeText = Type.Optional(Type.String());
const maybeNumber = Type.Optional(Type.Number());
const maybeFlag = Type.Optional(Type.Boolean());

const kept = { providerData: Type.Optional(opaque) };
const cached = { cacheControl: Type.Optional(Type.Object({ ttl: maybeText })), ...kept };
const citation = Type.Object({
  url: maybeText,
  title: maybeText,
  citedText: maybeText,
  startIndex: Type.Optional(count),
  endIndex: Type.Optional(count),
  ...kept,
});
const wholePartKeys = { provider: maybeText, ...cached };
const file = Type.Object({
  type: Type.Literal("file"),
  mimeType: maybeText,
  name: maybeText,
  data: maybeText,
  text: maybeText,
  url: maybeText,
  fileId: maybeText,
  ...wholePartKeys,
});
const providerPart = Type.Object({
  type: Type.Literal("provider"),
  format: Type.String(),
  kind: Type.String(),
  data: Type.Unknown(),
  ...wholePartKeys,
});

const text = Type.Object({
  type: Type.Literal("text"),
  text: Type.String(),
  textSignature: maybeText,
  citations: Type.Optional(Type.Array(citation)),
  ...cached,
});
const image = Type.Object({
  type: Type.Literal("image"),
  data: Type.String(),
  mimeType: Type.String(),
  ...cached,
});
const thinking = Type.Object({
  type: Type.Literal("thinking"),
  thinking: Type.String(),
  thinkingSignature: maybeText,
  redacted: maybeFlag,
  ...cached,
});
const toolCall = Type.Object({
  type: Type.Literal("toolCall"),
  id: Type.String(),
  name: Type.String(),
  arguments: opaque,
  thoughtSignature: maybeText,
  namespace: maybeText,
  argumentsError: maybeText,
  argumentsText: maybeText,
  ...cached,
});
const inputParts = Type.Array(Type.Union([text, image, file, providerPart]));

const cost = Type.Object({
  input: Type.Number(),
  output: Type.Number(),
  cacheRead: Type.Number(),
  cacheWrite: Type.Number(),
  total: Type.Number(),
  totalFromProvider: maybeFlag,
});
const modelUsage = Type.Object({
  model: Type.String(),
  input: count,
  output: count,
  cacheRead: count,
  cacheWrite: count,
});
const usage = Type.Object({
  input: count,
  output: count,
  cacheRead: count,
  cacheWrite: count,
  totalTokens: count,
  cost,
  cacheWrite1h: Type.Optional(count),
  reasoning: Type.Optional(count),
  imageOutput: Type.Optional(count),
  audioInput: Type.Optional(count),
  audioOutput: Type.Optional(count),
  cacheWrite12h: Type.Optional(count),
  serviceTier: maybeText,
  serverToolCalls: Type.Optional(Type.Record(Type.String(), count)),
  otherModels: Type.Optional(Type.Array(modelUsage)),
});
const diagnostic = Type.Object({
  type: Type.String(),
  timestamp: Type.Integer(),
  error: Type.Optional(
    Type.Object({
      name: maybeText,
      message: Type.String(),
      stack: maybeText,
      code: Type.Optional(Type.Union([Type.String(), Type.Number()])),
    }),
  ),
  details: Type.Optional(opaque),
});
const deferred = Type.Object({
  provider: Type.String(),
  modelId: Type.String(),
  api: Type.String(),
  id: Type.String(),
  expiresAt: Type.Optional(Type.Integer()),
  pollAfterMs: maybeNumber,
  data: Type.Optional(Type.Unknown()),
});
const nestedCall = Type.Object({
  id: Type.String(),
  name: Type.String(),
  arguments: Type.Optional(opaque),
  argumentsBytes: Type.Optional(count),
  status: Type.Enum(["ok", "error", "unfinished"]),
  durationMs: maybeNumber,
  error: maybeText,
});
const tool = Type.Object({
  name: Type.String(),
  description: Type.String(),
  parameters: opaque,
  constrainedSampling: Type.Optional(Type.Unknown()),
  namespace: maybeText,
  strict: maybeFlag,
  ...cached,
});

export const message = Compile(
  Type.Union([
    Type.Object({
      role: Type.Literal("user"),
      ...kept,
      content: Type.Union([Type.String(), inputParts]),
      timestamp: Type.Integer(),
    }),
    Type.Object({
      role: Type.Literal("assistant"),
      ...kept,
      content: Type.Array(Type.Union([text, thinking, toolCall, file, providerPart])),
      api: Type.String(),
      provider: Type.String(),
      model: Type.String(),
      responseId: maybeText,
      usage,
      stopReason: Type.Enum([
        "stop",
        "length",
        "toolUse",
        "error",
        "aborted",
        "pending",
        "deferred",
      ]),
      errorMessage: maybeText,
      timestamp: Type.Integer(),
      responseModel: maybeText,
      rawStopReason: maybeText,
      endTurn: maybeFlag,
      durationMs: maybeNumber,
      providerThinkingLevel: maybeText,
      thinkingLevel: Type.Optional(
        Type.Enum(["minimal", "low", "medium", "high", "xhigh", "max", "off"]),
      ),
      diagnostics: Type.Optional(Type.Array(diagnostic)),
      deferred: Type.Optional(deferred),
      error: Type.Optional(
        Type.Object({
          kind: Type.Enum([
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
          status: Type.Optional(count),
          retryAfterMs: Type.Optional(count),
        }),
      ),
    }),
    Type.Object({
      role: Type.Literal("toolResult"),
      ...cached,
      toolCallId: Type.String(),
      toolName: Type.String(),
      content: inputParts,
      details: Type.Optional(Type.Unknown()),
      isError: Type.Boolean(),
      timestamp: Type.Integer(),
      usage: Type.Optional(usage),
      durationMs: maybeNumber,
      nestedCalls: Type.Optional(
        Type.Object({ complete: Type.Boolean(), calls: Type.Array(nestedCall) }),
      ),
    }),
    Type.Object({
      role: Type.Literal("system"),
      ...kept,
      content: Type.Union([Type.String(), Type.Array(Type.Union([text, file, providerPart]))]),
      sections: Type.Optional(Type.Record(Type.String(), Type.Union([Type.String(), Type.Null()]))),
      toolsAdded: Type.Optional(Type.Array(tool)),
      toolsRemoved: Type.Optional(Type.Array(Type.Object({ name: Type.String() }))),
      timestamp: Type.Integer(),
    }),
  ]),
);
