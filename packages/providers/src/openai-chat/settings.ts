import {
  effortAt,
  isOpenAI,
  sharedSettings,
  type ToolNaming,
  toolChoiceSettings,
} from "../shared/settings/openai.js";
import { openAIResponseFormat } from "../shared/settings/response-format.js";
import {
  choiceAt,
  defaultCache,
  numberAt,
  onlyAsRead,
  type Setting,
  setting,
  stopAt,
  valueAt,
  wordAt,
} from "../shared/settings/setting.js";
import type { Endpoint } from "../shared/write/rules.js";
import { type Vendor, vendorOf } from "./vendors.js";

const has =
  <K extends keyof Vendor>(key: K, value: Vendor[K]) =>
  (endpoint: Endpoint): boolean =>
    vendorOf(endpoint)[key] === value;

const NAMING: ToolNaming = {
  write: ({ name, kind }) =>
    kind === "custom"
      ? { type: "custom", custom: { name } }
      : { type: "function", function: { name } },
  namePath: (type) => (type === "function" || type === "custom" ? [type, "name"] : undefined),
};

export function listSettings(): Setting[] {
  return [
    numberAt("maxTokens", "max_completion_tokens", has("maxTokensKey", "max_completion_tokens")),
    {
      ...numberAt("maxTokens", "max_tokens", has("maxTokensKey", "max_tokens")),
      isRefused: (scope) => isOpenAI(scope) && /^(o\d|gpt-[5-9])/.test(scope.model),
    },
    ...toolChoiceSettings(NAMING, ["tool_choice", "allowed_tools"]),
    ...sharedSettings(isOpenAI),
    defaultCache("short", (scope) => !vendorOf(scope).cacheStyle(scope)?.needsMarks),
    numberAt("topK", "top_k", has("takesTopK", true)),
    numberAt("seed", "seed", has("seedKey", "seed")),
    numberAt("seed", "random_seed", has("seedKey", "random_seed")),
    stopAt("stop"),
    setting("stop", {
      id: "stop.one",
      path: ["stop"],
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
    choiceAt(
      "toolChoice",
      "function_call",
      [
        ["auto", "auto"],
        ["none", "none"],
      ],
      { when: onlyAsRead },
    ),
    setting("toolChoice", {
      id: "function_call.name",
      path: ["function_call"],
      read(body) {
        const name = body.find(["function_call", "name"]);
        return name.present ? { name: name.string() } : undefined;
      },
      write: (choice) =>
        typeof choice === "object" ? { function_call: { name: choice.name } } : undefined,
      when: onlyAsRead,
    }),
    numberAt("frequencyPenalty", "frequency_penalty"),
    numberAt("presencePenalty", "presence_penalty"),
    wordAt("verbosity", "verbosity", isOpenAI),
    valueAt("store", "store", (field) => field.boolean(), isOpenAI),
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
];
