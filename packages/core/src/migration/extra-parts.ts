// Version 2 kept a message's files and provider parts in `extraParts`, each with an offset, `at`.
import { WholePartSchema } from "@turnwire/validators/chat";
import { isRecord, sameJson } from "@turnwire/validators/internal";
import { markAsOwn } from "./own-keys.js";
import { type Fields, spellingsOf, withoutKey } from "./spelling.js";

export interface ExtraPart {
  part: Fields;
  /** How many items of the version-2 `content` come before it. */
  at: number;
}

/** The record without `extraParts`, and those parts in order. Any other value there is the user's. */
export function takeExtraParts(record: Fields): [rest: Fields, parts: ExtraPart[] | undefined] {
  let rest = record;
  let stored: Fields[] | undefined;
  for (const name of spellingsOf("extraParts")) {
    const value = record[name];
    if (value == null || sameJson(value, stored)) continue;
    if (!stored && Array.isArray(value) && value.every(isExtraPart)) stored = value;
    else rest = markAsOwn(rest, name);
  }
  const parts = stored?.map(({ at, ...part }) => ({ part, at: Number(at ?? 0) }));
  return [withoutKey(rest, "extraParts"), parts];
}

/** One list, in which a part precedes the item at its offset. */
export function interleave<Item>(items: Item[], parts: ExtraPart[]): (Item | Fields)[] {
  const placed = [
    ...parts.map(({ part, at }) => ({ value: part, at: Math.min(at, items.length) })),
    ...items.map((value, at) => ({ value, at })),
  ];
  return placed.sort((a, b) => a.at - b.at).map(({ value }) => value);
}

/** The message with the parts in its `content`. */
export function withExtraParts(message: Fields, parts: ExtraPart[] = []): Fields {
  const content = message.content ?? [];
  const items = typeof content === "string" ? [{ type: "text", text: content }] : content;
  if (parts.length === 0) return message;
  // Content that was never valid stays beside the parts, for `parse` to refuse.
  return { ...message, content: interleave(Array.isArray(items) ? items : [items], parts) };
}

function isExtraPart(value: unknown): value is Fields {
  if (!isRecord(value)) return false;
  const at = value.at ?? 0;
  return Number.isInteger(at) && Number(at) >= 0 && WholePartSchema.safeParse(value).success;
}
