import leven from "leven";

/** The name that `typed` is most likely a slip for. Case, `_` and `-` make no difference. */
export function nearest(typed: string, names: string[]): string | undefined {
  const bare = (name: string): string => name.toLowerCase().replace(/[_-]/g, "");
  const wanted = bare(typed);
  let best: string | undefined;
  let maxDistance = wanted.length > 3 ? 3 : 2;
  for (const name of names) {
    const distance = leven(wanted, bare(name), { maxDistance });
    if (distance < maxDistance) [best, maxDistance] = [name, distance];
  }
  return best;
}
