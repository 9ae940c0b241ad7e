// Claude's own settings, which Bedrock takes too, under a prefix.

import type { RequestOptions, ThinkingLevel } from "@turnwire/types/chat";
import { asObject } from "@turnwire/validators/internal";
import { type JsonObject, nest } from "../json.js";
import type { FormatData } from "../provider-data.js";
import type { Endpoint } from "../write/rules.js";
import { budgetAsLevel, budgetFor, sameLevels } from "./reasoning.js";
import { choiceAt, onlyAsRead, type Setting, type SettingScope, setting } from "./setting.js";

/** Every Claude model allows this many, and the SDK sends it without streaming. */
export const DEFAULT_MAX_TOKENS = 4096;
export const MIN_BUDGET = 1024;
const EFFORTS: ThinkingLevel[] = ["low", "medium", "high", "xhigh", "max"];

const DISPLAYS = [
  ["auto", "summarized"],
  ["none", "omitted"],
] as const;

/** Such as 4.5 for `claude-sonnet-4-5-20250929`. It is 0 for another model, and for a version such as `4-10`. */
export function claudeVersion(model: string): number {
  const [, major = 0, minor = 0] =
    /claude-(?:[a-z]+-)?(\d)(?:[-.](\d)(?!\d)|(?!\d|[-.]\d\d\b))/.exec(model) ?? [];
  return Number(`${major}.${minor}`);
}

/** A test for Claude of these versions. A name without a version is of none. */
export function claudeVersions(first: number, last = Infinity): (endpoint: Endpoint) => boolean {
  return ({ model }) => claudeVersion(model) >= first && claudeVersion(model) <= last;
}

const takesEffort = ({ model }: SettingScope): boolean => claudeVersion(model) >= 4.6;
const isBefore =
  (version: number) =>
  ({ model }: SettingScope): boolean =>
    claudeVersion(model) > 0 && claudeVersion(model) < version;
const takesBudget = ({ model }: SettingScope): boolean => claudeVersion(model) <= 4.6;

/** An effort that was read without `thinking` beside it does not turn thinking on. */
export function asksClaudeToThink(options: RequestOptions, hints: FormatData): boolean {
  const isEffortAlone = String(asObject(hints["~spellings"]).reasoning).endsWith(
    "output_config.effort",
  );
  return options.reasoningBudget === undefined
    ? options.reasoning !== undefined && !isEffortAlone
    : options.reasoningBudget > 0;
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
    // Of the models before 4.6, only Opus 4.5 takes an effort.
    isRefused: (scope) => isBefore(4.6)(scope) && !/opus-4[-.]5/.test(scope.model),
  });
  const thinkingPath = [...prefix, "thinking"];
  return [
    setting("reasoningBudget", {
      id: "thinking.enabled",
      path: thinkingPath,
      isRefused: (scope) => !takesBudget(scope),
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
      path: thinkingPath,
      isRefused: isBefore(4.6),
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
    // Without an effort, adaptive thinking has the default one.
    choiceAt("reasoning", at("thinking", "type"), [["high", "adaptive"]], {
      id: "thinking.adaptive.default",
      when: onlyAsRead,
      isRefused: isBefore(4.6),
    }),
    setting("reasoning", {
      id: "thinking.budget",
      when: (scope) => isClaude(scope) && hasNoBudget(scope),
      write: (level, { options }) => enabled(legalBudget(budgetFor(level, options), options)),
    }),
    setting("reasoningSummary", {
      id: "thinking.display",
      path: [...thinkingPath, "display"],
      when: isClaude,
      read(body) {
        // Beside another type of thinking it stays a key of the format's own.
        const isKnown = ["enabled", "adaptive"].includes(
          String(body.find([...thinkingPath, "type"]).value),
        );
        const display = body.find([...thinkingPath, "display"]);
        return isKnown ? DISPLAYS.find(([, word]) => display.is(word))?.[0] : undefined;
      },
      write(summary, scope) {
        const { options, hints, model } = scope;
        const display = summary === "none" ? "omitted" : "summarized";
        const fitsBudget = takesEffort(scope) || legalBudget(MIN_BUDGET, options) !== undefined;
        if (asksClaudeToThink(options, hints) && fitsBudget) return nest(thinkingPath, { display });
        // From 5 on, Claude thinks unless it is told not to.
        const thinksUnasked = claudeVersion(model) >= 5 && options.reasoningBudget === undefined;
        return thinksUnasked ? nest(thinkingPath, { type: "adaptive", display }) : {};
      },
    }),
  ];
}

/** The token limit to send when none is given: the default, beyond any budget for thinking. */
export function defaultMaxTokens(thinking: JsonObject): number {
  const budget = thinking.budget_tokens;
  return DEFAULT_MAX_TOKENS + (typeof budget === "number" ? budget : 0);
}
