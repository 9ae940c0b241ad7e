import type { ProviderData } from "@turnwire/types/chat";
import { asObject, isRecord } from "@turnwire/validators/internal";

/** On a reply: the other keys of its row in a batch's results. */
export const BATCH_ROW = "~batch";

/** In `providerData[format]`, a key that starts with `~` says how to lay out the typed fields. */
export function isHint(key: string): boolean {
  return key.startsWith("~");
}

/** The format's own keys. `~parent` holds those of the enclosing object, which has no value here. */
export function dataKeys(data: Record<string, unknown>): string[] {
  const keys = Object.keys(data);
  if (keys.length === 0) return keys;
  const parent = data["~parent"];
  const all = isRecord(parent) ? keys.concat(Object.keys(parent)) : keys;
  return all.filter((key) => !isHint(key));
}

/** Whether nothing that a provider said is lost by leaving this out. */
export function hasOnlyHints(providerData: ProviderData): boolean {
  return Object.values(providerData).every((data) => isRecord(data) && dataKeys(data).length === 0);
}

/** Adds a format's keys to the value's `providerData`, in place. Empty `data` adds no key. */
export function addProviderData<T extends object>(
  value: T,
  format: string,
  data: Record<string, unknown>,
): T {
  if (Object.keys(data).length === 0) return value;
  const holder: { providerData?: ProviderData } = value;
  const providerData: ProviderData = { ...holder.providerData };
  providerData[format] = { ...asObject(providerData[format]), ...data };
  holder.providerData = providerData;
  return value;
}
