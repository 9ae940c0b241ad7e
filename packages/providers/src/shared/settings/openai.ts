// What the two OpenAI formats share.
import { nest } from "../json.js";
import type { Endpoint } from "../write/rules.js";
import { budgetAsLevel, sameLevels } from "./reasoning.js";
import { choiceAt, numberAt, type Row, type Setting, setting, valueAt } from "./setting.js";

export function isOpenAI({ provider = "openai" }: Endpoint): boolean {
  return provider === "openai" || provider === "azure" || provider === "azure-openai-responses";
}

/** OpenAI takes cache breakpoints from GPT-5.6 on. */
export function takesBreakpoints(endpoint: Endpoint): boolean {
  return /^gpt-(5\.([6-9]|\d\d)|[6-9])/.test(endpoint.model) && isOpenAI(endpoint);
}

export function effortAt(path: string, when?: (endpoint: Endpoint) => boolean): Setting[] {
  return [
    choiceAt("reasoning", path, sameLevels(), { when }),
    choiceAt("reasoningBudget", path, [[0, "none"]], {
      when: (scope) => !scope.options.reasoning && (when?.(scope) ?? true),
    }),
    budgetAsLevel((level) => nest(path.split("."), level), when),
  ];
}

export function sharedSettings(servesOpenAI: Row<unknown>["when"]): Setting[] {
  return [
    numberAt("temperature", "temperature"),
    numberAt("topP", "top_p"),
    choiceAt("toolChoice", "tool_choice", [
      ["auto", "auto"],
      ["none", "none"],
      ["required", "required"],
    ]),
    valueAt("parallelToolCalls", "parallel_tool_calls", (field) => field.boolean()),
    valueAt("sessionId", "prompt_cache_key", (field) => field.string(), servesOpenAI),
    choiceAt("cacheRetention", "prompt_cache_retention", [["long", "24h"]], { when: servesOpenAI }),
    setting("metadata", {
      id: "metadata",
      write: (metadata) => ({ metadata }),
      when: servesOpenAI,
    }),
  ];
}

/** These providers cache by themselves, for a short time, so that asking for it needs no key. */
export function automaticCache(when?: Row<unknown>["when"]): Setting {
  return setting("cacheRetention", {
    id: "automatic",
    write: (value) => (value === "short" ? {} : undefined),
    when,
  });
}
