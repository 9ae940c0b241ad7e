// Claude's own settings, which Bedrock takes too, under a prefix.
import type { RequestOptions, ThinkingLevel } from "@turnwire/types/chat";
import { type JsonObject, nest } from "../json.js";
import { budgetAsLevel, budgetFor, sameLevels } from "./reasoning.js";
import { choiceAt, numberAt, type Setting, type SettingScope, setting } from "./setting.js";

/** Every Claude model allows this many, and the SDK sends it without streaming. */
export const DEFAULT_MAX_TOKENS = 4096;
const MIN_BUDGET = 1024;
const EFFORTS: ThinkingLevel[] = ["low", "medium", "high", "xhigh", "max"];

/** Such as 4.5 for `claude-sonnet-4-5-20250929`. It is 0 for a model that is not Claude. */
export function claudeVersion(model: string): number {
  const [, major = 0, minor = 0] = /claude-(?:[a-z]+-)?(\d)(?:[-.](\d)(?!\d))?/.exec(model) ?? [];
  return Number(`${major}.${minor}`);
}

const takesEffort = ({ model }: SettingScope): boolean => claudeVersion(model) >= 4.6;
const takesBudget = ({ model }: SettingScope): boolean => claudeVersion(model) <= 4.6;

/** Later models refuse the sampling settings, and so does every model while it thinks. */
export function takesSampling({ model, options }: SettingScope): boolean {
  const version = claudeVersion(model);
  const thinks = (options.reasoningBudget ?? (options.reasoning ? 1 : 0)) > 0;
  return version === 0 || (version <= 4.6 && !thinks);
}

/** The range is 0 to 1, where other providers' is 0 to 2. */
export function temperatureAt(path: string): Setting[] {
  return [
    numberAt("temperature", path, (scope, value) => takesSampling(scope) && value <= 1),
    setting("temperature", {
      id: "highest",
      when: takesSampling,
      write: () => nest(path.split("."), 1),
      differs: () => "the highest temperature is 1, so that is sent",
    }),
  ];
}

/** The budget must be at least 1,024, and leave room for the answer. */
function legalBudget(budget: number, { maxTokens }: RequestOptions): number | undefined {
  const room = maxTokens === undefined || budget < maxTokens ? budget : maxTokens - MIN_BUDGET;
  const legal = Math.max(MIN_BUDGET, room);
  return maxTokens === undefined || legal < maxTokens ? legal : undefined;
}

export function thinkingSettings(
  prefix: string[],
  isClaude: (scope: SettingScope) => boolean = () => true,
): Setting[] {
  const at = (...keys: string[]): string => [...prefix, ...keys].join(".");
  const enabled = (budget: number | undefined): JsonObject | undefined =>
    budget === undefined
      ? undefined
      : nest(prefix, { thinking: { type: "enabled", budget_tokens: budget } });
  const adaptive = (level: ThinkingLevel): JsonObject =>
    nest(prefix, {
      thinking: { type: "adaptive" },
      output_config: { effort: level === "minimal" ? "low" : level },
    });
  const hasNoBudget = ({ options }: SettingScope): boolean => options.reasoningBudget === undefined;
  const effort = choiceAt("reasoning", at("output_config", "effort"), sameLevels(EFFORTS), {
    when: (scope) => isClaude(scope) && takesEffort(scope),
  });
  return [
    setting("reasoningBudget", {
      id: "thinking.enabled",
      read(body) {
        const thinking = body.find([...prefix, "thinking"]);
        const isEnabled =
          thinking.find(["budget_tokens"]).filled && thinking.get("type").is("enabled");
        return isEnabled ? thinking.get("budget_tokens").count() : undefined;
      },
      when: (scope, budget) =>
        isClaude(scope) && takesBudget(scope) && budget === legalBudget(budget, scope.options),
      write: (budget) => (budget > 0 ? enabled(budget) : undefined),
    }),
    choiceAt("reasoningBudget", at("thinking", "type"), [[0, "disabled"]], { when: isClaude }),
    setting("reasoningBudget", {
      id: "thinking.nearest",
      when: (scope) => isClaude(scope) && takesBudget(scope),
      write: (budget, { options }) => enabled(legalBudget(budget, options)),
      differs: () =>
        `a budget must be at least ${MIN_BUDGET} and below maxTokens, so the nearest is sent`,
    }),
    budgetAsLevel(adaptive, (scope) => isClaude(scope) && takesEffort(scope)),
    setting("reasoning", {
      id: "thinking.adaptive",
      read(body, hints) {
        const type = body.find([...prefix, "thinking", "type"]);
        const level =
          type.value === "adaptive"
            ? (effort.read?.(body, hints) as ThinkingLevel | undefined)
            : undefined;
        if (level) type.take();
        return level;
      },
      when: (scope) => isClaude(scope) && takesEffort(scope) && hasNoBudget(scope),
      write: adaptive,
      differs: (level) =>
        level === "minimal" ? 'the lowest effort is "low", so that is sent' : undefined,
    }),
    effort,
    setting("reasoning", {
      id: "thinking.budget",
      when: (scope) => isClaude(scope) && hasNoBudget(scope),
      write: (level, { options }) => enabled(legalBudget(budgetFor(level, options), options)),
    }),
  ];
}

/** The token limit to send when none is given: the default, beyond any budget for thinking. */
export function defaultMaxTokens(thinking: JsonObject): number {
  const budget = thinking.budget_tokens;
  return DEFAULT_MAX_TOKENS + (typeof budget === "number" ? budget : 0);
}
