/** Natural numbers that the seed fixes, from Park and Miller's generator. */
export function seededRandom(seed: number): () => number {
  let state = ((seed + 1) * 1_000_003) % 2_147_483_647;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state;
  };
}
