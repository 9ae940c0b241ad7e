// Some models take a level of effort and some a budget of tokens. These turn one into the other.
import type { RequestOptions, ThinkingLevel } from "@turnwire/types/chat";
import type { JsonObject } from "../json.js";
import { type Row, type Setting, setting } from "./setting.js";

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

export function levelFor(budget: number): ThinkingLevel {
  return (
    LEVELS.find((level) => BUDGETS[level] >= budget && level !== "xhigh" && level !== "max") ??
    "high"
  );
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
    write: (budget) => write(levelFor(budget)),
    differs: (budget) =>
      `the model takes no budget, so it is sent as the level "${levelFor(budget)}"`,
  });
}
