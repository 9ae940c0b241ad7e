import { AssistantContentItemSchema } from "@turnwire/validators/chat";
import { asObject, isRecord, sameJson } from "@turnwire/validators/internal";
import { MessageBuilder } from "../streams/message-builder.js";
import { type ExtraPart, interleave, takeExtraParts } from "./extra-parts.js";
import { Layout, startsBlock } from "./layout.js";
import { migratePart, migrateUsage } from "./messages.js";
import { renameOwnKeys, typeOfTag } from "./own-keys.js";
import { type Fields, readKey, updateItems, updateKey, withoutKey } from "./spelling.js";

/**
 * Migrates the deltas of one stream. In version 2, a block's start could already list the
 * files and provider parts before it, and the last delta's `meta` restated them all.
 */
export class DeltaMigration {
  hasEnded = false;
  readonly #layout = new Layout();
  readonly #parts: ExtraPart[] = [];
  /** The deltas with their old indexes, for a block that a part pushes aside at the very end. */
  readonly #history: Fields[] = [];
  /** The entry of the history that holds each block's text. */
  readonly #firstPieces = new Map<string, Fields>();

  push(stored: Fields): Fields[] {
    const layout = this.#layout;
    layout.noteSpelling(stored);
    if (isRecord(stored.meta)) layout.noteSpelling(stored.meta);
    const [delta, parts] = splitDelta(stored);
    this.#remember(delta);
    this.hasEnded = delta.type === "done" || delta.type === "error";
    if (this.hasEnded) return this.#end(delta, parts ?? this.#parts);

    const isStart = delta.type === "start";
    const added = (parts ?? []).map(({ part, at }) => {
      this.#parts.push({ part, at: isStart ? at : layout.blockCount });
      return layout.addPart(part);
    });
    if (isStart) return [delta, ...added];
    const renumbered = layout.renumber(delta);
    if (startsBlock(delta)) layout.addBlock();
    return [...added, renumbered];
  }

  /** The last delta, preceded by the parts that end the message. */
  #end(last: Fields, parts: ExtraPart[]): Fields[] {
    const layout = this.#layout;
    if (parts.length + layout.parts.length === 0) return [last];
    const stored = (Array.isArray(last.revisions) ? last.revisions : []).map(asObject);
    const content = this.#assemble();
    const final = interleave([...content.keys()], parts);

    const added: Fields[] = [];
    const revisions: Fields[] = [];
    const isStarted = this.#history[0]?.type === "start";
    const indexKey = layout.spell("contentIndex");
    for (const [index, entry] of final.entries()) {
      if (typeof entry !== "number" && isStarted && index === layout.entries.length) {
        added.push(layout.addPart(entry));
      } else if (!sameJson(entry, layout.entries[index])) {
        revisions.push({
          [indexKey]: index,
          block: typeof entry === "number" ? content[entry] : entry,
        });
      }
    }
    const inPlace = stored
      .filter((revision) => Number(readKey(revision, "contentIndex")) < layout.blockCount)
      .map((revision) => layout.renumber(revision))
      .filter((revision) => {
        const index = Number(readKey(revision, "contentIndex"));
        return final[index] === layout.entries[index];
      });
    const all = [...inPlace, ...revisions];
    return [
      ...added,
      {
        ...withoutKey(withoutKey(last, "revisions"), "contentLength"),
        ...(all.length > 0 && { revisions: all }),
        ...(final.length < layout.entries.length && {
          [layout.spell("contentLength")]: final.length,
        }),
      },
    ];
  }

  /** The final blocks, in the stream's spelling. Throws `StreamError` if the stream is faulty. */
  #assemble(): unknown[] {
    const builder = new MessageBuilder({ liveArguments: false });
    for (const delta of this.#history) builder.push(delta);
    const { content } = builder.message;
    return this.#layout.isSnakeCase
      ? content.map((block) => AssistantContentItemSchema.toSnakeCase(block))
      : content;
  }

  /** Joins the pieces of each block, so that the history is no larger than the message. */
  #remember(delta: Fields): void {
    const block = `${delta.type} ${readKey(delta, "contentIndex")}`;
    const first = this.#firstPieces.get(block);
    if (first && typeof delta.delta === "string") {
      first.delta += delta.delta;
      return;
    }
    const copy = { ...delta };
    this.#history.push(copy);
    if (typeof copy.delta === "string") this.#firstPieces.set(block, copy);
  }
}

/** A delta that is migrated but for its index and its extra parts, and those parts. */
function splitDelta(stored: Fields): [rest: Fields, parts: ExtraPart[] | undefined] {
  let delta = renameOwnKeys(stored, typeOfTag(stored.type));
  if (String(delta.type).endsWith("_start")) return takeExtraParts(delta);
  if (delta.type === "toolcall_end")
    delta = updateKey(delta, "toolCall", (call) => renameOwnKeys(call, "ToolCall"));
  if (delta.type !== "start" && delta.type !== "done" && delta.type !== "error")
    return [delta, undefined];

  delta = updateKey(delta, "usage", migrateUsage);
  delta = updateKey(delta, "revisions", (revisions) =>
    updateItems(revisions, (each) =>
      isRecord(each) ? updateKey(each, "block", migratePart) : each,
    ),
  );
  if (!isRecord(delta.meta)) return [delta, undefined];
  const [meta, parts] = takeExtraParts(renameOwnKeys(delta.meta, "MessageMeta"));
  return [updateKey(delta, "meta", () => updateKey(meta, "usage", migrateUsage)), parts];
}
