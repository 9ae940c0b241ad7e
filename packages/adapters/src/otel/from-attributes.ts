import type { Converted, Loss, LossCode } from "@turnwire/core";
import { countTokens, createLoss, parseJson, storeParts } from "@turnwire/core/internal";
import type {
  AssistantMessage,
  Context,
  Message,
  RequestOptions,
  StopReason,
  Tool,
  Usage,
} from "@turnwire/types/chat";
import {
  AssistantMessageSchema,
  RequestOptionsSchema,
  UsageSchema,
} from "@turnwire/validators/chat";
import { describeValue } from "@turnwire/validators/internal";
import { Cursor } from "../shared/cursor.js";
import { withoutUndefined } from "../shared/fields.js";
import {
  ALIASES,
  ATTRIBUTES,
  type AttributeName,
  CONTENT_FILTER,
  FINISH_REASONS,
  PROVIDER_FINISH_REASONS,
  PROVIDER_NAMES,
  SETTINGS,
} from "./attributes.js";
import { MessageReader } from "./read-messages.js";

/** A request and its reply. `reply` is absent if the span says nothing of one. */
export interface Exchange {
  context: Context;
  options: RequestOptions & { model?: string };
  reply?: AssistantMessage;
}

/** A span that has any of these has a reply. */
const REPLY_ATTRIBUTES: readonly AttributeName[] = [
  "outputMessages",
  "finishReasons",
  "responseId",
  "responseModel",
  "errorType",
  "inputTokens",
  "outputTokens",
];

/** The code for a `gen_ai` attribute that is not read. The first that matches applies. */
const UNREAD_CODES: readonly [RegExp, LossCode][] = [
  [/^gen_ai\.request\./, "dropped_setting"],
  [/^gen_ai\.(prompt|completion)($|\.\d)/, "dropped_content"],
  [/^gen_ai\./, "dropped_metadata"],
];

/**
 * Reads the attributes of a GenAI inference span. Content may be JSON text or structured.
 * Attributes of other conventions are passed over. Throws `ValidationError` if one is malformed.
 */
export function fromSpanAttributes(attributes: unknown): Converted<Exchange> {
  return new SpanReader(attributes).read();
}

class SpanReader {
  readonly #span: Cursor;
  readonly #losses: Loss[] = [];
  readonly #messages = new MessageReader(this.#losses);

  constructor(attributes: unknown) {
    this.#span = new Cursor(attributes).checkDepth();
  }

