import { isOpenAI } from "../settings/openai.js";
import {
  asksForReasoning,
  dropReasoning,
  dropSettings,
  inChat,
  type Maker,
  onBedrock,
  type Route,
  reasonAtLeast,
  tokenLimit,
} from "./rule.js";
import { apiError, LITELLM_MODELS, PI_AI, PYDANTIC_AI } from "./sources.js";

const PROFILES = `${PYDANTIC_AI}, \`profiles/openai.py\``;
const CATALOGUE = `${PI_AI}, \`openai.json\``;
const GPT_5 = /^gpt-5(-(mini|nano|codex))?(-[\d-]+)?$/;
const O_SERIES = /^o[134](-|$)/;
const ALWAYS_REASONS =
  /^(o[134](-|$)|gpt-5($|-(?!chat))|gpt-5\.\d-pro|gpt-5\.1-codex|gpt-6[.\d]*-astra|gpt-6\.[12]-sol)/;
const REASONS_BY_DEFAULT = /^gpt-(5\.[56]|6)/;

/** Without its host's prefix, as in `openai/gpt-5` and `us.openai.gpt-5.6-sol`. */
function nameOf({ model }: Route): string {
  return model.replace(/^.*openai[./]/, "");
}

const named =
  (...names: RegExp[]) =>
  (route: Route): boolean =>
    names.some((each) => each.test(nameOf(route)));

const isNamed = named(/^gpt-/, O_SERIES);
const inOwnChat =
  (names: RegExp) =>
  (route: Route): boolean =>
    inChat(route) && isOpenAI(route) && names.test(route.model);
const reasonsUnasked = named(ALWAYS_REASONS, REASONS_BY_DEFAULT);

