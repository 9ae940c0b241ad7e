import type {
  AssistantContentItem,
  AssistantMessage,
  MessageMeta,
  StreamDelta,
  TextContent,
  ThinkingContent,
  ToolCall,
} from "@turnwire/types/chat";
import type { Issue, ParseResult } from "@turnwire/validators";
import { AssistantMessageSchema, StreamDeltaSchema } from "@turnwire/validators/chat";
import { findTooDeep, MAX_DEPTH, setOwn } from "@turnwire/validators/internal";
import { parseArguments } from "../messages/arguments.js";
import { MAX_ARGUMENT_DEPTH } from "./limits.js";
import { type LastDelta, OrderCheck } from "./order.js";
import { applyRevision } from "./revisions.js";
import { StreamError, type StreamFault } from "./stream-error.js";
import { StreamedArguments } from "./streamed-arguments.js";
import { causeOf, withCause } from "./thrown.js";

type BlockStart = Extract<StreamDelta, { type: `${string}_start` }>;
type BlockEnd = Extract<StreamDelta, { type: `${string}_end` }>;

/** Checks the deltas of one stream and builds its message. Every stream function uses it. */
export class MessageBuilder {
  readonly message: AssistantMessage = AssistantMessageSchema.parse({ stopReason: "pending" });
  readonly #order = new OrderCheck();
  readonly #openCalls = new Map<number, StreamedArguments>();
  readonly #liveArguments: boolean;
  #position = 0;
  #failure: StreamError | undefined;

  /** Without `liveArguments`, a call's arguments are parsed only when the call or the stream ends. */
  constructor({ liveArguments = true }: { liveArguments?: boolean } = {}) {
    this.#liveArguments = liveArguments;
  }

