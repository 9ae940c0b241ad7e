import type { BlockRevision, DoneDelta, ExtraPart } from "@turnwire/types/chat";
import { isEmpty, merge } from "../json.js";
import { flatMap } from "../lists.js";
import { type Block, CallBlock } from "./blocks.js";

/** The place of an extra part, which may still be arriving. */
export interface Slot {
  kind: "slot";
  at: number;
  part?: ExtraPart;
  isRemoved?: boolean;
}

/** The blocks and extra parts of a reply, in order. */
export class PartList {
  /** Whether any extra part went out as early notice. */
  wereAnnounced = false;
  readonly #entries: (Block | Slot)[] = [];
  #blockCount = 0;
  #announced = 0;

  get last(): Block | Slot | undefined {
    return this.#entries.at(-1);
  }

  /** Returns the block's `contentIndex`. */
  addBlock(block: Block): number {
    this.#entries.push(block);
    block.contentIndex = this.#blockCount++;
    return block.contentIndex;
  }

  reserve(): Slot {
    const slot: Slot = { kind: "slot", at: this.#blockCount };
    this.#entries.push(slot);
    return slot;
  }

  fill(slot: Slot, part: ExtraPart): ExtraPart {
    slot.part = part;
    return merge(part, { at: slot.at });
  }

  entries(): (Block | Slot)[] {
    return this.#entries.filter((entry) => !entry.isRemoved);
  }

  blocks(): Block[] {
    return this.entries().filter((entry) => entry.kind !== "slot");
  }

  extraParts(): ExtraPart[] {
    let at = 0;
    return flatMap(this.entries(), (entry) => {
      if (entry.kind !== "slot") at++;
      return entry.kind === "slot" && entry.part ? merge(entry.part, { at }) : [];
    });
  }

  /** The extra parts since the last call, up to the first that is still arriving. */
  takeUnannounced(): ExtraPart[] {
    const parts: ExtraPart[] = [];
    for (; this.#announced < this.#entries.length; this.#announced++) {
      const entry = this.#entries[this.#announced];
      if (entry?.kind !== "slot" || entry.isRemoved) continue;
      if (!entry.part) break;
      parts.push(merge(entry.part, { at: entry.at }));
      this.wereAnnounced = true;
    }
    return parts;
  }

  /** What the last delta must state, so that the assembler of every release builds the same message. */
  revisions(): Pick<DoneDelta, "revisions" | "contentLength"> {
    const blocks = this.blocks();
    const revisions = flatMap(blocks, (block, contentIndex): BlockRevision | [] => {
      if (block.contentIndex !== contentIndex) return { contentIndex, block: block.value() };
      const hasExtra = block.mustBeRestated || block.cacheControl || !isEmpty(block.extra);
      if (block instanceof CallBlock) {
        if (!block.open || !hasExtra) return [];
        const { argumentsError, ...call } = block.value();
        return { contentIndex, block: call, append: true };
      }
      if (!hasExtra && block.citations.length === 0) return [];
      return { contentIndex, block: block.value(""), append: true };
    });
    return {
      ...(revisions.length > 0 && { revisions }),
      ...(blocks.length < this.#blockCount && { contentLength: blocks.length }),
    };
  }
}
