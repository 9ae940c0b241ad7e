import type { AnyDelta, Loss, OnError, Source } from "@turnwire/core";
import type { Field } from "@turnwire/core/internal";
import {
  createLoss,
  drive,
  endingFor,
  logThrown,
  reportCause,
  type Transformer,
  toReadableStream,
  wasFiltered,
} from "@turnwire/core/internal";
import type {
  AssistantMessage,
  AssistantMessageInput,
  AssistantMessageSnake,
  StopReason,
  StreamDelta,
  ToolResultMessage,
  ToolResultMessageInput,
  ToolResultMessageSnake,
} from "@turnwire/types/chat";
import type { Path } from "@turnwire/validators";
import {
  AssistantMessageSchema,
  StreamDeltaSchema,
  ToolResultMessageSchema,
} from "@turnwire/validators/chat";
import { describeValue, isRecord } from "@turnwire/validators/internal";
import { withoutUndefined } from "../shared/fields.js";
import { fieldOf } from "../shared/read.js";
import { denialStateOf } from "./approvals.js";
import { resultChunks } from "./chunks.js";
import { LiveReply } from "./live-reply.js";
import { hasPrototypeKey } from "./prototype-keys.js";
import { writeOutcome } from "./results.js";
import type { FinishReason, UIMessageChunk } from "./types.js";
import { type PrivateDataOptions, withhold } from "./withhold.js";
import { StepWriter } from "./write-step.js";

/** A delta, a tool's result, or a reply that was not streamed; each in either spelling. */
export type UIStreamItem =
  | AnyDelta
  | ((ToolResultMessageInput | ToolResultMessageSnake) & { role: "toolResult" })
  | ((AssistantMessageInput | AssistantMessageSnake) & { role: "assistant" });

export interface UIStreamOptions extends PrivateDataOptions {
  /** The id of the UI message. Without it, the client makes one up. */
  messageId?: string;
  /** Gets each loss. Its path begins with the item's index in the source. */
  onLoss?(loss: Loss): void;
  /**
   * Called if the source, or the provider's stream behind it, throws or stops within a reply. It may
   * return the text that the client is shown. By default the error is logged, and not shown.
   */
  onError?: OnError | undefined;
}

const DEFAULT_ERROR_TEXT = "An error occurred.";

const FINISH_REASONS: Record<StopReason, FinishReason> = {
  stop: "stop",
  length: "length",
  toolUse: "tool-calls",
  error: "error",
  aborted: "other",
  pending: "other",
  deferred: "other",
};

/**
 * Writes a tool loop as the chunks of one UI message, with a step for each reply.
 * It reads the source only as fast as it is read itself, and closes it when cancelled.
 * The stream fails with `ValidationError` at a malformed item, and `StreamError` at a misplaced one.
 */
export function toUIMessageStream(
  source: Source<UIStreamItem> | ReadableStream<UIStreamItem>,
  options: UIStreamOptions = {},
): ReadableStream<UIMessageChunk> {
  if (!isSource(source)) {
    const detail = `expected an iterable or a ReadableStream, got ${describeValue(source)}`;
    fieldOf(source).fail("invalid_type", detail);
  }
  const chunks = drive<unknown, UIMessageChunk>(source, new LoopWriter(options));
  return toReadableStream(chunks, (chunk) => chunk);
}

/** False for the usual slips: a promise, and a generator function that was not called. */
function isSource(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return Symbol.iterator in value || Symbol.asyncIterator in value || "getReader" in value;
}

