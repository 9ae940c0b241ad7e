export type Fields = Record<string, unknown>;

/** The object's own key for a name, in camelCase or snake_case. */
export function findKey(object: Fields, name: string): string | undefined {
  if (Object.hasOwn(object, name)) return name;
  const wanted = foldCase(name);
  return Object.keys(object).find((key) => foldCase(key) === wanted);
}

export function withoutUndefined<const T extends object>(object: T): T {
  return Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined)) as T;
}

export function hasKeys(object: object): boolean {
  return Object.keys(object).length > 0;
}

function foldCase(key: string): string {
  return key.replaceAll("_", "").toLowerCase();
}
