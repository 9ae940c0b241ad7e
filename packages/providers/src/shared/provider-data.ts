// `providerData[format]` holds the keys that a format had at one place and no typed field holds.
// A key that starts with `~` is a hint instead: it says how to lay the typed fields out again.

import { isHint } from "@turnwire/core/internal";
import type { ProviderData } from "@turnwire/types/chat";
import { asObject, isRecord, setOwn } from "@turnwire/validators/internal";
import type { FormatName } from "./format.js";
import type { Hints } from "./hints.js";
import { asList, isEmpty, type JsonObject, merge } from "./json.js";

export interface HasProviderData {
  providerData?: ProviderData;
}

/** One format's share of a `providerData`. */
export type FormatData = JsonObject & Hints;

export function formatDataOf({ providerData }: HasProviderData, format: FormatName): FormatData {
  return providerData ? asObject(providerData[format]) : {};
}

export function hintsOf(formatData: FormatData): FormatData {
  const hints: FormatData = {};
  for (const key in formatData) if (isHint(key) && key !== "~parent") hints[key] = formatData[key];
  return hints;
}

/** The hint for an enclosing object's keys. */
export function parentHint(parent: FormatData): FormatData {
  return isEmpty(parent) ? {} : { "~parent": parent };
}

/** Whether the source lacked a key that the writer would otherwise fill in. */
export function omits(formatData: FormatData, key: string): boolean {
  return asList(formatData["~omit"]).includes(key);
}

/**
 * What was written from typed fields, with the kept keys around it. The typed fields win, so that
 * an edit is what gets sent. An object of another `type` is replaced, not merged.
 */
export function withKeptKeys(written: JsonObject, keptKeys: unknown): JsonObject {
  if (!isRecord(keptKeys)) return written;
  let result = written;
  for (const key of Object.keys(keptKeys)) {
    if (isHint(key)) continue;
    const own = Object.hasOwn(written, key) ? written[key] : undefined;
    const kept = keptKeys[key];
    const merges =
      isRecord(own) && isRecord(kept) && (own.type ?? kept.type) === (kept.type ?? own.type);
    if (own !== undefined && !merges) continue;
    if (result === written) result = merge(written, undefined);
    setOwn(result, key, merges ? withKeptKeys(own, kept) : kept);
  }
  return result;
}