  read(): Converted<Exchange> {
    this.#span.object();
    this.#span.skip(ATTRIBUTES.operation, "gen_ai.request.stream");
    const options = this.#readOptions();
    const context = this.#readContext();
    const hasReply = REPLY_ATTRIBUTES.some((name) => this.#get(name).present);
    const value = { context, options, ...(hasReply && { reply: this.#readReply(options) }) };
    for (const name of Object.keys(this.#span.unread())) {
      const [, code] = UNREAD_CODES.find(([pattern]) => pattern.test(name)) ?? [];
      if (code)
        this.#lose(code, this.#span.peek(name), `${describeValue(name)} has no counterpart`);
    }
    return { value, losses: this.#losses };
  }

  #readOptions(): Exchange["options"] {
    const name = this.#get("provider").optional?.string();
    const [provider = name] = [...PROVIDER_NAMES].find(([, each]) => each === name) ?? [];
    const options: Exchange["options"] = { provider, model: this.#get("model").optional?.string() };
    for (const [key, attribute] of Object.entries(SETTINGS)) {
      const setting = this.#span.get(attribute).optional;
      if (setting) Object.assign(options, setting.parseKey(RequestOptionsSchema, key));
    }
    const outputType = this.#get("outputType");
    const type = outputType.optional?.string() ?? "text";
    if (type === "json") options.responseFormat = { type };
    else if (type !== "text") {
      this.#lose(
        "dropped_setting",
        outputType,
        `the output type ${describeValue(type)} has no counterpart`,
      );
    }
    return withoutUndefined(options);
  }

  #readContext(): Context {
    const parts = this.#list("instructions").map((part) => this.#messages.readPart(part, "system"));
    const texts = parts.flatMap((part) => (part.type === "text" ? [part.text] : []));
    const others = parts.filter((part) => part.type !== "text");
    const messages = this.#list("inputMessages").flatMap((each) =>
      this.#messages.readMessage(each),
    );
    if (others.length > 0) {
      messages.unshift(storeParts<Message>({ role: "system", content: [], timestamp: 0 }, others));
      const reason = "instructions that are not text are moved to a system message";
      this.#lose("rewritten", this.#get("instructions"), reason);
    }
    const tools = this.#list("tools").flatMap((tool) => this.#readTool(tool));
    return { systemPrompt: texts.join("\n\n"), messages, tools };
  }

  #readTool(source: Cursor): Tool[] {
    const type = source.get("type").string();
    if (type !== "function") {
      this.#lose(
        "dropped_setting",
        source,
        `a tool of type ${describeValue(type)} has no counterpart`,
      );
      return [];
    }
    const tool = {
      name: source.get("name").string(),
      description: source.get("description").optional?.string() ?? "",
      parameters: source.get("parameters").optional?.object() ?? { type: "object" },
    };
    this.#messages.reportUnread(source);
    return [tool];
  }

  #readReply({ provider, model }: Exchange["options"]): AssistantMessage {
    const [output, ...otherChoices] = this.#list("outputMessages");
    for (const choice of otherChoices)
      this.#lose("dropped_content", choice, "only the first choice is read");
    output?.skip("role");
    const parts = output
      ?.get("parts")
      .objects()
      .map((part) => this.#messages.readPart(part, "assistant"));
    const ownReason = output?.get("finish_reason").optional;
    if (output) this.#messages.reportUnread(output);

    const reply = AssistantMessageSchema.parse(
      withoutUndefined({
        provider,
        model,
        responseId: this.#get("responseId").optional?.string(),
        responseModel: this.#get("responseModel").optional?.string(),
        usage: this.#readUsage(),
        ...this.#readEnding(this.#get("finishReasons").optional?.items()[0] ?? ownReason),
      }),
    );
    // Gemini's reason is "STOP" after a call too.
    if (reply.stopReason === "stop" && parts?.some(({ type }) => type === "toolCall")) {
      reply.stopReason = "toolUse";
    }
    return storeParts<Message>(reply, parts ?? []) as AssistantMessage;
  }

  #readEnding(source: Cursor | undefined): Partial<AssistantMessage> {
    const errorType = this.#get("errorType").optional?.string();
    const reason = source?.string();
    const own = (Object.keys(FINISH_REASONS) as StopReason[]).find(
      (key) => FINISH_REASONS[key] === reason?.toLowerCase(),
    );
    const known = own ?? PROVIDER_FINISH_REASONS.get(reason?.toLowerCase() ?? "");
    const rawStopReason = own ? undefined : reason;
    if (known === "aborted") return { stopReason: known };
    if (known === CONTENT_FILTER) return { stopReason: "error", rawStopReason };
    if (errorType !== undefined) {
      return {
        stopReason: "error",
        rawStopReason,
        errorMessage: errorType === "_OTHER" ? undefined : errorType,
      };
    }
    if (source && !known)
      this.#lose("warning", source, `the reason ${describeValue(reason)} is read as "stop"`);
    return { stopReason: known ?? "stop", rawStopReason };
  }

  #readUsage(): Usage {
    const count = (name: AttributeName): number | undefined => this.#get(name).optional?.count();
    const [cacheRead = 0, cacheWrite = 0] = [count("cacheReadTokens"), count("cacheWriteTokens")];
    const total = count("inputTokens") ?? cacheRead + cacheWrite;
    const includesCached = total >= cacheRead + cacheWrite;
    if (!includesCached) {
      const reason =
        "the input tokens are fewer than the cached ones, so are read as the uncached alone";
      this.#lose("warning", this.#get("inputTokens"), reason);
    }
    const input = includesCached ? total - cacheRead - cacheWrite : total;
    const counts = {
      input,
      output: count("outputTokens"),
      cacheRead,
      cacheWrite,
      reasoning: count("reasoningTokens"),
    };
    return UsageSchema.parse(withoutUndefined({ ...counts, totalTokens: countTokens(counts) }));
  }

  #get(name: AttributeName): Cursor {
    const attribute = this.#span.get(ATTRIBUTES[name]);
    const alias = this.#span.get(ALIASES[name] ?? ATTRIBUTES[name]);
    return attribute.optional ?? alias;
  }

  #list(name: AttributeName): Cursor[] {
    const attribute = this.#get(name);
    if (typeof attribute.value !== "string") return attribute.optional?.objects() ?? [];
    const value = parseJson(attribute.value);
    if (value !== undefined) return new Cursor(value, attribute.path).checkDepth().objects();
    return attribute.fail(
      "invalid_json",
      "expected JSON; a limit on the length of attributes may have cut it",
    );
  }

  #lose(code: LossCode, source: Cursor, reason: string): void {
    this.#losses.push(createLoss(code, source.path, reason));
  }
}
