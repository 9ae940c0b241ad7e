// Each vendor's web search, which is the one server-side tool that they share.
import type { ProviderPart } from "@turnwire/types/chat";
import { asObject } from "@turnwire/validators/internal";
import type { FormatName } from "../format.js";
import { asList, entry, isEmpty, type JsonObject } from "../json.js";
import { isOpenAI } from "../settings/openai.js";
import type { Endpoint } from "../write/rules.js";

export interface WebSearch {
  allowedDomains?: unknown;
  blockedDomains?: unknown;
  /** `{ city, region, country, timezone }`, as all that have it spell it. */
  location?: unknown;
  /** Whether it is limited in a way that no other vendor has, such as to cached pages. */
  hasOtherLimit?: boolean;
  /** The keys that only tune it. */
  others: JsonObject;
}

/** Undefined for any other tool. In Chat, the tool is the body's `web_search_options`. */
export function readWebSearch(format: string, tool: JsonObject): WebSearch | undefined {
  if (format === "gemini") {
    const search = tool.googleSearch ?? tool.googleSearchRetrieval;
    const { excludeDomains, ...others } = asObject(search);
    return search ? { blockedDomains: excludeDomains, others } : undefined;
  }
  if (tool.web_search_options) {
    const { user_location, ...others } = asObject(tool.web_search_options);
    return { location: asObject(user_location).approximate, others };
  }
  if (!/^web_search(_|$)/.test(String(tool.type))) return undefined;
  const {
    type,
    name,
    filters,
    allowed_domains,
    blocked_domains,
    user_location,
    external_web_access,
    ...others
  } = tool;
  const { allowed_domains: filtered, ...otherFilters } = asObject(filters);
  return {
    allowedDomains: allowed_domains ?? filtered,
    blockedDomains: blocked_domains,
    location: user_location,
    hasOtherLimit: external_web_access === false || !isEmpty(otherFilters),
    others: name === "web_search" ? others : { name, ...others },
  };
}

/** The body's keys for a search. Undefined where the target has none, or cannot keep to its limits. */
export function writeWebSearch(
  search: WebSearch,
  format: FormatName,
  endpoint: Endpoint,
): JsonObject | undefined {
  const [allowed, blocked] = [asList(search.allowedDomains), asList(search.blockedDomains)];
  const { type, ...place } = asObject(search.location);
  const location = isEmpty(place)
    ? undefined
    : { user_location: { type: "approximate", ...place } };
  const { model, provider } = endpoint;
  if (search.hasOtherLimit) return undefined;
  if (format === "anthropic" && (provider ?? "anthropic") === "anthropic") {
    const domains = entry("allowed_domains", allowed) ?? entry("blocked_domains", blocked);
    return {
      tools: [{ type: "web_search_20250305", name: "web_search", ...domains, ...location }],
    };
  }
  if (blocked.length > 0) return undefined;
  if (format === "openai-responses" && isOpenAI(endpoint)) {
    const filters = allowed.length > 0 && { filters: { allowed_domains: allowed } };
    return { tools: [{ type: "web_search", ...filters, ...location }] };
  }
  if (allowed.length > 0) return undefined;
  if (format === "openai-chat" && isOpenAI(endpoint) && model.includes("search"))
    return {
      web_search_options: location
        ? { user_location: { type: "approximate", approximate: place } }
        : {},
    };
  return format === "gemini" && (provider ?? "google").startsWith("google")
    ? { tools: [{ googleSearch: {} }] }
    : undefined;
}

/** The kinds of block in which a reply has its searches and their results. */
const SEARCH_KINDS: Record<string, string[]> = {
  anthropic: ["server_tool_use", "web_search_tool_result"],
  gemini: ["toolCall", "toolResponse"],
  "openai-responses": ["web_search_call"],
};

/** Looks at the data too, since a client may have written the part. */
export function isSearchPart({ format, kind, data }: ProviderPart): boolean {
  const { type, name = "web_search", [kind]: member } = asObject(data);
  const isOfKind = format === "gemini" ? member !== undefined : type === kind;
  return asList(SEARCH_KINDS[format]).includes(kind) && isOfKind && name === "web_search";
}
