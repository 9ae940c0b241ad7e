import { stringifyExact } from "@turnwire/core/internal/exact-numbers/stringify-exact";
import { parseJson } from "@turnwire/core/internal/parse-json";
import { isRecord, sameJson } from "@turnwire/validators/internal/json";
import { entry, nest } from "../shared/json.js";
import { takesSampling, temperatureAt, thinkingSettings } from "../shared/settings/claude.js";
import { budgetAsLevel, sameLevels } from "../shared/settings/reasoning.js";
import { readLabels } from "../shared/settings/response-format.js";
import {
  choiceAt,
  numberAt,
  onlyAsRead,
  type Setting,
  setting,
  stopAt,
} from "../shared/settings/setting.js";
import type { Endpoint } from "../shared/write/rules.js";

/** Settings that only some models have go in this object, under each model's own names. */
const MODEL_FIELDS = "additionalModelRequestFields";
const TEXT_FORMAT = ["outputConfig", "textFormat"];
const JSON_SCHEMA = [...TEXT_FORMAT, "structure", "jsonSchema"];

export const isClaude = ({ model }: Endpoint): boolean => model.includes("claude");
export const isNova = ({ model }: Endpoint): boolean => model.includes("amazon.nova");
const isOpenAI = ({ model }: Endpoint): boolean => model.includes("openai.");

export function listSettings(): Setting[] {
  return [
    numberAt("maxTokens", "inferenceConfig.maxTokens"),
    ...temperatureAt("inferenceConfig.temperature"),
    numberAt("topP", "inferenceConfig.topP", takesSampling),
    numberAt("topK", `${MODEL_FIELDS}.top_k`, (scope) => isClaude(scope) && takesSampling(scope)),
    numberAt("topK", `${MODEL_FIELDS}.inferenceConfig.topK`, isNova),
    stopAt("inferenceConfig.stopSequences"),
    choiceAt("toolChoice", "toolConfig.toolChoice", [
      ["auto", { auto: {} }],
      ["required", { any: {} }],
    ]),
    setting("toolChoice", {
      id: "toolChoice.tool",
      read(body) {
        const name = body.find(["toolConfig", "toolChoice", "tool", "name"]);
        return name.present ? { name: name.string() } : undefined;
      },
      write: (choice) =>
        typeof choice === "object"
          ? { toolConfig: { toolChoice: { tool: { name: choice.name } } } }
          : undefined,
    }),
    setting("parallelToolCalls", { id: "always", write: (value) => (value ? {} : undefined) }),
    setting("responseFormat", {
      id: "textFormat",
      read(body, hints) {
        const holder = body.find(JSON_SCHEMA);
        const text = holder.find(["schema"]);
        const schema = typeof text.value === "string" ? parseJson(text.value) : undefined;
        if (!isRecord(schema) || !body.find([...TEXT_FORMAT, "type"]).is("json_schema"))
          return undefined;
        // The schema travels as text, whose white space is part of the cached prompt.
        if (text.string() !== JSON.stringify(text.checkDepth(schema)))
          hints["~schemaText"] = text.value;
        return { type: "json", schema, ...readLabels(holder) };
      },
      write({ schema, name, description }, { hints }) {
        if (!schema) return undefined;
        const original = hints["~schemaText"];
        const text =
          typeof original === "string" && sameJson(parseJson(original), schema)
            ? original
            : stringifyExact(schema);
        const jsonSchema = {
          schema: text,
          ...entry("name", name),
          ...entry("description", description),
        };
        return nest(TEXT_FORMAT, { type: "json_schema", structure: { jsonSchema } });
      },
    }),
    ...thinkingSettings([MODEL_FIELDS], isClaude),
    choiceAt(
      "reasoning",
      `${MODEL_FIELDS}.reasoning_effort`,
      sameLevels(["low", "medium", "high"]),
      {
        when: isOpenAI,
      },
    ),
    budgetAsLevel(
      (level) => nest([MODEL_FIELDS, "reasoning_effort"], level === "minimal" ? "low" : level),
      isOpenAI,
    ),
    choiceAt(
      "reasoning",
      "outputConfig.effort",
      sameLevels(["low", "medium", "high", "xhigh", "max"]),
      { when: onlyAsRead },
    ),
    setting("cacheRetention", {
      id: "none",
      write: (value) => (value === "none" ? {} : undefined),
    }),
    setting("metadata", {
      id: "requestMetadata",
      write: (requestMetadata) => ({ requestMetadata }),
    }),
  ];
}
