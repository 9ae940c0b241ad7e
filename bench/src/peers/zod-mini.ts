// Message from snake_case, with a hand-written transform for each object: zod's quickest way.
// It reads one spelling, drops unknown keys and has no way back, so it does less than Turnwire.
import * as z from "zod/mini";

const count = z.int().check(z.nonnegative());
// `z.record` would copy it, which is a third of the whole time.
const opaque = z.custom((value) => value instanceof Object && !Array.isArray(value));
const maybeText = z.nullish(z.string());
const maybeNumber = z.nullish(z.number());
const maybeFlag = z.nullish(z.boolean());

function renamed<Shape extends z.core.$ZodShape, Output>(
  shape: Shape,
  rename: (value: z.output<z.ZodMiniObject<Shape>>) => Output,
): z.ZodMiniPipe<z.ZodMiniObject<Shape>, z.ZodMiniTransform<Output>> {
  return z.pipe(z.object(shape), z.transform(rename)) as never;
}

const kept = { provider_data: z.nullish(opaque) };
const cached = { cache_control: z.nullish(z.object({ ttl: maybeText })), ...kept };
const citation = renamed(
  {
    url: maybeText,
    title: maybeText,
    cited_text: maybeText,
    start_index: z.nullish(count),
    end_index: z.nullish(count),
    ...kept,
  },
  (v) => ({
    url: v.url,
    title: v.title,
    citedText: v.cited_text,
    startIndex: v.start_index,
    endIndex: v.end_index,
    providerData: v.provider_data,
  }),
);
const wholePartKeys = { provider: maybeText, ...cached };
const file = renamed(
  {
    type: z.literal("file"),
    mime_type: maybeText,
    name: maybeText,
    data: maybeText,
    text: maybeText,
    url: maybeText,
    file_id: maybeText,
    ...wholePartKeys,
  },
  ({ mime_type, file_id, cache_control, provider_data, ...same }) => ({
    ...same,
    mimeType: mime_type,
    fileId: file_id,
    cacheControl: cache_control,
    providerData: provider_data,
  }),
);
const providerPart = renamed(
  {
    type: z.literal("provider"),
    format: z.string(),
    kind: z.string(),
    data: z.unknown(),
    ...wholePartKeys,
  },
  ({ cache_control, provider_data, ...same }) => ({
    ...same,
    cacheControl: cache_control,
    providerData: provider_data,
  }),
);

const text = renamed(
  {
    type: z.literal("text"),
    text: z.string(),
    text_signature: maybeText,
    citations: z.nullish(z.array(citation)),
    ...cached,
  },
  (v) => ({
    type: v.type,
    text: v.text,
    textSignature: v.text_signature,
    citations: v.citations,
    cacheControl: v.cache_control,
    providerData: v.provider_data,
  }),
);
const image = renamed(
  { type: z.literal("image"), data: z.string(), mime_type: z.string(), ...cached },
  (v) => ({
    type: v.type,
    data: v.data,
    mimeType: v.mime_type,
    cacheControl: v.cache_control,
    providerData: v.provider_data,
  }),
);
const thinking = renamed(
  {
    type: z.literal("thinking"),
    thinking: z.string(),
    thinking_signature: maybeText,
    redacted: maybeFlag,
    ...cached,
  },
  (v) => ({
    type: v.type,
    thinking: v.thinking,
    thinkingSignature: v.thinking_signature,
    redacted: v.redacted,
    cacheControl: v.cache_control,
    providerData: v.provider_data,
  }),
);
const toolCall = renamed(
  {
    type: z.literal("toolCall"),
    id: z.string(),
    name: z.string(),
    arguments: opaque,
    thought_signature: maybeText,
    namespace: maybeText,
    arguments_error: maybeText,
    arguments_text: maybeText,
    ...cached,
  },
  (v) => ({
    type: v.type,
    id: v.id,
    name: v.name,
    arguments: v.arguments,
    thoughtSignature: v.thought_signature,
    namespace: v.namespace,
    argumentsError: v.arguments_error,
    argumentsText: v.arguments_text,
    cacheControl: v.cache_control,
    providerData: v.provider_data,
  }),
);
const inputParts = z.array(z.discriminatedUnion("type", [text, image, file, providerPart]));

