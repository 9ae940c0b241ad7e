import { countTokens } from "@turnwire/core/internal";
import type { Usage } from "@turnwire/types/chat";
import { isRecord, setOwn } from "@turnwire/validators/internal";
import { isEmpty, nest } from "../json.js";
import type { FormatData } from "../provider-data.js";
import { type Field, isCount } from "./field.js";

/** Usage from counts that do not overlap. A detail that says nothing is left out. */
export function toUsage(stated: Partial<Omit<Usage, "totalTokens" | "cost">>): Usage {
  const { input = 0, output = 0, cacheRead = 0, cacheWrite = 0 } = stated;
  const cost = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0, total: 0 };
  const usage: Usage & FormatData = {
    input,
    output,
    cacheRead,
    cacheWrite,
    totalTokens: countTokens(stated),
    cost,
  };
  for (const key of Object.keys(stated) as (keyof typeof stated)[]) {
    const value = stated[key];
    // An `imageOutput` of 0 does say something: without it, all output is priced as images.
    const says =
      typeof value === "object"
        ? Object.keys(value).length > 0
        : value || (key === "imageOutput" && value === 0);
    if (says) (usage as FormatData)[key] = value;
  }
  return usage;
}

/** Reads counts such as `web_search_requests` as `{ web_search: n }`. */
export function readServerToolCalls(counts: Field): Record<string, number> {
  const calls: Record<string, number> = {};
  for (const [key, field] of isRecord(counts.value) ? counts.entries() : []) {
    if (!key.endsWith("_requests") || !isCount(field.value)) continue;
    if (field.count() > 0) setOwn(calls, key.slice(0, -"_requests".length), field.value);
  }
  return calls;
}

/** `{ [key]: the unread counts }`. Zeros are left out, since providers list every count they know. */
export function usageRest(key: string, usage: Field): FormatData {
  const rest = withoutZeros(usage.rest());
  usage.take();
  return isEmpty(rest) ? {} : nest([key], rest);
}

function withoutZeros(counts: FormatData): FormatData {
  const result: FormatData = {};
  for (const key of Object.keys(counts)) {
    const value = isRecord(counts[key]) ? withoutZeros(counts[key]) : counts[key];
    if (value !== 0 && value !== null && !(isRecord(value) && isEmpty(value)))
      setOwn(result, key, value);
  }
  return result;
}
