import { addProviderData } from "@turnwire/core/internal";
import type {
  AssistantMessage,
  DoneDelta,
  MessageMeta,
  ReplyError,
  StopReason,
  StreamDelta,
  Usage,
  WholePart,
} from "@turnwire/types/chat";
import { describeValue, getOwn, stringifyExact } from "@turnwire/validators/internal";
import { makeUpId } from "../call-ids.js";
import { isPause } from "../endings.js";
import type { FormatInfo } from "../format.js";
import { isEmpty, type JsonObject, merge } from "../json.js";
import type { FromStreamOptions } from "../options.js";
import type { FormatData, HasProviderData } from "../provider-data.js";
import { accumulate } from "./accumulate.js";
import { type Builder, type BuilderOwner, CallBuilder, TextBuilder } from "./builders.js";
import { classifyStopReason, errorDigest } from "./error-kind.js";
import type { Field } from "./field.js";
import { type Entry, PartEntry, PartList } from "./part-list.js";
import type { ReportedError } from "./provider-error.js";
import { Sources } from "./sources.js";
import { ThinkTagBuilder } from "./think-tags.js";
import { toUsage } from "./usage.js";

/**
 * Builds one reply, and for a stream its well-ordered deltas. Responses, streams and the replies
 * inside a request all go through it, so the three cannot disagree.
 */
export class Reply {
  readonly parts = new PartList();
  /** Every call that was started, even one that was taken back since. */
  readonly calls: CallBuilder[] = [];
  readonly sources = new Sources();
  /** As the provider names them. */
  id = "";
  model = "";
  rawStopReason = "";
  stopReason: StopReason = "stop";
  errorMessage = "";
  error: ReplyError | undefined;

