import type { OnError } from "@turnwire/core";
import {
  drive,
  endingFor,
  logThrown,
  OrderCheck,
  reportCause,
  type Transformer,
} from "@turnwire/core/internal";
import type { StreamDelta } from "@turnwire/types/chat";
import { ValidationError } from "@turnwire/validators";
import { StreamDeltaSchema } from "@turnwire/validators/chat";
import { checkDepth, createIssue } from "@turnwire/validators/internal";
import type { ReplyWritingFormat } from "../format.js";
import type { JsonObject } from "../json.js";
import type { ToStream, ToStreamOptions } from "../options.js";
import { checkIterable, type Source } from "../source.js";
import { StreamWriter } from "./stream.js";

/** Every format's `toStream`. */
export function streamWriter<Event>(format: ReplyWritingFormat): ToStream<Event> {
  return ((source: Source, options: ToStreamOptions = {}) =>
    drive(
      checkIterable(source, "deltas"),
      new CheckedStreamWriter(format, options),
    )) as ToStream<Event>;
}

/** A `StreamWriter` for a caller's deltas, which may be in either spelling, malformed or out of order. */
export class CheckedStreamWriter implements Transformer<unknown, JsonObject> {
  readonly #writer: StreamWriter;
  readonly #onError: OnError;
  readonly #order = new OrderCheck();
  #position = 0;

  constructor(format: ReplyWritingFormat, options: ToStreamOptions) {
    this.#writer = new StreamWriter(format, { model: options.model, onLoss: options.onLoss });
    this.#onError = options.onError ?? logThrown;
  }

  push(input: unknown): JsonObject[] {
    return this.#writer.write([this.#check(reportCause(input as object, this.#onError))]);
  }

  end(): JsonObject[] {
    return this.#writer.end();
  }

  fail(thrown: unknown): JsonObject[] {
    const { reason, errorMessage } = endingFor(thrown, this.#onError);
    return this.#writer.end(errorMessage, reason);
  }

  #check(input: unknown): StreamDelta {
    const position = this.#position++;
    const { data, issues = [] } = StreamDeltaSchema.safeParse(input);
    if (!data) {
      throw new ValidationError(
        issues.map(({ code, path, message, detail }) =>
          createIssue(code, [position, ...path], detail ?? message),
        ),
      );
    }
    const fault = this.#order.next(data);
    if (fault) throw new ValidationError([createIssue("invalid_value", [position], fault.detail)]);
    if (!("delta" in data)) checkDepth(data);
    return data;
  }
}
