import { countTokens } from "@turnwire/core/internal";
import type { Usage } from "@turnwire/types/chat";
import { isRecord } from "@turnwire/validators/internal";
import { isEmpty } from "../json.js";
import type { Extra } from "../provider-data.js";
import { type Field, isCount } from "./field.js";

/** Usage from counts that do not overlap. A detail that says nothing is left out. */
export function toUsage(stated: Partial<Omit<Usage, "totalTokens" | "cost">>): Usage {
  const { input = 0, output = 0, cacheRead = 0, cacheWrite = 0, ...details } = stated;
  const counts = { input, output, cacheRead, cacheWrite };
  const cost = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0, total: 0 };
  // An `imageOutput` of 0 does say something: without it, all output is priced as images.
  const given = Object.entries(details).filter(([key, value]) =>
    typeof value === "object"
      ? Object.keys(value).length > 0
      : value || (key === "imageOutput" && value === 0),
  );
  return { ...counts, totalTokens: countTokens(counts), cost, ...Object.fromEntries(given) };
}

/** Reads counts such as `web_search_requests` as `{ web_search: n }`. */
export function readServerToolCalls(counts: Field): Record<string, number> {
  const calls = Object.keys(isRecord(counts.value) ? counts.value : {}).flatMap((key) => {
    const field = counts.get(key);
    if (!key.endsWith("_requests") || !isCount(field.value)) return [];
    return field.count() > 0 ? [[key.slice(0, -"_requests".length), field.value]] : [];
  });
  return Object.fromEntries(calls);
}

/** `{ [key]: the unread counts }`. Zeros are left out, since providers list every count they know. */
export function usageRest(key: string, usage: Field): Extra {
  const rest = withoutZeros(usage.rest());
  usage.take();
  return isEmpty(rest) ? {} : { [key]: rest };
}

export function withoutZeros(counts: Extra): Extra {
  const entries = Object.entries(counts).flatMap(([key, value]) => {
    const inner = isRecord(value) ? withoutZeros(value) : value;
    return inner === 0 || inner === null || (isRecord(inner) && isEmpty(inner))
      ? []
      : [[key, inner]];
  });
  return Object.fromEntries(entries);
}
