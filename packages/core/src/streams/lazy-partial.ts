import type { AssistantContentItem, TextStartDelta } from "@turnwire/types/chat";
import { AssistantContentItemSchema, ExtraPartSchema } from "@turnwire/validators/chat";
import { findTooDeep } from "@turnwire/validators/internal/depth";
import { isRecord } from "@turnwire/validators/internal/json";
import { copyJson } from "./streamed-arguments.js";

type Kind = AssistantContentItem["type"];
type BlockOf<K extends Kind> = Extract<AssistantContentItem, { type: K }>;

/**
 * An event's `partial`, parsed only where it is read: parsing each in full takes quadratic time.
 * What is invalid in it is skipped, since the last delta states the final message anyway.
 */
export class LazyPartial {
  readonly #partial: Record<string, unknown>;

  constructor(partial: Record<string, unknown>) {
    this.#partial = partial;
  }

  block<K extends Kind>(index: number, kind: K): BlockOf<K> | undefined {
    return readBlock(listOf(this.#partial.content)[index], kind);
  }

  /** The early notice for a block's `_start` delta. */
  earlyKeys(index: number): Pick<TextStartDelta, "extraParts" | "providerData"> {
    const block = AssistantContentItemSchema.safeParse(listOf(this.#partial.content)[index]).data;
    const parts = listOf(this.#partial.extraParts ?? this.#partial.extra_parts)
      .filter((part) => isRecord(part) && (part.at ?? 0) === index)
      .flatMap((part) => ExtraPartSchema.safeParse(part).data ?? []);
    return detach({
      extraParts: parts.length > 0 ? parts : undefined,
      providerData: block?.providerData,
    });
  }
}

/** Takes the `partial` out of an event, leaving only what a `start` event needs of it. */
export function splitPartial(event: unknown): [rest: unknown, partial: LazyPartial] {
  if (!isRecord(event) || !isRecord(event.partial)) return [event, new LazyPartial({})];
  const partial = event.type === "start" ? { ...event.partial, content: [] } : {};
  return [{ ...event, partial }, new LazyPartial(event.partial)];
}

export function readBlock<K extends Kind>(block: unknown, kind: K): BlockOf<K> | undefined {
  const { data } = AssistantContentItemSchema.safeParse(block);
  return data?.type === kind ? (data as BlockOf<K>) : undefined;
}

/**
 * A copy, since the producer may go on changing its own object after the delta is sent.
 * A value that is too deep to copy is returned as it is, for the builder to refuse.
 */
export function detach<T>(value: T): T {
  return findTooDeep(value) ? value : (copyJson(value) as T);
}

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}
