import { type ParsedArguments, parseArguments } from "@turnwire/core/internal/messages/arguments";
import type {
  CacheControl,
  Citation,
  StreamDelta,
  TextContent,
  ThinkingContent,
  ToolCall,
} from "@turnwire/types/chat";
import type { FormatName } from "../format.js";
import { merge } from "../json.js";
import { addExtra, type Extra } from "../provider-data.js";

export type Block = TextBlock | CallBlock;

const DELTA_TYPES = {
  text: "text_delta",
  thinking: "thinking_delta",
  toolcall: "toolcall_delta",
} as const;

/** What a block needs of its reply. */
export interface BlockOwner {
  format: FormatName;
  emit(delta: StreamDelta): void;
}

/** A block of a reply while it arrives. It turns what it is given into deltas. */
abstract class OpenBlock<Kind extends "text" | "thinking" | "toolcall"> {
  readonly kind: Kind;
  /** All that was appended: for a call, the JSON text of its arguments. */
  text = "";
  signature = "";
  cacheControl: CacheControl | undefined;
  extra: Extra = {};
  open = true;
  contentIndex = -1;
  /** Whether the reply took it back. A stream's last delta then restates the blocks that follow it. */
  isRemoved = false;
  /** Whether the last delta must state it again, as when its `_start` delta had `providerData`. */
  mustBeRestated = false;
  protected readonly owner: BlockOwner;
  readonly #deltaType: `${"text" | "thinking" | "toolcall"}_delta`;

  constructor(kind: Kind, owner: BlockOwner) {
    this.kind = kind;
    this.owner = owner;
    this.#deltaType = DELTA_TYPES[kind];
  }

  append(delta: string): this {
    if (!delta || !this.open) return this;
    this.text += delta;
    this.owner.emit({ type: this.#deltaType, contentIndex: this.contentIndex, delta });
    return this;
  }

  /** Ends the block. `whole` is its text as the provider states it at last, where it does. */
  end(whole = ""): void {
    if (!this.open) return;
    if (whole.startsWith(this.text)) this.append(whole.slice(this.text.length));
    const revised = whole !== "" && whole !== this.text;
    if (revised) this.text = whole;
    this.open = false;
    this.owner.emit(this.lastDelta(revised));
  }

  protected annotate<T extends object>(value: T): T {
    const { cacheControl } = this;
    return addExtra(
      cacheControl ? merge(value, { cacheControl }) : value,
      this.owner.format,
      this.extra,
    );
  }

  protected abstract lastDelta(revised: boolean): StreamDelta;
}

/** Text or thinking. */
export class TextBlock extends OpenBlock<"text" | "thinking"> {
  redacted = false;
  citations: Citation[] = [];

  value(text = this.text): TextContent | ThinkingContent {
    const { signature, citations, redacted } = this;
    if (this.kind === "text") {
      const signed = signature && { textSignature: signature };
      return this.annotate({
        type: "text",
        text,
        ...signed,
        ...(citations.length > 0 && { citations }),
      });
    }
    const signed = signature && { thinkingSignature: signature };
    return this.annotate({
      type: "thinking",
      thinking: text,
      ...signed,
      ...(redacted && { redacted }),
    });
  }

  protected lastDelta(revised: boolean): StreamDelta {
    return {
      type: this.kind === "text" ? "text_end" : "thinking_end",
      contentIndex: this.contentIndex,
      ...(this.signature && { contentSignature: this.signature }),
      ...(revised && { content: this.text }),
      ...(this.redacted && { redacted: true }),
      ...(this.citations.length > 0 && { citations: [...this.citations] }),
    };
  }
}

export class CallBlock extends OpenBlock<"toolcall"> {
  id = "";
  name = "";
  namespace = "";
  /** The arguments, where the provider gave them as an object and not as text. */
  arguments: ToolCall["arguments"] | undefined;
  #ended: ToolCall | undefined;

  #parsed: [text: string, parsed: ParsedArguments] | undefined;

  /** Whether the text so far is a whole JSON object. */
  get isWhole(): boolean {
    return this.#parse().argumentsError === undefined;
  }

  #parse(): ParsedArguments {
    if (this.#parsed?.[0] !== this.text) this.#parsed = [this.text, parseArguments(this.text)];
    return this.#parsed[1];
  }

  value(): ToolCall {
    if (this.#ended) return this.#ended;
    return this.annotate({
      type: "toolCall",
      id: this.id,
      name: this.name,
      ...(this.arguments ? { arguments: this.arguments } : this.#parse()),
      ...(this.signature && { thoughtSignature: this.signature }),
      ...(this.namespace && { namespace: this.namespace }),
    });
  }

  /** Keeps a request's arguments that are not JSON, since the provider took them as they are. */
  keepUnreadText(): void {
    if (!this.isWhole) this.extra["~arguments"] = this.text;
  }

  protected lastDelta(): StreamDelta {
    this.#ended = this.value();
    return { type: "toolcall_end", contentIndex: this.contentIndex, toolCall: this.#ended };
  }
}
