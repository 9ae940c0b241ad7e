import type {
  AssistantContentItem,
  DoneDelta,
  ErrorDelta,
  StreamDelta,
} from "@turnwire/types/chat";
import { MAX_BLOCKS } from "./limits.js";
import type { StreamFault } from "./stream-error.js";

export type LastDelta = DoneDelta | ErrorDelta;
type BlockDelta = Extract<StreamDelta, { contentIndex: number }>;
type Kind = AssistantContentItem["type"];

export const STEPS: Record<
  Exclude<BlockDelta["type"], "part">,
  [Kind, "start" | "delta" | "end"]
> = {
  text_start: ["text", "start"],
  text_delta: ["text", "delta"],
  text_end: ["text", "end"],
  thinking_start: ["thinking", "start"],
  thinking_delta: ["thinking", "delta"],
  thinking_end: ["thinking", "end"],
  toolcall_start: ["toolCall", "start"],
  toolcall_delta: ["toolCall", "delta"],
  toolcall_end: ["toolCall", "end"],
};

/** Knows which deltas may come next. It looks at tags and indexes, never at content. */
export class OrderCheck {
  #started = false;
  #last: LastDelta["type"] | undefined;
  readonly #blocks: { kind: Kind; open: boolean }[] = [];

  next(delta: StreamDelta): StreamFault | undefined {
    const { type } = delta;
    if (this.#last) {
      return { code: "after_last_event", detail: `${type} after the stream's ${this.#last}` };
    }
    if (type === "start") return this.#start();
    if (!this.#started && type !== "error") {
      return { code: "before_start", detail: `${type} before the stream's start` };
    }
    return type === "done" || type === "error" ? this.#close(delta) : this.#step(delta);
  }

  end(): StreamFault | undefined {
    if (this.#last) return undefined;
    return { code: "truncated", detail: "the stream stops without done or error" };
  }

  #start(): StreamFault | undefined {
    if (this.#started) {
      return { code: "repeated_start", detail: "a second start, before done or error" };
    }
    this.#started = true;
    return undefined;
  }

  #step(delta: BlockDelta): StreamFault | undefined {
    const { type, contentIndex } = delta;
    const [kind, step] = delta.type === "part" ? [delta.part.type, "start"] : STEPS[delta.type];
    const block = this.#blocks[contentIndex];
    if (step === "start") {
      if (block) return faultAt(type, contentIndex, "repeated_start", "has already started");
      return this.#add(type, contentIndex, kind);
    }
    const fault = this.#expect(type, contentIndex, kind);
    if (fault) return fault;
    if (!block?.open) return faultAt(type, contentIndex, "after_end", "has already ended");
    block.open = step !== "end";
    return undefined;
  }

  #close({ type, revisions = [], contentLength = 0 }: LastDelta): StreamFault | undefined {
    for (const { contentIndex, block, append } of revisions) {
      const known = this.#blocks[contentIndex];
      let fault: StreamFault | undefined;
      if (append) fault = this.#expect("a revision", contentIndex, block.type);
      else if (known) known.kind = block.type;
      else fault = this.#add("a revision", contentIndex, block.type);
      if (fault) return fault;
    }
    const { length } = this.#blocks;
    if (contentLength > length) {
      const detail = `contentLength is ${contentLength}, but the content's length is ${length}`;
      return { code: "bad_index", detail };
    }
    this.#last = type;
    return undefined;
  }

  #add(what: string, index: number, kind: Kind): StreamFault | undefined {
    const { length } = this.#blocks;
    if (index >= MAX_BLOCKS) return pastLimit(what, index);
    if (index > length) return faultAt(what, index, "bad_index", `skips block ${length}`);
    this.#blocks.push({ kind, open: true });
    return undefined;
  }

  #expect(what: string, index: number, kind: Kind): StreamFault | undefined {
    const block = this.#blocks[index];
    if (index >= MAX_BLOCKS) return pastLimit(what, index);
    if (!block) return faultAt(what, index, "before_start", "has not started");
    if (block.kind !== kind) return faultAt(what, index, "wrong_kind", `is a ${block.kind} block`);
    return undefined;
  }
}

function pastLimit(what: string, index: number): StreamFault {
  return faultAt(what, index, "bad_index", `is past the limit of ${MAX_BLOCKS} blocks`);
}

function faultAt(
  what: string,
  index: number,
  code: StreamFault["code"],
  state: string,
): StreamFault {
  return { code, detail: `${what} for block ${index}, which ${state}` };
}
