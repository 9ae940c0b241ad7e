import type {
  AssistantMessage,
  CitationInput,
  MessageMetaInput,
  StopReason,
  StreamDelta,
  StreamDeltaInput,
  ToolCall,
  UsageInput,
  WholePartInput,
  WholePartSnake,
} from "@turnwire/types/chat";
import { stringifyExact } from "@turnwire/validators/internal";
import { tryParseArguments } from "../messages/arguments.js";
import { MessageBuilder } from "./message-builder.js";

/** How a reply ends. Any other key is set on the message. */
export type ReplyEnding = MessageMetaInput & { reason?: StopReason; usage?: UsageInput };

interface OpenCall {
  contentIndex: number;
  text: string;
}

/**
 * Writes one reply as deltas. Each method returns those to send, with the stream started and its
 * blocks numbered and closed. Throws `StreamError` for a malformed value, or after the reply's end.
 */
export class ReplyWriter {
  readonly #builder = new MessageBuilder();
  readonly #meta: MessageMetaInput | undefined;
  /** By id. Calls may interleave, so one stays open until its arguments are whole. */
  readonly #openCalls = new Map<string, OpenCall>();
  readonly #callIds = new Set<string>();
  #openText: { kind: "text" | "thinking"; contentIndex: number } | undefined;
  #isStarted = false;
  readonly #deltas: StreamDelta[] = [];

  /** `meta` is what is known of the message at the outset, such as its `model`. */
  constructor(meta?: MessageMetaInput) {
    this.#meta = meta;
  }

  /** The message so far, as a client assembles it. */
  get message(): AssistantMessage {
    return this.#builder.message;
  }

  /** Adds a piece of text. A signature or citations end the block. */
  text(
    piece: string | null | undefined,
    {
      signature,
      citations,
    }: { signature?: string | undefined; citations?: CitationInput[] | undefined } = {},
  ): StreamDelta[] {
    return this.#write("text", piece, { contentSignature: signature, citations });
  }

  /** Adds a piece of reasoning. A signature ends the block. */
  thinking(
    piece: string | null | undefined,
    {
      signature,
      redacted,
    }: { signature?: string | undefined; redacted?: boolean | undefined } = {},
  ): StreamDelta[] {
    return this.#write("thinking", piece, { contentSignature: signature, redacted });
  }

  /** Adds a whole call, given an object, or a piece of the JSON text of the call with this id. */
  toolCall(
    id: string,
    name: string,
    args: string | ToolCall["arguments"] = "",
    { signature }: { signature?: string | undefined } = {},
  ): StreamDelta[] {
    const piece = typeof args === "string" ? args : stringifyExact(args);
    const hasEnded = this.#callIds.has(id) && !this.#openCalls.has(id);
    if (hasEnded && !piece.trim() && signature === undefined) return [];
    const call = this.#openCalls.get(id) ?? this.#startCall(id, name);
    call.text += piece;
    if (piece)
      this.#emit({ type: "toolcall_delta", contentIndex: call.contentIndex, delta: piece });
    if (typeof args !== "string" || signature !== undefined) this.#endCall(id, call, signature);
    return this.#take();
  }

  /** Adds a file, or a server-side tool's call or result. */
  part(part: WholePartInput | WholePartSnake): StreamDelta[] {
    this.#emit({ type: "part", contentIndex: this.#nextIndex(), part: part as WholePartInput });
    return this.#take();
  }

  /** Ends the reply. The `reason` is `toolUse` if it has a call, and otherwise `stop`. */
  done(ending: ReplyEnding = {}): StreamDelta[] {
    this.#endText();
    for (const [id, call] of this.#openCalls) this.#endCall(id, call);
    this.#emit({
      type: "done",
      ...this.#lastKeys(this.#callIds.size > 0 ? "toolUse" : "stop", ending),
    });
    return this.#take();
  }

  /** Ends the reply as failed. The client is shown `errorMessage`. */
  error(errorMessage: string, ending: ReplyEnding = {}): StreamDelta[] {
    this.#nextIndex();
    this.#emit({ type: "error", errorMessage, ...this.#lastKeys("error", ending) });
    return this.#take();
  }

  #write(kind: "text" | "thinking", piece: string | null | undefined, keys: object): StreamDelta[] {
    const isLast = Object.values(keys).some((value) => value !== undefined);
    if (!piece && !isLast) return [];
    if (this.#openText?.kind !== kind) {
      const contentIndex = this.#nextIndex();
      this.#emit({ type: `${kind}_start`, contentIndex });
      this.#openText = { kind, contentIndex };
    }
    const { contentIndex } = this.#openText;
    if (piece) this.#emit({ type: `${kind}_delta`, contentIndex, delta: piece });
    if (isLast) this.#endText(keys);
    return this.#take();
  }

  /** Ends the blocks that are complete, and returns the index for a new one. */
  #nextIndex(): number {
    this.#endText();
    for (const [id, call] of this.#openCalls) {
      if (call.text.trim() && tryParseArguments(call.text)) this.#endCall(id, call);
    }
    return this.message.content.length;
  }

  #endText(keys: object = {}): void {
    if (!this.#openText) return;
    const { kind, contentIndex } = this.#openText;
    this.#openText = undefined;
    this.#emit({ type: `${kind}_end`, contentIndex, ...keys });
  }

  #startCall(id: string, toolName: string): OpenCall {
    const call = { contentIndex: this.#nextIndex(), text: "" };
    this.#emit({ type: "toolcall_start", contentIndex: call.contentIndex, id, toolName });
    this.#openCalls.set(id, call);
    this.#callIds.add(id);
    return call;
  }

  #endCall(id: string, { contentIndex }: OpenCall, contentSignature?: string): void {
    this.#openCalls.delete(id);
    this.#emit({ type: "toolcall_end", contentIndex, contentSignature });
  }

  #lastKeys(
    usual: StopReason,
    {
      stopReason = usual,
      reason = stopReason,
      usage = this.#meta?.usage ?? {},
      ...meta
    }: ReplyEnding,
  ): { reason: StopReason; usage: UsageInput; meta?: MessageMetaInput } {
    return { reason, usage, ...(Object.keys(meta).length > 0 && { meta }) };
  }

  #emit(delta: StreamDeltaInput): void {
    if (!this.#isStarted)
      this.#deltas.push(this.#builder.push({ type: "start", meta: this.#meta }));
    this.#isStarted = true;
    this.#deltas.push(this.#builder.push(delta));
  }

  #take(): StreamDelta[] {
    return this.#deltas.splice(0);
  }
}
