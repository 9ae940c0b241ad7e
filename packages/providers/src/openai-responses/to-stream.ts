import { hash } from "../shared/hash.js";
import { asList, type JsonObject, merge } from "../shared/json.js";
import type {
  Call,
  File,
  PreparedPart,
  PreparedProviderPart,
  Text,
  Thinking,
} from "../shared/prepared-parts.js";
import type { Emit, Encoder, WireBlock } from "../shared/respond/encoder.js";
import type { ReplyHead } from "../shared/respond/head.js";
import type { PreparedReply } from "../shared/respond/prepare-reply.js";
import { writeErrorEvent } from "./errors.js";
import { completePart } from "./required-keys.js";
import { reasoningItemOf, writeTextSignature } from "./signatures.js";
import { writeHead, writeOutcome, writeOutputItem } from "./to-response.js";
import { callTypeOf, groupItems, messageSignature, writeMessagePart } from "./write-items.js";

/** An output item on the wire. */
interface Item {
  index: number;
  /** As it was added, and later as it was finished. */
  json: JsonObject;
  /** One for each block in it, replaced as each ends. */
  parts: PreparedPart[];
  openBlocks: number;
  isDone: boolean;
}

export class EventWriter implements Encoder {
  readonly overlap = "all";
  readonly sendsAtEnd = ["signatures", "citations", "parts"] as const;
  readonly #emit: Emit;
  readonly #items: Item[] = [];
  readonly #itemOf = new Map<WireBlock, Item>();
  #head: ReplyHead | undefined;
  #replyHash = "";
  #sequence = 0;

  constructor(emit: Emit) {
    this.#emit = emit;
  }

  start(head: ReplyHead): void {
    this.#head = head;
    this.#replyHash = hash(head.id);
    this.#send("response.created", { response: writeHead(head) });
    this.#send("response.in_progress", { response: writeHead(head) });
  }

  /** Encrypted reasoning is valid only under its own id, so without that it waits for its signature. */
  canOpenThinking({ formatData }: Thinking): boolean {
    return !this.#head?.isOwn || formatData["~id"] !== undefined;
  }

  holdsCall(call: Call): boolean {
    return callTypeOf(merge(call, { arguments: { input: "" } })) !== "function_call";
  }

