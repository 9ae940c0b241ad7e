import { asObject } from "@turnwire/validators/internal";
import { withExtraParts } from "./extra-parts.js";
import { Layout, startsBlock } from "./layout.js";
import { migrateMessage, splitMessage } from "./messages.js";
import { renameOwnKeys } from "./own-keys.js";
import { type Fields, readKey, updateKey } from "./spelling.js";

/** Migrates events. Each extra part gets a `part` event before the first block that follows it. */
export class EventMigration {
  /** Undefined outside a stream, as for an event that was stored alone. */
  #layout: Layout | undefined;

  push(stored: Fields): Fields[] {
    if (stored.type === "done" || stored.type === "error") {
      this.#layout = undefined;
      return [updateKey(stored, stored.type === "done" ? "message" : "error", migrateMessage)];
    }
    if (stored.type === "start") this.#layout = new Layout();
    const event = updateKey(stored, "toolCall", (call) => renameOwnKeys(call, "ToolCall"));
    const [message, unsorted = []] = splitMessage(asObject(event.partial));
    const parts = unsorted.toSorted((a, b) => a.at - b.at);
    const before = parts.filter(({ at }) => at <= Number(readKey(event, "contentIndex")));
    const layout = this.#layout ?? new Layout();
    layout.noteSpelling(event);

    const added: Fields[] = [];
    if (this.#layout && startsBlock(event)) {
      for (const { part } of before.slice(layout.parts.length)) added.push(layout.addPart(part));
      layout.addBlock();
    }
    // A part that showed up late must not move the blocks that have their indexes already.
    const placed = parts.map(({ part, at }, index) => ({
      part,
      at: layout.parts[index]?.at ?? Math.max(at, layout.blockCount),
    }));
    const partial = withExtraParts(message, placed);
    const renumbered = layout.renumber(event, before.length);
    return [
      ...added.map((each) => ({ ...each, partial })),
      updateKey(renumbered, "partial", () => partial),
    ];
  }
}
