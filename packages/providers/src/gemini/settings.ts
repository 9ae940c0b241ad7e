import type { ThinkingLevel } from "@turnwire/types/chat";
import { asObject, sameJson } from "@turnwire/validators/internal/json";
import { type JsonObject, nest } from "../shared/json.js";
import { automaticCache } from "../shared/settings/openai.js";
import { budgetFor } from "../shared/settings/reasoning.js";
import { withoutLabels } from "../shared/settings/response-format.js";
import {
  choiceAt,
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
const LEVELS: ThinkingLevel[] = ["minimal", "low", "medium", "high"];
const JSON_TYPE = "application/json";

/** A name without a version, such as gemini-flash-latest, stands for a recent model. */
export function isGemini3(model: string): boolean {
  return !/gemini-(live-)?[12]\b|gemma/.test(model);
}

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
    // Gemini always may make several calls.
    setting("parallelToolCalls", { id: "always", write: (value) => (value ? {} : undefined) }),
    setting("responseFormat", {
      id: "responseMimeType",
      read(body, hints) {
        const config = body.get("generationConfig");
        if (!config.get("responseMimeType").is(JSON_TYPE)) return undefined;
        const [json, openApi] = [config.get("responseJsonSchema"), config.get("responseSchema")];
        if (json.present) return { type: "json", schema: json.object() };
        if (!openApi.present) return { type: "json" };
        // No conversion back would give the same document.
        hints["~responseSchema"] = openApi.object();
        return { type: "json", schema: toJsonSchema(openApi.object()) };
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
      [
        ...LEVELS.map((level) => [level, level.toUpperCase()] as const),
        ["xhigh", "HIGH"],
        ["max", "HIGH"],
      ],
      {
        when: (scope) => isGemini3(scope.model) && hasNoBudget(scope),
        differs: (level) =>
          LEVELS.includes(level) ? undefined : 'the highest level is "high", so that is sent',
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
    automaticCache(),
    setting("metadata", {
      id: "labels",
      write: (labels) => ({ labels }),
      when: ({ provider }) => provider === "google-vertex",
    }),
  ];
}
