import { createAssembler } from "@turnwire/core";
import type { AssistantMessage, MessageMeta, StopReason, StreamDelta } from "@turnwire/types/chat";
import { makeUpId } from "../call-ids.js";
import type { Format } from "../format.js";
import type { FromResponseOptions } from "../options.js";
import { type Block, CallBlock, ProseBlock, parseArguments } from "./blocks.js";
import { toUsage } from "./usage.js";

/**
 * Writes one reply as well-ordered deltas. Responses, streams and the replies inside a request all
 * go through it, and the assembler builds the message, so the three cannot disagree.
 */
export class Reply {
  readonly blocks: Block[] = [];
  usage = toUsage({});
  /** As the provider names them. */
  id = "";
  model = "";
  rawStopReason = "";
  stopReason: StopReason = "stop";
  errorMessage = "";
  ended = false;
  readonly #format: Format;
  readonly #options: FromResponseOptions;
  readonly #place: number;
  #timestamp = 0;
  #started = false;
  #deltas: StreamDelta[] = [];

  /** `place` tells apart replies that have no id of their own, such as those of one request. */
  constructor(format: Format, options: FromResponseOptions, place = 0) {
    this.#format = format;
    this.#options = options;
    this.#place = place;
  }

  /** Takes the reply's id, model and time from the first events that have them. */
  identify(id: string, model: string, timestamp = 0): void {
    this.id ||= id;
    this.model ||= model;
    this.#timestamp ||= timestamp;
    if (id || model) this.#start();
  }

  prose(kind: "text" | "thinking"): ProseBlock {
    const contentIndex = this.blocks.length;
    const block = new ProseBlock(kind, contentIndex, this.#emit);
    this.blocks.push(block);
    this.#emit({ type: `${kind}_start`, contentIndex });
    return block;
  }

  call(id: string, name: string): CallBlock {
    const contentIndex = this.blocks.length;
    const block = new CallBlock("toolcall", contentIndex, this.#emit);
    block.id = id || makeUpId([this.id, this.#meta().timestamp, this.#place, contentIndex, name]);
    block.name = name;
    this.blocks.push(block);
    this.#emit({ type: "toolcall_start", contentIndex, id: block.id, toolName: name });
    return block;
  }

  /** Notes why the model stopped. More may follow, such as the usage. */
  stop(raw: string, reason: StopReason, explanation = ""): void {
    this.rawStopReason = raw;
    this.stopReason = reason;
    this.errorMessage = reason === "error" ? explanation || `The provider stopped with ${raw}` : "";
  }

  /**
   * Ends the reply for the reason that was noted.
   * Its content decides whether that is `toolUse`.
   */
  finish(): void {
    if (this.ended) return;
    const { stopReason, errorMessage, usage } = this;
    const failed = stopReason === "error" || stopReason === "aborted";
    for (const block of this.blocks) {
      // A call that was cut off stays open, which keeps its arguments as far as they came.
      if (failed && block instanceof CallBlock && !parseArguments(block.text)) continue;
      block.end();
    }
    const meta = this.#meta();
    if (failed) {
      const message = errorMessage && { errorMessage };
      this.#emit({ type: "error", reason: stopReason, ...message, usage, meta });
    } else {
      const calls = stopReason === "stop" && this.blocks.some((each) => each instanceof CallBlock);
      this.#emit({ type: "done", reason: calls ? "toolUse" : stopReason, usage, meta });
    }
    this.ended = true;
  }

  fail(message: string, reason: "error" | "aborted" = "error"): void {
    if (this.ended) return;
    this.stopReason = reason;
    this.errorMessage = message;
    this.finish();
  }

  /** The deltas written since the last call. */
  take(): StreamDelta[] {
    return this.#deltas.splice(0);
  }

  assemble(): AssistantMessage {
    this.finish();
    const assembler = createAssembler();
    for (const delta of this.take()) assembler.push(delta);
    return assembler.finish();
  }

  readonly #emit = (delta: StreamDelta): void => {
    this.#start();
    this.#deltas.push(delta);
  };

  #start(): void {
    if (this.#started) return;
    this.#started = true;
    this.#deltas.push({ type: "start", meta: this.#meta() });
  }

  #meta(): MessageMeta {
    const { provider, model, timestamp } = this.#options;
    return {
      api: this.#format.apis[0],
      provider: provider ?? this.#format.provider,
      model: model ?? this.model,
      timestamp: timestamp ?? this.#timestamp,
      ...(this.id && { responseId: this.id }),
      ...(model !== undefined && this.model && { responseModel: this.model }),
      ...(this.rawStopReason && { rawStopReason: this.rawStopReason }),
    };
  }
}
