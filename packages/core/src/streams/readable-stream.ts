import type { Source } from "./source.js";

/** Reads the items one ahead of the stream's reader, and closes them if the stream is cancelled. */
export function toReadableStream<In, Out>(
  items: Source<In>,
  convert: (item: In) => Out,
): ReadableStream<Out> {
  const iterator =
    Symbol.asyncIterator in items ? items[Symbol.asyncIterator]() : items[Symbol.iterator]();
  async function pull(controller: ReadableStreamDefaultController<Out>): Promise<void> {
    const { done, value } = await iterator.next();
    if (done) controller.close();
    else controller.enqueue(convert(value));
  }
  return new ReadableStream({
    // The first read starts at once, since a generator that has not started cannot be closed.
    start: pull,
    pull,
    async cancel(): Promise<void> {
      await iterator.return?.();
    },
  });
}