  /** The message's own `providerData`, which goes back in a request. */
  formatData: FormatData = {};
  ended = false;
  readonly provider: string;
  /** Whether it is a turn of a request, whose layout must be kept exactly. */
  readonly isInRequest: boolean;
  readonly #format: FormatInfo;
  readonly #options: FromStreamOptions;
  readonly #owner: BuilderOwner;
  readonly #place: number;
  readonly #isStreamed: boolean;
  readonly #response: FormatData = {};
  readonly #form: "request" | "response" | "stream";
  #usage = toUsage({});
  /** Where the provider gave a stop reason that is not known. */
  #unknownStop: Field | undefined;
  /** A call without arguments. Only what follows shows that it has none, and was not cut off. */
  #emptyCall: CallBuilder | undefined;
  #timestamp = 0;
  #started = false;
  #deltas: StreamDelta[] = [];
  #firstText: TextBuilder | undefined;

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
    this.#owner = {
      format: format.name,
      isStreamed: source === "stream",
      emit: (delta) => this.#emit(delta),
    };
    this.#place = place;
    this.#form = source;
    this.#isStreamed = source === "stream";
  }

  get usage(): Usage {
    return this.#usage;
  }

  set usage(usage: Usage) {
    this.#usage = usage;
    this.sources.note("usage");
  }

  /** Takes the reply's id, model and time from the first events that have them. */
  identify(id: string, model: string, timestamp = 0): void {
    this.id ||= id;
    this.model ||= model;
    this.#timestamp ||= timestamp;
    if (id || model) this.begin();
  }

  /** Keeps what a response says around the message. */
  keep(rest: FormatData): void {
    for (const key in rest) this.sources.note(key);
    accumulate(this.#response, rest);
  }

  /** `startHints` are for the `_start` delta alone, so that a writer of the same format can open the block. */
  text(
    kind: "text" | "thinking",
    formatData: FormatData = {},
    startHints?: FormatData,
  ): TextBuilder {
    const start = (block: TextBuilder): void => {
      const contentIndex = this.#add(block);
      const type = block.kind === "text" ? "text_start" : "thinking_start";
      this.#emit({ type, contentIndex, ...this.#startKeys(block, startHints) });
    };
    const mayHaveTags = kind === "text" && this.#options.thinkTags && !this.#firstText;
    const block = mayHaveTags
      ? new ThinkTagBuilder(this.#owner, start)
      : new TextBuilder(kind, this.#owner);
    block.formatData = formatData;
    if (mayHaveTags) this.#firstText = block;
    else start(block);
    return block;
  }

  call(id: string, name: string, formatData: FormatData = {}, namespace = ""): CallBuilder {
    const block = new CallBuilder("toolcall", this.#owner);
    const contentIndex = this.#add(block);
    const timestamp = this.#options.timestamp ?? this.#timestamp;
    block.id = id || makeUpId([this.id, timestamp, this.#place, contentIndex, name]);
    block.name = this.toolName(name);
    block.namespace = namespace;
    block.formatData = formatData;
    this.calls.push(block);
    const { id: callId, name: toolName } = block;
    this.#emit({
      type: "toolcall_start",
      contentIndex,
      id: callId,
      toolName,
      ...(namespace && { namespace }),
      ...this.#startKeys(block),
    });
    return block;
  }

  /** Ends a call whose arguments came as an object. */
  endCall(block: CallBuilder, value: JsonObject): void {
    block.arguments = value;
    block.end(this.#isStreamed && !isEmpty(value) ? stringifyExact(value) : "");
  }

  /** Ends a streamed call that got no arguments, once it is known that the reply goes on. */
  endEmptyCall(block: CallBuilder): void {
    this.#emptyCall?.end();
    this.#emptyCall = block;
  }

  /** For formats that give a cut-off call's arguments as an object: only the stop reason tells. */
  distrustLastCall(): void {
    const { last } = this.parts;
    if (last?.kind === "toolcall" && this.stopReason === "length") last.isCutOff = true;
  }

  /** The name that the caller gave the tool that was sent as `sent`. */
  toolName(sent: string): string {
    const original = getOwn(this.#options.toolNames ?? {}, sent);
    return typeof original === "string" ? original : sent;
  }

  /** Adds a file or a provider's own part. */
  add(part: WholePart): PartEntry {
    const entry = new PartEntry(part);
    this.#emit({ type: "part", contentIndex: this.#add(entry), part });
    this.#options.onPart?.(part);
    return entry;
  }

  /** Notes why the model stopped. More may follow, such as the usage. */
  stop(raw: string, reason: StopReason, explanation = ""): void {
    this.rawStopReason = raw;
    this.stopReason = reason;
    this.errorMessage = reason === "error" ? explanation || `The provider stopped with ${raw}` : "";
    this.#unknownStop = undefined;
    this.sources.note("rawStopReason");
  }

  /** As `stop`, for a word at `source` that may be unknown: `reason` is then undefined. */
  stopAt(source: Field, raw: string, reason: StopReason | undefined, explanation = ""): void {
    this.stop(raw, reason ?? "stop", explanation);
    if (!reason) this.#unknownStop = source;
  }

  /** Notes an error that the provider reported. */
  noteError({ message, error, body }: ReportedError): void {
    this.stopReason = "error";
    this.errorMessage = message;
    this.error = error;
    if (body)
      this.formatData["~error"] = {
        form: this.#form,
        body,
        digest: errorDigest(message, error.kind),
      };
    this.sources.note("error");
  }

  /** Ends the reply for the reason that was noted. Its content decides whether that is `toolUse`. */
  finish(): void {
    if (this.ended) return;
    this.#firstText?.end();
    this.#checkStop();
    const failed = this.stopReason === "error" || this.stopReason === "aborted";
    if (this.stopReason === "error") this.error ??= classifyStopReason(this.rawStopReason);
    const blocks = this.parts.blocks();
    for (const block of blocks) {
      if (
        block.kind === "toolcall" &&
        block.open &&
        !block.text.trim() &&
        this.stopReason !== "stop"
      )
        block.isCutOff = true;
      // A call that was cut off stays open, which keeps its arguments as far as they came.
      if (block.open && !(failed && block instanceof CallBuilder && !block.isWhole)) block.end();
    }
    if (this.stopReason === "stop" && blocks.some((block) => block instanceof CallBuilder)) {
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

  failWith(error: ReportedError): void {
    if (this.ended) return;
    this.noteError(error);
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
    const content = this.parts.entries().map((entry) => entry.value());
    const failure = errorMessage && { errorMessage };
    // These keys of `meta` are named here for their order.
    const { api, provider, model } = meta;
    const head = { role: "assistant", content, api, provider, model, usage, stopReason } as const;
    return Object.assign(head, meta, failure);
  }

  #add(entry: Entry): number {
    this.#emptyCall?.end();
    entry.source = this.sources.part;
    return this.parts.add(entry);
  }

  #checkStop(): void {
    const source = this.#unknownStop;
    if (!source || this.stopReason !== "stop") return;
    const raw = this.rawStopReason;
    source.lose("warning", `the stop reason ${describeValue(raw)} is not known`);
    if (this.parts.entries().length === 0) this.stop(raw, "error");
  }

  #startKeys(block: Builder, hints?: FormatData): HasProviderData {
    if (!this.#isStreamed) return {};
    const keys = addProviderData<HasProviderData>(
      {},
      this.#format.name,
      merge(block.formatData, hints),
    );
    block.startData = keys.providerData;
    return keys;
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
    const meta = this.#meta();
    if (this.error && this.stopReason === "error") meta.error = this.error;
    if (this.stopReason === "stop" && isPause(this.rawStopReason)) meta.endTurn = false;
    const response = !isEmpty(this.#response) && { "~response": this.#response };
    return addProviderData(
      meta,
      this.#format.name,
      response ? merge(this.formatData, response) : this.formatData,
    );
  }
}
