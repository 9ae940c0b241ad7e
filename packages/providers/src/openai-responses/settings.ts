import {
  effortAt,
  isOpenAI,
  sharedSettings,
  type ToolNaming,
  toolChoiceSettings,
} from "../shared/settings/openai.js";
import { openAIResponseFormat } from "../shared/settings/response-format.js";
import {
  defaultCache,
  numberAt,
  type Setting,
  setting,
  valueAt,
  wordAt,
} from "../shared/settings/setting.js";
import { isBuiltIn } from "../shared/tools/built-in.js";

const MIN_OUTPUT_TOKENS = 16;

const NAMING: ToolNaming = {
  write: ({ name, kind }) =>
    isBuiltIn(kind) ? { type: kind } : { type: kind === "custom" ? kind : "function", name },
  namePath: (type) =>
    isBuiltIn(type) ? ["type"] : type === "function" || type === "custom" ? ["name"] : undefined,
};

export function listSettings(): Setting[] {
  return [
    numberAt("maxTokens", "max_output_tokens", (_, limit) => limit >= MIN_OUTPUT_TOKENS),
    setting("maxTokens", {
      id: "lowest",
      write: () => ({ max_output_tokens: MIN_OUTPUT_TOKENS }),
      differs: () => `the lowest limit is ${MIN_OUTPUT_TOKENS}, so that is sent`,
    }),
    ...toolChoiceSettings(NAMING, ["tool_choice"]),
    ...sharedSettings(isOpenAI),
    defaultCache("short"),
    wordAt("verbosity", "text.verbosity", isOpenAI),
    wordAt("reasoningSummary", "reasoning.summary", (_, summary) => summary !== "none"),
    valueAt("store", "store", (field) => field.boolean()),
    openAIResponseFormat(["text", "format"], []),
    ...effortAt("reasoning.effort"),
  ];
}
