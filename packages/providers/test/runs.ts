/** Seeded settings for a property. Set TURNWIRE_RUNS for a longer search. */
export const runs = (count) => ({ seed: 5, numRuns: Number(process.env.TURNWIRE_RUNS ?? count) });
