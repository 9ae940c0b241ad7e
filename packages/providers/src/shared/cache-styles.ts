import type { CacheControl } from "@turnwire/types/chat";
import { isEmpty } from "./json.js";
import type { FormatData } from "./provider-data.js";
import type { Field } from "./read/field.js";

/** How a format spells a cache mark, and where it takes one. */
export interface CacheStyle {
  key: string;
  /** The key and value that every mark has. */
  tag: [string, string];
  /** The lifetimes that it offers. */
  short: string;
  long: string;
  /**
   * What can have a mark, besides the parts of instructions and of the user's messages.
   * "reply" is any part of a reply but thinking, and "replyText" only its text.
   */
  takes: readonly ("tool" | "reply" | "replyText" | "result" | "resultPart")[];
  /** Whether the provider caches only where it finds a mark. */
  needsMarks: boolean;
}

export const CACHE_CONTROL: CacheStyle = {
  key: "cache_control",
  tag: ["type", "ephemeral"],
  short: "5m",
  long: "1h",
  takes: ["tool", "reply", "result", "resultPart"],
  needsMarks: true,
};

export const CACHE_BREAKPOINT: CacheStyle = {
  key: "prompt_cache_breakpoint",
  tag: ["mode", "explicit"],
  short: "30m",
  long: "12h",
  takes: ["resultPart"],
  needsMarks: false,
};

/** `{ cacheControl }` to spread into a part, if the block has a mark in this style. */
export function readCacheMark(
  block: Field,
  { key, tag }: CacheStyle,
): { cacheControl?: CacheControl } {
  const mark = block.get(key);
  if (!mark.present || !mark.get(tag[0]).is(tag[1])) return {};
  const ttl = mark.get("ttl").string("");
  const others = mark.rest();
  mark.take();
  return { cacheControl: { ...(ttl && { ttl }), ...others } };
}

/** The hint that a mark needs to go back as it came: the target's usual style would change it. */
export function styleHint(
  { cacheControl }: { cacheControl?: CacheControl },
  style: CacheStyle,
  usual: CacheStyle | undefined,
): FormatData {
  if (!cacheControl) return {};
  const { ttl, ...others } = cacheControl;
  const isUsual = style === usual && (style.key === CACHE_CONTROL.key || isEmpty(others));
  return isUsual ? {} : { "~cacheKey": style.key };
}
