import { hash } from "./hash.js";

const PREFIX = "turnwire_";

/** An id for a tool call that came without one. The same reply always gets the same ids. */
export function makeUpId(seed: unknown[]): string {
  return PREFIX + hash(JSON.stringify(seed));
}

export function isMadeUp(id: string): boolean {
  return id.startsWith(PREFIX);
}

/**
 * A Responses call is stored as `call_id|item_id`.
 * Only the first part pairs it with its result.
 */
export function withoutItemId(id: string): string {
  const end = id.indexOf("|");
  return end < 0 ? id : id.slice(0, end);
}

/** The second part of such an id, or `""`. */
export function itemIdOf(id: string): string {
  return withoutItemId(id.slice(withoutItemId(id).length + 1));
}

/** Whether a text holds the id that a Responses message gets if it has none: a hash, then a position. */
export function hasMadeUpMessageId(text: string): boolean {
  return /\bmsg_h[a-z\d]{8}\d{1,4}\b/.test(text);
}