const price = z._default(z.number(), 0);
const cost = renamed(
  {
    input: price,
    output: price,
    cache_read: price,
    cache_write: price,
    total: price,
    total_from_provider: maybeFlag,
  },
  (v) => ({
    input: v.input,
    output: v.output,
    cacheRead: v.cache_read,
    cacheWrite: v.cache_write,
    total: v.total,
    totalFromProvider: v.total_from_provider,
  }),
);
const tokens = z._default(count, 0);
const modelUsage = renamed(
  { model: z.string(), input: tokens, output: tokens, cache_read: tokens, cache_write: tokens },
  ({ cache_read, cache_write, ...same }) => ({
    ...same,
    cacheRead: cache_read,
    cacheWrite: cache_write,
  }),
);
const usage = renamed(
  {
    input: tokens,
    output: tokens,
    cache_read: tokens,
    cache_write: tokens,
    total_tokens: tokens,
    cost: z.prefault(cost, {}),
    cache_write_1h: z.nullish(count),
    reasoning: z.nullish(count),
    image_output: z.nullish(count),
    audio_input: z.nullish(count),
    audio_output: z.nullish(count),
    cache_write_12h: z.nullish(count),
    service_tier: maybeText,
    server_tool_calls: z.nullish(z.record(z.string(), count)),
    other_models: z.nullish(z.array(modelUsage)),
  },
  (v) => ({
    input: v.input,
    output: v.output,
    cacheRead: v.cache_read,
    cacheWrite: v.cache_write,
    totalTokens: v.total_tokens,
    cost: v.cost,
    cacheWrite1h: v.cache_write_1h,
    reasoning: v.reasoning,
    imageOutput: v.image_output,
    audioInput: v.audio_input,
    audioOutput: v.audio_output,
    cacheWrite12h: v.cache_write_12h,
    serviceTier: v.service_tier,
    serverToolCalls: v.server_tool_calls,
    otherModels: v.other_models,
  }),
);

const diagnostic = z.object({
  type: z.string(),
  timestamp: z.int(),
  error: z.nullish(
    z.object({
      name: maybeText,
      message: z.string(),
      stack: maybeText,
      code: z.nullish(z.union([z.string(), z.number()])),
    }),
  ),
  details: z.nullish(opaque),
});
const deferred = renamed(
  {
    provider: z.string(),
    model_id: z.string(),
    api: z.string(),
    id: z.string(),
    expires_at: z.nullish(z.int()),
    poll_after_ms: maybeNumber,
    data: z.optional(z.unknown()),
  },
  (v) => ({
    provider: v.provider,
    modelId: v.model_id,
    api: v.api,
    id: v.id,
    expiresAt: v.expires_at,
    pollAfterMs: v.poll_after_ms,
    data: v.data,
  }),
);
const replyError = renamed(
  {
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
    status: z.nullish(count),
    retry_after_ms: z.nullish(count),
  },
  (v) => ({ kind: v.kind, status: v.status, retryAfterMs: v.retry_after_ms }),
);
const nestedCall = renamed(
  {
    id: z.string(),
    name: z.string(),
    arguments: z.nullish(opaque),
    arguments_bytes: z.nullish(count),
    status: z.enum(["ok", "error", "unfinished"]),
    duration_ms: maybeNumber,
    error: maybeText,
  },
  (v) => ({
    id: v.id,
    name: v.name,
    arguments: v.arguments,
    argumentsBytes: v.arguments_bytes,
    status: v.status,
    durationMs: v.duration_ms,
    error: v.error,
  }),
);
const tool = renamed(
  {
    name: z.string(),
    description: z.string(),
    parameters: opaque,
    constrained_sampling: z.optional(z.unknown()),
    namespace: maybeText,
    strict: maybeFlag,
    ...cached,
  },
  (v) => ({
    name: v.name,
    description: v.description,
    parameters: v.parameters,
    constrainedSampling: v.constrained_sampling,
    namespace: v.namespace,
    strict: v.strict,
    cacheControl: v.cache_control,
    providerData: v.provider_data,
  }),
);

