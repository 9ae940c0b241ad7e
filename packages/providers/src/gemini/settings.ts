import type { ThinkingLevel } from "@turnwire/types/chat";
import { asObject, sameJson } from "@turnwire/validators/internal";
import { asList, type JsonObject, nest } from "../shared/json.js";
import { isGemini3 } from "../shared/rules/google.js";
import { budgetFor } from "../shared/settings/reasoning.js";
import { withoutLabels } from "../shared/settings/response-format.js";
import {
  choiceAt,
  defaultCache,
  numberAt,
  onlyAsRead,
  type Setting,
  type SettingScope,
  setting,
  stopAt,
} from "../shared/settings/setting.js";
import { toJsonSchema } from "./openapi-schema.js";

const CALLING = ["toolConfig", "functionCallingConfig"];
const LEVEL = "generationConfig.thinkingConfig.thinkingLevel";
const LEVELS: ThinkingLevel[] = ["minimal", "low", "medium", "high", "xhigh"];
const JSON_TYPE = "application/json";

/** The API refuses a level beside a budget. */
const hasNoBudget = ({ options }: SettingScope): boolean => options.reasoningBudget === undefined;

export function listSettings(): Setting[] {
  return [
    numberAt("maxTokens", "generationConfig.maxOutputTokens"),
    numberAt("temperature", "generationConfig.temperature"),
    numberAt("topP", "generationConfig.topP"),
    numberAt("topK", "generationConfig.topK"),
    numberAt("seed", "generationConfig.seed"),
    stopAt("generationConfig.stopSequences"),
    setting("toolChoice", {
      id: "allowedFunctionNames",
      path: CALLING,
      read(body) {
        const names = body.find([...CALLING, "allowedFunctionNames"]);
        const isOne = Array.isArray(names.value) && names.value.length === 1;
        return isOne && body.find([...CALLING, "mode"]).is("ANY")
          ? { name: names.items()[0]?.string() ?? "" }
          : undefined;
      },
      write: (choice) =>
        typeof choice === "object"
          ? nest(CALLING, { mode: "ANY", allowedFunctionNames: [choice.name] })
          : undefined,
    }),
    choiceAt("toolChoice", [...CALLING, "mode"].join("."), [
      ["auto", "AUTO"],
      ["none", "NONE"],
      ["required", "ANY"],
    ]),
    choiceAt("toolChoice", [...CALLING, "mode"].join("."), [["auto", "VALIDATED"]], {
      id: "mode.validated",
      when: onlyAsRead,
    }),
    setting("allowedTools", {
      id: "allowedFunctionNames",
      path: [...CALLING, "allowedFunctionNames"],
      read(body) {
        const names = body.find([...CALLING, "allowedFunctionNames"]);
        const isChoice =
          body.find([...CALLING, "mode"]).value === "ANY" && asList(names.value).length === 1;
        return names.filled && !isChoice ? names.items().map((name) => name.string()) : undefined;
      },
      write: (allowedFunctionNames) => nest(CALLING, { allowedFunctionNames }),
      when: ({ options }) => options.toolChoice === "required",
    }),
    numberAt("frequencyPenalty", "generationConfig.frequencyPenalty"),
    numberAt("presencePenalty", "generationConfig.presencePenalty"),
    choiceAt("serviceTier", "serviceTier", [
      ["default", "standard"],
      ["flex", "flex"],
      ["priority", "priority"],
    ]),
    choiceAt("reasoningSummary", "generationConfig.thinkingConfig.includeThoughts", [
      ["auto", true],
      ["none", false],
      ["concise", true],
      ["detailed", true],
    ]),
    setting("responseFormat", {
      id: "responseMimeType",
      path: ["generationConfig", "responseMimeType"],
      read(body, hints) {
        const config = body.get("generationConfig");
        if (!config.get("responseMimeType").is(JSON_TYPE)) return undefined;
        const [json, openApi] = [config.get("responseJsonSchema"), config.get("responseSchema")];
        if (json.present) return { type: "json", schema: json.object(), strict: true };
        if (!openApi.present) return { type: "json" };
        // No conversion back would give the same document.
        hints["~responseSchema"] = openApi.object();
        return { type: "json", schema: toJsonSchema(openApi.object()), strict: true };
      },
      write({ schema }, { hints }) {
        const original = hints["~responseSchema"];
        const isUnedited = original && sameJson(toJsonSchema(asObject(original)), schema);
        const stated: JsonObject | undefined = isUnedited
          ? { responseSchema: original }
          : schema && { responseJsonSchema: schema };
        return { generationConfig: { responseMimeType: JSON_TYPE, ...stated } };
      },
      differs: withoutLabels,
    }),
    numberAt("reasoningBudget", "generationConfig.thinkingConfig.thinkingBudget"),
    choiceAt(
      "reasoning",
      LEVEL,
      [...LEVELS.map((level) => [level, level.toUpperCase()] as const), ["max", "XHIGH"]],
      {
        when: (scope) => isGemini3(scope.model) && hasNoBudget(scope),
        differs: (level) =>
          LEVELS.includes(level) ? undefined : 'the highest level is "xhigh", so that is sent',
      },
    ),
    choiceAt(
      "reasoning",
      LEVEL,
      LEVELS.map((level) => [level, level]),
      { id: "thinkingLevel.lowerCase", when: onlyAsRead },
    ),
    setting("reasoning", {
      id: "thinkingBudget",
      when: hasNoBudget,
      write: (level, { options }) => ({
        generationConfig: { thinkingConfig: { thinkingBudget: budgetFor(level, options) } },
      }),
    }),
    defaultCache("short"),
    setting("metadata", {
      id: "labels",
      write: (labels) => ({ labels }),
      when: ({ provider }) => provider === "google-vertex",
    }),
  ];
}
