import { isRecord } from "@turnwire/validators/internal";
import type { AnyDelta } from "./assemble.js";
import { mapStream } from "./map-stream.js";
import type { Source } from "./source.js";
import { type AnyEvent, pushEvent } from "./to-deltas.js";

/**
 * Passes on one stream's events or deltas untouched.
 * Throws `StreamError` while iterating if they are malformed, out of order or cut short.
 */
export function checkOrder<T extends AnyEvent | AnyDelta>(
  stream: AsyncIterable<T>,
): AsyncGenerator<T, void>;
export function checkOrder<T extends AnyEvent | AnyDelta>(stream: Iterable<T>): Generator<T, void>;
export function checkOrder<T extends AnyEvent | AnyDelta>(stream: Source<T>): Source<T>;
export function checkOrder<T extends AnyEvent | AnyDelta>(stream: Source<T>): Source<T> {
  return mapStream(stream, (item, builder) => {
    if (isEvent(item)) pushEvent(builder, item);
    else builder.push(item);
    return item;
  });
}

/** An event carries a message under one of these keys, and no delta has any of them. */
function isEvent(item: unknown): boolean {
  return isRecord(item) && Boolean(item.partial ?? item.message ?? item.error);
}
