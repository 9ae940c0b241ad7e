import { NO_SIGNATURE } from "../../gemini/no-signature.js";
import type { Turn } from "../write/turns.js";
import {
  dropReasoning,
  dropSettings,
  type Maker,
  type Route,
  type Rule,
  reasonAtLeast,
  stopLimit,
  tokenLimit,
} from "./rule.js";
import { apiError, PI_AI, PYDANTIC_AI } from "./sources.js";

const CATALOGUE = `${PI_AI}, \`google.json\``;

/** A name without a version, such as gemini-flash-latest, stands for a recent model. */
export function isGemini3(model: string): boolean {
  return !/gemini-(live-)?[12]\b|gemma/.test(model);
}

const named =
  (names: RegExp) =>
  ({ model }: Route): boolean =>
    names.test(model);

function budgetWithin(title: string, names: RegExp, least: number, most: number): Rule {
  return {
    rule: `${title} takes a budget for thinking of ${least} to ${most} tokens`,
    remedy: "the nearest is sent",
    source:
      "[Thinking](https://ai.google.dev/gemini-api/docs/thinking), as [quoted](https://github.com/lobehub/lobehub/pull/8122)",
    when: named(names),
    mendSettings({ options }, lose) {
      const budget = options.reasoningBudget ?? least;
      if (budget >= least && budget <= most) return;
      lose("rewritten", ["options", "reasoningBudget"]);
      options.reasoningBudget = budget < least ? least : most;
    },
  };
}

export const GOOGLE: Maker = {
  name: "Google: Gemini",
  matches: ({ model, format }) => model.includes("gemini") || format === "gemini",
  rules: () => [
    {
      rule: "from Gemini 3 on, each step of the current turn needs a signature on its first call",
      remedy: `a call without one gets Google's stand-in, \`${NO_SIGNATURE}\``,
      source: "[Thought signatures](https://ai.google.dev/gemini-api/docs/thought-signatures)",
      // OpenRouter has the signatures in its `reasoning_details`, and not on the calls.
      when: ({ model, format, provider }) =>
        isGemini3(model) &&
        (format === "gemini" || (format === "openai-chat" && provider !== "openrouter")),
      mendTurns({ turns, client }, lose) {
        for (const { parts } of turns.slice(turns.findLastIndex(isUsersOwn) + 1)) {
          const call = parts.find((part) => part.type === "toolCall");
          if (!call || call.thoughtSignature || call.formatData["~standInSignature"]) continue;
          // A request that was read with the stand-in gets it again, which changes nothing.
          if (client || !call.own) lose("repaired", call.path);
          call.thoughtSignature = NO_SIGNATURE;
        }
      },
    },
    {
      rule: "Gemini 3 has no level above `high`",
      remedy: "that is sent",
      source: CATALOGUE,
      when: named(/gemini-(3|flash-lite-latest)/),
      limits: { efforts: ["minimal", "low", "medium", "high"] },
    },
    {
      rule: "Gemini 3 Pro, Flash from 3.7 on, and Gemini 4 Argon and Carbon have the levels `low` to `high`",
      remedy: "the nearest is sent",
      source: CATALOGUE,
      when: named(/gemini-(3[.\d]*-pro|3\.[7-9]|4-(argon|carbon)|(flash|pro)-latest)/),
      limits: { efforts: ["low", "medium", "high"] },
    },
    {
      rule: "Gemini 4 Hydrogen and Neon have the levels `low` to `xhigh`",
      remedy: "the nearest is sent",
      source: CATALOGUE,
      when: named(/gemini-4-(hydrogen|neon)/),
      limits: { efforts: ["low", "medium", "high", "xhigh"] },
    },
    {
      rule: "Gemini 3 Pro and Gemini 4 cannot stop thinking",
      remedy: "the lowest level is sent",
      source: `${CATALOGUE}; ${PYDANTIC_AI}, \`profiles/google.py\``,
      when: named(/gemini-(3[.\d]*-pro|4-|pro-latest)/),
      mendSettings: reasonAtLeast,
    },
    {
      rule: "Gemini before 2.5 does not think",
      remedy: "the settings for it are left out",
      source: 'API error: "thinking is not supported by this model"',
      when: named(/gemini-(1\.|2\.0)(?!.*thinking)/),
      mendSettings: dropReasoning,
    },
    budgetWithin("Gemini 2.5 Pro", /gemini-2\.5-pro/, 128, 32_768),
    budgetWithin("Gemini 2.5 Flash", /gemini-2\.5-flash/, 0, 24_576),
    tokenLimit("Gemini 2.5 and 3", 65_536, CATALOGUE, named(/gemini-(2\.5|3)\b/)),
    {
      ...stopLimit("Gemini", 5),
      source: apiError("continuedev/continue/issues/7849"),
      when: named(/gemini/),
    },
    {
      rule: "Gemini refuses penalties from 2.5 to 4, and on Vertex AI from 3.5 Flash-Lite on",
      remedy: "they are left out",
      source: `${PYDANTIC_AI}, \`profiles/google.py\``,
      when: ({ model, provider = "google" }) =>
        (provider === "google"
          ? /gemini-(2\.5|3|4|(flash|flash-lite|pro)-latest)\b/
          : /gemini-(3\.5-flash-lite|3\.[6-9]|4)\b/
        ).test(model),
      mendSettings: (draft, lose) =>
        dropSettings(draft, lose, "frequencyPenalty", "presencePenalty"),
    },
    {
      rule: "before Gemini 3, a reply in JSON cannot be asked for beside functions",
      remedy: "the reply's format is left out",
      source: apiError("googleapis/python-genai/issues/867"),
      when: ({ model }) => !isGemini3(model),
      mendSettings(draft, lose) {
        if (draft.tools.length > 0) dropSettings(draft, lose, "responseFormat");
      },
    },
    {
      rule: "before Gemini 3, Google's search cannot stand beside functions",
      remedy: "another format's web search is then left out",
      source: `${PYDANTIC_AI}, \`profiles/google.py\``,
      when: ({ model }) => !isGemini3(model),
      limits: { searchesOnlyAlone: true },
    },
  ],
};

/** A message right after results joins their content, and so begins no turn. */
function isUsersOwn({ role }: Turn, index: number, turns: Turn[]): boolean {
  return (
    role === "user" && turns[index - 1]?.role !== "toolResult" && turns[index - 1]?.role !== "user"
  );
}
