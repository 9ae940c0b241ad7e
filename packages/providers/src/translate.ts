import type { Loss, OnError } from "@turnwire/core";
import { drive, logThrown, type Transformer } from "@turnwire/core/internal";
import { ValidationError } from "@turnwire/validators";
import { createIssue, describeValue, isRecord } from "@turnwire/validators/internal";
import type { Events, Responses } from "./body-types.js";
import { detectBody } from "./detect.js";
import { FORMATS, formatNamed } from "./formats.js";
import type { Format, FormatName } from "./shared/format.js";
import type { JsonObject } from "./shared/json.js";
import type { FromResponseOptions, ToolNames, WrittenResponse } from "./shared/options.js";
import { isErrorStatus } from "./shared/read/error-kind.js";
import type { Entry } from "./shared/read/part-list.js";
import { errorFormatOf } from "./shared/read/provider-error.js";
import { Reply } from "./shared/read/reply.js";
import { decodeResponse, errorIn } from "./shared/read/response.js";
import { StreamReader } from "./shared/read/stream.js";
import type { ClientOptions } from "./shared/respond/head.js";
import { keepUnreadText } from "./shared/respond/part-sender.js";
import { writeMessage } from "./shared/respond/response.js";
import { StreamWriter } from "./shared/respond/stream.js";
import { checkIterable, type Source } from "./shared/source.js";
import { declaredTools } from "./shared/tools/declared.js";
import { sourceFormat } from "./source-format.js";

interface TranslateReplyOptions<To extends FormatName> {
  to: To;
  /** The client's own body. Calls then go back as the kinds of tool that it declared. */
  request?: unknown;
  /** What `translateRequest` returned, so that calls get their tools' original names. */
  toolNames?: ToolNames;
  /** The model to name, in place of the reply's own. */
  model?: string;
  /** The model that was asked upstream, if that is not `model`. Signatures go back only to it. */
  fromModel?: string;
  /** Who served the reply, if not its format's vendor: the `provider` of `translateRequest`. */
  provider?: string;
  /** Reads a leading `<think>...</think>` in the text as thinking. */
  thinkTags?: boolean;
}

export interface TranslateResponseOptions<To extends FormatName = FormatName>
  extends TranslateReplyOptions<To> {
  /** By default it is detected. */
  from?: FormatName;
  /** The HTTP status that came with the body. Some errors can be told only by it. */
  status?: number;
}

export interface TranslateStreamOptions<To extends FormatName = FormatName>
  extends TranslateReplyOptions<To> {
  from: FormatName;
  /** Told of what the target format cannot carry. The path starts with the event's position. */
  onLoss?: (loss: Loss) => void;
  /** Ends the stream with an error event, and closes the source. */
  signal?: AbortSignal;
  /** Told of what the source throws, by default `console.error`. Its text is what the client is told. */
  onError?: OnError;
}

/** Rewrites a response, or an error body, in another format. The losses' paths point into `body`. */
export function translateResponse<To extends FormatName>(
  body: unknown,
  options: TranslateResponseOptions<To>,
): WrittenResponse<Responses[To]> {
  const to = formatNamed(options.to, "to");
  const from = responseFormat(body, options, to);
  const [reading, writing] = splitOptions(from, to, options);
  const reply = new Reply(from, reading, "response");

  const losses = decodeResponse(from, body, reply, options.status);
  const message = reply.message();
  for (const [index, entry] of reply.parts.entries().entries()) {
    const part = message.content[index];
    if (entry.kind === "toolcall" && part?.type === "toolCall" && part.argumentsError)
      keepUnreadText(part, entry.text, { format: to });
  }
  const written = writeMessage<Responses[To]>(to, message, writing);
  return { ...written, losses: [...losses, ...written.losses.map(locatorOf(reply))] };
}

/** Rewrites a stream's events in another format, as they arrive. Sync in gives sync out. */
export function translateStream<To extends FormatName>(
  events: AsyncIterable<unknown>,
  options: TranslateStreamOptions<To>,
): AsyncGenerator<Events[To], void>;
export function translateStream<To extends FormatName>(
  events: Iterable<unknown>,
  options: TranslateStreamOptions<To>,
): Generator<Events[To], void>;
export function translateStream(
  events: Source,
  options: TranslateStreamOptions,
): Generator<JsonObject, void> | AsyncGenerator<JsonObject, void> {
  return drive(
    checkIterable(events, "parsed events"),
    new StreamTranslator(events, options),
    options.signal,
  );
}

/** A reader and a writer in one step. The reader's deltas are well ordered, so they are not checked again. */
export class StreamTranslator implements Transformer<unknown, JsonObject> {
  readonly reader: StreamReader;
  readonly #writer: StreamWriter;

  constructor(source: unknown, options: TranslateStreamOptions) {
    const { onLoss, signal, onError = logThrown } = options;
    const [from, to] = [formatNamed(options.from, "from"), formatNamed(options.to, "to")];
    const [reading, writing] = splitOptions(from, to, options);
    this.reader = new StreamReader(from, source, { onLoss, signal, onError, ...reading });

    const locate = locatorOf(this.reader.reply);
    this.#writer = new StreamWriter(to, {
      onLoss: onLoss && ((loss) => onLoss(locate(loss))),
      ...writing,
    });
  }

  get done(): boolean {
    return this.reader.done;
  }

  push(event: unknown): JsonObject[] {
    return this.#writer.write(this.reader.push(event));
  }

  fail(thrown: unknown): JsonObject[] {
    return this.#writer.write(this.reader.fail(thrown));
  }

  end(): JsonObject[] {
    return this.#writer.write(this.reader.end());
  }
}

function responseFormat(
  body: unknown,
  { from, status }: TranslateResponseOptions,
  to: Format,
): Format {
  if (from || detectBody(body, ["response"])) return sourceFormat(body, from, "response");
  const shape = FORMATS[errorFormatOf(body)];
  if (!errorIn(shape, body) && !isErrorStatus(status)) return sourceFormat(body, from, "response");
  return shape.name === "openai-chat" && to.name === "openai-responses" ? to : shape;
}

function splitOptions(
  from: Format,
  to: Format,
  {
    request,
    toolNames = {},
    model,
    fromModel = model,
    provider,
    thinkTags,
  }: TranslateReplyOptions<FormatName>,
): [reading: FromResponseOptions, writing: ClientOptions] {
  if (request !== undefined && !isRecord(request)) {
    const detail = `expected the client's body as an object, got ${describeValue(request)}`;
    throw new ValidationError([createIssue("invalid_type", ["request"], detail)]);
  }
  const tools = request && declaredTools(to, request, from);
  const undeclared = Object.entries(toolNames).filter(([sent]) => !tools?.has(sent));
  return [
    // Without a provider, a wrapper names only the format and the model.
    {
      toolNames: Object.fromEntries(undeclared),
      thinkTags,
      model: fromModel,
      provider: provider ?? "",
    },
    {
      model,
      request,
      tools,
      hasOtherProvider: provider !== undefined && provider !== from.provider,
    },
  ];
}

/** Makes a loss's path point into the source, and not into the message that was read from it. */
function locatorOf({ sources, parts }: Reply): (loss: Loss) => Loss {
  let entries: Entry[] | undefined;
  return (loss) => {
    entries ??= parts.entries();
    return { ...loss, path: sources.locate(loss.path, entries) };
  };
}
