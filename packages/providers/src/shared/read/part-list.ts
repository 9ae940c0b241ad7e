import type { BlockRevision, DoneDelta, WholePart } from "@turnwire/types/chat";
import type { Builder } from "./builders.js";
import type { Field } from "./field.js";

/** A file or a provider's own part, which a stream sends in one delta. */
export class PartEntry {
  readonly kind = "part";
  /** A reader replaces it if the provider changes it after it was sent. */
  part: WholePart;
  contentIndex = -1;
  isRemoved = false;
  source: Field | undefined;
  readonly #sent: WholePart;

  constructor(part: WholePart) {
    this.part = part;
    this.#sent = part;
  }

  value(): WholePart {
    return this.part;
  }

  revision(): BlockRevision | undefined {
    const { contentIndex, part } = this;
    return part === this.#sent ? undefined : { contentIndex, block: part };
  }
}

export type Entry = Builder | PartEntry;

/** The parts of a reply, in order. */
export class PartList {
  readonly #entries: Entry[] = [];

  get length(): number {
    return this.#entries.length;
  }

  get last(): Entry | undefined {
    return this.#entries.at(-1);
  }

  /** Returns the entry's `contentIndex`. */
  add(entry: Entry): number {
    entry.contentIndex = this.#entries.push(entry) - 1;
    return entry.contentIndex;
  }

  /** Without those that the provider took back. */
  entries(): Entry[] {
    return this.#entries.filter((entry) => !entry.isRemoved);
  }

  blocks(): Builder[] {
    return this.entries().filter((entry) => entry.kind !== "part");
  }

  /** What the provider changed or took back after it was sent, for the last delta. */
  revisions(): Pick<DoneDelta, "revisions" | "contentLength"> {
    const entries = this.entries();
    const revisions = entries
      .map((entry, contentIndex) =>
        entry.contentIndex === contentIndex
          ? entry.revision()
          : { contentIndex, block: entry.value() },
      )
      .filter((revision) => revision !== undefined);
    return {
      ...(revisions.length > 0 && { revisions }),
      ...(entries.length < this.length && { contentLength: entries.length }),
    };
  }
}