export const OPENAI: Maker = {
  name: "OpenAI: GPT and the o-series",
  // Bedrock's names for them have the prefix. Any other came with a request, and names no model there.
  matches: (route) => isNamed(route) && (!onBedrock(route) || route.model.includes("openai.")),
  rules: () => [
    tokenLimit(
      "GPT-3.5, GPT-4 Turbo and the first GPT-4o",
      4096,
      LITELLM_MODELS,
      named(/^gpt-(3\.5|4-turbo|4o-2024-05)/),
    ),
    tokenLimit(
      "GPT-4o and the chat models of GPT-5",
      16_384,
      LITELLM_MODELS,
      named(/^gpt-(4o|5[.\d]*-chat)/),
    ),
    tokenLimit("GPT-4.1", 32_768, CATALOGUE, named(/^gpt-4\.1\b/)),
    tokenLimit("the o-series", 100_000, LITELLM_MODELS, named(O_SERIES)),
    tokenLimit(
      "GPT-5 to 6.3 other than GPT-5 Pro",
      128_000,
      CATALOGUE,
      named(/^gpt-(5(?!-pro)|5\.[1-6]|6|6\.[1-3])(?![.\w])/),
    ),
    {
      rule: "GPT-4 and earlier do not reason",
      remedy: "the settings for it are left out",
      source: PROFILES,
      when: named(/^gpt-[34]/),
      mendSettings: dropReasoning,
    },
    {
      rule: "the o-series, gpt-oss and GPT-5.1 have the efforts `low` to `high`",
      remedy: "the nearest is sent",
      source: `${PROFILES}; ${CATALOGUE}`,
      when: named(O_SERIES, /^gpt-(oss|5\.1(?!-codex-max))/),
      limits: { efforts: ["low", "medium", "high"] },
    },
    {
      rule: "GPT-5 has the efforts `minimal` to `high`",
      remedy: "the nearest is sent",
      source: PROFILES,
      when: named(GPT_5),
      limits: { efforts: ["minimal", "low", "medium", "high"] },
    },
    {
      rule: "GPT-5.2 to 5.5 have the efforts `low` to `xhigh`",
      remedy: "the nearest is sent",
      source: CATALOGUE,
      when: named(/^gpt-5\.[2-5]/),
      limits: { efforts: ["low", "medium", "high", "xhigh"] },
    },
    {
      rule: "the Pro models of GPT-5.2 to 5.5 have no effort `low`",
      remedy: "`medium` is sent",
      source: CATALOGUE,
      when: named(/^gpt-5\.[2-5]-pro/),
      limits: { efforts: ["medium", "high", "xhigh"] },
    },
    {
      rule: "GPT-5.6 and 6 have no effort `minimal`",
      remedy: "`low` is sent",
      source: CATALOGUE,
      when: named(/^gpt-(5\.6|6)/),
      limits: { efforts: ["low", "medium", "high", "xhigh", "max"] },
    },
    {
      rule: "the o-series, GPT-5, the Pro and Astra models, and Sol from 6.1 on cannot stop reasoning",
      remedy: "the lowest effort is sent",
      source: PROFILES,
      when: named(ALWAYS_REASONS),
      mendSettings: reasonAtLeast,
    },
    {
      rule: "in OpenAI's Chat, GPT-5.6 and 6 have no effort `max`",
      remedy: "`xhigh` is sent",
      source: PROFILES,
      when: inOwnChat(/^gpt-(5\.6|6)/),
      limits: { efforts: ["low", "medium", "high", "xhigh"] },
    },
    {
      rule: "in OpenAI's Chat, GPT-5.4 to 6.3 cannot reason beside functions",
      remedy: "reasoning is turned off, and a model that cannot stop needs Responses",
      source: `${apiError("BerriAI/litellm/pull/34569")}; ${PROFILES}`,
      when: inOwnChat(/^gpt-(5\.[4-6]|6|6\.[1-3])(?![.\w])/),
      mendSettings(draft, lose) {
        const { options, tools, model } = draft;
        if (tools.every(({ kind }) => kind === "custom")) return;
        const isAsked = asksForReasoning(options);
        // Up to 5.5, only an effort that is stated is refused.
        if (!isAsked && (options.reasoningBudget === 0 || /^gpt-5\.[45]/.test(model))) return;
        if (ALWAYS_REASONS.test(model)) return lose("warning", ["tools"]);
        if (!isAsked) lose("repaired", ["tools"]);
        dropSettings(draft, lose, "reasoning", "reasoningBudget");
        options.reasoningBudget = 0;
      },
    },
    {
      rule: "OpenAI's models refuse sampling settings while they reason",
      remedy: "those are left out",
      source: PROFILES,
      when: named(O_SERIES, /^gpt-[56]/),
      mendSettings(draft, lose) {
        const { options } = draft;
        const { temperature, topP, frequencyPenalty, presencePenalty } = options;
        if ((temperature ?? topP ?? frequencyPenalty ?? presencePenalty) === undefined) return;
        const isUnasked = options.reasoningBudget !== 0 && reasonsUnasked(draft);
        if (!isUnasked && !asksForReasoning(options)) return;
        // The API still takes their defaults.
        if (temperature !== 1) dropSettings(draft, lose, "temperature");
        if (topP !== 1) dropSettings(draft, lose, "topP");
        if (frequencyPenalty) dropSettings(draft, lose, "frequencyPenalty");
        if (presencePenalty) dropSettings(draft, lose, "presencePenalty");
      },
    },
    {
      rule: "o3, o4-mini, GPT-6 Luna and GPT-6.3 Astra take no stop sequences",
      remedy: "they are left out",
      source: "SDK, `ChatCompletionCreateParamsBase.stop`",
      when: named(/^(o3(?!-mini)|o4-mini|gpt-6-luna|gpt-6\.3-astra)/),
      mendSettings: (draft, lose) => dropSettings(draft, lose, "stop"),
    },
    {
      rule: "models before GPT-5 have only the `verbosity` `medium`",
      remedy: "another is left out",
      source: `API error: "Supported values are: 'medium'"`,
      when: named(O_SERIES, /^gpt-[34]/),
      mendSettings(draft, lose) {
        if (draft.options.verbosity !== "medium") dropSettings(draft, lose, "verbosity");
      },
    },
    {
      rule: "Responses stores a conversation unless it is told not to, and no other format does",
      remedy: "another format's request gets `store: false`, and asks for the encrypted reasoning",
      source: "SDK, `ResponseCreateParamsBase.store` and `include`",
      when: (route) => route.format === "openai-responses" && isOpenAI(route),
      mendSettings({ options, kept, client, format, model }) {
        if (!client || client.format === format || options.store) return;
        options.store = false;
        if (!/^gpt-[34]|-chat/.test(model)) kept.include = ["reasoning.encrypted_content"];
      },
    },
    {
      rule: "only OpenAI's own API, from GPT-5 on, is known to take custom tools",
      remedy: "elsewhere such a tool is a function with one string, `input`",
      source: `${CATALOGUE}; SDK, \`ChatCompletionCustomTool\``,
      when: (route) =>
        route.format.startsWith("openai") && isOpenAI(route) && /^gpt-[5-9]/.test(route.model),
      limits: { takesCustomTools: true },
    },
  ],
};
