import { automaticCache, effortAt, isOpenAI, sharedSettings } from "../shared/settings/openai.js";
import { openAIResponseFormat } from "../shared/settings/response-format.js";
import {
  choiceAt,
  numberAt,
  onlyAsRead,
  type Setting,
  setting,
  stopAt,
} from "../shared/settings/setting.js";
import type { Endpoint } from "../shared/write/rules.js";
import { type Vendor, vendorOf } from "./vendors.js";

const has =
  <K extends keyof Vendor>(key: K, value: Vendor[K]) =>
  (endpoint: Endpoint): boolean =>
    vendorOf(endpoint)[key] === value;

export function listSettings(): Setting[] {
  return [
    numberAt("maxTokens", "max_completion_tokens", has("maxTokensKey", "max_completion_tokens")),
    numberAt("maxTokens", "max_tokens", has("maxTokensKey", "max_tokens")),
    ...sharedSettings(isOpenAI),
    automaticCache((scope) => !vendorOf(scope).cacheStyle(scope)?.needsMarks),
    numberAt("topK", "top_k", has("takesTopK", true)),
    numberAt("seed", "seed", has("seedKey", "seed")),
    numberAt("seed", "random_seed", has("seedKey", "random_seed")),
    stopAt("stop"),
    setting("stop", {
      id: "stop.one",
      key: "stop",
      read: (body) =>
        typeof body.get("stop").value === "string" ? [body.get("stop").string()] : undefined,
      write: ([only, ...more]) =>
        only === undefined || more.length > 0 ? undefined : { stop: only },
      when: onlyAsRead,
    }),
    choiceAt("toolChoice", "tool_choice", [["required", "any"]], {
      id: "tool_choice.any",
      when: onlyAsRead,
    }),
    setting("toolChoice", {
      id: "tool_choice.function",
      key: "tool_choice",
      read(body) {
        const name = body.find(["tool_choice", "function", "name"]);
        return name.present && body.get("tool_choice").get("type").is("function")
          ? { name: name.string() }
          : undefined;
      },
      write: (choice) =>
        typeof choice === "object"
          ? { tool_choice: { type: "function", function: { name: choice.name } } }
          : undefined,
    }),
    openAIResponseFormat(["response_format"], ["json_schema"]),
    numberAt(
      "reasoningBudget",
      "reasoning.max_tokens",
      (scope, budget) =>
        budget > 0 && has("effortPath", "reasoning.effort")(scope) && !scope.options.reasoning,
    ),
    ...effortAt("reasoning_effort", has("effortPath", "reasoning_effort")),
    ...effortAt("reasoning.effort", has("effortPath", "reasoning.effort")),
  ];
}

/** The keys of OpenAI's own API that its copies take too. */
export const COMMON_KEYS = [
  "frequency_penalty",
  "presence_penalty",
  "logprobs",
  "top_logprobs",
  "n",
  "user",
];
