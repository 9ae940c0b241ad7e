import { CACHE_BREAKPOINT, CACHE_CONTROL, type CacheStyle } from "../shared/cache-styles.js";
import { isOpenAI, takesBreakpoints } from "../shared/settings/openai.js";
import { type NameRule, plainName } from "../shared/write/names.js";
import type { Endpoint } from "../shared/write/rules.js";

/** How the vendors that serve this format differ. `docs/provider-rules.md` gives the sources. */
export interface Vendor {
  matches(endpoint: Endpoint): boolean;
  callIds: NameRule;
  keepsOwnIds: boolean;
  takesLateInstructions: boolean;
  maxTokensKey: "max_tokens" | "max_completion_tokens";
  seedKey: "seed" | "random_seed";
  takesTopK: boolean;
  /** Where the reasoning effort goes: in `reasoning_effort`, or in the object `reasoning`. */
  effortPath: "reasoning_effort" | "reasoning.effort";
  /** The type of the part that holds a PDF, and whether it can be a URL. */
  pdfPart: "file" | "document_url";
  takesPdfUrls: boolean;
  /** Whether every reply must have `reasoning_content`. */
  needsReasoningKey: boolean;
  /** Whether thinking is a part of `content`. */
  thinksInContent: boolean;
  /** Whether only a reply may follow results. */
  needsReplyAfterResults: boolean;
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
  callIds: plainName(40),
  keepsOwnIds: true,
  takesLateInstructions: true,
  maxTokensKey: "max_tokens",
  seedKey: "seed",
  takesTopK: false,
  effortPath: "reasoning_effort",
  pdfPart: "file",
  takesPdfUrls: false,
  needsReasoningKey: false,
  thinksInContent: false,
  needsReplyAfterResults: false,
  cacheStyle: () => undefined,
};

const VENDORS: Vendor[] = [
  {
    ...OTHER,
    matches: ({ provider, model }) =>
      provider === "mistral" ||
      /^(open-)?(mi[sx]|magis|minis|codes|devs|pix)tral(?!ai\/)/.test(model),
    callIds: { pattern: /^[A-Za-z0-9]{9}$/, maxLength: 9 },
    keepsOwnIds: false,
    takesLateInstructions: false,
    seedKey: "random_seed",
    pdfPart: "document_url",
    takesPdfUrls: true,
    thinksInContent: true,
    needsReplyAfterResults: true,
  },
  {
    ...OTHER,
    // Others serve DeepSeek's models under the same names, with rules of their own.
    matches: ({ provider, model }) =>
      provider === "deepseek" || (!provider && model.startsWith("deepseek-")),
    needsReasoningKey: true,
  },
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
