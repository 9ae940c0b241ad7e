import { addProviderData, type ParsedArguments, parseArguments } from "@turnwire/core/internal";
import type {
  BlockRevision,
  CacheControl,
  Citation,
  ProviderData,
  StreamDelta,
  TextContent,
  ThinkingContent,
  ToolCall,
} from "@turnwire/types/chat";
import { sameJson } from "@turnwire/validators/internal";
import type { FormatName } from "../format.js";
import { merge } from "../json.js";
import type { FormatData } from "../provider-data.js";
import type { Field } from "./field.js";

const CUT_OFF_CALL = "The reply ended before the arguments were complete";

export type Builder = TextBuilder | CallBuilder;

const DELTA_TYPES = {
  text: "text_delta",
  thinking: "thinking_delta",
  toolcall: "toolcall_delta",
} as const;

/** What a builder needs of its reply. */
export interface BuilderOwner {
  format: FormatName;
  isStreamed: boolean;
  emit(delta: StreamDelta): void;
}

/** Builds one block of a reply as its pieces arrive, and turns them into deltas. */
abstract class BaseBuilder<Kind extends "text" | "thinking" | "toolcall"> {
  readonly kind: Kind;
  /** All that was appended: for a call, the JSON text of its arguments. */
  text = "";
  signature = "";
  cacheControl: CacheControl | undefined;
  formatData: FormatData = {};
  open = true;
  contentIndex = -1;
  /** Whether the provider took it back. */
  isRemoved = false;
  /** Where the provider stated it. */
  source: Field | undefined;
  /** The `providerData` that its `_start` delta had. */
  startData: ProviderData | undefined;
  protected readonly owner: BuilderOwner;

  constructor(kind: Kind, owner: BuilderOwner) {
    this.kind = kind;
    this.owner = owner;
  }

  append(delta: string): this {
    if (!delta || !this.open) return this;
    this.text += delta;
    this.owner.emit({ type: DELTA_TYPES[this.kind], contentIndex: this.contentIndex, delta });
    return this;
  }

  /** Ends the block. `whole` is its text as the provider states it at last, where it does. */
  end(whole = ""): void {
    if (!this.open) return;
    if (whole.startsWith(this.text)) this.append(whole.slice(this.text.length));
    const revised = whole !== "" && whole !== this.text;
    if (revised) this.text = whole;
    this.open = false;
    if (this.owner.isStreamed) this.owner.emit(this.lastDelta(revised));
  }

  protected annotate<T extends object>(value: T): T {
    const { cacheControl } = this;
    return addProviderData(
      cacheControl ? merge(value, { cacheControl }) : value,
      this.owner.format,
      this.formatData,
    );
  }

  /** What the provider changed after the block's deltas were sent. */
  abstract revision(): BlockRevision | undefined;

  protected abstract lastDelta(revised: boolean): StreamDelta;
}

/** Text or thinking. */
export class TextBuilder extends BaseBuilder<"text" | "thinking"> {
  redacted = false;
  citations: Citation[] = [];
  /** The length of its text and its other keys, as they were when it ended. */
  #sent: { length: number; keys: TextContent | ThinkingContent } | undefined;

  value(text = this.text): TextContent | ThinkingContent {
    const { signature, citations, redacted } = this;
    if (this.kind === "text") {
      const signed = signature && { textSignature: signature };
      return this.annotate({
        type: "text",
        text,
        ...signed,
        ...(citations.length > 0 && { citations: [...citations] }),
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

  revision(): BlockRevision | undefined {
    const block = this.value(this.text.slice(this.#sent?.length));
    if (sameJson(block, this.#sent?.keys)) return undefined;
    return { contentIndex: this.contentIndex, block, append: true };
  }

  protected lastDelta(revised: boolean): StreamDelta {
    const keys = this.value("");
    const { cacheControl, providerData } = keys;
    this.#sent = { length: this.text.length, keys };
    return {
      type: this.kind === "text" ? "text_end" : "thinking_end",
      contentIndex: this.contentIndex,
      ...(this.signature && { contentSignature: this.signature }),
      ...(revised && { content: this.text }),
      ...(this.redacted && { redacted: true }),
      ...(this.citations.length > 0 && { citations: [...this.citations] }),
      ...(cacheControl && { cacheControl }),
      ...(!sameJson(providerData, this.startData) && { providerData: providerData ?? {} }),
    };
  }
}

export class CallBuilder extends BaseBuilder<"toolcall"> {
  id = "";
  name = "";
  namespace = "";
  /** The arguments, where the provider gave them as an object and not as text. */
  arguments: ToolCall["arguments"] | undefined;
  /** Whether arguments are missing, though those that came can be read. */
  isCutOff = false;
  #parsed: [text: string, parsed: ParsedArguments] | undefined;

  /** Whether the text so far is a whole JSON object. */
  get isWhole(): boolean {
    return this.#parse().argumentsError === undefined;
  }

  value(): ToolCall {
    return this.annotate({
      type: "toolCall",
      id: this.id,
      name: this.name,
      ...(this.arguments ? { arguments: this.arguments } : this.#parse()),
      ...(this.isCutOff && this.isWhole && { argumentsError: CUT_OFF_CALL }),
      ...(this.signature && { thoughtSignature: this.signature }),
      ...(this.namespace && { namespace: this.namespace }),
    });
  }

  /** Keeps a request's arguments that are not JSON, since the provider took them as they are. */
  keepUnreadText(): void {
    if (!this.isWhole) this.formatData["~arguments"] = this.text;
  }

  /** A call that was cut off has no `_end` delta to carry the keys that came after its start. */
  revision(): BlockRevision | undefined {
    if (!this.open) return undefined;
    const { argumentsError, ...block } = this.value();
    if (sameJson(block.providerData, this.startData)) return undefined;
    return { contentIndex: this.contentIndex, block, append: true };
  }

  protected lastDelta(): StreamDelta {
    return { type: "toolcall_end", contentIndex: this.contentIndex, toolCall: this.value() };
  }

  #parse(): ParsedArguments {
    if (this.#parsed?.[0] !== this.text) this.#parsed = [this.text, parseArguments(this.text)];
    return this.#parsed[1];
  }
}
