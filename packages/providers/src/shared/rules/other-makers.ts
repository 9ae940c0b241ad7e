import { asObject } from "@turnwire/validators/internal";
import { isDocumentOrVideo, marksBefore, replyAfterResults, resultsAlone } from "./layout.js";
import {
  dropSettings,
  inChat,
  isForced,
  type Maker,
  onBedrock,
  type Route,
  type Rule,
  tokenLimit,
} from "./rule.js";
import { apiError, LITELLM_MODELS, PI_AI, PYDANTIC_AI } from "./sources.js";

const BEDROCK_PROFILES = `${PYDANTIC_AI}, \`providers/bedrock.py\``;
const BEDROCK_MODELS = `${PI_AI}, \`amazon-bedrock.json\`; ${LITELLM_MODELS}`;
const MISTRAL_VALIDATOR =
  "[mistral-common's validator](https://github.com/mistralai/mistral-common/blob/main/src/mistral_common/protocol/instruct/validator.py)";

function aloneOnBedrock(models: string): Rule {
  return {
    rule: `on Bedrock, ${models} takes nothing else in the turn of a result`,
    remedy: "a user's text joins the last result, and a reply is added before a user's file",
    source: BEDROCK_PROFILES,
    when: onBedrock,
    mendTurns: resultsAlone,
  };
}

/** Other hosts of these models have other keys for reasoning, or refuse it. */
function unsignedThinking(models: string, host: RegExp, source: string): Rule {
  return {
    rule: `${models} needs its reasoning back, and does not sign it`,
    remedy: "its maker's API gets a client's unsigned thinking as `reasoning_content`",
    source,
    when: (route) => inChat(route) && (!route.provider || host.test(route.provider)),
    limits: { takesUnsignedThinking: true },
  };
}

function noDeveloperRole(models: string, source: string): Rule {
  return {
    rule: `${models} has no role \`developer\``,
    remedy: "such instructions get the role `system`",
    source,
    mendTurns({ system, turns }, lose) {
      for (const turn of [...system, ...turns]) {
        if (turn.formatData["~role"] !== "developer") continue;
        lose("rewritten", turn.path);
        turn.formatData = { ...turn.formatData, "~role": "system" };
      }
    },
  };
}

function textOnly(models: string, name: string, catalogue: string): Rule {
  return {
    rule: `${models} takes only text`,
    remedy: "a file goes as its text, or as a placeholder",
    source: `${PI_AI}, \`${catalogue}\``,
    when: ({ model }) => model === name,
    limits: { takesFile: () => false },
  };
}

export const AMAZON: Maker = {
  name: "Amazon: Nova",
  matches: ({ model }) => model.includes("amazon.nova"),
  rules: () => [
    tokenLimit("Nova Micro, Lite and Pro", 10_000, BEDROCK_MODELS, ({ model }) =>
      /nova-(micro|lite|pro)/.test(model),
    ),
    {
      rule: "Nova refuses a cache mark right after a document or a video",
      remedy: "the mark goes before it",
      source: BEDROCK_PROFILES,
      mendTurns: marksBefore(isDocumentOrVideo),
    },
  ],
};

/** Others serve DeepSeek's models under the same names, with rules of their own. */
export function isDeepSeek({ provider, model }: Omit<Route, "format">): boolean {
  return provider === "deepseek" || (!provider && model.startsWith("deepseek-"));
}

export const DEEPSEEK: Maker = {
  name: "DeepSeek",
  matches: isDeepSeek,
  rules: () => [
    unsignedThinking(
      "DeepSeek",
      /^deepseek$/,
      "[Thinking mode](https://api-docs.deepseek.com/guides/thinking_mode)",
    ),
    noDeveloperRole("DeepSeek", apiError("earendil-works/pi/issues/1048")),
    {
      rule: "DeepSeek needs `reasoning_content` on every reply",
      remedy: "a reply without any gets an empty one",
      source: apiError("earendil-works/pi/issues/3636"),
      when: inChat,
      limits: { needsReasoningKey: true },
    },
    {
      rule: "DeepSeek's Chat takes no schema for the reply",
      remedy: "the reply's format is left out",
      source: `${PYDANTIC_AI}, \`providers/deepseek.py\``,
      when: inChat,
      mendSettings(draft, lose) {
        if (draft.options.responseFormat?.schema) dropSettings(draft, lose, "responseFormat");
      },
    },
    {
      rule: "DeepSeek cannot be forced to call a tool while it thinks, which V4, Flash and Reasoner do unasked",
      remedy: "the tool choice is left out",
      source: `${PYDANTIC_AI}, \`providers/deepseek.py\``,
      when: ({ model }) => /^deepseek-(v4|flash|reasoner)/.test(model),
      mendSettings(draft, lose) {
        const { options, kept } = draft;
        const isOff = options.reasoningBudget === 0 || asObject(kept.thinking).type === "disabled";
        if (!isOff && isForced(options)) dropSettings(draft, lose, "toolChoice");
      },
    },
    textOnly("DeepSeek V4 Pro", "deepseek-v4-pro", "deepseek.json"),
  ],
};