  /** Checks and applies a delta in either spelling, and returns it in canonical form. */
  push(input: unknown): StreamDelta {
    if (this.#failure) throw this.#failure;
    const delta = this.accept(StreamDeltaSchema.safeParse(input));
    const fault = checkMeta(delta) ?? this.#order.next(delta);
    if (fault) this.#fail(fault);
    this.apply(delta);
    if (delta.type === "error") withCause(this.message, causeOf(input as object));
    this.#position++;
    return delta;
  }

  finish(): AssistantMessage {
    if (this.#failure) throw this.#failure;
    const fault = this.#order.end();
    return fault ? this.#fail(fault) : this.message;
  }

  /** The parsed event. If it did not parse, the stream fails at the current position. */
  accept<T extends { type: string }>(result: ParseResult<T>): T {
    if (!result.success) this.#fail(faultOf(result.issues));
    // `_delta` events are nearly all of a stream, and only their string is used.
    if (!result.data.type.endsWith("_delta") && findTooDeep(result.data)) {
      const detail = `nested deeper than the limit of ${MAX_DEPTH} levels`;
      this.#fail({ code: "limit_exceeded", detail });
    }
    return result.data;
  }

  /** A block as its deltas built it. Undefined for a call whose text other readers may read otherwise. */
  portableBlock(index: number): AssistantContentItem | undefined {
    const open = this.#openCalls.get(index);
    if (!open) return this.message.content[index];
    return open.isPortable() ? this.#wholeCall(index) : undefined;
  }

  /** A copy of a block that later deltas leave alone. */
  snapshot(index: number): AssistantContentItem {
    const open = this.#openCalls.get(index);
    if (!open) return { ...this.#block(index) };
    return { ...this.#block<ToolCall>(index), arguments: open.snapshot() };
  }

  /** Applies a delta that is known to be valid and in order. */
  apply(delta: StreamDelta): void {
    const { content } = this.message;
    switch (delta.type) {
      case "start":
        assignDefined(this.message, delta.meta);
        break;
      case "text_start":
        this.#startBlock(delta, { type: "text", text: "" });
        break;
      case "text_delta":
        this.#block<TextContent>(delta.contentIndex).text += delta.delta;
        break;
      case "text_end":
        this.#endBlock<TextContent>(delta, {
          text: delta.content,
          textSignature: delta.contentSignature,
          citations: delta.citations,
        });
        break;
      case "thinking_start":
        this.#startBlock(delta, { type: "thinking", thinking: "" });
        break;
      case "thinking_delta":
        this.#block<ThinkingContent>(delta.contentIndex).thinking += delta.delta;
        break;
      case "thinking_end":
        this.#endBlock<ThinkingContent>(delta, {
          thinking: delta.content,
          thinkingSignature: delta.contentSignature,
          redacted: delta.redacted,
        });
        break;
      case "toolcall_start":
        this.#startBlock(delta, {
          type: "toolCall",
          id: delta.id,
          name: delta.toolName,
          arguments: {},
          ...(delta.namespace !== undefined && { namespace: delta.namespace }),
        });
        this.#openCalls.set(delta.contentIndex, new StreamedArguments());
        break;
      case "toolcall_delta":
        this.#openCalls.get(delta.contentIndex)?.append(delta.delta);
        if (this.#liveArguments) this.#parseOpenCall(delta.contentIndex);
        break;
      case "toolcall_end":
        content[delta.contentIndex] = delta.toolCall
          ? { ...delta.toolCall }
          : this.#endedCall(delta.contentIndex);
        this.#openCalls.delete(delta.contentIndex);
        this.#endBlock<ToolCall>(delta, { thoughtSignature: delta.contentSignature });
        break;
      case "part":
        content.push(delta.part);
        break;
      case "done":
      case "error":
        this.#close(delta);
        break;
      default:
        delta satisfies never;
    }
  }

  #startBlock({ providerData }: BlockStart, block: AssistantContentItem): void {
    this.message.content.push(providerData ? { ...block, providerData } : block);
  }

  #endBlock<Block extends AssistantContentItem>(delta: BlockEnd, keys: Partial<Block>): void {
    const { contentIndex, cacheControl, providerData } = delta;
    const block = this.#block<Block>(contentIndex);
    assignDefined(block, keys);
    assignDefined<AssistantContentItem>(block, { cacheControl, providerData });
    if (providerData && Object.keys(providerData).length === 0) delete block.providerData;
  }

  #parseOpenCall(index: number): void {
    const open = this.#openCalls.get(index) as StreamedArguments;
    open.parse();
    const call = this.#block<ToolCall>(index);
    call.arguments = open.value;
    // Set as the text arrives, so that a stream that is cut keeps the exact digits too.
    if (open.hasRoundedNumber()) call.argumentsText = open.text;
    if (open.tooDeep) {
      const detail = `the arguments of block ${index} nest past the limit of ${MAX_ARGUMENT_DEPTH} levels`;
      this.#fail({ code: "limit_exceeded", detail });
    }
  }

  /** An open call, if the text so far is a complete set of arguments. */
  #wholeCall(index: number): ToolCall | undefined {
    const call = this.#endedCall(index);
    return call.argumentsError === undefined ? call : undefined;
  }

  /** A finished call never keeps half its arguments, since a tool could be run with them. */
  #endedCall(index: number): ToolCall {
    const { argumentsText, ...call } = this.#block<ToolCall>(index);
    return { ...call, ...parseArguments(this.#openCalls.get(index)?.text ?? "") };
  }

  #close(delta: LastDelta): void {
    const { content } = this.message;
    for (const index of this.#openCalls.keys()) {
      const call = delta.type === "done" ? this.#endedCall(index) : this.#wholeCall(index);
      if (call) content[index] = call;
      else this.#parseOpenCall(index);
    }
    this.#openCalls.clear();
    for (const revision of delta.revisions ?? []) {
      content[revision.contentIndex] = applyRevision(content[revision.contentIndex], revision);
    }
    content.length = delta.contentLength ?? content.length;
    assignDefined(this.message, {
      usage: delta.usage,
      stopReason: delta.reason,
      errorMessage: delta.type === "error" ? delta.errorMessage : undefined,
      providerThinkingLevel: delta.providerThinkingLevel,
      ...delta.meta,
    });
  }

  /** The order check has made sure that the block is there, and of this kind. */
  #block<Block extends AssistantContentItem>(index: number): Block {
    return this.message.content[index] as Block;
  }

  #fail({ code, detail }: StreamFault): never {
    this.#failure = new StreamError(code, detail, this.#position, this.message);
    throw this.#failure;
  }
}

function faultOf(issues: Issue[]): StreamFault {
  const isIndex = issues.some(
    ({ code, path: [key] }) =>
      code !== "missing_key" && (key === "contentIndex" || key === "content_index"),
  );
  const detail = issues.map((issue) => issue.message).join("; ");
  return { code: isIndex ? "bad_index" : "invalid_event", detail };
}

/** `meta` may not set `role` or `content`. Its schema keeps unknown keys, so cannot say that. */
function checkMeta(delta: StreamDelta): StreamFault | undefined {
  if (delta.type !== "start" && delta.type !== "done" && delta.type !== "error") return undefined;
  const meta: MessageMeta = delta.meta ?? {};
  const key = ["role", "content"].find((each) => Object.hasOwn(meta, each));
  return key
    ? { code: "invalid_event", detail: `meta.${key}: meta cannot set this key` }
    : undefined;
}

function assignDefined<T extends object>(target: T, changes: Partial<T> = {}): void {
  for (const key of Object.keys(changes) as (keyof T & string)[]) {
    if (changes[key] !== undefined) setOwn(target, key, changes[key]);
  }
}
