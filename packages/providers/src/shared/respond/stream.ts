import { createLoss, MessageBuilder } from "@turnwire/core/internal";
import type {
  AssistantContentItem,
  DoneDelta,
  ErrorDelta,
  StreamDelta,
} from "@turnwire/types/chat";
import { endingOf } from "../endings.js";
import type { ReplyWritingFormat } from "../format.js";
import type { JsonObject } from "../json.js";
import type { ToStreamOptions } from "../options.js";
import type { Report } from "../prepared-parts.js";
import { CUT_OFF } from "../read/stream.js";
import { toUsage } from "../read/usage.js";
import type { Encoder } from "./encoder.js";
import { type ClientOptions, replyHead } from "./head.js";
import { PartSender } from "./part-sender.js";
import { BROKEN_CALL, prepareReply } from "./prepare-reply.js";

/** Turns the well-ordered deltas of one reply into a format's events. */
export class StreamWriter {
  readonly #format: ReplyWritingFormat;
  readonly #options: ClientOptions;
  readonly #encoder: Encoder;
  /** Losses are reported once, from the final message, and not as each block goes out. */
  readonly #report: Report | undefined;
  readonly #builder = new MessageBuilder({ liveArguments: false });
  #events: JsonObject[] = [];
  #sender: PartSender | undefined;
  #ended = false;

  constructor(
    format: ReplyWritingFormat,
    options: ClientOptions & Pick<ToStreamOptions, "onLoss">,
  ) {
    this.#format = format;
    this.#options = options;
    const { onLoss } = options;
    this.#report = onLoss && ((code, path, reason) => onLoss(createLoss(code, path, reason)));
    this.#encoder = format.createEncoder((event) => this.#events.push(event));
  }

  write(deltas: StreamDelta[]): JsonObject[] {
    for (const delta of deltas) {
      if (delta.type === "done" || delta.type === "error") this.#finish(delta);
      else this.#step(delta);
    }
    const events = this.#events;
    this.#events = [];
    return events;
  }

  /** Deltas that just stop give an error event, so that no client takes the reply for whole. */
  end(errorMessage = CUT_OFF, reason: ErrorDelta["reason"] = "error"): JsonObject[] {
    return this.#ended
      ? []
      : this.write([{ type: "error", reason, errorMessage, usage: toUsage({}) }]);
  }

  #step(delta: Exclude<StreamDelta, DoneDelta | ErrorDelta>): void {
    this.#builder.apply(delta);
    const sender = this.#begin();
    if (delta.type === "start") return;
    const { contentIndex } = delta;
    switch (delta.type) {
      case "text_start":
      case "thinking_start":
      case "toolcall_start":
        sender.start(contentIndex);
        break;
      case "text_delta":
      case "thinking_delta":
      case "toolcall_delta":
        sender.add(contentIndex, delta.delta);
        break;
      case "text_end":
      case "thinking_end":
      case "toolcall_end":
        sender.end(contentIndex);
        break;
      case "part":
        sender.sendWhole(contentIndex);
        break;
      default:
        delta satisfies never;
    }
  }

  /** An error may come without a start. With no content, it is then the only event. */
  #begin(isSilent = false): PartSender {
    if (this.#sender) return this.#sender;
    const { message } = this.#builder;
    const head = replyHead(this.#format, message, this.#options);
    if (!isSilent) this.#encoder.start(head);
    this.#sender = new PartSender(message, { format: this.#format, head }, this.#encoder);
    return this.#sender;
  }

  #finish(delta: DoneDelta | ErrorDelta): void {
    const { message } = this.#builder;
    const streamed: AssistantContentItem[] = [...message.content];
    this.#builder.apply(delta);
    const sender = this.#begin(message.content.length === 0 && endingOf(message) === "failed");
    const { carrier, hasUnsafeCall } = sender.finish(streamed, this.#report);
    // Only an error keeps a client from running a call that has gone out and is not whole.
    const mustFail = hasUnsafeCall && endingOf(message) !== "failed";
    const failure = {
      stopReason: "error",
      rawStopReason: undefined,
      errorMessage: BROKEN_CALL,
      error: undefined,
    } as const;
    const final = mustFail ? { ...message, ...failure } : message;
    const reply = prepareReply(final, "stream", { report: this.#report, ...sender.recipient });
    if (carrier) reply.parts.push(carrier);
    this.#encoder.end(reply, this.#report);
    this.#ended = true;
  }
}