export const META: Maker = {
  name: "Meta: Llama",
  matches: ({ model }) => model.includes("meta.llama"),
  rules: () => [
    tokenLimit("Llama 3.1 and 3.3 on Bedrock", 4096, BEDROCK_MODELS, ({ model }) =>
      /llama3-[13]-/.test(model),
    ),
    tokenLimit("Llama 4 on Bedrock", 8192, BEDROCK_MODELS, ({ model }) => model.includes("llama4")),
    aloneOnBedrock("Llama"),
  ],
};

export function isMistral({ provider, model }: Omit<Route, "format">): boolean {
  return (
    provider === "mistral" || /^(open-)?(mi[sx]|magis|minis|codes|devs|pix)tral(?!ai\/)/.test(model)
  );
}

export const MISTRAL: Maker = {
  name: "Mistral",
  matches: (route) => isMistral(route) || route.model.includes("mistral."),
  rules: () => [
    {
      rule: "Mistral's call ids are exactly 9 letters and digits",
      remedy: "another is replaced by its hash",
      source: MISTRAL_VALIDATOR,
      when: inChat,
      limits: { callIds: { pattern: /^[A-Za-z0-9]{9}$/, maxLength: 9 }, keepsOwnIds: false },
    },
    noDeveloperRole("Mistral", MISTRAL_VALIDATOR),
    {
      rule: "Mistral takes no instructions after a reply",
      remedy: "they all go first",
      source: MISTRAL_VALIDATOR,
      limits: { takesLateInstructions: false },
    },
    {
      rule: "Mistral takes only a reply after results",
      remedy: "one is added before a user message",
      source: MISTRAL_VALIDATOR,
      when: inChat,
      mendTurns: replyAfterResults(() => true),
    },
    {
      ...aloneOnBedrock("a model before Large 3 and Ministral 3"),
      when: (route) => onBedrock(route) && !/mistral-large-3|ministral-3/.test(route.model),
    },
  ],
};

export const MOONSHOT: Maker = {
  name: "Moonshot: Kimi",
  matches: ({ model }) => model.includes("kimi-"),
  rules: () => [
    unsignedThinking("Kimi", /^(moonshot|kimi)/, `${PI_AI}, \`moonshotai.json\``),
    noDeveloperRole("Kimi", `${PI_AI}, \`supportsDeveloperRole\``),
    {
      rule: "Kimi K3 needs `reasoning_content` on every reply",
      remedy: "a reply without any gets an empty one",
      source: `${PI_AI}, \`moonshotai.json\``,
      when: (route) => inChat(route) && route.model.startsWith("kimi-k3"),
      limits: { needsReasoningKey: true },
    },
    {
      rule: "on Bedrock, Kimi K3 does not take its thinking back",
      remedy: "it is left out",
      source: `${PI_AI}, \`amazon-bedrock.json\``,
      when: (route) => onBedrock(route) && route.model.includes("kimi-k3"),
      limits: { replayable: (parts) => parts.map(({ type }) => type !== "thinking") },
    },
  ],
};

export const WRITER: Maker = {
  name: "Writer: Palmyra",
  matches: ({ model }) => model.includes("palmyra"),
  rules: () => [
    tokenLimit("Palmyra X4 and X5 on Bedrock", 8192, BEDROCK_MODELS, ({ model }) =>
      /writer\.palmyra-x[45]/.test(model),
    ),
    aloneOnBedrock("Palmyra"),
    {
      rule: "on Bedrock, Palmyra refuses a result's `status`",
      remedy: "`isError` is left out",
      source: `${BEDROCK_PROFILES}; SDK, \`ToolResultBlock.status\``,
      when: onBedrock,
      limits: { marksErrors: false },
    },
  ],
};

export const ZAI: Maker = {
  name: "Z.ai: GLM",
  matches: ({ model }) => model.startsWith("glm-"),
  rules: () => [
    unsignedThinking(
      "GLM",
      /^(zai|zhipu)/,
      "[Thinking mode](https://docs.z.ai/guides/capabilities/thinking-mode)",
    ),
    textOnly("GLM-5.3", "glm-5.3", "zai.json"),
    noDeveloperRole("GLM", `${PI_AI}, \`supportsDeveloperRole\``),
  ],
};