  open(block: WireBlock): void {
    const part = withEarlyId(block.head);
    const last = this.#items.at(-1);
    const joins =
      part.type === "text" &&
      last?.isDone === false &&
      last.parts[0] &&
      messageSignature(last.parts[0]) === messageSignature(part);
    const item = joins ? last : this.#add(part);
    block.index = item.parts.push(part) - 1;
    item.openBlocks++;
    this.#itemOf.set(block, item);
    if (part.type === "text") {
      this.#sendFor(item, "response.content_part.added", {
        content_index: block.index,
        part: completePart(writeMessagePart(merge(part, { text: "", citations: [] }))),
      });
    }
  }

  add(block: WireBlock, delta: string): void {
    const item = this.#itemOf.get(block) as Item;
    const { head, index } = block;
    if (head.type === "text") {
      const type = head.formatData["~refusal"]
        ? "response.refusal.delta"
        : "response.output_text.delta";
      const { id: item_id } = item.json;
      this.#emit({
        type,
        sequence_number: this.#sequence++,
        item_id,
        output_index: item.index,
        content_index: index,
        delta,
        logprobs: [],
      });
    } else if (head.type === "thinking") {
      if (block.text === delta)
        this.#sendFor(item, "response.reasoning_summary_part.added", {
          summary_index: 0,
          part: summary(""),
        });
      this.#sendFor(item, "response.reasoning_summary_text.delta", { summary_index: 0, delta });
    } else if (item.json.type === "function_call")
      this.#sendFor(item, "response.function_call_arguments.delta", { delta });
  }

  close(block: WireBlock, whole: Text | Thinking | Call): void {
    const item = this.#itemOf.get(block) as Item;
    const { text, index: content_index } = block;
    item.parts[content_index] = withEarlyId(whole);
    item.openBlocks--;
    if (whole.type === "text") {
      const part = completePart(writeMessagePart(whole));
      for (const [annotation_index, annotation] of asList(part.annotations).entries()) {
        this.#sendFor(item, "response.output_text.annotation.added", {
          content_index,
          annotation_index,
          annotation,
        });
      }
      if (part.type === "refusal")
        this.#sendFor(item, "response.refusal.done", { content_index, refusal: text });
      else this.#sendFor(item, "response.output_text.done", { content_index, text, logprobs: [] });
      this.#sendFor(item, "response.content_part.done", { content_index, part });
      // The last message stays open, since the next block may be more of it.
      if (item === this.#items.at(-1)) return;
    } else if (whole.type === "thinking" && text) {
      this.#sendFor(item, "response.reasoning_summary_text.done", { summary_index: 0, text });
      this.#sendFor(item, "response.reasoning_summary_part.done", {
        summary_index: 0,
        part: summary(text),
      });
    } else if (whole.type === "toolCall") this.#closeCall(item, whole, text);
    this.#finish(
      item,
      whole.type === "toolCall" && item.json.type === "function_call" ? { arguments: text } : {},
    );
  }

  abandon(block: WireBlock): void {
    const item = this.#itemOf.get(block) as Item;
    item.openBlocks--;
    this.#finish(item, merge(item.json, { status: "incomplete", arguments: block.text }));
  }

  part(part: File | PreparedProviderPart): void {
    const item = this.#add(part);
    item.parts.push(part);
    this.#finish(item);
  }

  end(reply: PreparedReply): void {
    if (!this.#head) this.start(reply);
    const final = this.#finalItems(reply);
    const last = this.#items.at(-1);
    this.#finish(last, final?.at(-1)?.id === last?.json.id ? final?.at(-1) : {});
    const response = writeOutcome(reply, final ?? this.#items.map(({ json }) => json));
    const { failure, stopReason } = reply;
    const isFailure = failure && response.status !== "incomplete";
    if (failure && !stopReason) this.#send("error", writeErrorEvent(failure));
    const type = isFailure
      ? "failed"
      : response.status === "incomplete"
        ? "incomplete"
        : "completed";
    this.#send(`response.${type}`, { response });
  }

  /** Its own reply's items, with what the deltas told only at the end. The SDK matches them by position. */
  #finalItems({ isOwn, parts }: PreparedReply): JsonObject[] | undefined {
    const groups = isOwn ? groupItems(parts) : [];
    if (
      groups.length !== this.#items.length ||
      this.#items.some(({ openBlocks }) => openBlocks > 0)
    )
      return undefined;
    return groups.map((group, index) => {
      const item = this.#write(group, index);
      const isMadeUp = String(item.id).endsWith(this.#replyHash + index);
      return isMadeUp ? { ...item, id: this.#items[index]?.json.id } : item;
    });
  }

  #closeCall(item: Item, call: Call, text: string): void {
    if (item.json.type === "function_call")
      this.#sendFor(item, "response.function_call_arguments.done", {
        name: call.name,
        arguments: text,
      });
    if (item.json.type !== "custom_tool_call") return;
    const { input } = call.arguments;
    this.#sendFor(item, "response.custom_tool_call_input.delta", { delta: input });
    this.#sendFor(item, "response.custom_tool_call_input.done", { input });
  }

  #add(part: PreparedPart): Item {
    this.#finish(this.#items.at(-1));
    const index = this.#items.length;
    const whole = this.#write([part], index);
    const json = merge(whole, EMPTY[String(whole.type)]?.());
    if (json.status !== undefined && part.type !== "provider") json.status = "in_progress";
    const item = { index, json, parts: [], openBlocks: 0, isDone: false };
    this.#items.push(item);
    this.#send("response.output_item.added", { output_index: index, item: json });
    return item;
  }

  #finish(item: Item | undefined, sent: JsonObject = {}): void {
    if (!item || item.isDone || item.openBlocks > 0) return;
    item.isDone = true;
    // The SDK refuses an item whose ids change. The last event has those that came too late.
    const { type, id, call_id } = item.json;
    item.json = merge(this.#write(item.parts, item.index), sent);
    if (id) item.json.id = id;
    if (hasDeltas(type)) item.json.call_id = call_id;
    this.#send("response.output_item.done", { output_index: item.index, item: item.json });
  }

  #write(parts: PreparedPart[], index: number): JsonObject {
    return writeOutputItem(parts, this.#replyHash, index);
  }

  #sendFor({ json, index }: Item, type: string, keys: JsonObject): void {
    const sequence_number = this.#sequence++;
    this.#emit({ type, sequence_number, item_id: json.id, output_index: index, ...keys });
  }

  #send(type: string, keys: JsonObject): void {
    this.#emit({ type, sequence_number: this.#sequence++, ...keys });
  }
}

/** What an item of each type has before its deltas. */
const EMPTY: Record<string, (() => JsonObject) | undefined> = {
  message: () => ({ content: [] }),
  reasoning: () => ({ summary: [] }),
  function_call: () => ({ arguments: "" }),
  custom_tool_call: () => ({ input: "" }),
};

function hasDeltas(callType: unknown): boolean {
  return callType === "function_call" || callType === "custom_tool_call";
}

function summary(text: string): JsonObject {
  return { type: "summary_text", text };
}

/** Until a block's signature comes, its start's hints stand in for it. */
function withEarlyId<Part extends Text | Thinking | Call>(part: Part): Part {
  const { "~id": id, "~phase": phase = "" } = part.formatData;
  if (typeof id !== "string") return part;
  if (part.type === "text")
    return merge(part, {
      textSignature: part.textSignature ?? writeTextSignature(id, String(phase)),
    });
  if (part.type !== "thinking" || part.thinkingSignature) return part;
  return merge(part, { thinkingSignature: JSON.stringify({ ...reasoningItemOf(part), id }) });
}
