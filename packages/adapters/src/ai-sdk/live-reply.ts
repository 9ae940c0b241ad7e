import { MessageBuilder, unreachable } from "@turnwire/core/internal";
import type { AssistantMessage, StreamDelta, WholePart } from "@turnwire/types/chat";
import { sameJson } from "@turnwire/validators/internal";
import { callChunks, isToolPart, partChunks, textEndChunks } from "./chunks.js";
import type { UIMessageChunk, UIMessagePart } from "./types.js";
import { writePart } from "./write-part.js";

type BlockStart = Extract<StreamDelta, { type: `${string}_start` }>;

/** What the client has of one part. */
type SentPart =
  | { state: "text"; type: "text" | "reasoning"; id: string; text: string }
  | { state: "call"; toolCallId: string }
  | { state: "complete"; part: UIMessagePart };

/**
 * Sends a reply's deltas as they come, and at its end whatever makes the client's parts final.
 * The last delta may still revise a block, so a text ends only when the next block starts, and a
 * call, which the client may then run, only with the reply.
 */
export class LiveReply {
  readonly #builder = new MessageBuilder();
  readonly #nextId: () => string;
  readonly #sent: SentPart[] = [];
  /** Each block's index in `#sent`, by its index in the reply's content. */
  readonly #positions = new Map<number, number>();
  readonly #callIds = new Set<string>();
  #endedTexts: number[] = [];

  constructor(nextId: () => string) {
    this.#nextId = nextId;
  }

  /** The reply so far. */
  get message(): AssistantMessage {
    return this.#builder.message;
  }

  /** Throws `StreamError` unless the last delta has come. */
  checkComplete(): void {
    this.#builder.finish();
  }

  push(input: StreamDelta): UIMessageChunk[] {
    const delta = this.#builder.push(input);
    switch (delta.type) {
      case "text_start":
      case "thinking_start":
      case "toolcall_start":
        return [...this.#endTexts(), ...this.#startBlock(delta)];
      case "part":
        return [...this.#endTexts(), ...this.#sendPart(delta.part)];
      case "text_delta":
      case "thinking_delta":
      case "toolcall_delta":
        return this.#extendBlock(delta.contentIndex, delta.delta);
      case "text_end":
      case "thinking_end":
        this.#endedTexts.push(delta.contentIndex);
        return [];
      case "start":
      case "toolcall_end":
      case "done":
      case "error":
        return [];
      default:
        return unreachable(delta);
    }
  }

  /** Chunks can only add to a part. If that will not do, the step is cleared and sent again. */
  finish(parts: UIMessagePart[]): UIMessageChunk[] {
    const endings = this.#sent.map((sent, index) => completePart(sent, parts[index]));
    const canComplete = endings.every((chunks) => chunks !== undefined);
    const unsent = canComplete ? parts.slice(endings.length) : parts;
    return [
      ...(canComplete ? endings.flat() : [{ type: "reset-step" } as const]),
      ...unsent.flatMap((part) => partChunks(part, this.#nextId())),
    ];
  }

  #startBlock(delta: BlockStart): UIMessageChunk[] {
    if (delta.type !== "toolcall_start") {
      const [type, id] = [
        delta.type === "text_start" ? "text" : "reasoning",
        this.#nextId(),
      ] as const;
      this.#track(delta, { state: "text", type, id, text: "" });
      return [{ type: `${type}-start`, id }];
    }
    const { id: toolCallId, toolName } = delta;
    // Without a name and an id of its own, a call waits for the end of the reply.
    if (!toolCallId || !toolName || this.#callIds.has(toolCallId)) return [];
    this.#callIds.add(toolCallId);
    this.#track(delta, { state: "call", toolCallId });
    return [{ type: "tool-input-start", toolCallId, toolName }];
  }

  #track({ contentIndex }: BlockStart, part: SentPart): void {
    this.#positions.set(contentIndex, this.#sent.length);
    this.#sent.push(part);
  }

  #extendBlock(contentIndex: number, delta: string): UIMessageChunk[] {
    const sent = this.#sent[this.#positions.get(contentIndex) ?? -1];
    if (sent?.state === "call") {
      return [{ type: "tool-input-delta", toolCallId: sent.toolCallId, inputTextDelta: delta }];
    }
    if (sent?.state !== "text") return [];
    sent.text += delta;
    return [{ type: `${sent.type}-delta`, id: sent.id, delta }];
  }

  #endTexts(): UIMessageChunk[] {
    return this.#endedTexts.splice(0).flatMap((contentIndex) => {
      const position = this.#positions.get(contentIndex) ?? -1;
      const [sent, block] = [this.#sent[position], this.message.content[contentIndex]];
      if (!sent || !block || block.type === "toolCall") return [];
      const part = writePart(block, "stream");
      const chunks = completePart(sent, part);
      if (chunks) this.#sent[position] = { state: "complete", part };
      return chunks ?? [];
    });
  }

  #sendPart(whole: WholePart): UIMessageChunk[] {
    const part = writePart(whole, "stream");
    this.#sent.push({ state: "complete", part });
    return partChunks(part, this.#nextId());
  }
}

/** The chunks that turn what was sent into the final part, if there are any that can. */
function completePart(
  sent: SentPart,
  part: UIMessagePart | undefined,
): UIMessageChunk[] | undefined {
  if (!part) return undefined;
  switch (sent.state) {
    case "text":
      if (part.type !== sent.type || !part.text.startsWith(sent.text)) return undefined;
      return textEndChunks(part, sent.id, sent.text);
    case "call":
      return isToolPart(part) && part.toolCallId === sent.toolCallId
        ? callChunks(part, true)
        : undefined;
    case "complete":
      return sameJson(sent.part, part) ? [] : undefined;
    default:
      return unreachable(sent);
  }
}
