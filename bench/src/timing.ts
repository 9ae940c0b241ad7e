const WARM_UP_MS = 300;
/** Long enough for the clock, and for each contender to pay for its own garbage. */
const SAMPLE_MS = 20;

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

/** Samples the contenders in turn, so that a busy moment falls on all of them alike. */
export function mediansInTurn<Name extends string>(
  samplers: Record<Name, () => number>,
  rounds: number,
): Record<Name, number> {
  const all = Object.entries<() => number>(samplers);
  const table = Array.from({ length: rounds }, () => all.map(([, sample]) => sample()));
  const medians = all.map(([name], column) => [name, median(table.map((row) => row[column] ?? 0))]);
  return Object.fromEntries(medians);
}

/** The median milliseconds of one call of each job, once it is warm. */
export function race<Name extends string>(jobs: Record<Name, () => unknown>): Record<Name, number> {
  const samplers = Object.entries<() => unknown>(jobs).map(([name, job]) => {
    timePerCall(job, WARM_UP_MS);
    return [name, () => timePerCall(job, SAMPLE_MS)];
  });
  return mediansInTurn<Name>(Object.fromEntries(samplers), 41);
}

function timePerCall(job: () => unknown, duration: number): number {
  const start = performance.now();
  for (let calls = 1; ; calls++) {
    job();
    const elapsed = performance.now() - start;
    if (elapsed >= duration) return elapsed / calls;
  }
}