const name = z._default(z.string(), "");
export const message = z.discriminatedUnion("role", [
  renamed(
    {
      role: z.literal("user"),
      ...kept,
      content: z.union([z.string(), inputParts]),
      timestamp: z.int(),
    },
    (v) => ({
      role: v.role,
      providerData: v.provider_data,
      content: v.content,
      timestamp: v.timestamp,
    }),
  ),
  renamed(
    {
      role: z.literal("assistant"),
      ...kept,
      content: z._default(
        z.array(z.discriminatedUnion("type", [text, thinking, toolCall, file, providerPart])),
        [],
      ),
      api: name,
      provider: name,
      model: name,
      response_id: maybeText,
      usage: z.prefault(usage, {}),
      stop_reason: z._default(
        z.enum(["stop", "length", "toolUse", "error", "aborted", "pending", "deferred"]),
        "stop",
      ),
      error_message: maybeText,
      timestamp: z._default(z.int(), 0),
      response_model: maybeText,
      raw_stop_reason: maybeText,
      end_turn: maybeFlag,
      duration_ms: maybeNumber,
      provider_thinking_level: maybeText,
      thinking_level: z.nullish(
        z.enum(["minimal", "low", "medium", "high", "xhigh", "max", "off"]),
      ),
      diagnostics: z.nullish(z.array(diagnostic)),
      deferred: z.nullish(deferred),
      error: z.nullish(replyError),
    },
    (v) => ({
      role: v.role,
      providerData: v.provider_data,
      content: v.content,
      api: v.api,
      provider: v.provider,
      model: v.model,
      responseId: v.response_id,
      usage: v.usage,
      stopReason: v.stop_reason,
      errorMessage: v.error_message,
      timestamp: v.timestamp,
      responseModel: v.response_model,
      rawStopReason: v.raw_stop_reason,
      endTurn: v.end_turn,
      durationMs: v.duration_ms,
      providerThinkingLevel: v.provider_thinking_level,
      thinkingLevel: v.thinking_level,
      diagnostics: v.diagnostics,
      deferred: v.deferred,
      error: v.error,
    }),
  ),
  renamed(
    {
      role: z.literal("toolResult"),
      ...cached,
      tool_call_id: z.string(),
      tool_name: z.string(),
      content: z._default(inputParts, []),
      details: z.optional(z.unknown()),
      is_error: z._default(z.boolean(), false),
      timestamp: z._default(z.int(), 0),
      usage: z.nullish(usage),
      duration_ms: maybeNumber,
      nested_calls: z.nullish(z.object({ complete: z.boolean(), calls: z.array(nestedCall) })),
    },
    (v) => ({
      role: v.role,
      cacheControl: v.cache_control,
      providerData: v.provider_data,
      toolCallId: v.tool_call_id,
      toolName: v.tool_name,
      content: v.content,
      details: v.details,
      isError: v.is_error,
      timestamp: v.timestamp,
      usage: v.usage,
      durationMs: v.duration_ms,
      nestedCalls: v.nested_calls,
    }),
  ),
  renamed(
    {
      role: z.literal("system"),
      ...kept,
      content: z.union([
        z.string(),
        z.array(z.discriminatedUnion("type", [text, file, providerPart])),
      ]),
      sections: z.nullish(z.record(z.string(), z.nullable(z.string()))),
      tools_added: z.nullish(z.array(tool)),
      tools_removed: z.nullish(z.array(z.object({ name: z.string() }))),
      timestamp: z.int(),
    },
    (v) => ({
      role: v.role,
      providerData: v.provider_data,
      content: v.content,
      sections: v.sections,
      toolsAdded: v.tools_added,
      toolsRemoved: v.tools_removed,
      timestamp: v.timestamp,
    }),
  ),
]);
