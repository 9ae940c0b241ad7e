import { CACHE_BREAKPOINT, CACHE_CONTROL, type CacheStyle } from "../shared/cache-styles.js";
import { isDeepSeek, isMistral } from "../shared/rules/other-makers.js";
import { isOpenAI, takesBreakpoints } from "../shared/settings/openai.js";
import type { Endpoint } from "../shared/write/rules.js";

/** How the vendors that serve this format spell it. What they refuse is in `shared/rules`. */
export interface Vendor {
  matches(endpoint: Endpoint): boolean;
  keepsOwnIds: boolean;
  maxTokensKey: "max_tokens" | "max_completion_tokens";
  seedKey: "seed" | "random_seed";
  takesTopK: boolean;
  /** Where the reasoning effort goes: in `reasoning_effort`, or in the object `reasoning`. */
  effortPath: "reasoning_effort" | "reasoning.effort";
  /** The type of the part that holds a PDF, and whether it can be a URL. */
  pdfPart: "file" | "document_url";
  takesPdfUrls: boolean;
  /** Whether thinking is a part of `content`. */
  thinksInContent: boolean;
  cacheStyle(endpoint: Endpoint): CacheStyle | undefined;
}

/** This format marks a result's parts, and not its calls. */
export const PART_CACHE_CONTROL: CacheStyle = {
  ...CACHE_CONTROL,
  takes: ["tool", "reply", "resultPart"],
};

export const PART_BREAKPOINT: CacheStyle = {
  ...CACHE_BREAKPOINT,
  takes: ["replyText", "resultPart"],
};

const OTHER: Vendor = {
  matches: () => true,
  keepsOwnIds: true,
  maxTokensKey: "max_tokens",
  seedKey: "seed",
  takesTopK: false,
  effortPath: "reasoning_effort",
  pdfPart: "file",
  takesPdfUrls: false,
  thinksInContent: false,
  cacheStyle: () => undefined,
};

const VENDORS: Vendor[] = [
  {
    ...OTHER,
    matches: isMistral,
    seedKey: "random_seed",
    pdfPart: "document_url",
    takesPdfUrls: true,
    thinksInContent: true,
  },
  { ...OTHER, matches: isDeepSeek },
  {
    ...OTHER,
    matches: ({ provider }) => provider === "openrouter",
    takesTopK: true,
    effortPath: "reasoning.effort",
    takesPdfUrls: true,
    cacheStyle: ({ model }) =>
      /^~?(anthropic|google)\//.test(model) ? PART_CACHE_CONTROL : undefined,
  },
  {
    ...OTHER,
    matches: isOpenAI,
    keepsOwnIds: false,
    maxTokensKey: "max_completion_tokens",
    cacheStyle: (endpoint) => (takesBreakpoints(endpoint) ? PART_BREAKPOINT : undefined),
  },
];

/** Each request asks several times. */
let last: (Endpoint & { vendor: Vendor }) | undefined;

export function vendorOf(endpoint: Endpoint): Vendor {
  const { model, provider } = endpoint;
  if (last?.model !== model || last.provider !== provider) {
    last = { model, provider, vendor: VENDORS.find((each) => each.matches(endpoint)) ?? OTHER };
  }
  return last.vendor;
}
