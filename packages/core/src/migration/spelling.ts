import { getOwn, snakeCase } from "@turnwire/validators/internal";

export type Fields = Record<string, unknown>;

const spellings = new Map<string, string[]>();

/** A stored record may have a key under either of these names. */
export function spellingsOf(key: string): string[] {
  const names = spellings.get(key) ?? [...new Set([key, snakeCase(key)])];
  spellings.set(key, names);
  return names;
}

/** The name under which the record has this key; undefined if it has none, or has null. */
export function nameIn(record: Fields, key: string): string | undefined {
  return spellingsOf(key).find((name) => getOwn(record, name) != null);
}

export function readKey(record: Fields, key: string): unknown {
  const name = nameIn(record, key);
  return name && record[name];
}

/** A copy with a new value for a key that the record has; the record itself if nothing changes. */
export function updateKey(
  record: Fields,
  key: string,
  update: (value: unknown) => unknown,
): Fields {
  const name = nameIn(record, key);
  if (!name) return record;
  const value = update(record[name]);
  return value === record[name] ? record : { ...record, [name]: value };
}

export function withoutKey(record: Fields, key: string): Fields {
  const names = spellingsOf(key).filter((name) => Object.hasOwn(record, name));
  if (names.length === 0) return record;
  const copy = { ...record };
  for (const name of names) delete copy[name];
  return copy;
}

/** Updates each item of a list, and returns the list itself if nothing changes. */
export function updateItems(list: unknown, update: (item: unknown) => unknown): unknown {
  if (!Array.isArray(list)) return list;
  const items = list.map((item) => update(item));
  return items.some((item, index) => item !== list[index]) ? items : list;
}
