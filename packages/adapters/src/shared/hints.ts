import type { ProviderData } from "@turnwire/types/chat";
import { isRecord } from "@turnwire/validators/internal";

/** A key that starts with `~` only says how a format lays out the typed fields. */
export function hasOnlyHints(providerData: ProviderData): boolean {
  return Object.values(providerData).every(
    (data) => isRecord(data) && Object.keys(data).every((key) => key.startsWith("~")),
  );
}
