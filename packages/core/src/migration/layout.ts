import { snakeCase } from "@turnwire/validators/internal";
import type { ExtraPart } from "./extra-parts.js";
import { type Fields, nameIn, updateKey } from "./spelling.js";

/** Where the blocks and extra parts of one stream stand in its single list of content. */
export class Layout {
  /** At each new index, an extra part, or a block's old index. */
  readonly entries: (Fields | number)[] = [];
  /** The extra parts among them. */
  readonly parts: ExtraPart[] = [];
  isSnakeCase = false;
  readonly #newIndexes: number[] = [];

  get blockCount(): number {
    return this.#newIndexes.length;
  }

  /** Notes the spelling of a delta or an event, for the records that are added to its stream. */
  noteSpelling(record: Fields): void {
    const name = nameIn(record, "contentIndex") ?? nameIn(record, "extraParts");
    if (name) this.isSnakeCase = name.includes("_");
  }

  spell(key: string): string {
    return this.isSnakeCase ? snakeCase(key) : key;
  }

  addBlock(): void {
    this.#newIndexes.push(this.entries.length);
    this.entries.push(this.blockCount - 1);
  }

  /** Returns the `part` delta that adds it. */
  addPart(part: Fields): Fields {
    this.parts.push({ part, at: this.blockCount });
    return { type: "part", [this.spell("contentIndex")]: this.entries.push(part) - 1, part };
  }

  /** `shift` is for a block whose start has not been seen. */
  renumber(record: Fields, shift = this.parts.length): Fields {
    return updateKey(record, "contentIndex", (index) =>
      typeof index === "number" ? (this.#newIndexes[index] ?? index + shift) : index,
    );
  }
}

/** Whether a delta or an event takes the next index. */
export function startsBlock({ type }: Fields): boolean {
  return type === "part" || String(type).endsWith("_start");
}
