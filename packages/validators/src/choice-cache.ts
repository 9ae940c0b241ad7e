type ByValue = Map<unknown, Record<string, unknown>>;

let results: Map<object, ByValue> | undefined;

/**
 * Keeps what `cached` computes until the outermost call returns. Members of a recursive choice each
 * visit the same children, which would otherwise take time exponential in the depth.
 */
export function withCache<Result>(run: (cache: Map<object, ByValue>) => Result): Result {
  if (results) return run(results);
  results = new Map();
  try {
    return run(results);
  } finally {
    results = undefined;
  }
}

/** The result of one job of a choice on a value. */
export function cached<Result>(
  choice: object,
  job: string,
  value: unknown,
  compute: () => Result,
): Result {
  return withCache((cache) => {
    const byValue: ByValue = cache.get(choice) ?? new Map();
    const jobs = byValue.get(value) ?? {};
    cache.set(choice, byValue.set(value, jobs));
    jobs[job] ??= compute();
    return jobs[job] as Result;
  });
}
