import type { ProviderData } from "@turnwire/types/chat";
import { isRecord } from "@turnwire/validators/internal/json";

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
