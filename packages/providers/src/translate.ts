import type { Converted, Loss } from "@turnwire/core";
import { drive, type Transformer } from "@turnwire/core/internal/streams/drive";
import type { StreamDelta } from "@turnwire/types/chat";
import { ValidationError } from "@turnwire/validators";
import { describeValue } from "@turnwire/validators/internal/describe";
import { createIssue } from "@turnwire/validators/internal/issue";
import { asObject } from "@turnwire/validators/internal/json";
import type { Events, Requests, Responses } from "./body-types.js";
import { detectBody } from "./detect.js";
import { FORMATS, formatNamed } from "./formats.js";
import type { Format, FormatName } from "./shared/format.js";
import type { JsonObject } from "./shared/json.js";
import { flatMap } from "./shared/lists.js";
import type { ToolNames, WrittenRequest } from "./shared/options.js";
import { providerError } from "./shared/read/provider-error.js";
import { readRequest } from "./shared/read/request.js";
import { readResponse } from "./shared/read/response.js";
import { StreamReader } from "./shared/read/stream.js";
import { writeResponse } from "./shared/respond/response.js";
import { StreamWriter } from "./shared/respond/stream.js";
import { checkIterable, type Source } from "./shared/source.js";
import { writeRequest } from "./shared/write/plan.js";

export interface TranslateRequestOptions<To extends FormatName = FormatName> {
  /** By default it is detected. */
  from?: FormatName;
  to: To;
  /** The model to ask. By default it is the one that the request names. */
  model?: string;
  /** Who serves the target format, if not its vendor. */
  provider?: string;
}

export interface TranslateResponseOptions<To extends FormatName = FormatName> {
  /** By default it is detected. */
  from?: FormatName;
  to: To;
  /** What `translateRequest` returned, so that calls get their tools' original names. */
  toolNames?: ToolNames;
  /** The model to name, in place of the reply's own. */
  model?: string;
  /** Reads a leading `<think>...</think>` in the text as thinking. */
  thinkTags?: boolean;
}

export interface TranslateStreamOptions<To extends FormatName = FormatName>
  extends TranslateResponseOptions<To> {
  from: FormatName;
  /** Told of what the target format cannot carry. */
  onLoss?: (loss: Loss) => void;
  /** Ends the stream with an error event, and closes the source. */
  signal?: AbortSignal;
}

/** Rewrites a request, with its settings, in another format. The losses' paths are those of `fromRequest`'s result. */
export function translateRequest<To extends FormatName>(
  body: unknown,
  options: TranslateRequestOptions<To>,
): WrittenRequest<Requests[To]> {
  const [from, to] = [sourceFormat(body, options.from, "request"), formatNamed(options.to, "to")];
  const { provider } = options;
  // Within one format the request is the target's own, so that nothing of it is left out.
  const read = readRequest(from, body, from === to ? { provider } : {});
  const { model = asObject(body).model ?? asObject(body).modelId } = options;
  const written = writeRequest<Requests[To]>(to, read.value, {
    ...read.options,
    provider,
    model: model as string,
  });
  return { ...written, losses: [...read.losses, ...written.losses] };
}

/** Rewrites a response, or an error body, in another format. */
export function translateResponse<To extends FormatName>(
  body: unknown,
  options: TranslateResponseOptions<To>,
): Converted<Responses[To]> {
  const { toolNames, thinkTags, model } = options;
  const to = formatNamed(options.to, "to");
  // Every format's reader takes the common shapes of an error.
  const isError =
    !options.from && providerError(body) !== undefined && !detectBody(body, ["response"]);
  const read = readResponse(isError ? to : sourceFormat(body, options.from, "response"), body, {
    toolNames,
    thinkTags,
  });
  const written = writeResponse<Responses[To]>(to, read.value, { model });
  return { ...written, losses: [...read.losses, ...written.losses] };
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

  constructor(source: unknown, { from, to, model, ...options }: TranslateStreamOptions) {
    this.reader = new StreamReader(formatNamed(from, "from"), source, options);
    this.#writer = new StreamWriter(formatNamed(to, "to"), { model, onLoss: options.onLoss });
  }

  get done(): boolean {
    return this.reader.done;
  }

  push(event: unknown): JsonObject[] {
    return this.#write(this.reader.push(event));
  }

  fail(thrown: unknown): JsonObject[] {
    return this.#write(this.reader.fail(thrown));
  }

  end(): JsonObject[] {
    return this.#write(this.reader.end());
  }

  #write(deltas: StreamDelta[]): JsonObject[] {
    const only = deltas[0];
    return only && deltas.length === 1
      ? this.#writer.push(only)
      : flatMap(deltas, (delta) => this.#writer.push(delta));
  }
}

function sourceFormat(
  body: unknown,
  given: FormatName | undefined,
  kind: "request" | "response",
): Format {
  if (given !== undefined) return formatNamed(given, "from");
  // A body of another kind goes to its format's reader, which says what it is.
  const detected = detectBody(body, [kind]) ?? detectBody(body);
  if (detected) return FORMATS[detected.format];
  const detail = `expected a ${kind} in one of the formats ${Object.keys(FORMATS).join(", ")}, got ${describeValue(body)}`;
  throw new ValidationError([createIssue("invalid_format", [], detail)]);
}
