/** The items of a stream, sync or async. */
export type Source<T> = Iterable<T> | AsyncIterable<T>;

export function isAsync<T>(
  source: Source<T> | ReadableStream<T>,
): source is AsyncIterable<T> | ReadableStream<T> {
  return Symbol.asyncIterator in source || "getReader" in source;
}

/** Reads an async source in a way that closing or aborting can interrupt. */
export class SourceReader<T> {
  readonly #source: AsyncIterable<T> | ReadableStream<T>;
  readonly #signal: AbortSignal | undefined;
  #iterator: AsyncIterator<T> | undefined;
  #closed = false;
  /** Settles the read that is under way. */
  #pending: { resolve(result: undefined): void; reject(reason: unknown): void } | undefined;
  readonly #onAbort = (): void => this.#pending?.reject(this.#signal?.reason);

  constructor(source: AsyncIterable<T> | ReadableStream<T>, signal?: AbortSignal) {
    this.#source = source;
    this.#signal = signal;
  }

  /** The next result, or undefined if `close` came first. Rejects if the signal aborts. */
  read(): Promise<IteratorResult<T> | undefined> {
    return new Promise((resolve, reject) => {
      if (this.#closed) return resolve(undefined);
      this.#signal?.throwIfAborted();
      if (!this.#iterator) {
        this.#iterator = iterate(this.#source);
        this.#signal?.addEventListener("abort", this.#onAbort);
      }
      this.#pending = { resolve, reject };
      Promise.resolve(this.#iterator.next()).then((result) => {
        if (result.done) this.#release();
        resolve(result);
      }, reject);
    });
  }

  /** Tells the source to stop. After an abort it does not wait, since the source may be stuck. */
  async close(): Promise<void> {
    if (this.#closed) return;
    this.#release();
    const iterator = this.#iterator ?? iterate(this.#source);
    // An SDK's stream holds an open connection, which its generator frees only once it has started.
    const mustStart = !this.#iterator && iterator !== (this.#source as unknown);
    if (mustStart) Promise.resolve(iterator.next()).catch(ignore);
    this.#pending?.resolve(undefined);
    // No reader is left for an error from closing, and it must not hide the one that led here.
    const closing = Promise.resolve(iterator.return?.()).catch(ignore);
    if (!this.#signal?.aborted) await closing;
  }

  #release(): void {
    this.#closed = true;
    this.#signal?.removeEventListener("abort", this.#onAbort);
  }
}

/** A web stream's own iterator cannot be cancelled during a read, and Safari has none. */
function iterate<T>(source: AsyncIterable<T> | ReadableStream<T>): AsyncIterator<T> {
  if (!("getReader" in source)) return source[Symbol.asyncIterator]();
  const reader = source.getReader();
  return {
    next: () => reader.read() as Promise<IteratorResult<T>>,
    return: () => reader.cancel().then(() => ({ done: true, value: undefined })),
  };
}

function ignore(): void {}
