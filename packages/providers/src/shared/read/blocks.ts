import { parseJson } from "@turnwire/core/internal";
import type { StreamDelta, ToolCall } from "@turnwire/types/chat";
import { isRecord } from "@turnwire/validators/internal";
import type { JsonObject } from "../format.js";

export type Block = ProseBlock | CallBlock;

type Emit = (delta: StreamDelta) => void;

/** A block of a reply while it arrives. It turns what it is given into deltas. */
abstract class OpenBlock<Kind extends "text" | "thinking" | "toolcall"> {
  readonly kind: Kind;
  /** All that was appended: for a call, the JSON text of its arguments. */
  text = "";
  signature = "";
  open = true;
  protected readonly contentIndex: number;
  protected readonly emit: Emit;

  constructor(kind: Kind, contentIndex: number, emit: Emit) {
    this.kind = kind;
    this.contentIndex = contentIndex;
    this.emit = emit;
  }

  append(delta: string): this {
    if (!delta || !this.open) return this;
    this.text += delta;
    const kind: Block["kind"] = this.kind;
    this.emit({ type: `${kind}_delta`, contentIndex: this.contentIndex, delta });
    return this;
  }

  /** Ends the block. `whole` is its text as the provider states it at last, where it does. */
  end(whole = ""): void {
    if (!this.open) return;
    if (whole.startsWith(this.text)) this.append(whole.slice(this.text.length));
    const revised = whole !== "" && whole !== this.text;
    if (revised) this.text = whole;
    this.open = false;
    this.emit(this.lastDelta(revised));
  }

  protected abstract lastDelta(revised: boolean): StreamDelta;
}

export class ProseBlock extends OpenBlock<"text" | "thinking"> {
  redacted = false;

  protected lastDelta(revised: boolean): StreamDelta {
    return {
      type: `${this.kind}_end`,
      contentIndex: this.contentIndex,
      ...(this.signature && { contentSignature: this.signature }),
      ...(revised && { content: this.text }),
      ...(this.redacted && { redacted: true }),
    };
  }
}

export class CallBlock extends OpenBlock<"toolcall"> {
  id = "";
  name = "";
  namespace = "";

  protected lastDelta(): StreamDelta {
    const parsed = parseArguments(this.text);
    const toolCall: ToolCall = {
      type: "toolCall",
      id: this.id,
      name: this.name,
      arguments: parsed ?? {},
      ...(this.signature && { thoughtSignature: this.signature }),
      ...(this.namespace && { namespace: this.namespace }),
      ...(!parsed && { argumentsError: `The arguments are not a JSON object: ${this.text}` }),
    };
    return { type: "toolcall_end", contentIndex: this.contentIndex, toolCall };
  }
}

/** The arguments, if the text is a whole JSON object. No text and `null` both mean `{}`. */
export function parseArguments(text: string): JsonObject | undefined {
  const value = parseJson(text.trim() || "null");
  if (value === null) return {};
  return isRecord(value) ? value : undefined;
}
