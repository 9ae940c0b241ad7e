import type { AssistantContentItem } from "@turnwire/types/chat";
import { AssistantContentItemSchema } from "@turnwire/validators/chat";
import { findTooDeep, isRecord } from "@turnwire/validators/internal";
import { copyJson } from "./streamed-arguments.js";

type Kind = AssistantContentItem["type"];
type BlockOf<K extends Kind> = Extract<AssistantContentItem, { type: K }>;

/**
 * Takes the content out of an event's `partial`, unparsed: parsing it for each event takes quadratic
 * time. An invalid block is then skipped, since the last delta states the final message anyway.
 */
export function splitPartial(event: unknown): [rest: unknown, content: unknown[]] {
  if (!isRecord(event) || !isRecord(event.partial)) return [event, []];
  const { content } = event.partial;
  const partial = event.type === "start" ? { ...event.partial, content: [] } : {};
  return [{ ...event, partial }, Array.isArray(content) ? content : []];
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
