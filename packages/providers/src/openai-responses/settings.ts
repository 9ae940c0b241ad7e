import { automaticCache, effortAt, isOpenAI, sharedSettings } from "../shared/settings/openai.js";
import { openAIResponseFormat } from "../shared/settings/response-format.js";
import { numberAt, type Setting, setting } from "../shared/settings/setting.js";

const MIN_OUTPUT_TOKENS = 16;

export function listSettings(): Setting[] {
  return [
    numberAt("maxTokens", "max_output_tokens", (_, limit) => limit >= MIN_OUTPUT_TOKENS),
    setting("maxTokens", {
      id: "lowest",
      write: () => ({ max_output_tokens: MIN_OUTPUT_TOKENS }),
      differs: () => `the lowest limit is ${MIN_OUTPUT_TOKENS}, so that is sent`,
    }),
    ...sharedSettings(isOpenAI),
    automaticCache(),
    setting("toolChoice", {
      id: "tool_choice.name",
      key: "tool_choice",
      read: (body) =>
        body.find(["tool_choice", "type"]).is("function")
          ? { name: body.get("tool_choice").get("name").string() }
          : undefined,
      write: (choice) =>
        typeof choice === "object"
          ? { tool_choice: { type: "function", name: choice.name } }
          : undefined,
    }),
    openAIResponseFormat(["text", "format"], []),
    ...effortAt("reasoning.effort"),
  ];
}
