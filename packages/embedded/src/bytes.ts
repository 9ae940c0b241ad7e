import { toBase64 } from "@turnwire/providers/internal";
import type { Path } from "@turnwire/validators";
import { isContainer } from "@turnwire/validators/internal";

/** Replaces each array of bytes with its base64, in place, and returns where they were. */
export function encodeBytes(value: unknown, path: Path = []): Path[] {
  if (!isContainer(value)) return [];
  return Object.entries(value).flatMap(([name, item]) => {
    const key = Array.isArray(value) ? Number(name) : name;
    if (!(item instanceof Uint8Array)) return encodeBytes(item, [...path, key]);
    value[key] = toBase64(item);
    return [[...path, key]];
  });
}
