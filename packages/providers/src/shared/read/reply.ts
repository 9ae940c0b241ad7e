import { stringifyExact } from "@turnwire/core/internal/exact-numbers/stringify-exact";
import type {
  AssistantMessage,
  DoneDelta,
  ExtraPart,
  MessageMeta,
  StopReason,
  StreamDelta,
} from "@turnwire/types/chat";
import { getOwn } from "@turnwire/validators/internal/json";
import { makeUpId } from "../call-ids.js";
import type { FormatInfo } from "../format.js";
import { isEmpty, type JsonObject, merge } from "../json.js";
import type { FromStreamOptions } from "../options.js";
import { addExtra, type Extra } from "../provider-data.js";
import { accumulate } from "./accumulate.js";
import { type Block, type BlockOwner, CallBlock, TextBlock } from "./blocks.js";
import { PartList, type Slot } from "./part-list.js";
import { ThinkTagBlock } from "./think-tags.js";
import { toUsage } from "./usage.js";

/**
 * Builds one reply, and for a stream its well-ordered deltas. Responses, streams and the replies
 * inside a request all go through it, so the three cannot disagree.
 */
export class Reply {
  readonly parts = new PartList();
  /** Every call that was started, even one that was taken back since. */
  readonly calls: CallBlock[] = [];
  usage = toUsage({});
  /** As the provider names them. */
  id = "";
  model = "";
  rawStopReason = "";
  stopReason: StopReason = "stop";
  errorMessage = "";
  /** The message's own `providerData`, which goes back in a request. */
  extra: Extra = {};
  ended = false;
  readonly provider: string;
  /** Whether it is a turn of a request, whose layout must be kept exactly. */
  readonly isInRequest: boolean;
  readonly #format: FormatInfo;
  readonly #options: FromStreamOptions;
  readonly #owner: BlockOwner;
  readonly #place: number;
  readonly #isStreamed: boolean;
  readonly #response: Extra = {};
  #timestamp = 0;
  #started = false;
  #deltas: StreamDelta[] = [];
  #firstText: TextBlock | undefined;

  /** `place` tells apart replies that have no id of their own, such as those of one request. */
  constructor(
    format: FormatInfo,
    options: FromStreamOptions,
    source: "request" | "response" | "stream",
    place = 0,
  ) {
    this.provider = options.provider ?? format.provider;
    this.isInRequest = source === "request";
    this.#format = format;
    this.#options = options;
    this.#owner = { format: format.name, emit: (delta) => this.#emit(delta) };
    this.#place = place;
    this.#isStreamed = source === "stream";
  }

  /** Takes the reply's id, model and time from the first events that have them. */
  identify(id: string, model: string, timestamp = 0): void {
    this.id ||= id;
    this.model ||= model;
    this.#timestamp ||= timestamp;
    if (id || model) this.begin();
  }

