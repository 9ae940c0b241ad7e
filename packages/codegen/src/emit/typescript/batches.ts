const BATCH_SIZE = 50;

/** For libraries in which each call has a cost of its own, and memory grows with the input. */
export function* batches<Item>(items: Item[]): Generator<Item[]> {
  for (let at = 0; at < items.length; at += BATCH_SIZE) yield items.slice(at, at + BATCH_SIZE);
}
