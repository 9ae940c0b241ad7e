/** As `list.flatMap`, which V8 runs ten times slower than this loop on the short lists met here. */
export function flatMap<Item, Result>(
  list: readonly Item[],
  map: (item: Item, index: number) => Result | readonly Result[],
): Result[] {
  const results: Result[] = [];
  for (let index = 0; index < list.length; index++) {
    const mapped = map(list[index] as Item, index);
    if (!Array.isArray(mapped)) results.push(mapped as Result);
    else for (const each of mapped) results.push(each);
  }
  return results;
}