  /** Keeps what a response says around the message. */
  keep(rest: Extra): void {
    accumulate(this.#response, rest);
  }

  /** `notice` is what only the `_start` delta says, for a writer of the same format. */
  text(kind: "text" | "thinking", extra: Extra = {}, notice?: Extra): TextBlock {
    const start = (block: TextBlock): void => {
      const contentIndex = this.parts.addBlock(block);
      const type = block.kind === "text" ? "text_start" : "thinking_start";
      this.#emit({ type, contentIndex, ...this.#notice(block, notice) });
    };
    const mayHaveTags = kind === "text" && this.#options.thinkTags && !this.#firstText;
    const block = mayHaveTags
      ? new ThinkTagBlock(this.#owner, start)
      : new TextBlock(kind, this.#owner);
    block.extra = extra;
    if (mayHaveTags) this.#firstText = block;
    else start(block);
    return block;
  }

  call(id: string, name: string, extra: Extra = {}): CallBlock {
    const block = new CallBlock("toolcall", this.#owner);
    const contentIndex = this.parts.addBlock(block);
    const timestamp = this.#options.timestamp ?? this.#timestamp;
    block.id = id || makeUpId([this.id, timestamp, this.#place, contentIndex, name]);
    block.name = this.toolName(name);
    block.extra = extra;
    this.calls.push(block);
    const { id: callId, name: toolName } = block;
    this.#emit({
      type: "toolcall_start",
      contentIndex,
      id: callId,
      toolName,
      ...this.#notice(block),
    });
    return block;
  }

  /** Ends a call whose arguments came as an object. */
  endCall(block: CallBlock, value: JsonObject): void {
    block.arguments = value;
    block.end(this.#isStreamed && !isEmpty(value) ? stringifyExact(value) : "");
  }

  /** The name that the caller gave the tool that was sent as `sent`. */
  toolName(sent: string): string {
    const original = getOwn(this.#options.toolNames ?? {}, sent);
    return typeof original === "string" ? original : sent;
  }

  /** Adds a complete extra part, in the slot that was reserved for it or else at the end. */
  add(part: ExtraPart, slot: Slot = this.parts.reserve()): void {
    const placed = this.parts.fill(slot, part);
    this.#options.onPart?.(placed);
  }

  /** Notes why the model stopped. More may follow, such as the usage. */
  stop(raw: string, reason: StopReason, explanation = ""): void {
    this.rawStopReason = raw;
    this.stopReason = reason;
    this.errorMessage = reason === "error" ? explanation || `The provider stopped with ${raw}` : "";
  }

  /** Ends the reply for the reason that was noted. Its content decides whether that is `toolUse`. */
  finish(): void {
    if (this.ended) return;
    const failed = this.stopReason === "error" || this.stopReason === "aborted";
    this.#firstText?.end();
    const blocks = this.parts.blocks();
    for (const block of blocks) {
      // A call that was cut off stays open, which keeps its arguments as far as they came.
      if (block.open && !(failed && block instanceof CallBlock && !block.isWhole)) block.end();
    }
    if (this.stopReason === "stop" && blocks.some((block) => block instanceof CallBlock)) {
      this.stopReason = "toolUse";
    }
    if (this.#isStreamed) {
      const { stopReason: reason, errorMessage, usage } = this;
      const last: Omit<DoneDelta, "type" | "reason"> = {
        usage,
        meta: this.#finalMeta(),
        ...this.parts.revisions(),
      };
      if (failed)
        this.#emit({ type: "error", reason, ...(errorMessage && { errorMessage }), ...last });
      else this.#emit({ type: "done", reason, ...last });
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
    const deltas = this.#deltas;
    this.#deltas = [];
    return deltas;
  }

  message(): AssistantMessage {
    this.finish();
    const { usage, stopReason, errorMessage } = this;
    const meta = this.#finalMeta();
    const content = this.parts.blocks().map((block) => block.value());
    const failure = errorMessage && { errorMessage };
    // The keys that `meta` restates are named here for their order.
    const { api, provider, model } = meta;
    const head = { role: "assistant", content, api, provider, model, usage, stopReason } as const;
    return Object.assign(head, meta, failure);
  }

  #notice(block: Block, notice?: Extra): JsonObject {
    if (!this.#isStreamed) return {};
    const extra = merge(block.extra, notice);
    block.mustBeRestated = !isEmpty(extra);
    const extraParts = this.parts.takeUnannounced();
    return addExtra(extraParts.length > 0 ? { extraParts } : {}, this.#format.name, extra);
  }

  #emit(delta: StreamDelta): void {
    if (!this.#isStreamed) return;
    this.begin();
    this.#deltas.push(delta);
  }

  /** Writes the `start` delta, unless that is done. */
  begin(): void {
    if (this.#started || !this.#isStreamed) return;
    this.#started = true;
    this.#deltas.push({ type: "start", meta: this.#meta() });
  }

  #meta(): MessageMeta & Pick<AssistantMessage, "api" | "provider" | "model" | "timestamp"> {
    const { model, timestamp } = this.#options;
    return {
      api: this.#format.apis[0],
      provider: this.provider,
      model: model ?? this.model,
      timestamp: timestamp ?? this.#timestamp,
      ...(this.id && { responseId: this.id }),
      ...(model !== undefined && this.model && { responseModel: this.model }),
      ...(this.rawStopReason && { rawStopReason: this.rawStopReason }),
    };
  }

  #finalMeta(): MessageMeta & Pick<AssistantMessage, "api" | "provider" | "model" | "timestamp"> {
    const extraParts = this.parts.extraParts();
    const meta = this.#meta();
    if (extraParts.length > 0 || this.parts.wereAnnounced) meta.extraParts = extraParts;
    const response = !isEmpty(this.#response) && { "~response": this.#response };
    return addExtra(meta, this.#format.name, response ? merge(this.extra, response) : this.extra);
  }
}
