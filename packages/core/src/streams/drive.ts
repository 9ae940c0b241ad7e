import { isAsync, type Source, SourceReader } from "./source.js";

/** Turns the items of one stream into those of another. An error that it throws ends the stream. */
export interface Transformer<In, Out> {
  push(item: In): Iterable<Out>;
  /** Called once the source has ended, or `done` is true. */
  end(): Iterable<Out>;
  /**
   * Called in place of `end` when the source throws, or with the signal's reason when that aborts.
   * Without it, the error is thrown.
   */
  fail?(thrown: unknown): Iterable<Out>;
  /** Checked before each read. When true, the source is closed and the rest of it is not read. */
  readonly done?: boolean;
}

/**
 * Runs a transformer over a source, lazily. A sync source gives a sync generator.
 * Leaving early or aborting closes the source. An abort does not wait for the source's answer.
 */
export function drive<In, Out>(
  source: AsyncIterable<In> | ReadableStream<In>,
  transformer: Transformer<In, Out>,
  signal?: AbortSignal,
): AsyncGenerator<Out, void>;
export function drive<In, Out>(
  source: Iterable<In>,
  transformer: Transformer<In, Out>,
  signal?: AbortSignal,
): Generator<Out, void>;
export function drive<In, Out>(
  source: Source<In> | ReadableStream<In>,
  transformer: Transformer<In, Out>,
  signal?: AbortSignal,
): Generator<Out, void> | AsyncGenerator<Out, void>;
export function drive<In, Out>(
  source: Source<In> | ReadableStream<In>,
  transformer: Transformer<In, Out>,
  signal?: AbortSignal,
): Generator<Out, void> | AsyncGenerator<Out, void> {
  if (!isAsync(source)) return driveSync(source, transformer, signal);
  const reader = new SourceReader(source, signal);
  const generator = driveAsync(reader, transformer);
  // A generator's own `return` skips `finally` before the first read, and waits during a read.
  const finish = generator.return.bind(generator);
  generator.return = async (value) => (await Promise.all([reader.close(), finish(value)]))[1];
  return generator;
}

function* driveSync<In, Out>(
  source: Iterable<In>,
  transformer: Transformer<In, Out>,
  signal: AbortSignal | undefined,
): Generator<Out, void> {
  const iterator = source[Symbol.iterator]();
  let next: IteratorResult<In> | undefined;
  try {
    while (!transformer.done) {
      try {
        signal?.throwIfAborted();
        next = iterator.next();
      } catch (thrown) {
        yield* recover(transformer, thrown);
        return;
      }
      if (next.done) break;
      for (const item of transformer.push(next.value)) yield item;
    }
  } finally {
    if (!next?.done) iterator.return?.();
  }
  yield* transformer.end();
}

async function* driveAsync<In, Out>(
  reader: SourceReader<In>,
  transformer: Transformer<In, Out>,
): AsyncGenerator<Out, void> {
  let failure: { thrown: unknown } | undefined;
  try {
    while (!transformer.done) {
      let next: IteratorResult<In> | undefined;
      try {
        next = await reader.read();
      } catch (thrown) {
        failure = { thrown };
        break;
      }
      if (!next) return;
      if (next.done) break;
      // `yield*` would wrap the list in an async iterator, at the cost of more promises.
      for (const item of transformer.push(next.value)) yield item;
    }
  } finally {
    await reader.close();
  }
  yield* failure ? recover(transformer, failure.thrown) : transformer.end();
}

function recover<In, Out>(transformer: Transformer<In, Out>, thrown: unknown): Iterable<Out> {
  if (!transformer.fail) throw thrown;
  return transformer.fail(thrown);
}