class LoopWriter implements Transformer<unknown, UIMessageChunk> {
  readonly #options: UIStreamOptions;
  readonly #nextId = (): string => `part-${this.#partCount++}`;
  readonly #onError: OnError = (thrown) =>
    (this.#options.onError ?? logThrown)(thrown) ?? DEFAULT_ERROR_TEXT;
  #partCount = 0;
  #itemCount = 0;
  #live: LiveReply | undefined;
  #step: StepWriter | undefined;
  #lastReply: AssistantMessage | undefined;
  /** Results that came while their reply was still streaming. */
  #earlyResults: { result: ToolResultMessage; path: Path }[] = [];

  constructor(options: UIStreamOptions) {
    this.#options = options;
  }

  push(given: unknown): UIMessageChunk[] {
    const input = isRecord(given) ? reportCause(given, this.#onError) : given;
    const opening = this.#start();
    const index = this.#itemCount++;
    const chunks = StreamDeltaSchema.is(input)
      ? this.#pushDelta(input)
      : this.#pushOther(fieldOf(input, [], index));
    if (chunks.some(hasPrototypeKey)) {
      const reason = "the SDK's client refuses a key named __proto__ or constructor.prototype";
      this.#options.onLoss?.(createLoss("warning", [index], reason));
    }
    return [...opening, ...chunks];
  }

  end(): UIMessageChunk[] {
    try {
      this.#live?.checkComplete();
    } catch (error) {
      return this.fail(error);
    }
    return this.#finish(this.#lastReply ?? {});
  }

  fail(thrown: unknown): UIMessageChunk[] {
    const { reason: stopReason, errorMessage } = endingFor(thrown, this.#onError);
    const failure = { stopReason, errorMessage } as const;
    const live = this.#live;
    const chunks = live ? this.#endReply(live, { ...live.message, ...failure }) : [];
    return [...chunks, ...this.#finish(failure)];
  }

  #pushOther(item: Field): UIMessageChunk[] {
    item.object();
    if (!item.get("role").present) return this.#pushDelta(item.parse(StreamDeltaSchema));
    if (item.get("role").oneOf(["assistant", "toolResult"]) === "toolResult") {
      return this.#pushResult(this.#withhold(item.parse(ToolResultMessageSchema)), item.path);
    }
    this.#live?.checkComplete();
    const reply = item.parse(AssistantMessageSchema);
    return [...this.#startStep(), ...this.#endReply(new LiveReply(this.#nextId), reply)];
  }

  #pushDelta(delta: StreamDelta): UIMessageChunk[] {
    const opening = this.#live ? [] : this.#startStep();
    this.#live ??= new LiveReply(this.#nextId);
    const chunks = [...opening, ...this.#live.push(delta)];
    if (delta.type !== "done" && delta.type !== "error") return chunks;
    return [...chunks, ...this.#endReply(this.#live, this.#live.message)];
  }

  #pushResult(result: ToolResultMessage, path: Path): UIMessageChunk[] {
    if (this.#live) {
      this.#earlyResults.push({ result, path });
      return [];
    }
    // Before any reply, a result answers a call that the client has from an earlier request.
    if (!this.#step) {
      const id = result.toolCallId;
      if (denialStateOf(result)) return resultChunks(id, { state: "output-denied" });
      return resultChunks(id, writeOutcome(result, { id, name: "" }));
    }
    const written = this.#step.writeResult(result, path);
    if ("answered" in written) return resultChunks(written.open.toolCallId, written.answered);
    this.#options.onLoss?.(written.loss);
    return [written.unpaired];
  }

  #withhold<M extends AssistantMessage | ToolResultMessage>(message: M): M {
    return withhold(message, [this.#itemCount - 1], this.#options, this.#options.onLoss);
  }

  #start(): UIMessageChunk[] {
    const { messageId } = this.#options;
    return this.#itemCount === 0 ? [withoutUndefined({ type: "start", messageId })] : [];
  }

  #startStep(): UIMessageChunk[] {
    return [...this.#finishStep(), { type: "start-step" }];
  }

  #finishStep(): UIMessageChunk[] {
    return this.#step ? [{ type: "finish-step" }] : [];
  }

  #endReply(live: LiveReply, reply: AssistantMessage): UIMessageChunk[] {
    this.#live = undefined;
    this.#lastReply = reply;
    this.#step = new StepWriter();
    return [
      ...live.finish(this.#step.writeReply(this.#withhold(reply), "stream")),
      ...this.#earlyResults.splice(0).flatMap(({ result, path }) => this.#pushResult(result, path)),
    ];
  }

  /** `useChat` stops reading at an `error` chunk, so only the last reply's failure is one. */
  #finish(reply: Partial<AssistantMessage>): UIMessageChunk[] {
    const { stopReason, errorMessage } = reply;
    const chunks = [...this.#start(), ...this.#finishStep()];
    if (stopReason === "aborted") return [...chunks, { type: "abort" }];
    if (wasFiltered(reply)) return [...chunks, { type: "finish", finishReason: "content-filter" }];
    if (stopReason === "error") {
      chunks.push({ type: "error", errorText: errorMessage || DEFAULT_ERROR_TEXT });
    }
    const finishReason = stopReason && FINISH_REASONS[stopReason];
    return [...chunks, withoutUndefined({ type: "finish", finishReason })];
  }
}
