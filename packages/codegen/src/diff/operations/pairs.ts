/** The items of two versions, sorted into those that both have and those that only one has. */
export interface Pairs<Item> {
  kept: [old: Item, next: Item][];
  removed: Item[];
  added: Item[];
}

/** Pairs the items that have the same key. Each later function is tried on what is left. */
export function pairUp<Item>(
  olds: Item[],
  news: Item[],
  ...keys: ((item: Item, side: "old" | "new") => string)[]
): Pairs<Item> {
  const [removed, added] = [new Set(olds), new Set(news)];
  const kept: Pairs<Item>["kept"] = [];
  for (const keyOf of keys) {
    const byKey = new Map([...added].map((item) => [keyOf(item, "new"), item]));
    for (const old of removed) {
      const next = byKey.get(keyOf(old, "old"));
      if (next === undefined || !added.delete(next)) continue;
      removed.delete(old);
      kept.push([old, next]);
    }
  }
  return { kept, removed: [...removed], added: [...added] };
}
