// `providerData[format]` holds the keys that a format had at one place and no typed field holds.
// A key that starts with `~` is a hint instead: it says how to lay the typed fields out again.
import { isHint } from "@turnwire/core/internal/messages/hints";
import type { ProviderData } from "@turnwire/types/chat";
import { asObject, isRecord, setOwn } from "@turnwire/validators/internal/json";
import type { FormatName } from "./format.js";
import { asList, isEmpty, type JsonObject, merge } from "./json.js";

export interface HasProviderData {
  providerData?: ProviderData;
}

/** One format's share of a `providerData`. */
export type Extra = JsonObject;

export function extraOf({ providerData }: HasProviderData, format: FormatName): Extra {
  return providerData ? asObject(providerData[format]) : {};
}

/** Adds `extra` to the value's `providerData`, in place. An empty one adds no key. */
export function addExtra<T extends object>(value: T, format: FormatName, extra: Extra): T {
  if (isEmpty(extra)) return value;
  const holder: HasProviderData = value;
  const providerData: ProviderData = holder.providerData ? { ...holder.providerData } : {};
  providerData[format] = merge(extraOf(holder, format), extra);
  holder.providerData = providerData;
  return value;
}

export function hintsOf(extra: Extra): Extra {
  const hints: Extra = {};
  for (const key in extra) if (isHint(key) && key !== "~parent") hints[key] = extra[key];
  return hints;
}

/** The hint for an enclosing object's keys. */
export function parentHint(parent: Extra): Extra {
  return isEmpty(parent) ? {} : { "~parent": parent };
}

/** Whether the source lacked a key that the writer would otherwise fill in. */
export function omits(extra: Extra, key: string): boolean {
  return asList(extra["~omit"]).includes(key);
}

/**
 * What was written from typed fields, with the kept keys around it. The typed fields win, so that
 * an edit is what gets sent. An object of another `type` is replaced, not merged.
 */
export function withExtra(written: JsonObject, extra: unknown): JsonObject {
  if (!isRecord(extra)) return written;
  let result = written;
  for (const key of Object.keys(extra)) {
    if (isHint(key)) continue;
    const own = Object.hasOwn(written, key) ? written[key] : undefined;
    const kept = extra[key];
    const merges =
      isRecord(own) && isRecord(kept) && (own.type ?? kept.type) === (kept.type ?? own.type);
    if (own !== undefined && !merges) continue;
    if (result === written) result = merge(written, undefined);
    setOwn(result, key, merges ? withExtra(own, kept) : kept);
  }
  return result;
}
