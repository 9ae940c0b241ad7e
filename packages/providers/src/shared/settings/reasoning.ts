// Some models take a level of effort and some a budget of tokens. These turn one into the other.

import type { RequestOptions, ThinkingLevel } from "@turnwire/types/chat";
import { type JsonObject, nest } from "../json.js";
import type { Endpoint } from "../write/rules.js";
import { choiceAt, type Row, type Setting, type SettingScope, setting } from "./setting.js";

/** In rising order. The first four are pi-ai's defaults. */
const BUDGETS: Record<ThinkingLevel, number> = {
  minimal: 1024,
  low: 2048,
  medium: 8192,
  high: 16_384,
  xhigh: 24_576,
  max: 24_576,
};

export const LEVELS = Object.keys(BUDGETS) as ThinkingLevel[];

export function budgetFor(level: ThinkingLevel, { thinkingBudgets }: RequestOptions): number {
  return thinkingBudgets?.[level] ?? BUDGETS[level];
}

function levelFor(budget: number, { efforts }: SettingScope): ThinkingLevel {
  const level = LEVELS.slice(0, 4).find((each) => BUDGETS[each] >= budget) ?? "high";
  return nearestLevel(level, efforts ?? LEVELS);
}

/** The highest of the `offered` levels that is not above `level`, or else the lowest. */
export function nearestLevel(
  level: ThinkingLevel,
  offered: readonly ThinkingLevel[],
): ThinkingLevel {
  const rank = LEVELS.indexOf(level);
  return offered.findLast((each) => LEVELS.indexOf(each) <= rank) ?? offered[0] ?? level;
}

/** Pairs for `choiceAt`, where the format has these levels under the same names. */
export function sameLevels(levels: readonly ThinkingLevel[] = LEVELS): [ThinkingLevel, string][] {
  return levels.map((level) => [level, level]);
}

/** Sends a budget as the level that is nearest to it, unless a level is given too. */
export function budgetAsLevel(
  write: (level: ThinkingLevel) => JsonObject,
  when?: Row<number>["when"],
): Setting {
  return setting("reasoningBudget", {
    id: "level",
    when: (scope, budget) =>
      budget > 0 && !scope.options.reasoning && (when?.(scope, budget) ?? true),
    write: (budget, scope) => write(levelFor(budget, scope)),
    differs: (budget, scope) =>
      `the model takes no budget, so it is sent as the level "${levelFor(budget, scope)}"`,
  });
}

/** A level under a dotted path, which also stands in for a budget. */
export function levelAt(path: string, when?: (endpoint: Endpoint) => boolean): Setting[] {
  return [
    choiceAt("reasoning", path, sameLevels(), { when }),
    budgetAsLevel((level) => nest(path.split("."), level), when),
  ];
}
