// Each side keeps what only the other has. A UI value holds Turnwire's keys in its metadata, under
// `turnwire`. A Turnwire value holds the UI's keys in its `providerData`, under `ai-sdk`.
// Only the keys that reading the UI's own fields would not give are stored, so an edit wins.

import type { Field } from "@turnwire/core/internal";
import type { ProviderData } from "@turnwire/types/chat";
import { asObject, sameJson } from "@turnwire/validators/internal";
import { type Fields, hasKeys, withoutUndefined } from "../shared/fields.js";
import { OMIT } from "./hints.js";
import type { CustomUIPart, ProviderMetadata } from "./types.js";

export const FORMAT = "ai-sdk";
export const METADATA_KEY = "turnwire";

/** The kinds of `custom` part that Turnwire writes. A UI need not render them. */
export const CUSTOM_KINDS = {
  /** A provider part. */
  part: "turnwire.part",
  /** A reply's own keys, such as `model` and `usage`. */
  reply: "turnwire.reply",
  /** A tool result that answers no call of its step. */
  result: "turnwire.result",
  /** Fills a message that has no parts, which the SDK would refuse. */
  empty: "turnwire.empty",
} as const;

/** What must be stored to get `original` back from `derived`. */
export function difference(original: object, derived: object): Fields {
  const [wanted, given]: Fields[] = [{ ...original }, { ...derived }];
  const changed = Object.entries(original).filter(([key, value]) => !sameJson(value, given?.[key]));
  const extra = Object.keys(withoutUndefined(derived)).filter((key) => wanted?.[key] === undefined);
  return withoutUndefined({
    ...Object.fromEntries(changed),
    [OMIT]: extra.length > 0 ? extra : undefined,
  });
}

/** The inverse of `difference`. The result has yet to be validated. */
export function applyDifference(derived: object, stored: Field): Fields {
  const omitted = new Set(
    stored
      .get(OMIT)
      .items()
      .map((key) => key.string()),
  );
  const kept = Object.entries(withoutUndefined(derived)).filter(([key]) => !omitted.has(key));
  const changed = Object.entries(stored.object({}));
  return Object.fromEntries([...kept, ...changed.filter(([key]) => key !== OMIT)]);
}

/** `{ [name]: metadata }`, to spread into a UI value. It has no key if there is nothing to store. */
export function metadataField<Name extends string>(
  name: Name,
  stored: Fields,
  others?: unknown,
): { [Key in Name]?: ProviderMetadata } {
  const metadata = { ...asObject(others), ...(hasKeys(stored) && { [METADATA_KEY]: stored }) };
  return (hasKeys(metadata) ? { [name]: metadata } : {}) as { [Key in Name]?: ProviderMetadata };
}

/** Splits a UI value's metadata into what Turnwire stored, and `{ [name]: the rest }`. */
export function readMetadata(owner: Field, name: string): { stored: Field; others: Fields } {
  const metadata = owner.get(name);
  const stored = metadata.get(METADATA_KEY);
  stored.take();
  const others = metadata.rest(true);
  metadata.take();
  return { stored, others: hasKeys(others) ? { [name]: others } : {} };
}

export function customPart(kind: keyof typeof CUSTOM_KINDS, stored: Fields): CustomUIPart {
  return { type: "custom", kind: CUSTOM_KINDS[kind], ...metadataField("providerMetadata", stored) };
}

/** Adds keys that only the UI has to a value's `providerData`. */
export function withUIKeys<T extends { providerData?: ProviderData }>(value: T, keys: Fields): T {
  if (!hasKeys(keys)) return value;
  const providerData = { ...value.providerData, [FORMAT]: { ...uiKeysOf(value), ...keys } };
  return { ...value, providerData };
}

export function uiKeysOf({ providerData }: { providerData?: ProviderData }): Fields {
  return asObject(providerData?.[FORMAT]);
}
